"""One session as it stands: its players, deals, totals and coming turns, each loaded once."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import islice
from typing import Any
from uuid import UUID

from django.db import connection
from django.utils.functional import cached_property

from games import shapes, sql
from games.models import Session
from games.rules import GAMES, AnyGame
from games.rules.game import Json, after_last_dealer
from games.rules.outcome import Problem, Refused, Settlement, within
from games.rules.table import Table, ranks

REMEMBERED_DEALS = 8192  # an evening at some 300 tables

# One statement, so that a deal and its scores come from one moment while others write.
_DEALS = """
    SELECT d.id, CAST(d.uuid AS TEXT), d.version, d.removed, d.dealer,
        CAST(d.lineup AS TEXT), CAST(d.facts AS TEXT), d.note,
        (SELECT {join}('"' || p."index" || '":' || s.points, ',')
         FROM games_score s JOIN games_participant p ON p.id = s.participant_id
         WHERE s.deal_id = d.id)
    FROM games_deal d WHERE d.session_id = %s ORDER BY d.place
"""
_PARTICIPANTS = """
    SELECT p.id, player.name FROM games_participant p
    JOIN games_player player ON player.id = p.player_id
    WHERE p.session_id = %s ORDER BY p."index"
"""


@dataclass
class Draft:
    """The content of a deal, stored or not. `dealer` and `lineup` are player indexes."""

    game: AnyGame
    dealer: int
    lineup: list[int]
    facts: Json
    note: str = ""

    @cached_property
    def deal(self) -> Any:
        return shapes.read_deal(self.game, self.facts)

    @property
    def is_free(self) -> bool:
        return "manual" in self.facts


@dataclass(kw_only=True)
class Entry(Draft):
    """A stored deal. A removed one has the number that it would take back, and no scores.

    Requests share entries, so never change one, nor its lists or facts.
    """

    pk: int
    id: UUID
    number: int
    version: int
    scores: list[int]  # by seat
    removed: bool = False

    def __hash__(self) -> int:
        return hash((self.pk, self.version, self.number))


@dataclass(frozen=True)
class Turn:
    number: int
    dealer: int
    lineup: list[int]


@dataclass(frozen=True)
class Standing:
    index: int
    name: str
    total: int
    rank: int
    seated: bool


class Ledger:
    def __init__(self, session: Session) -> None:
        self.session = session
        self.game = GAMES[session.game]

    @cached_property
    def rules(self) -> Any:
        return _rules(self.game, self.rules_json)

    @cached_property
    def rules_json(self) -> str:
        return json.dumps(self.session.rules)

    @property
    def table(self) -> Table:
        return Table(tuple(self.session.seating), self.session.playing)

    @cached_property
    def _participants(self) -> list[tuple[int, str]]:
        return sql.select(_PARTICIPANTS, self.session.pk)

    @cached_property
    def names(self) -> list[str]:
        return [name for _, name in self._participants]

    @cached_property
    def participant_ids(self) -> list[int]:
        return [pk for pk, _ in self._participants]

    def names_of(self, lineup: Sequence[int]) -> list[str]:
        return [self.names[player] for player in lineup]

    @cached_property
    def all_entries(self) -> list[Entry]:
        """Oldest first, removed ones included."""
        join = "group_concat" if connection.vendor == "sqlite" else "string_agg"
        entries, number = [], 1
        for row in sql.select(_DEALS.format(join=join), self.session.pk):
            entries.append(entry := _entry(self.game, number, row))
            number += not entry.removed
        return entries

    @cached_property
    def entries(self) -> list[Entry]:
        return [entry for entry in self.all_entries if not entry.removed]

    @cached_property
    def past(self) -> list[Entry]:
        """The deals that took a turn."""
        return [entry for entry in self.entries if not entry.is_free]

    def find(self, deal_id: UUID) -> Entry | None:
        return next((entry for entry in self.all_entries if entry.id == deal_id), None)

    @cached_property
    def running_totals(self) -> list[list[int]]:
        """Every player's total at the start and after each deal."""
        history = [[0] * len(self.names)]
        for entry in self.entries:
            totals = history[-1].copy()
            for player, score in zip(entry.lineup, entry.scores, strict=True):
                totals[player] += score
            history.append(totals)
        return history

    @property
    def totals(self) -> list[int]:
        return self.running_totals[-1]

    @cached_property
    def on_sheet(self) -> list[int]:
        """Everyone but those who left without a deal, whose 0 would otherwise win at Barbu."""
        return sorted(set(self.session.seating).union(*(entry.lineup for entry in self.entries)))

    @cached_property
    def standings(self) -> list[Standing]:
        """By player index."""
        totals, seating = self.totals, self.session.seating
        counted = ranks([totals[i] for i in self.on_sheet], self.game.lowest_wins(self.rules))
        places, last = dict(zip(self.on_sheet, counted, strict=True)), len(counted) + 1
        return [
            Standing(index, name, totals[index], places.get(index, last), index in seating)
            for index, name in enumerate(self.names)
        ]

    @property
    def ranking(self) -> list[Standing]:
        return sorted((self.standings[i] for i in self.on_sheet), key=lambda one: one.rank)

    @cached_property
    def columns(self) -> list[Standing]:
        """Those at the table in order of play, then those who have left."""
        gone = [player for player in self.on_sheet if player not in self.session.seating]
        return [self.standings[player] for player in (*self.session.seating, *gone)]

    def turns(self, most: int) -> list[Turn]:
        """The coming deals; fewer than `most` where the rules end the game."""
        session, table = self.session, self.table
        holds = session.chosen_after == (self.past[-1].pk if self.past else 0)
        chosen = session.chosen_dealer if holds and session.chosen_dealer in table.seating else None
        dealers = islice(self.game.dealers(self.rules, table, self.past, chosen), most)
        return [self._turn(n, dealer) for n, dealer in enumerate(dealers, len(self.entries) + 1)]

    @cached_property
    def next_turn(self) -> Turn:
        return next(iter(self.turns(1)), None) or self.turn_at(len(self.entries) + 1)

    def turn_at(self, number: int) -> Turn:
        """The likely turn of a deal inserted at this number."""
        earlier = [entry for entry in self.past if entry.number < number]
        following = after_last_dealer(self.table, earlier) if earlier else self.session.seating[0]
        dealers = self.game.dealers(self.rules, self.table, earlier, None)
        return self._turn(number, next(dealers, following))

    def _turn(self, number: int, dealer: int) -> Turn:
        return Turn(number, dealer, list(self.table.lineup(dealer)))

    @cached_property
    def deals_left(self) -> int | None:
        """Before the end that the rules or the table have set, if there is one."""
        session, left = self.session, []
        if length := self.game.length(self.rules, self.table):
            left.append(len(self.turns(length)))
        if session.end_deals:
            left.append(session.end_deals - self.deals_played)
        if session.end_rounds:
            left.append(session.end_rounds * len(session.seating) - self.turns_dealt)
        return max(0, min(left)) if left else None

    @property
    def deals_played(self) -> int:
        return sum(not self.game.is_passed(entry.deal) for entry in self.past)

    @property
    def turns_dealt(self) -> int:
        """How many times the deal has passed on."""
        return sum(not self.game.deals_again(self.table, entry) for entry in self.past)

    @property
    def is_complete(self) -> bool:
        return self.deals_left == 0

    def draft(self, facts: Json, dealer: int, lineup: Sequence[int], note: str = "") -> Draft:
        """A deal at this table, with whatever follows from the dealer written into its facts."""
        players = range(len(self.names))
        if dealer not in players:
            raise Refused(Problem("unknown_player", "dealer", {"last": players[-1]}))
        if any(player not in players for player in lineup):
            raise Refused(Problem("unknown_player", "lineup", {"last": players[-1]}))
        if not lineup or len(set(lineup)) < len(lineup):
            raise Refused(Problem("lineup_invalid", "lineup"))
        draft = Draft(self.game, dealer, list(lineup), facts, note)
        if not draft.is_free:
            if problem := next(self.game.check_size("lineup", len(lineup)), None):
                raise Refused(problem)
            seat = lineup.index(dealer) if dealer in lineup else 0
            draft.facts = self.game.completed(facts, seat)
        return draft

    def settle(self, draft: Draft, replacing: UUID | None = None) -> Settlement:
        """Scores a deal, and warns of what it conflicts with in the rest of the session."""
        with within("deal"):
            settlement = self.game.settle(draft.deal, self.rules, len(draft.lineup))
        warnings = (*settlement.warnings, *self.session_warnings(draft, replacing))
        return replace(settlement, warnings=tuple(warning.under("deal") for warning in warnings))

    def session_warnings(self, draft: Draft, replacing: UUID | None = None) -> list[Problem]:
        if draft.is_free:
            return []
        return list(self.game.session_warnings(draft, self.rules, self._others(draft, replacing)))

    def _others(self, draft: Draft, replacing: UUID | None) -> Iterator[Entry]:
        """Lazy, because most games never look, and a preview then loads no deal."""
        own = draft if isinstance(draft, Entry) else replacing and self.find(replacing)
        own_pk = own.pk if isinstance(own, Entry) else None
        yield from [entry for entry in self.past if entry.pk != own_pk]


@lru_cache
def _rules(game: AnyGame, rules_json: str) -> Any:
    return shapes.read(type(game.standard_rules), json.loads(rules_json))


@lru_cache(REMEMBERED_DEALS)
def _entry(game: AnyGame, number: int, row: tuple[Any, ...]) -> Entry:
    """Remembered by all that the database has just said of it, and so never out of date."""
    pk, uuid, version, removed, dealer, lineup, facts, note, points = row
    seats = json.loads(lineup)
    return Entry(
        game,
        dealer,
        seats,
        json.loads(facts),
        note,
        pk=pk,
        id=UUID(uuid),
        number=number,
        version=version,
        scores=[] if removed else _by_seat(points, seats),
        removed=removed,
    )


def _by_seat(points: str, lineup: Sequence[int]) -> list[int]:
    by_player = json.loads(f"{{{points}}}")
    return [by_player[str(player)] for player in lineup]
