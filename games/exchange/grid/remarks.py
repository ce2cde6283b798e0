"""What was left aside in a grid, or read in a special way."""

from collections.abc import Iterator

from games.exchange.grid.cells import is_figure
from games.exchange.grid.labels import label_of
from games.exchange.grid.layout.words import by_column
from games.exchange.grid.reading import Reading
from games.exchange.grid.roles import Role, Table
from games.exchange.grid.sheets import Row, Sheet, quoted
from games.rules.outcome import Problem

FIGURES_QUOTED = 5


def remarks_on(reading: Reading) -> Iterator[Problem]:
    for content in reading.contents:
        table, sheet = content.table, content.table.sheet
        if table.is_summary:
            yield sheet.problem("grid_summary", table.rows[0])
        else:
            yield from _columns_aside(table)
            yield from (sheet.problem("grid_row_aside", row) for row in table.rows_of(Role.ASIDE))
            yield from content.remarks
    for sheet in reading.sheets:
        yield from _outside_tables(sheet, [one for one in reading.tables if one.sheet is sheet])


def _columns_aside(table: Table) -> Iterator[Problem]:
    unread = [Role.ASIDE, Role.NOTE] + ([] if table.down else [Role.TOTAL, Role.CARRIED])
    columns = table.columns_of(*unread)
    cells = by_column(table.rows_of(Role.SCORE) if columns else [])
    for column in columns:
        heading, own = table.header.cells.get(column), cells[column]
        if table.column_roles[column] is Role.NOTE:
            if heading and not label_of(heading):
                yield table.about_column("grid_column_notes", column)
        elif own:
            shown = ", ".join(map(quoted, own[:FIGURES_QUOTED])) + "…" * bool(own[FIGURES_QUOTED:])
            yield table.about_column("grid_column_aside", column, figures=shown)
        elif heading:
            yield table.about_column("grid_column_empty", column)


def _outside_tables(sheet: Sheet, tables: list[Table]) -> Iterator[Problem]:
    """Figures that no table takes in, and those in a column that its table does not know."""
    taken: dict[int, set[int]] = {}
    for table in tables:
        for row in table.rows:
            is_read_by_column = table.row_roles[row.number] is Role.SCORE
            known = row.cells.keys() & table.column_roles.keys() if is_read_by_column else row.cells
            taken.setdefault(row.number, set()).update(known)
    for row in sheet.rows:
        stray = {c: cell for c, cell in row.cells.items() if c not in taken.get(row.number, ())}
        if any(map(is_figure, stray.values())):
            if not tables:
                yield Problem("grid_sheet_aside", "sheet", {"name": sheet.name})
                return
            yield sheet.problem("grid_figures_unread", Row(row.number, stray))
