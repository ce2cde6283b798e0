"""A session shaped for its sheet."""

import hashlib
import json
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any

from django.utils.html import escape
from django.utils.safestring import SafeString

from games import shapes, wording
from games.ledger import Entry, Ledger
from games.rules import AnyGame
from games.wording.base import Caption
from games.wording.numbers import signed, tone

MOST_COLUMNS = 7  # what fits across a phone; more players wrap to a second line


@dataclass(frozen=True)
class Row:
    id: str
    number: str
    caption: Caption
    note: str
    doubtful: bool
    cells: SafeString


def title(ledger: Ledger) -> str:
    return ledger.session.title or wording.words_for(ledger.game).title(ledger.session.playing)


def has_house_rules(ledger: Ledger) -> bool:
    return bool(ledger.rules != _usual_rules(ledger.game, ledger.session.playing))


@cache
def _usual_rules(game: AnyGame, playing: int) -> Any:
    return shapes.read_rules(game, game.first_preset(playing))


def rows(ledger: Ledger, entries: Sequence[Entry]) -> list[Row]:
    columns = [(column.index, escape(column.name)) for column in ledger.columns]
    lowest_wins = ledger.game.lowest_wins(ledger.rules)
    return [
        Row(
            str(entry.id),
            str(entry.number),
            wording.caption(ledger.game, entry.deal, ledger.names_of(entry.lineup)),
            entry.note,
            bool(ledger.settle(entry).warnings),
            _cells(entry, columns, lowest_wins),
        )
        for entry in entries
    ]


def _cells(entry: Entry, columns: list[tuple[int, SafeString]], lowest_wins: bool) -> SafeString:
    """Joined here, since a template loop over the cells took most of the sheet's time."""
    scores = dict(zip(entry.lineup, entry.scores, strict=True))
    return SafeString(
        "".join(
            f'<span class="{tone(scores[player], lowest_wins)}">'
            f'<span class="unseen">{name} </span>{signed(scores[player])}</span>'
            if player in scores
            else '<span class="out"></span>'
            for player, name in columns
        )
    )


@dataclass(frozen=True)
class Prompt:
    """What comes next."""

    ledger: Ledger

    @property
    def dealer(self) -> str:
        return self.ledger.names[self.ledger.next_turn.dealer]

    @property
    def sitting_out(self) -> str:
        lineup = self.ledger.next_turn.lineup
        out = [player for player in self.ledger.session.seating if player not in lineup]
        return ", ".join(self.ledger.names_of(out))

    @property
    def winners(self) -> list[str]:
        return [standing.name for standing in self.ledger.standings if standing.rank == 1]

    @property
    def coming(self) -> str:
        """As JSON, what the outbox needs to go on dealing with no connection."""
        ledger, table = self.ledger, self.ledger.table
        length = ledger.game.length(ledger.rules, table)
        dealers = [turn.dealer for turn in ledger.turns(length or len(table.seating))]
        coming = {
            "number": ledger.next_turn.number,
            "dealers": dealers or [ledger.next_turn.dealer],
            "endless": not length,
            "lineups": {dealer: table.lineup(dealer) for dealer in table.seating},
            "seating": table.seating,
            "names": ledger.names,
        }
        return json.dumps(coming, ensure_ascii=False, separators=(",", ":"))


def form_shape(ledger: Ledger) -> str:
    """Changes whenever the blank form does."""
    session = ledger.session
    shape = [session.game, session.rules, ledger.names, session.seating, session.playing]
    return hashlib.sha256(json.dumps(shape).encode()).hexdigest()[:24]
