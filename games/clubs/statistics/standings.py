"""What each player's results add up to, and who ranks where."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from django.utils.translation import gettext_lazy as _

from games.base.numbers import signed_mean
from games.clubs.statistics.ratings import History, latest, rating_histories, ratings_chart
from games.clubs.statistics.results import Result
from games.parsing.text import name_key
from games.rules import GAMES
from games.table.reads.chart import Chart
from games.web.colours import COLOURS

MOST_CURVES = 5
# The figures of a Row that the table can be sorted by.
COLUMNS = {
    "sessions": _("Sessions"),
    "wins": _("Wins"),
    "total": _("Total"),
    "average": _("Per deal"),
    "rating": _("Rating"),
}


@dataclass
class Row:
    player_id: int
    name: str
    colour: int  # their own, on all the group's pages
    sessions: int = 0
    wins: int = 0
    total: int = 0
    deals: int = 0
    deal_points: int = 0
    history: History = field(default_factory=dict)
    rank: int | None = None

    @property
    def average(self) -> float | None:
        """None for someone whose results all came as totals."""
        return self.deal_points / self.deals if self.deals else None

    @property
    def average_text(self) -> str:
        return "–" if self.average is None else signed_mean(self.average)

    @property
    def rating(self) -> int | None:
        return latest(self.history) if self.history else None


@dataclass(frozen=True)
class Standings:
    rows: list[Row]
    results: Sequence[Result]
    lowest_wins: bool  # in every session
    ascending: bool

    @property
    def notes(self) -> list[str]:
        return notes_on_totals(self.results)

    @property
    def decided(self) -> list[Result]:
        return [result for result in self.results if result.decided]

    @property
    def in_progress(self) -> int:
        return sum(not result.over for result in self.results)

    @property
    def chart(self) -> Chart | None:
        shown = [row for row in self.rows if row.history][:MOST_CURVES]
        colours: list[int] = []
        for row in shown:
            # A large group has more players than colours, and two lines must not share one.
            from_own = ((row.colour + step) % len(COLOURS) for step in range(len(COLOURS)))
            colours.append(next(colour for colour in from_own if colour not in colours))
        return ratings_chart({row.name: row.history for row in shown}, colours)


def standings(results: Sequence[Result], names: Mapping[int, str], sort: str) -> Standings:
    """Where only some sessions are won by the lowest total, theirs count with the sign reversed."""
    lowest_wins = bool(results) and all(result.lowest_wins for result in results)
    rows: dict[int, Row] = {}
    colours = {player: position for position, player in enumerate(names)}
    for result in results:
        sign = 1 if result.lowest_wins == lowest_wins else -1
        for finish in result.finishes:
            player = finish.player_id
            if not (row := rows.get(player)):
                row = rows[player] = Row(player, names.get(player, ""), colours.get(player, 0))
            row.sessions += 1
            row.wins += finish.rank == 1 and result.decided
            row.total += sign * finish.total
            row.deals += finish.deals
            row.deal_points += sign * finish.deal_points
    for player, history in rating_histories(results).items():
        rows[player].history = history
    ascending = lowest_wins and sort in ("total", "average")
    ranked = _ranked(list(rows.values()), sort, ascending)
    return Standings(ranked, results, lowest_wins, ascending)


def notes_on_totals(results: Sequence[Result]) -> list[str]:
    """What a reader needs to know when the figures are not simply the sheets' totals."""
    notes = []
    if (directions := {result.lowest_wins for result in results}) == {True}:
        notes.append(_("The lowest total wins."))
    elif len(directions) > 1:
        notes.append(
            _(
                "Some of these sessions were won by the lowest total: their points count "
                "here with the sign reversed."
            )
        )
    if results and GAMES[results[0].game].mostly_penalties:
        notes.append(
            _("Each session counts as the distance from its mean, so playing less gains nothing.")
        )
    return list(map(str, notes))


def _ranked(rows: list[Row], sort: str, ascending: bool) -> list[Row]:
    """Equal figures share a rank. Those who do not have that figure come last, with none."""
    rows.sort(key=lambda row: name_key(row.name))
    ranked = [row for row in rows if getattr(row, sort) is not None]
    ranked.sort(key=lambda row: getattr(row, sort), reverse=not ascending)
    first_with: dict[float, int] = {}
    for place, row in enumerate(ranked, 1):
        row.rank = first_with.setdefault(getattr(row, sort), place)
    return ranked + [row for row in rows if not row.rank]
