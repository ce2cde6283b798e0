"""What a cell or a row looks like: a name, a heading, figures."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable
from decimal import Decimal
from functools import lru_cache

from games.exchange.grid import labels
from games.exchange.grid.cells import is_figure, is_no_score, is_number, number_in
from games.exchange.grid.days import day_in, month_in
from games.exchange.grid.labels import LONGEST_LABEL, Label
from games.exchange.grid.roles import Role, Table
from games.exchange.grid.sheets import Row
from games.parsing.dates import date_in


def heads_scores(heading: str) -> bool:
    """Whether it is a round, an evening or a contract."""
    is_first_name = labels.folded(heading) in ("jan", "may", "june", "april")
    is_date = day_in(heading) or (month_in(heading) and not is_first_name)
    return bool(is_date) or labels.is_round(heading) or labels.names_a_contract(heading)


def is_name(cell: str) -> bool:
    return 0 < len(cell) <= LONGEST_LABEL and _is_name(cell)


@lru_cache(maxsize=4096)
def _is_name(cell: str) -> bool:
    if is_figure(cell) or is_no_score(cell) or cell[0].isdigit() or not any(map(str.isalpha, cell)):
        return False
    is_word = labels.label_of(cell) or labels.says_total(cell) or labels.sign_of(cell)
    return not (is_word or heads_scores(cell))


def unlabelled(row: Row) -> list[int]:
    """The columns where a row of headings may have a player, however oddly named."""
    if all(map(is_no_score, row.cells.values())):
        return []
    return [
        column
        for column, cell in row.cells.items()
        if not (is_figure(cell) or labels.label_of(cell) or labels.sign_of(cell) or date_in(cell))
    ]


def has_name_label(row: Row) -> bool:
    return any(labels.label_of(cell) is Label.NAME for cell in row.cells.values())


def is_signs(row: Row) -> bool:
    """The row of + and − under the names of a slip."""
    signs = [labels.sign_of(cell) for cell in row.cells.values()]
    return signs.count(1) == signs.count(-1) > 1 and not any(map(is_number, row.cells.values()))


def figure_columns(row: Row) -> set[int]:
    return {column for column, cell in row.cells.items() if is_figure(cell)}


def numbers_in(row: Row, columns: Collection[int]) -> dict[int, Decimal]:
    found = ((c, number_in(cell)) for c, cell in row.cells.items() if c in columns)
    return {column: number for column, number in found if number is not None}


def by_column(rows: Iterable[Row]) -> dict[int, list[str]]:
    """Without the dashes and crosses that stand for no score."""
    cells = defaultdict(list)
    for row in rows:
        for column, cell in row.cells.items():
            if is_number(cell) or not is_no_score(cell):
                cells[column].append(cell)
    return cells


def mostly(answers: Iterable[object]) -> bool:
    counts = Counter(map(bool, answers))
    return counts[True] > counts[False]


def roles_above(table: Table) -> dict[int, Role]:
    """Of the header and the rows over it. The first is the title."""
    roles = {row.number: role_of_words(row) for row in table.above}
    first = next((row.number for row in table.above if not labels.says_file_date(row.text)), 0)
    if first and roles[first] not in (Role.TABLE, Role.LABEL):
        roles[first] = Role.TITLE
    return roles | {table.header.number: Role.NAME}


def role_of_words(row: Row) -> Role:
    """Of a row that holds no score."""
    words = row.cells.values()
    if len(words) > 1 and all(labels.says_seat(word) or labels.is_round(word) for word in words):
        return Role.LABEL
    if labels.says_file_date(row.text):
        return Role.ASIDE
    if labels.says_table(row.text):
        return Role.TABLE
    return Role.DATE if day_in(row.text) or labels.says_season(row.text) else Role.ASIDE
