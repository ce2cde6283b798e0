"""Deals as CSV in the active language: a row for each deal, its facts, then each player's score."""

from collections.abc import Iterable, Iterator, Sequence

from django.db.models import Q
from django.utils.translation import gettext as _

from games.base.definition import CsvCell
from games.exchange.csv_columns import headings
from games.ledger import Ledger
from games.models import Entrant, Group, Participant, Session, Tournament, TournamentTable
from games.registry import definition_of
from games.rules import AnyGame
from games.tournaments.reads.adjustments import adjustments
from games.web.downloads import csv_file

Row = tuple[dict[str, CsvCell], dict[str, int]]  # its cells by column, and its scores by name


def session_csv(ledger: Ledger) -> bytes:
    rows = list(_rows(ledger))  # before the names, which only grow
    return _file(headings(ledger.game, of_group=False), ledger.names_of(ledger.on_sheet), rows)


def group_csv(group: Group, game: AnyGame) -> bytes:
    """All the group's sessions and tournaments of one game, oldest first."""
    sessions = group.plain_sessions.filter(game=game.key).order_by("pk")
    tournaments = group.live_tournaments.filter(game=game.key).order_by("pk")
    seated = Participant.objects.filter(session__in=sessions).values("player")
    entered = Entrant.objects.filter(tournament__in=tournaments).values("player")
    players = group.players.filter(Q(pk__in=seated) | Q(pk__in=entered)).order_by("key")
    played: list[Session | Tournament] = [*sessions, *tournaments]

    def rows() -> Iterator[Row]:
        for number, one in enumerate(sorted(played, key=lambda one: one.played_on), 1):
            own = _rows(Ledger(one)) if isinstance(one, Session) else _tournament_rows(one, game)
            for cells, scores in own:
                yield cells | {"session": number, "title": one.title, "date": one.played_on}, scores

    names = list(players.values_list("name", flat=True))
    return _file(headings(game, of_group=True), names, rows())


def _file(columns: dict[str, str], names: Sequence[str], rows: Iterable[Row]) -> bytes:
    lines = ([*map(cells.get, columns), *map(scores.get, names)] for cells, scores in rows)
    return csv_file([*columns.values(), *names], lines)


def _rows(ledger: Ledger) -> Iterator[Row]:
    for stored in ledger.deals:
        seats = ledger.names_of(stored.lineup)
        cells: dict[str, CsvCell] = {
            "number": stored.number,
            "date": ledger.session.played_on,
            "note": stored.note,
        }
        facts: dict[str, CsvCell] = {_first_fact(ledger.game): _("Free scores")}
        if not stored.is_free:
            facts = {"dealer": ledger.names[stored.dealer]}
            facts |= definition_of(ledger.game).csv_columns.cells(stored.deal, seats, ledger.rules)
        yield facts | cells, dict(zip(seats, stored.scores, strict=True))


def _tournament_rows(tournament: Tournament, game: AnyGame) -> Iterator[Row]:
    """Its tables' deals, and then whatever else its standings count."""
    tables = TournamentTable.objects.filter(round__tournament=tournament, round__undone=False)
    for table in tables.select_related("round", "session").order_by("round__number", "number"):
        for cells, scores in _rows(Ledger(table.session)):
            yield cells | {"round": table.round.number, "table": table.number}, scores
    for one in adjustments(tournament):
        place: dict[str, CsvCell] = {"round": one.round, "table": one.table}
        yield place | {_first_fact(game): one.kind, "note": one.note}, one.points


def _first_fact(game: AnyGame) -> str:
    """The column that says what a row is, if it is no deal."""
    return next(iter(definition_of(game).csv_columns.HEADINGS))
