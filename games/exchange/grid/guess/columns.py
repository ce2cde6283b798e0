"""The role of each column, where the players are across the top."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from decimal import Decimal
from functools import cached_property
from itertools import accumulate, pairwise

from games.exchange.grid.cells import is_figure, is_formula, is_no_score, is_number, number_in
from games.exchange.grid.days import day_in
from games.exchange.grid.guess import signs
from games.exchange.grid.guess.direction import ROWS_SAMPLED
from games.exchange.grid.guess.exported import exported_columns
from games.exchange.grid.labels import Label, label_of, sign_of, without_sign
from games.exchange.grid.roles import Role, Table
from games.exchange.grid.sheets import Row

_DEAL_NUMBER = re.compile(r"\D{0,10}(\d{1,5})\D{0,12}", re.ASCII)  # "3", "Donne 3", "3e manche"


def column_roles(table: Table, deals: Sequence[Row]) -> dict[int, Role]:
    """`deals` are the rows that may be deals."""
    header = table.header
    if exported := exported_columns(header):
        table.game, roles = exported
        return roles | _additions(header, deals, [c for c in roles if roles[c] is Role.SCORE])
    if slip := slip_columns(table):
        under = table.body[0].cells if signs.is_signs(table.body[0]) else {}
        header = Row(header.number, under | header.cells)
    return _Survey(header, deals, slip).roles()


def slip_columns(table: Table) -> dict[int, Role]:
    """Each player's + and − columns, marked under the name or after it."""
    after = {column: without_sign(cell)[1] for column, cell in table.header.cells.items()}
    for marks in (*table.body[:1], Row(0, after)):
        if signs.is_signs(marks):
            found = {column: sign_of(cell) for column, cell in marks.cells.items()}
            return {c: Role.SCORE if sign > 0 else Role.MINUS for c, sign in found.items() if sign}
    return {}


def _additions(header: Row, deals: Sequence[Row], players: list[int]) -> dict[int, Role]:
    """Columns of remarks or of sums that someone has added to the right of an export."""
    added = {}
    while players:
        last = players.pop()
        cells = [row.cells[last] for row in deals if last in row.cells]
        if cells and not any(any(map(str.isdigit, cell)) for cell in cells):
            added[last] = Role.NOTE
        elif label_of(header.cells[last]) is Label.TOTAL and _sums(last, players, deals):
            added[last] = Role.ASIDE
        else:
            break
    return added


def _sums(column: int, others: Collection[int], deals: Sequence[Row]) -> bool:
    scores = [signs.numbers_in(row, others).values() for row in deals]
    written = [number_in(row.cells.get(column)) for row in deals]
    is_sure = sum(map(any, scores)) >= signs.DEALS_TO_BE_SURE and len(others) > 1
    return is_sure and written == [sum(numbers) for numbers in scores]


class _Survey:
    def __init__(self, header: Row, rows: Sequence[Row], slip: dict[int, Role]) -> None:
        self.header, self.rows, self.slip = header, rows, slip
        self.cells: dict[int, list[str]] = defaultdict(list)
        for row in rows:
            for column, cell in row.cells.items():
                if is_number(cell) or not is_no_score(cell):
                    self.cells[column].append(cell)
        self.labels = {column: label_of(heading) for column, heading in header.cells.items()}
        named = [column for column, label in self.labels.items() if not label]
        self.scored = list(slip) or [column for column in named if self._holds_scores(column)]

    def roles(self) -> dict[int, Role]:
        if not self.slip and len(self.scored) > 2 and self._counts_deals(self.scored[0]):
            self.labels[self.scored.pop(0)] = Label.NUMBER
        roles = dict(self.slip) or dict.fromkeys(self._outsiders(), Role.ASIDE)
        self.scored = [column for column in self.scored if roles.get(column) is not Role.ASIDE]
        for column in sorted({*self.header.cells, *self.cells} - roles.keys()):
            if column in self.scored or self._is_player_named_like_a_label(column):
                roles[column] = Role.SCORE
            elif self.cells[column]:
                roles[column] = self._other_role(column, set(roles.values()))
            else:
                roles[column] = Role.LABEL if self.labels.get(column) else Role.ASIDE
        return roles

    def _outsiders(self) -> list[int]:
        """Under words that could be names: running totals, and counts beside balanced scores."""
        if len(self.rows) < 2 or len(self.scored) < 4:
            return []
        sample = self.rows[:ROWS_SAMPLED]
        numbers = {c: [number_in(r.cells.get(c)) or 0 for r in sample] for c in self.scored}
        sums = {tuple(accumulate(own)) for own in numbers.values() if any(own[:-1])}
        running = [column for column, own in numbers.items() if tuple(own) in sums]
        if len(sample) >= signs.DEALS_TO_BE_SURE and 2 * len(running) == len(self.scored):
            return running
        counts = [column for column, own in numbers.items() if min(own) > 0]
        others = [column for column in self.scored if column not in counts]
        balance = all(signs.is_balanced(signs.numbers_in(row, others).values()) for row in sample)
        return counts if balance and len(others) > 2 else []

    def _other_role(self, column: int, taken: set[Role]) -> Role:
        label, is_headed = self.labels.get(column), column in self.header.cells
        if Role.DATE not in taken and (label is Label.DATE or self._holds_dates(column)):
            return Role.DATE
        if label is Label.TABLE:
            return Role.TABLE
        if Role.NUMBER not in taken and self._holds_numbering(column):
            return Role.NUMBER
        if label is Label.NOTE or not any(map(is_figure, self.cells[column])):
            return (
                Role.SCORE if is_headed and not label and self._is_mistyped(column) else Role.NOTE
            )
        # Scores under no name are refused, rather than lost.
        return Role.ASIDE if is_headed or self._is_derived(column) else Role.SCORE

    def _holds_scores(self, column: int) -> bool:
        """Even with slips among them, which are then refused by row."""
        figures = sum(map(is_figure, self.cells[column]))
        return figures > 0 and 4 * figures >= len(self.cells[column])

    def _is_mistyped(self, column: int) -> bool:
        """Under a name, what is mostly digits or stands between players was meant for a score."""
        written = "".join(self.cells[column])
        mostly_digits = sum(map(str.isdigit, written)) >= sum(map(str.isalpha, written))
        first, last = min(self.scored, default=0), max(self.scored, default=0)
        is_error = all(cell.startswith("#") for cell in self.cells[column])
        is_among = first < column < last or (column > last and len(self.rows) == 1)
        return mostly_digits or is_error or is_among

    def _holds_dates(self, column: int) -> bool:
        is_note = self.labels.get(column) is Label.NOTE
        return not is_note and signs.mostly(map(day_in, self.cells[column]))

    def _holds_numbering(self, column: int) -> bool:
        cells = self.cells[column]
        if self.labels.get(column) in (Label.NUMBER, Label.NAME):
            return 2 * sum(any(map(str.isdigit, cell)) for cell in cells) >= len(cells)
        if column > min(self.scored, default=0) or self.labels.get(column):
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
        label, cells = self.labels.get(column), self.cells[column]
        if self.slip or not (
            label and cells and all(map(is_number, cells)) and any(self._row_sums)
        ):
            return False
        if label is Label.NUMBER and any(n < 0 for n in filter(None, self._numbers(column))):
            return True  # "N", for Nicolas or north
        if label is Label.NOTE and len(cells) == len(self.rows):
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
        return (sum(signs.numbers_in(row, wanted).values(), Decimal()) for row in self.rows)

    def _balances(self, columns: Iterable[int]) -> bool:
        return not any(self._sums(columns))
