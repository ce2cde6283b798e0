"""A championship as it is shown: on the page, on paper, in a spreadsheet."""

from collections.abc import Sequence
from dataclasses import replace

from django.utils.functional import cached_property
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.base.definition import CsvCell
from games.clubs.statistics.championship import Evening, Row, championship, latest_month
from games.clubs.statistics.ranking import describe_ranking, ranking_of
from games.clubs.statistics.ratings import latest, rating_histories
from games.clubs.statistics.results import Result, names_in
from games.clubs.statistics.scope import Period, Scope, month
from games.clubs.statistics.standings import notes_on_totals
from games.tournaments.boards import board
from games.tournaments.boards.board import Board, Cell
from games.web.captions import words_for
from games.web.messaging import results_in_brief

MOST_COLUMNS = 60  # of evenings, except in the spreadsheet: more than a weekly season has


class Season:
    def __init__(self, scope: Scope, results: Sequence[Result]) -> None:
        self.scope, self.results, self.names = scope, results, names_in(scope.group)
        self.ranking = ranking_of(scope.group)
        if scope.period.is_month:  # too short for a season's least number of evenings
            self.ranking = replace(self.ranking, least_evenings=1)
        self.table = championship(self.results, self.names, self.ranking)

    @property
    def method(self) -> str:
        return " · ".join(describe_ranking(self.ranking))

    @property
    def ranked_players(self) -> int:
        return sum(bool(row.rank) for row in self.table.rows)

    @property
    def in_progress(self) -> bool:
        return not all(result.over for result in self.results)

    @cached_property
    def month(self) -> Period | None:
        first = None if self.scope.period.is_month else latest_month(self.results)
        return month(first) if first else None

    @cached_property
    def month_totals(self) -> dict[int, int]:
        own = [result for result in self.results if self.month and result.played_on in self.month]
        table = championship(own, self.names, self.ranking)
        sign = 1 if table.lowest_wins == self.table.lowest_wins else -1
        return {row.player_id: sign * row.total for row in table.rows}

    @cached_property
    def ratings(self) -> dict[int, int]:
        return {player: latest(own) for player, own in rating_histories(self.results).items()}

    @cached_property
    def columns(self) -> list[tuple[str, Evening]]:
        """The latest evenings with their headings, oldest first."""
        shown = self.table.evenings[-MOST_COLUMNS:]
        if len(shown) == 1 and not self.ranking.attendance:
            return []  # it would repeat the total
        spans_years = shown and (shown[-1].day - shown[0].day).days >= 365
        pattern = "%d/%m/%y" if spans_years else "%d/%m"
        return [(evening.day.strftime(pattern), evening) for evening in shown]

    @property
    def notes(self) -> list[str]:
        """What a reader of the columns needs to know."""
        notes = notes_on_totals(self.results) if self.table.signed else []
        if self.table.has_dropped:
            notes.append(_("A result that is struck out does not count."))
        if len(self.table.evenings) > MOST_COLUMNS:
            text = _("The last %(count)s evenings are shown. The spreadsheet has them all.")
            notes.append(text % {"count": MOST_COLUMNS})
        if self.in_progress:
            notes.append(_("Play is not over: these standings may still change."))
        return notes

    @property
    def lines(self) -> list[tuple[Row, list[Cell]]]:
        """Each row with its cells under `columns`, the latest first."""
        return [(row, row.cells[::-1][: len(self.columns)]) for row in self.table.rows]

    @cached_property
    def board(self) -> Board:
        attendance = [_("Attendance")] if self.ranking.attendance else []
        rows = [
            board.Row(
                row.rank,
                row.name,
                cells[::-1] + [Cell(row.attendance)] * len(attendance),
                row.total,
                _evening_count(row.evenings),
            )
            for row, cells in self.lines
        ]
        game = words_for(self.scope.game).name
        return Board(
            self.scope.group.name or _("Standings"),
            f"{game} · {self.scope.period.label}",
            [heading for heading, _evening in self.columns] + attendance,
            rows,
            self.table.signed,
        )

    @property
    def totals_board(self) -> Board:
        rows = [replace(row, cells=[]) for row in self.board.rows]
        return replace(self.board, columns=[], rows=rows)

    @property
    def brief(self) -> str:
        return f"{self.board.subtitle} · {results_in_brief(self.board.lines)}"

    @property
    def spreadsheet(self) -> tuple[list[CsvCell], list[list[CsvCell]]]:
        """Its header and rows."""
        header: list[CsvCell] = [_("Rank"), _("Player"), _("Total"), _("Evenings"), _("Rating")]
        header += [_("Total") + f" ({self.month.label})"] if self.month else []
        header += [_("Attendance"), *map(_spreadsheet_heading, self.table.evenings)]
        rows = []
        for row in self.table.rows:
            player = row.player_id
            cells: list[CsvCell] = [row.rank, row.name, row.total, row.evenings]
            cells.append(self.ratings.get(player))
            cells += [self.month_totals.get(player)] if self.month else []
            cells.append(row.attendance)
            cells += map(_spreadsheet_cell, row.cells)
            rows.append(cells)
        return header, rows


def _evening_count(count: int) -> str:
    return ngettext("%(count)s evening", "%(count)s evenings", count) % {"count": count}


def _spreadsheet_cell(cell: Cell) -> CsvCell:
    """A dropped result is text, so that the sum of a row leaves it out."""
    return _("dropped (%(points)s)") % {"points": cell.points} if cell.struck else cell.points


def _spreadsheet_heading(evening: Evening) -> CsvCell:
    if not evening.tournament:
        return evening.day
    title = evening.tournament.title or _("Tournament")
    return f"{title} ({evening.day})"
