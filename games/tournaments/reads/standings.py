"""The ranking of a tournament, with the FFT's tie-breaks."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import groupby

from django.utils.translation import gettext as _

from games.models import Deal, Entrant
from games.parsing import shapes
from games.rules.tarot.deal import CONTRACTS, TarotDeal
from games.tournaments.reads.results import Competitor, Results, RoundResult


@dataclass
class Standing:
    entrant: Competitor
    rounds: list[int | None]  # none for a round not yet begun, or missed at no cost
    missed: list[int]  # the numbers of the rounds in which they had no place
    rank: int = 0
    prize: str = ""

    @property
    def name(self) -> str:
        return self.entrant.name

    @property
    def penalty(self) -> int:
        return self.entrant.penalty

    @property
    def total(self) -> int:
        return sum(score or 0 for score in self.rounds) + self.penalty

    @property
    def has_played(self) -> bool:
        scored = (number for number, score in enumerate(self.rounds, 1) if score is not None)
        return any(number not in self.missed for number in scored)


def standings(results: Results, rounds: int | None = None) -> list[Standing]:
    """Best first, over the first `rounds` rounds, or all those started."""
    return standings_of([results], rounds)[results.tournament.pk]


def standings_of(
    all_results: Iterable[Results], rounds: int | None = None
) -> dict[int, list[Standing]]:
    """By the tournament's primary key. Ties cost one query in all."""
    rankings = [_Ranking(results, results.rounds[:rounds]) for results in all_results]
    made = _contracts_made([session for ranking in rankings for session in ranking.tied_sessions()])
    return {ranking.results.tournament.pk: ranking.ranked(made) for ranking in rankings}


# The contracts that each seat made, by session and seat.
Made = dict[tuple[int, int], list[str]]


class _Ranking:
    def __init__(self, results: Results, rounds: Sequence[RoundResult]) -> None:
        self.results = results
        self.rounds = rounds
        self.missed_scores = [results.missed_score(played) or None for played in rounds]
        self.rows = sorted(map(self._standing, results.entrants), key=self._by_scores)
        self.seats: dict[int, list[tuple[int, int]]] = defaultdict(list)  # by entrant
        self.known_by_totals = {index for played in rounds for index in played.listed}
        for table in (table for played in rounds for table in played.tables if table.has_begun):
            for seat, player in enumerate(table.players):
                self.seats[player.index].append((table.session_id, seat))
                if table.slip:
                    self.known_by_totals.add(player.index)
        self.ties = [list(tied) for _key, tied in groupby(self.rows, self._by_scores)]

    def _standing(self, entrant: Competitor) -> Standing:
        row = Standing(entrant, [], [])
        for played, missed_score in zip(self.rounds, self.missed_scores, strict=True):
            if entrant.index in played.present:
                row.rounds.append(played.scores.get(entrant.index))
            else:
                row.rounds.append(missed_score)
                row.missed.append(played.number)
        return row

    def _by_scores(self, row: Standing) -> tuple[bool, int, int]:
        """The lowest is the best."""
        sign = 1 if self.results.lowest_wins else -1
        never_came = not (row.entrant.is_playing or row.has_played)
        is_last = row.entrant.status == Entrant.Status.ABANDONED or never_came
        best_round = min((sign * (score or 0) for score in row.rounds), default=0)
        return is_last, sign * row.total, best_round

    def _goes_to_contracts(self, tied: Sequence[Standing]) -> bool:
        return (
            len(tied) > 1
            and self.results.format.contracts_break_ties
            and not any(row.entrant.index in self.known_by_totals for row in tied)
        )

    def tied_sessions(self) -> set[int]:
        rows = (row for tied in self.ties if self._goes_to_contracts(tied) for row in tied)
        return {session for row in rows for session, _seat in self.seats[row.entrant.index]}

    def ranked(self, made: Made) -> list[Standing]:
        def by_contracts(row: Standing) -> list[int]:
            seats = self.seats[row.entrant.index]
            counts = Counter(contract for seat in seats for contract in made.get(seat, ()))
            return [-counts.total(), *(-counts[contract] for contract in reversed(CONTRACTS))]

        ranked: list[Standing] = []
        for tied in self.ties:
            levels = [tied]
            if self._goes_to_contracts(tied):
                tied.sort(key=by_contracts)
                levels = [list(level) for _key, level in groupby(tied, by_contracts)]
            for level in levels:
                prize = self._prize(len(ranked), len(level))
                for row in level:
                    row.rank = len(ranked) + 1
                    if row.has_played and row.entrant.status != Entrant.Status.ABANDONED:
                        row.prize = prize
                ranked += level
        return ranked

    def _prize(self, ahead: int, tied: int) -> str:
        """Players whom nothing separates share the prizes of the places that they fill."""
        if not self.results.is_over:
            return ""
        prizes = " + ".join(filter(None, self.results.tournament.prizes[ahead : ahead + tied]))
        return _("%(prizes)s, shared") % {"prizes": prizes} if prizes and tied > 1 else prizes


def _contracts_made(sessions: Sequence[int]) -> Made:
    made: Made = defaultdict(list)
    deals = Deal.objects.filter(session__in=sessions, removed=False, facts__has_key="taker")
    for session, lineup, facts in deals.values_list("session", "lineup", "facts"):
        deal = shapes.read(TarotDeal, facts)
        if deal.made:
            made[session, lineup[deal.taker]].append(deal.contract)
    return made
