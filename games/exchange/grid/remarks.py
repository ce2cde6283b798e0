"""What to tell the user about a grid that was read: its doubts, and all that was left aside."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from django.utils.formats import date_format

from games.exchange.grid.cells import is_figure, is_no_score
from games.exchange.grid.guess.sums import like_sums
from games.exchange.grid.labels import label_of
from games.exchange.grid.lines.content import Line
from games.exchange.grid.parts import Part
from games.exchange.grid.reading import Reading
from games.exchange.grid.roles import Role, Table
from games.exchange.grid.sheets import Row, Sheet, quoted
from games.parsing.text import letters_key
from games.rules import AnyGame
from games.rules.outcome import Problem
from games.tournaments.formats import format_of

# These say what was done with part of the file. Any other remark is a doubt about the result.
PLAIN_REMARKS = {
    "grid_column_aside",
    "grid_column_empty",
    "grid_column_notes",
    "grid_merged",
    "grid_note_cut",
    "grid_row_aside",
    "grid_sheet_aside",
    "grid_summary",
}
FIGURES_QUOTED = 5


def remarks_on_import(
    reading: Reading, parts: Sequence[Part], game: AnyGame, absent: Sequence[str]
) -> list[Problem]:
    """The doubts come first."""
    remarks = list(reading.verdict.mismatches)
    if absent:
        remarks.append(Problem("grid_zeros_absent", "zeros", {"names": ", ".join(absent)}))
    if not reading.game:
        remarks += _like_totals(reading)
        remarks += _unbalanced([line for part in parts for line in part.lines], game)
    remarks += [*_date_doubts(reading, parts), *_names_alike(reading), *remarks_on(reading)]
    return sorted(remarks, key=lambda remark: remark.code in PLAIN_REMARKS)


def remarks_on(reading: Reading) -> Iterator[Problem]:
    yield from reading.verdict.carried_in
    if not reading.skips_hidden:
        yield from reading.hidden
    for content in reading.contents:
        table = content.table
        if table.is_summary:
            first = table.rows[0]
            yield table.sheet.problem("grid_summary", first, place=table.sheet.place())
            yield from content.faults
        else:
            yield from table.row_doubts.values()
            yield from table.doubts
            yield from _columns_aside(table)
            yield from (table.about_row("grid_row_aside", r) for r in table.rows_of(Role.ASIDE))
            yield from content.remarks
    for sheet in reading.sheets:
        yield from _outside_tables(sheet, reading)


def _columns_aside(table: Table) -> Iterator[Problem]:
    rows = table.rows_of(Role.SCORE)
    unread = [Role.ASIDE, Role.NOTE] + ([] if table.down else [Role.TOTAL, Role.CARRIED])
    for column in table.columns_of(*unread):
        heading = table.header.cells.get(column)
        cells = [row.cells[column] for row in rows if column in row.cells]
        if table.column_roles[column] is Role.NOTE:
            if heading and not label_of(heading):
                yield table.about_column("grid_column_notes", column)
        elif all(map(is_no_score, cells)):
            if heading:
                yield table.about_column("grid_column_empty", column)
        else:
            shown = ", ".join(map(quoted, cells[:FIGURES_QUOTED]))
            more = "…" if cells[FIGURES_QUOTED:] else ""
            yield table.about_column("grid_column_aside", column, figures=shown + more)


def _outside_tables(sheet: Sheet, reading: Reading) -> Iterator[Problem]:
    """Figures that no table takes in, and those in a column that its table does not know."""
    tables = [table for table in reading.tables if table.sheet is sheet]
    if not tables:
        if any(is_figure(cell) for row in sheet.rows for cell in row.cells.values()):
            is_meant = sheet.is_hidden or reading.mends[sheet.number].role is Role.ASIDE
            params = {"name": sheet.name, "place": sheet.place()}
            yield Problem("grid_sheet_aside" if is_meant else "grid_sheet_unread", "sheet", params)
        return
    taken: dict[int, set[int]] = {}
    for table in tables:
        for row in table.rows:
            is_read_by_column = table.row_roles[row.number] is Role.SCORE
            known = row.cells.keys() & table.column_roles.keys() if is_read_by_column else row.cells
            taken.setdefault(row.number, set()).update(known)
    for row in sheet.rows:
        if len(known := taken.get(row.number, set())) < len(row.cells):
            stray = {c: cell for c, cell in row.cells.items() if c not in known}
            if any(map(is_figure, stray.values())):
                yield sheet.problem("grid_figures_unread", Row(row.number, stray))


def _like_totals(reading: Reading) -> Iterator[Problem]:
    """Unless the file's own totals, or the user, show that they are deals."""
    if reading.rows != "deals" or reading.verdict.agrees:
        return
    for content in reading.counted:
        mends = reading.mends[content.table.sheet.number]
        for line in like_sums(content):
            if not line.is_told(mends):
                yield line.doubt("grid_row_like_total", "grid_column_like_total")


def _unbalanced(lines: Sequence[Line], game: AnyGame) -> Iterator[Problem]:
    """Lines that do not sum to zero, where most do or the game's rules say so."""
    found = [(line, total) for line in lines if (total := sum(line.scores.values()))]
    if 4 * len(found) <= len(lines):
        for line, total in found:
            code = "grid_row_unbalanced" if line.column is None else "grid_column_unbalanced"
            yield line.problem(code, total=total)
    elif format_of(game).zero_sum:
        yield Problem("grid_unbalanced", params={"found": len(found), "count": len(lines)})


def _names_alike(reading: Reading) -> Iterator[Problem]:
    """Chloe and Chloé may be one player, unless they have played a deal together."""
    spellings = defaultdict(list)
    for name in reading.names:
        spellings[letters_key(name)].append(name)
    for names in (names for names in spellings.values() if names[1:]):
        if not any(len(line.scores.keys() & names) > 1 for line in reading.deals):
            yield Problem("grid_names_alike", params={"names": ", ".join(names)})


def _date_doubts(reading: Reading, parts: Sequence[Part]) -> Iterator[Problem]:
    choices = reading.choices
    if len(reading.date_orders) > 1 and not choices.dates:
        yield Problem("grid_dates_day_first", "dates")
    days = [part.day for part in parts if part.day]
    if reading.lacks_year and days and not choices.year:
        yield Problem("grid_year_missing", "year", {"date": date_format(days[0])})
    if not choices.date and any(part.lines and not part.day for part in parts):
        yield Problem("grid_date_missing", "date")
