"""The roles in a table with the players across the top, and a row for each deal."""

from collections import Counter
from collections.abc import Iterable, Sequence

from games.exchange.grid import labels
from games.exchange.grid.cells import is_figure, is_no_score, is_number
from games.exchange.grid.guess import signs
from games.exchange.grid.guess.columns import column_roles, slip_columns
from games.exchange.grid.guess.titles import role_of_words, roles_above
from games.exchange.grid.labels import Label
from games.exchange.grid.roles import SCORING, Mends, Role, Table
from games.exchange.grid.sheets import Row

_SUMS = ("=SUM(", "=SOMME(", "=SUBTOTAL(", "=SOUS.TOTAL(")


def guess_across(table: Table, mends: Mends) -> None:
    named = {*signs.unlabelled(table.header), *slip_columns(table)}
    deals = [
        row
        for row in table.body
        if mends.rows.get(row.number, _labelled_role(row, table.header)) in (None, Role.SCORE)
        and any(is_figure(cell) for column, cell in row.cells.items() if column in named)
    ]
    table.column_roles = column_roles(table, deals) | mends.columns
    _Rows(table, mends).guess()


def _labelled_role(row: Row, header: Row) -> Role | None:
    first, *others = cells = row.cells.values()
    if sum(cell.upper().startswith(_SUMS) for cell in cells if cell[0] == "=") > 1:
        return Role.TOTAL
    if is_number(first):
        return None
    second = others[0] if others and not is_number(others[0]) else ""
    if labels.says_carried(first) or labels.folded(second) in ("report", "reports"):
        return Role.CARRIED
    if labels.says_total(first) or labels.says_total(second, and_nothing_else=True):
        return Role.TOTAL
    # A row may well start with the name of the taker, who may well be Max.
    if labels.says_figure(first):
        is_player = labels.folded(first) in map(labels.folded, header.cells.values())
        return None if is_player else Role.ASIDE
    return None


class _Rows:
    def __init__(self, table: Table, mends: Mends) -> None:
        self.table, self.mends = table, mends
        self.players = set(table.columns_of(*SCORING))
        self.notes = table.columns_of(Role.NOTE)
        self.numbering = table.columns_of(Role.NUMBER)
        self.marking = self.numbering or table.columns_of(Role.DATE)

    def guess(self) -> None:
        table = self.table
        table.row_roles = roles = roles_above(table)
        for row in table.above:
            figures = len(signs.numbers_in(row, self.players))
            role = Role.TOTAL if figures == len(row.cells) else _labelled_role(row, table.header)
            if figures > 1:
                roles[row.number] = role or Role.ASIDE
        for row in table.above[-1:]:  # "Nom" over "Prénom"
            if all(labels.label_of(one.first) is Label.NAME for one in (row, table.header)):
                is_full = row.cells.keys() == table.header.cells.keys() and row != table.header
                roles[row.number] = (
                    Role.NAME if is_full and not signs.figure_columns(row) else roles[row.number]
                )
        announced = totalled = False
        for row in table.body:
            role = Role.TOTAL if announced else self._labelled(row)
            if any(is_figure(cell) for c, cell in row.cells.items() if c in self.players):
                announced = False
                role = role or (Role.ASIDE if totalled and self._is_afterword(row) else Role.SCORE)
                totalled |= role is Role.TOTAL
            else:
                announced = role is Role.TOTAL and len(row.cells) == 1
                role = Role.LABEL if role is Role.TOTAL else self._without_scores(row)
            roles[row.number] = role
        roles |= {number: role for number, role in self.mends.rows.items() if number in roles}
        if not table.game:
            self._find_running_totals()
            self._find_subtotals()
            if not totalled:
                self._find_totals()
            self._doubt_unnumbered()

    def _labelled(self, row: Row) -> Role | None:
        if role := _labelled_role(row, self.table.header):
            return role
        notes = [row.cells[column] for column in self.notes if column in row.cells]
        if not notes or self._is_marked(row):
            return None
        if any(labels.says_total(note, and_nothing_else=True) for note in notes):
            return Role.TOTAL
        return Role.CARRIED if self.marking and any(map(labels.says_carried, notes)) else None

    def _without_scores(self, row: Row) -> Role:
        words = [cell for column, cell in row.cells.items() if column not in self.numbering]
        if signs.is_signs(row) or all(labels.label_of(w) or is_no_score(w) for w in words):
            return Role.LABEL
        if (role := role_of_words(row)) is not Role.ASIDE:
            return role
        # Words where the scores should be are refused, rather than lost.
        written = [c for c in self.players if not is_no_score(row.cells.get(c, ""))]
        is_deal = written and (len(written) == len(self.players) or self._is_marked(row))
        return Role.SCORE if is_deal else Role.ASIDE

    def _is_marked(self, row: Row) -> bool:
        """As a deal, by its number or, where deals have none, by its date."""
        return any(map(str.isdigit, row.cells.get(self.marking[0], ""))) if self.marking else False

    def _is_afterword(self, row: Row) -> bool:
        """Under the totals, a row that starts with a word is some other figure."""
        is_beside = self.table.column_roles.get(min(row.cells)) in (Role.NUMBER, Role.DATE)
        return is_beside and not any(map(str.isdigit, row.first))

    def _is_open(self, row: Row) -> bool:
        return not (self._is_marked(row) or row.number in self.mends.rows)

    def _find_running_totals(self) -> None:
        """As on paper: under each deal, or each but the first, the totals so far."""
        rows = self.table.rows_of(Role.SCORE)
        totals = rows[1 + len(rows) % 2 :: 2]
        if len(totals) < 2 or not all(map(self._is_open, totals)):
            return
        so_far: Counter[int] = Counter()
        numbers = {row.number for row in totals}
        for row in rows:
            if row.number not in numbers:
                so_far.update(self._summed([row]))
            elif not _nonzero(so_far) or self._summed([row]) != _nonzero(so_far):
                return
        self.table.row_roles |= dict.fromkeys(numbers, Role.TOTAL)

    def _find_subtotals(self) -> None:
        """Among numbered or dated deals, another kind of row that sums those above it."""
        deals = self.table.rows_of(Role.SCORE)
        if not any(map(self._stands_out, deals[:-1])):
            return
        in_all: Counter[int] = Counter()
        since: Counter[int] = Counter()
        count = 0
        for row in deals:
            scores = self._summed([row])
            is_sum = scores and scores in (_nonzero(in_all), _nonzero(since))
            if count > 1 and is_sum and self._stands_out(row):
                self.table.take_for_total(row)
                since.clear()
            else:
                in_all.update(scores)
                since.update(scores)
                count += self._is_marked(row) or not self.numbering

    def _stands_out(self, row: Row) -> bool:
        """It has no number, or has a word for a date."""
        has_word = any(column in row.cells for column in self.marking)
        return self._is_open(row) and bool(self.numbering or has_word)

    def _find_totals(self) -> None:
        """Takes the last or the first row for the totals, if it is."""
        for end in (-1, 0):
            others = self.table.rows_of(Role.SCORE)
            if len(others) < 2 or not self._is_open(row := others.pop(end)):
                continue
            are_adjacent = others[-1].number - others[0].number == len(others) - 1
            is_spaced = abs(row.number - others[end].number) > 1 and are_adjacent
            set_apart = is_spaced or all(map(self._is_marked, others))
            if self._is_totals(row, others, set_apart=set_apart, is_last=end == -1):
                self.table.take_for_total(row)
                return

    def _is_totals(
        self, row: Row, others: Sequence[Row], *, set_apart: bool, is_last: bool
    ) -> bool:
        scores, sums = (
            self._summed([row]),
            self._summed([*self.table.rows_of(Role.CARRIED), *others]),
        )
        agreeing = sum(score == sums.get(column) for column, score in scores.items())
        differing = sum(scores.get(column) != total for column, total in sums.items())
        deals = sum(any(signs.numbers_in(other, self.players).values()) for other in others)
        has_note = any(column in row.cells for column in (*self.notes, *self.numbering))
        if set_apart:
            repeats_last = is_last and not has_note and scores == self._summed(others[-1:])
            return repeats_last or (agreeing >= max(2, differing) and (deals > 1 or not has_note))
        if deals >= signs.DEALS_TO_BE_SURE:
            return agreeing > 1 + differing and differing <= 1
        if is_last and deals > 1 and agreeing and not differing:
            self.table.questions.append(self.table.about_row("grid_total_or_deal", row))
        return False

    def _doubt_unnumbered(self) -> None:
        deals = self.table.rows_of(Role.SCORE) if self.numbering else []
        unnumbered = [row for row in deals if self._is_open(row)]
        if 2 * len(unnumbered) > len(deals):
            return
        last = max((row.number for row in deals if self._is_marked(row)), default=0)
        after = [row.number for row in self.table.rows if row.number > last]
        for row in unnumbered:
            # Under the last deal and an empty row, a word is seldom a deal's name.
            if row.number > last and after[0] > last + 1 and not is_number(row.first):
                self.table.questions.append(self.table.about_row("grid_row_unsure", row))
            else:
                self.table.row_doubts[row.number] = self.table.about_row("grid_row_unnumbered", row)

    def _summed(self, rows: Iterable[Row]) -> dict[int, int]:
        sums: Counter[int] = Counter()
        for row in rows:
            for column, number in signs.numbers_in(row, self.players).items():
                sums[column] += int(number)
        return _nonzero(sums)


def _nonzero(sums: Counter[int]) -> dict[int, int]:
    return {column: total for column, total in sums.items() if total}
