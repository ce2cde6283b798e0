"""Cuts a sheet into tables, one under another or side by side, and finds the header of each."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from games.exchange.grid.cells import is_figure, is_number, number_in
from games.exchange.grid.labels import Label, folded, label_of, says_seat, says_total
from games.exchange.grid.layout import words
from games.exchange.grid.layout.exported import exported_columns
from games.exchange.grid.roles import Role, RoleOverrides
from games.exchange.grid.sheets import Row
from games.rules import GAMES

ROWS_SEARCHED = 50
LARGEST_TABLE = max(game.most_seated for game in GAMES.values())
NO_HEADER = Row(0, {})

Region = tuple[Row, list[Row]]  # a header, and all the rows that go with it, above and below


def regions_in(rows: list[Row], overrides: RoleOverrides) -> Iterator[Region]:
    for band in _side_by_side(rows, overrides):
        stacked = list(_stacked(band, overrides))
        if len(stacked) == 1:
            yield from stacked
            continue
        for header, block in stacked:
            parts = _side_by_side(block, overrides)
            for part in parts:
                yield (parts[1:] and find_header(part, overrides)) or header, part


def find_header(rows: Sequence[Row], overrides: RoleOverrides) -> Row | None:
    """The row that names the most columns of the first scores; of two, the nearer."""
    candidates: list[tuple[Row, set[int]]] = []
    for row in rows[:ROWS_SEARCHED]:
        if overrides.rows.get(row.number) is Role.NAME or exported_columns(row):
            return row
    for row in rows[:ROWS_SEARCHED]:
        figures = words.figure_columns(row)
        fitting = [
            (_weight(header, columns & figures), header.number, header)
            for header, columns in candidates
            if _heads(header, columns & figures, row)
        ]
        if fitting:
            return max(fitting)[-1]
        if words.is_signs(row) and candidates:
            candidates[-1][1].update(row.cells)
        elif row.number not in overrides.rows and (columns := _headed_columns(row)):
            candidates.append((row, columns))
    return None


def _headed_columns(row: Row) -> set[int]:
    if _numbers_the_rounds(row):
        return set(row.cells)
    return {column for column, cell in row.cells.items() if not is_figure(cell)}


def _numbers_the_rounds(row: Row) -> bool:
    """ "Joueur, 1, 2, 3"."""
    numbers = [number for cell in row.cells.values() if (number := number_in(cell)) is not None]
    # In a table beside the first, the count starts again.
    steps = {after - before for before, after in pairwise(numbers) if after != numbers[0]}
    if not numbers or min(steps, default=1) <= 0:
        return False
    counts = numbers[0] == 1 and steps == {1}
    return (counts and not words.unlabelled(row)) or words.has_name_label(row)


def _heads(header: Row, columns: set[int], row: Row) -> bool:
    """Whether `row`, with figures in these columns of the header, can be the first under it."""
    if not columns:
        return False
    if len(columns) > 1 and len(named := words.unlabelled(header)) > 1:
        is_slip = not columns <= header.cells.keys()
        if is_slip or len(columns.intersection(named)) > 1:
            return True
    # Otherwise the players are down the side.
    return any(
        words.is_name(cell)
        and (
            label_of(header.cells.get(column, "")) is Label.NAME
            or any(_is_for_scores(header.cells.get(c, "")) for c in columns if c > column)
        )
        for column, cell in row.cells.items()
    )


def _is_for_scores(heading: str) -> bool:
    is_labelled = label_of(heading) in (Label.SCORE, Label.TOTAL)
    return is_labelled or is_number(heading) or words.heads_scores(heading)


def _weight(header: Row, columns: set[int]) -> float:
    """Nord and Sud are names only for want of better."""
    names = [header.cells[column] for column in words.unlabelled(header)]
    named = len(names) - sum(map(says_seat, names)) / 10
    return max(named, len(columns) if words.has_name_label(header) else 0, 1)


def _stacked(rows: list[Row], overrides: RoleOverrides) -> Iterator[Region]:
    """A new table starts at words that head the figures under them."""
    if not (header := find_header(rows, overrides)):
        if any(map(words.figure_columns, rows)):
            yield NO_HEADER, rows
        return
    start, first_text = 0, None  # where the table starts, and the run of rows without figures
    has_scores = False
    for at, row in enumerate(rows):
        if row.number <= header.number:
            continue
        is_told = overrides.rows.get(row.number) is Role.NAME
        is_heading = is_told or row.cells == header.cells or _numbers_the_rounds(row)
        if is_heading or not words.figure_columns(row):
            first_text = at if first_text is None else first_text
            continue
        if first_text is not None and has_scores:
            run = rows[max(first_text, at - ROWS_SEARCHED + 1) : at + 1]
            found = find_header(run, overrides)
            if found and _replaces(found, header, row, rows[first_text - 1], overrides):
                cut = _first_title(rows, first_text, rows.index(found, first_text))
                yield header, rows[start:cut]
                start, header = cut, found
        first_text, has_scores = None, True
    yield header, rows[start:]


def _replaces(found: Row, header: Row, first: Row, last: Row, overrides: RoleOverrides) -> bool:
    """Words in a few cells, between the `last` scores and the `first`, are only a remark."""
    names = {folded(found.cells[column]) for column in words.unlabelled(found)}
    figures = words.figure_columns(first)
    is_apart = found.number > last.number + 1 or says_total(last.first)
    return (
        found.number in overrides.rows
        or words.has_name_label(found)
        or len(names.intersection(map(folded, header.cells.values()))) > 1
        or (2 * len(found.cells) > len(figures) and (is_apart or len(found.cells) > 2))
    )


def _first_title(rows: Sequence[Row], first_text: int, header: int) -> int:
    """Words that touch the table above, with an empty row under them, belong to it."""
    for at in range(first_text, header + 1):
        if rows[at].number > rows[at - 1].number + 1:
            return at
    return first_text


def _side_by_side(rows: list[Row], overrides: RoleOverrides) -> list[list[Row]]:
    """Tables are set apart by an empty column, or begin with the same heading again."""
    header = find_header(rows, overrides)
    if not header or exported_columns(header):
        return [rows]
    sample = rows[: 2 * ROWS_SEARCHED]
    used = sorted({c for row in sample if row.number >= header.number for c in row.cells})
    first = header.first if label_of(header.first) not in (None, Label.SCORE) else None
    cuts = [0]
    edges = [
        column
        for before, column in pairwise(used)
        if column > before + 1 or (first and header.cells.get(column) == first)
    ]
    for edge in edges:
        left, right = _between(sample, cuts[-1], edge), _between(sample, edge, used[-1] + 1)
        if _are_two_tables(left, right, overrides):
            cuts.append(edge)
    if len(cuts) == 1:
        return [rows]
    end = max(max(row.cells) for row in rows) + 1
    return [_between(rows, *span) for span in pairwise([*cuts, end])]


def _between(rows: Sequence[Row], start: int, end: int) -> list[Row]:
    parts = (
        Row(row.number, {c: cell for c, cell in row.cells.items() if start <= c < end})
        for row in rows
    )
    return [row for row in parts if row.cells]


def _are_two_tables(left: list[Row], right: list[Row], overrides: RoleOverrides) -> bool:
    """An empty column may also be a mere space between two players."""
    one, other = find_header(left, overrides), find_header(right, overrides)
    if not (one and other):
        return False
    names = [header.cells[c] for header in (one, other) for c in words.unlabelled(header)]
    return (
        one.number != other.number
        or min(min(row.cells) for row in right) not in words.unlabelled(other)
        or not len(set(names)) == len(names) <= LARGEST_TABLE
    )
