"""Works out what each column holds, from its heading and from what is under it."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from decimal import Decimal
from functools import cached_property
from itertools import accumulate, pairwise

from games.exchange.grid.cells import is_formula, is_no_score, is_number, number_in
from games.exchange.grid.exported import exported_layout
from games.exchange.grid.labels import Label, label_of
from games.exchange.grid.layout import Layout
from games.exchange.grid.rows import Row, quoted
from games.exchange.grid.totals import DEALS_TO_BE_SURE
from games.parsing.dates import date_in
from games.rules.outcome import Refused

_DEAL_NUMBER = re.compile(r"\D{0,10}(\d{1,5})\D{0,12}", re.ASCII)  # "3", "Donne 3", "3e manche"


def lay_out(header: Row, rows: Sequence[Row]) -> Layout:
    """`rows` are those that may be deals."""
    if exported := exported_layout(header):
        _set_additions_aside(exported, header, rows)
        return exported
    return _Survey(header, rows).layout()


def _set_additions_aside(layout: Layout, header: Row, rows: Sequence[Row]) -> None:
    """Columns of remarks or of sums that someone has added to the right of an export."""
    while layout.players:
        last = max(layout.players)
        cells = [row.cells[last] for row in rows if last in row.cells]
        if cells and not any(any(map(str.isdigit, cell)) for cell in cells):
            layout.notes.append(last)
            layout.remarks.append(header.problem("grid_column_notes", last))
        elif label_of(header.cells[last]) is Label.TOTAL and _sums_the_others(layout, last, rows):
            layout.remarks.append(header.problem("grid_column_aside", last))
        else:
            return
        del layout.players[last]


def _sums_the_others(layout: Layout, column: int, rows: Sequence[Row]) -> bool:
    scored = 0
    for row in rows:
        others = [number_in(row.cells.get(c)) for c in layout.players if c != column]
        if number_in(row.cells.get(column)) != sum(filter(None, others)):
            return False
        scored += any(others)
    return scored >= DEALS_TO_BE_SURE and len(layout.players) > 2


class _Survey:
    def __init__(self, header: Row, rows: Sequence[Row]) -> None:
        self.header, self.rows = header, rows
        self.cells: dict[int, list[str]] = defaultdict(list)
        for row in rows:
            for column, cell in row.cells.items():
                if is_number(cell) or not is_no_score(cell):
                    self.cells[column].append(cell)
        self.labels = {column: label_of(heading) for column, heading in header.cells.items()}
        named = [column for column, label in self.labels.items() if not label]
        self.scored = [column for column in named if self._holds_scores(column)]

    def layout(self) -> Layout:
        layout = Layout()
        if len(self.scored) > 2 and self._counts_deals(self.scored[0]):
            self.labels[self.scored.pop(0)] = Label.NUMBER
        for column in sorted({*self.header.cells, *self.cells}):
            if column in self.scored or self._is_player_named_like_a_label(column):
                layout.add_player(self.header, column)
            elif self.cells[column]:
                self._place(layout, column)
            elif not self.labels.get(column) and column in self.header.cells:
                layout.remarks.append(self.header.problem("grid_column_empty", column))
        return layout

    def _place(self, layout: Layout, column: int) -> None:
        """A column that is not a player's."""
        label, cells = self.labels.get(column), self.cells[column]
        leading = column < min(self.scored, default=0)
        if layout.date is None and (label is Label.DATE or self._holds_dates(column)):
            layout.date = column
        elif layout.number is None and self._holds_numbering(column, leading):
            layout.number = column
        elif label is Label.NOTE or not any(is_number(c) or is_formula(c) for c in cells):
            if not label and column in self.header.cells:
                self._check_is_text(column)
                layout.remarks.append(self.header.problem("grid_column_notes", column))
            layout.notes.append(column)
        elif label or column in self.header.cells or self._is_derived(column):
            layout.remarks.append(self.header.problem("grid_column_aside", column))
        else:
            row = next(row for row in self.rows if is_number(row.cells.get(column, "")))
            raise Refused(row.problem("grid_column_unnamed", column))

    def _holds_scores(self, column: int) -> bool:
        """Even with slips among them, which are then refused by row."""
        cells = self.cells[column]
        figures = sum(is_number(cell) or is_formula(cell) for cell in cells)
        return figures > 0 and 4 * figures >= len(cells)

    def _check_is_text(self, column: int) -> None:
        """Under a name, what is mostly digits or stands between players is a mistyped score."""
        written = "".join(self.cells[column])
        mostly_digits = sum(map(str.isdigit, written)) >= sum(map(str.isalpha, written))
        first, last = min(self.scored, default=0), max(self.scored, default=0)
        if mostly_digits or first < column < last or (column > last and len(self.rows) == 1):
            row = next(row for row in self.rows if row.cells.get(column) == self.cells[column][0])
            name = quoted(self.header.cells[column])
            raise Refused(row.problem("grid_not_a_number", column, name=name))

    def _holds_dates(self, column: int) -> bool:
        cells = self.cells[column]
        dated = sum(date_in(cell) is not None for cell in cells)
        return self.labels.get(column) is not Label.NOTE and 2 * dated > len(cells)

    def _holds_numbering(self, column: int, leading: bool) -> bool:
        cells = self.cells[column]
        if self.labels.get(column) is Label.NUMBER:
            return 2 * sum(any(map(str.isdigit, cell)) for cell in cells) >= len(cells)
        if not leading or self.labels.get(column):
            return False
        numbers = [int(match[1]) for cell in cells if (match := _DEAL_NUMBER.fullmatch(cell))]
        steps = [after - before for before, after in pairwise(numbers)]
        if not steps:
            return numbers in ([0], [1]) or all(map(is_formula, cells[1:] or [""]))
        return 2 * (steps.count(1) + steps.count(-1)) >= len(steps)

    def _counts_deals(self, column: int) -> bool:
        """Whether a first column under an unknown word is 1, 2, 3… rather than someone's scores."""
        if self._numbers(column) != list(range(1, len(self.rows) + 1)):
            return False
        others = self.scored[1:]
        return self._balances(others) or (len(self.rows) > 2 and not self._balances(self.scored))

    def _is_player_named_like_a_label(self, column: int) -> bool:
        """A column under "Note" or "Total" is a player's if the deals sum to zero only with it."""
        label = self.labels.get(column)
        if not label or not self.cells[column] or not all(map(is_number, self.cells[column])):
            return False
        if not any(self._row_sums):
            return False
        if label is Label.NUMBER and any(n < 0 for n in filter(None, self._numbers(column))):
            return True  # "N", for Nicolas or north
        if label is Label.NOTE and len(self.cells[column]) == len(self.rows):
            return True
        suspects = [c for c, word in self.labels.items() if word in (Label.NOTE, Label.TOTAL)]
        return self._balances([*self.scored, column]) or (
            column in suspects and self._balances([*self.scored, *suspects])
        )

    def _is_derived(self, column: int) -> bool:
        """The sum of each row, or the running total of the column before."""
        numbers = self._numbers(column)
        running = accumulate(number or Decimal() for number in self._numbers(column - 1))
        return any(
            all(number in (None, value) for number, value in zip(numbers, values, strict=True))
            for values in (self._row_sums, running)
        )

    @cached_property
    def _row_sums(self) -> list[Decimal]:
        return list(self._sums(self.scored))

    def _numbers(self, column: int) -> list[Decimal | None]:
        return [number_in(row.cells.get(column)) for row in self.rows]

    def _sums(self, columns: Iterable[int]) -> Iterable[Decimal]:
        wanted = set(columns)
        for row in self.rows:
            numbers = (number_in(cell) for column, cell in row.cells.items() if column in wanted)
            yield sum(filter(None, numbers), Decimal())

    def _balances(self, columns: Iterable[int]) -> bool:
        return not any(self._sums(columns))
