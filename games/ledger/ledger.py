"""One session as it stands: its players, deals, totals and coming turns, each loaded once."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any
from uuid import UUID

from django.utils.functional import cached_property

from games.ledger.deals import Draft, StoredDeal
from games.ledger.loading import Member, load_deals, load_participants
from games.ledger.tables import Tables, by_deal
from games.ledger.turns import Turn, Turns
from games.models import Session
from games.parsing import shapes
from games.rules import GAMES
from games.rules.game import Json
from games.rules.outcome import Problem, Refused, Settlement, within
from games.rules.ranking import Played, missed_points
from games.rules.table import Table, ranks


@dataclass(frozen=True)
class Standing:
    index: int
    name: str
    total: int
    rank: int
    seated: bool
    missed: int = 0  # what the deals that they missed add for the ranking: see rules/ranking.py

    @property
    def counted(self) -> int:
        return self.total + self.missed


class Ledger:
    def __init__(self, session: Session) -> None:
        self.session = session
        self.game = GAMES[session.game]

    @cached_property
    def rules(self) -> Any:
        return shapes.read(type(self.game.standard_rules), self.session.rules)

    @property
    def full_rules(self) -> Json:
        """As JSON, with the default of any rule that is newer than the session."""
        return shapes.written_out(self.rules)

    @property
    def table(self) -> Table:
        return Table(tuple(self.session.seating), self.session.playing)

    @cached_property
    def _participants(self) -> list[Member]:
        return load_participants(self.session)

    @cached_property
    def names(self) -> list[str]:
        return [member.name for member in self._participants]

    @cached_property
    def participant_ids(self) -> list[int]:
        return [member.pk for member in self._participants]

    @property
    def people(self) -> list[int]:
        """An id for who is at each index. At a tournament's table, a swap changes it."""
        is_fixed = self.session.is_fixed
        return [member.player_id if is_fixed else member.person for member in self._participants]

    def names_of(self, lineup: Sequence[int]) -> list[str]:
        return [self.names[player] for player in lineup]

    @cached_property
    def all_deals(self) -> list[StoredDeal]:
        """Oldest first, removed ones included."""
        return load_deals(self.session)

    @cached_property
    def deals(self) -> list[StoredDeal]:
        return [stored for stored in self.all_deals if not stored.removed]

    def find(self, deal_id: UUID) -> StoredDeal | None:
        return next((stored for stored in self.all_deals if stored.id == deal_id), None)

    @cached_property
    def running_totals(self) -> list[list[int]]:
        """Every player's total at the start and after each deal."""
        history = [[0] * len(self.names)]
        for stored in self.deals:
            totals = history[-1].copy()
            for player, score in zip(stored.lineup, stored.scores, strict=True):
                totals[player] += score
            history.append(totals)
        return history

    @property
    def totals(self) -> list[int]:
        return self.running_totals[-1]

    @cached_property
    def on_sheet(self) -> list[int]:
        """Everyone but those who left without a deal, whose 0 would otherwise win at Barbu."""
        return sorted(set(self.session.seating).union(*(stored.lineup for stored in self.deals)))

    @cached_property
    def standings(self) -> list[Standing]:
        """By player index."""
        totals, seating = self.totals, self.session.seating
        rows = [Played(row.lineup, sum(row.scores), row.is_free) for row in self.deals]
        missed = [
            missed_points(index, rows) if self.game.mostly_penalties else 0
            for index in range(len(totals))
        ]
        counted = [totals[index] + missed[index] for index in self.on_sheet]
        places = dict(
            zip(self.on_sheet, ranks(counted, self.game.lowest_wins(self.rules)), strict=True)
        )
        last = len(counted) + 1
        return [
            Standing(i, name, totals[i], places.get(i, last), i in seating, missed[i])
            for i, name in enumerate(self.names)
        ]

    @property
    def ranking(self) -> list[Standing]:
        return sorted((self.standings[i] for i in self.on_sheet), key=lambda one: one.rank)

    @cached_property
    def columns(self) -> list[Standing]:
        """Those at the table in order of play, then those who have left."""
        gone = [player for player in self.on_sheet if player not in self.session.seating]
        return [self.standings[player] for player in (*self.session.seating, *gone)]

    @cached_property
    def tables(self) -> Tables:
        return by_deal(self.all_deals, self.table, self.session.earlier_tables)

    @cached_property
    def turns(self) -> Turns:
        session = self.session
        return Turns(
            game=self.game,
            rules=self.rules,
            table=self.table,
            deals=self.deals,
            table_of=lambda stored: self.tables[stored.pk],
            chosen_dealer=session.chosen_dealer,
            chosen_after=session.chosen_after,
            end_deals=session.end_deals,
            end_rounds=session.end_rounds,
        )

    @property
    def past(self) -> list[StoredDeal]:
        return self.turns.past

    @property
    def next_turn(self) -> Turn:
        return self.turns.next

    @property
    def is_complete(self) -> bool:
        return self.turns.deals_left == 0 or self.has_reached(self.session.end_score)

    def has_reached(self, score: int | None) -> bool:
        """Whether a total has risen to this score or, if it is negative, fallen to it."""
        if not score:
            return False
        return max(self.totals) >= score if score > 0 else min(self.totals) <= score

    @property
    def asks_dealer(self) -> bool:
        """Whether the table has to say who deals next."""
        in_doubt = self.session.dealer_in_doubt and not self.session.finished_at
        return in_doubt and len(self.turns.possible_dealers) > 1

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

    def settle(
        self, draft: Draft, replacing: UUID | None = None, number: int | None = None
    ) -> Settlement:
        """Scores a deal, and warns of what it conflicts with in the rest of the session.

        It stands where the deal that it is `replacing` does, else at `number`, else at the end.
        """
        with within("deal"):
            settlement = self.game.settle(draft.deal, self.rules, len(draft.lineup))
        warnings = (*settlement.warnings, *self.session_warnings(draft, replacing, number))
        return replace(settlement, warnings=tuple(warning.under("deal") for warning in warnings))

    def session_warnings(
        self, draft: Draft, replacing: UUID | None = None, number: int | None = None
    ) -> list[Problem]:
        if draft.is_free:
            return []

        # Lazy, because most games never look, and a preview then loads no deal.
        def others(*, earlier: bool) -> Iterator[StoredDeal]:
            own = draft if isinstance(draft, StoredDeal) else replacing and self.find(replacing)
            place = own.number if own else number or len(self.deals) + 1
            for stored in self.past:
                if (stored.number < place) == earlier and not (own and stored.pk == own.pk):
                    yield stored

        earlier, later = others(earlier=True), others(earlier=False)
        return list(self.game.warnings_in_order(draft, self.rules, earlier, later))
