"""Whether a table has its players across the top or down the side."""

from collections.abc import Sequence

from games.exchange.grid.cells import is_figure
from games.exchange.grid.guess import signs
from games.exchange.grid.labels import Label, folded, label_of, says_figure, says_total
from games.exchange.grid.sheets import Row

ROWS_SAMPLED = 500


def direction_of(header: Row, body: Sequence[Row]) -> str | None:
    """ "across", "down", or None where the table reads as well both ways."""
    rows = scored_rows(body[:ROWS_SAMPLED])
    side = name_columns(header, rows)
    if not side:
        return "across"
    figures = {column for row in rows for column in signs.figure_columns(row) if column > side[0]}
    everywhere = {column for row in rows for column in signs.figure_columns(row)}
    top = [column for column in everywhere if signs.is_name(header.cells.get(column, ""))]
    odd = [column for column in signs.unlabelled(header) if column not in top]  # "Avril", "J1"
    columns = (signs.column_numbers(rows, column) for column in figures)
    balanced = sum(signs.is_balanced(numbers) for numbers in columns if len(numbers) > 2)
    if not header.cells:
        return "down" if 2 * balanced > len(figures) else "across"
    headings = set(header.cells.values())
    if signs.mostly(row.cells.get(side[0]) in headings for row in rows):
        return "across"  # the side says who took, or who dealt
    if len(top) < 2:
        return "across" if not balanced and signs.rows_balance(rows, top + odd) else "down"

    on_top = {word for column in top for word in folded(header.cells[column]).split()}
    beside = [folded(row.cells.get(side[0], "")) for row in rows]
    is_slip = signs.is_signs(body[0])
    if is_slip or signs.rows_balance(rows, top + odd):
        return "across"
    is_labelled = label_of(header.cells.get(side[0], "")) is Label.NAME
    if not is_labelled and signs.mostly(on_top.intersection(cell.split()) for cell in beside):
        return "across"  # "Paul chute"
    has_rounds = any(signs.heads_scores(header.cells.get(column, "")) for column in figures)
    if 2 * balanced > len(top) or (is_labelled and (has_rounds or balanced or side[1:])):
        return "down"
    if not is_labelled and (len(set(beside)) < len(beside) or len(rows) < 2):
        return "across"
    return None


def scored_rows(body: Sequence[Row]) -> list[Row]:
    """Without the rows of totals and averages. Max is more often a player than a maximum."""
    return [
        row
        for row in body
        if any(map(is_figure, row.cells.values()))
        and not says_total(row.first)
        and (not says_figure(row.first) or folded(row.first) == "max")
    ]


def name_columns(header: Row, rows: Sequence[Row]) -> list[int]:
    """The columns that hold mostly names: to the left of some figures, unless headed as names."""
    last = max((max(signs.figure_columns(row)) for row in rows), default=0)
    headed = {column for column, cell in header.cells.items() if label_of(cell) is Label.NAME}
    before = {column for row in rows for column in row.cells if column < last}
    # Beside rounds or dates, the corner may say what they are.
    corner = [] if any(map(signs.is_name, header.cells.values())) else [Label.NUMBER, Label.DATE]
    found = [
        column
        for column in sorted(before | headed)
        if label_of(header.cells.get(column, "")) in (None, Label.NAME, *corner)
        and signs.mostly(signs.is_name(row.cells.get(column, "")) for row in rows)
    ]
    labelled = [column for column in found if column in headed]
    if not labelled:
        # Of a town and a name, the name is the one that differs from row to row.
        found.sort(key=lambda column: -len({row.cells.get(column) for row in rows}))
        found = found if all(column in header.cells for column in found) else sorted(found)
        return [column for column in found if column == found[0] or column not in header.cells][:2]
    # A nickname or a team stands for the player only where there is no other name.
    second_best = ("pseudo", "equipe", "team")
    best = [
        column for column in labelled if not folded(header.cells[column]).startswith(second_best)
    ]
    after = (best or labelled)[-1] + 1  # "Nom" may be merged over two columns
    return (best or labelled[:1]) + [c for c in found if c == after and c not in header.cells]
