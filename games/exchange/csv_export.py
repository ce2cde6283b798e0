"""Deals as CSV in the active language: a row for each deal, its facts, then each player's score."""

from collections.abc import Iterable, Iterator, Sequence

from django.utils.translation import gettext as _

from games.base.definition import CsvCell
from games.exchange.csv_columns import headings
from games.ledger import Ledger, StoredDeal
from games.models import Group, Player
from games.registry import definition_of
from games.rules import AnyGame
from games.web.downloads import csv_file


def session_csv(ledger: Ledger) -> bytes:
    entries = ledger.deals  # before the names, which only grow
    columns = headings(ledger.game, of_group=False)
    names = ledger.names_of(ledger.on_sheet)
    rows = (_row(ledger, stored, columns, names) for stored in entries)
    return csv_file([*columns.values(), *names], rows)


def group_csv(group: Group, game: AnyGame) -> bytes:
    """All the group's sessions of one game, oldest first."""
    sessions = group.live_sessions.filter(game=game.key).order_by("played_on", "pk")
    players = Player.objects.filter(participations__session__in=sessions).distinct()
    names = list(players.order_by("key").values_list("name", flat=True))
    columns = headings(game, of_group=True)

    def rows() -> Iterator[list[CsvCell]]:
        for number, ledger in enumerate(map(Ledger, sessions), 1):
            for stored in ledger.deals:
                yield _row(ledger, stored, columns, names, number)

    return csv_file([*columns.values(), *names], rows())


def _row(
    ledger: Ledger,
    stored: StoredDeal,
    columns: Iterable[str],
    names: Sequence[str],
    session: int = 1,
) -> list[CsvCell]:
    facts, seats = definition_of(ledger.game).csv_columns, ledger.names_of(stored.lineup)
    cells: dict[str, CsvCell] = {
        "session": session,
        "title": ledger.session.title,
        "number": stored.number,
        "date": ledger.session.played_on,
        "note": stored.note,
    }
    if stored.is_free:
        cells[next(iter(facts.HEADINGS))] = _("Free scores")
    else:
        cells["dealer"] = ledger.names[stored.dealer]
        cells |= facts.cells(stored.deal, seats, ledger.rules)
    scores = dict(zip(seats, stored.scores, strict=True))
    return [*map(cells.get, columns), *map(scores.get, names)]
