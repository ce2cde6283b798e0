"""A session's changes in players' words, with what stood before and after."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from django.utils.translation import gettext as _

from games import wording
from games.ledger import Ledger
from games.models import Change
from games.queries.arithmetic import explain
from games.rules.game import Json
from games.rules.outcome import Refused
from games.services.deals import draft_of
from games.wording import changes as words


@dataclass(frozen=True)
class Version:
    """One side of a change."""

    lines: Sequence[str]
    note: str = ""
    scores: Sequence[tuple[str, int, str]] = ()  # name, score, tone


@dataclass(frozen=True)
class Told:
    change: Change
    headline: str
    before: Version | None = None
    after: Version | None = None
    undone: bool = False  # things already stand as they did before the change


def told(ledger: Ledger, change: Change) -> Told:
    return _TELLERS.get(change.subject, _other)(ledger, change)


def seat_names(ledger: Ledger, revision: int) -> list[str]:
    """Who played the deal that restoring this change would bring back."""
    change = ledger.session.changes.filter(revision=revision, deal__isnull=False).first()
    return ledger.names_of(change.before["lineup"]) if change else []


def _deal(ledger: Ledger, change: Change) -> Told:
    before, after = change.before, change.after
    entry = next(entry for entry in ledger.all_entries if entry.pk == change.deal_id)
    was = draft_of(ledger, before)
    same = all(getattr(entry, key) == getattr(was, key) for key in _DEAL_CONTENT)
    return Told(
        change,
        words.deal_headline(change.kind, before, after),
        _deal_version(ledger, before),
        _deal_version(ledger, after),
        undone=entry.removed if before["removed"] else same and not entry.removed,
    )


_DEAL_CONTENT = ("dealer", "lineup", "facts", "note")


def _deal_version(ledger: Ledger, state: Json) -> Version | None:
    if state["removed"]:
        return None
    game, draft = ledger.game, draft_of(ledger, state)
    names = ledger.names_of(draft.lineup)
    facts = [wording.details(game, draft.deal, names)]
    if not draft.is_free:
        facts.append(words.dealer(game, ledger.names[draft.dealer]))
    lines = [str(wording.caption(game, draft.deal, names)), " · ".join(filter(None, facts))]
    try:
        return Version(lines, draft.note, explain(ledger, draft).scores)
    except Refused:
        return Version([*lines, _("The table’s rules can no longer score this.")], draft.note)


def _finish(ledger: Ledger, change: Change) -> Told:
    headline = _("Session finished") if change.after["finished"] else _("Session reopened")
    undone = change.before["finished"] == bool(ledger.session.finished_at)
    return Told(change, headline, undone=undone)


def _other(ledger: Ledger, change: Change) -> Told:
    return Told(change, words.headline(change.subject, change.kind, change.after))


_TELLERS: dict[str, Callable[[Ledger, Change], Told]] = {
    "deal": _deal,
    "finish": _finish,
}
