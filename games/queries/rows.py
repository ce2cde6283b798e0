"""The deals of a sheet as list items. A template loop over them took most of the sheet's time."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from html import escape
from typing import Any

from django.utils.safestring import SafeString
from django.utils.translation import get_language
from django.utils.translation import gettext as _

from games import wording
from games.ledger import REMEMBERED_DEALS, Entry, Ledger
from games.wording.numbers import signed, tone


@dataclass(frozen=True)
class _Setting:
    """All that a row depends on besides its deal."""

    language: str | None
    names: tuple[str, ...]
    columns: tuple[int, ...]
    rules_json: str  # stands for `rules`, which cannot be hashed
    rules: Any = field(compare=False)


def rows(ledger: Ledger, entries: Sequence[Entry], sheet_url: str) -> SafeString:
    setting = _Setting(
        get_language(),
        tuple(ledger.names),
        tuple(column.index for column in ledger.columns),
        ledger.rules_json,
        ledger.rules,
    )
    halves = (_row(entry, setting, bool(ledger.session_warnings(entry))) for entry in entries)
    return SafeString("".join(map(sheet_url.join, halves)))


@lru_cache(REMEMBERED_DEALS)
def _row(entry: Entry, setting: _Setting, conflicts: bool) -> tuple[str, str]:
    """Its HTML before and after the sheet's address, which holds a secret.

    It follows from the arguments alone, so a remembered row is never out of date.
    """
    names = [setting.names[player] for player in entry.lineup]
    caption = wording.caption(entry.game, entry.deal, names)
    said = f"<b>{escape(caption.lead)}</b> · " if caption.lead else ""
    said += escape(caption.text)
    if conflicts or entry.game.settle(entry.deal, setting.rules, len(names)).warnings:
        doubt = escape(_("to check"))
        said += f' <span class="doubt">{doubt}</span>'
    if entry.note:
        said += f"<i>{escape(entry.note)}</i>"
    return (
        f'<li id="deal-{entry.id}"><a class="{caption.outcome}" href="',
        f'deals/{entry.id}/"><p>{entry.number} · {said}</p>'
        f"<div>{_cells(entry, setting)}</div></a></li>",
    )


def _cells(entry: Entry, setting: _Setting) -> str:
    scores = dict(zip(entry.lineup, entry.scores, strict=True))
    lowest_wins = entry.game.lowest_wins(setting.rules)
    return "".join(
        f'<span class="{tone(scores[player], lowest_wins)}">'
        f'<span class="unseen">{escape(setting.names[player])} </span>'
        f"{signed(scores[player])}</span>"
        if player in scores
        else '<span class="out"></span>'
        for player in setting.columns
    )
