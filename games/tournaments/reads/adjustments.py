"""Everything in a tournament's standings that is not a row on one of its tables' sheets."""

from collections.abc import Iterator
from typing import NamedTuple

from django.utils.translation import gettext as _

from games.models import Penalty, Tournament
from games.tournaments.reads.results import Results, RoundResult, load_results


class Adjustment(NamedTuple):
    round: int | None
    table: int | None
    kind: str  # in words
    note: str
    points: dict[str, int]  # by name


def adjustments(tournament: Tournament) -> list[Adjustment]:
    results = load_results(tournament)
    rows = [row for played in results.rounds for row in _of_round(results, played) if row.points]
    given = Penalty.objects.filter(entrant__tournament=tournament, removed=False).order_by("pk")
    return rows + [
        Adjustment(None, None, _("Penalty"), note, {name: points})
        for name, points, note in given.values_list("entrant__player__name", "points", "note")
    ]


def _of_round(results: Results, played: RoundResult) -> Iterator[Adjustment]:
    for table in played.tables:
        if table.slip and table.slip != table.dealt:
            seats = zip(table.players, table.slip, table.dealt, strict=True)
            lacking = {player.name: total - dealt for player, total, dealt in seats}
            kind = _("Slip, less the deals") if table.has_deals else _("Slip")
            yield Adjustment(played.number, table.number, kind, "", lacking)
    names = {entrant.index: entrant.name for entrant in results.entrants}
    listed = {names[index]: points for index, points in played.listed.items()}
    yield Adjustment(played.number, None, _("From a list of results"), "", listed)
    if played.scores:
        rests = {player.name: played.scores[player.index] for player in played.resting}
        yield Adjustment(played.number, None, _("Rest"), "", rests)
    if missed := results.missed_score(played):
        absent = {name: missed for index, name in names.items() if index not in played.present}
        yield Adjustment(played.number, None, _("Round missed"), "", absent)
