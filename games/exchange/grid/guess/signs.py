"""The signs that several guesses go by: what looks like a name, and what adds up."""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from decimal import Decimal
from functools import lru_cache
from typing import TypeVar

from games.exchange.grid import labels
from games.exchange.grid.cells import is_figure, is_no_score, is_number, number_in
from games.exchange.grid.days import day_in
from games.exchange.grid.labels import LONGEST_LABEL, Label
from games.exchange.grid.sheets import Row
from games.parsing.dates import MONTHS, date_in

# With fewer deals than this, one may well equal the sum of the others by chance.
DEALS_TO_BE_SURE = 3

Key = TypeVar("Key")


def heads_scores(heading: str) -> bool:
    """Whether it is a round, an evening or a contract."""
    words = labels.folded(heading).split()
    is_month = bool(words) and words[0] in MONTHS and all(map(str.isdigit, words[1:]))
    return (
        labels.is_round(heading)
        or (is_month and words[0] not in ("jan", "may", "june", "april"))  # also first names
        or bool(day_in(heading))
        or labels.names_a_contract(heading)
    )


def is_name(cell: str) -> bool:
    return len(cell) <= LONGEST_LABEL and _is_name(cell)


@lru_cache(maxsize=4096)
def _is_name(cell: str) -> bool:
    if is_figure(cell) or is_no_score(cell) or not any(map(str.isalpha, cell)):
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


def column_numbers(rows: Iterable[Row], column: int) -> list[Decimal]:
    return [n for row in rows if (n := number_in(row.cells.get(column))) is not None]


def is_balanced(numbers: Collection[Decimal]) -> bool:
    """As the scores of a deal of Tarot are, and those of a round or an evening."""
    return any(numbers) and not sum(numbers)


def mostly(answers: Iterable[object]) -> bool:
    counts = Counter(map(bool, answers))
    return counts[True] > counts[False]


def rows_balance(rows: Sequence[Row], columns: Collection[int]) -> bool:
    found = (numbers_in(row, columns).values() for row in rows)
    return mostly(is_balanced(numbers) for numbers in found if any(numbers))


def nearly_equal(one: Mapping[Key, int], other: Mapping[Key, int]) -> bool:
    """Too alike for chance, though one may have a slip in it."""
    same = sum(0 != number == other.get(key) for key, number in one.items())
    scored = sum(map(bool, one.values()))
    return same == scored > 1 or (same > 2 and 2 * same > scored)
