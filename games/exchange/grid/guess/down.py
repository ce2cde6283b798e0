"""The roles in a table with the players down the side.

It has a column for each round or evening, or else a row for each player and score.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from itertools import product

from games.exchange.grid import labels
from games.exchange.grid.cells import is_figure, is_no_score, is_number, number_in
from games.exchange.grid.days import day_in
from games.exchange.grid.guess import signs
from games.exchange.grid.guess.direction import ROWS_SAMPLED, name_columns, scored_rows
from games.exchange.grid.guess.titles import role_of_words, roles_above
from games.exchange.grid.labels import Label, folded, label_of
from games.exchange.grid.roles import Mends, Role, Table
from games.exchange.grid.sheets import Row

MOST_COLUMNS_TRIED = 12
_WHOLE_GAMES = {"partie", "game", "session", "match"}


def guess_down(table: Table, mends: Mends) -> None:
    sample = scored_rows(table.body[:ROWS_SAMPLED])
    told = [column for column, role in mends.columns.items() if role is Role.NAME]
    guessed = name_columns(table.header, sample) or _first_words(sample)
    names = sorted({*told, *(column for column in guessed if column not in mends.columns)})
    table.row_roles = roles = _row_roles(table, names)
    roles |= {number: role for number, role in mends.rows.items() if number in roles}
    afterword = [row for row in _after_last_gap(table) if row.number not in mends.rows]
    roles |= {row.number: Role.ASIDE for row in afterword}
    _Columns(table, names, mends).guess()
    _settle_afterword(table, afterword)


def _after_last_gap(table: Table) -> list[Row]:
    """A few rows set apart under the list may be the kitty or the referee, rather than players."""
    rows = table.rows_of(Role.SCORE)
    gaps = [at for at in range(1, len(rows)) if rows[at].number > rows[at - 1].number + 1]
    is_afterword = len(gaps) == 1 and len(rows) - gaps[0] <= min(3, gaps[0] // 2)
    return rows[gaps[0] :] if is_afterword else []


def _settle_afterword(table: Table, afterword: list[Row]) -> None:
    """They are players if the scores sum to zero only with them, and not if only without."""
    rows, columns = table.rows_of(Role.SCORE), table.columns_of(Role.SCORE)
    scored = [row for row in afterword if signs.numbers_in(row, columns)]

    def balanced(these: list[Row]) -> int:
        return sum(signs.is_balanced(signs.column_numbers(these, column)) for column in columns)

    if scored and balanced(rows + scored) >= balanced(rows):
        table.row_roles |= {row.number: Role.SCORE for row in scored}
        if not balanced(rows + scored):
            table.questions += [table.about_row("grid_row_unsure", row) for row in scored]


def _first_words(rows: Sequence[Row]) -> list[int]:
    return [c for row in rows[:1] for c, cell in row.cells.items() if not is_figure(cell)][:1]


def _row_roles(table: Table, names: Sequence[int]) -> dict[int, Role]:
    roles = roles_above(table)
    for row in table.above[-1:]:
        if sum(bool(day_in(cell)) for cell in row.cells.values()) > 1:
            roles[row.number] = Role.DATE
    seen: set[str] = set()
    totalled = False
    for row in table.body:
        name = " ".join(row.cells[column] for column in names if column in row.cells)
        others = [cell for column, cell in row.cells.items() if column not in names]
        words = [cell for cell in others if not is_figure(cell)]
        if len(words) == len(others):
            role = _without_scores(row, name, others, is_first=not seen)
        elif _is_about_the_column(name or row.first, totalled and name not in seen, row):
            role, totalled = Role.ASIDE, totalled or labels.says_total(name or row.first)
        elif not name and not any(map(number_in, others)):
            role = Role.ASIDE  # the zeros that show that each round balances
        elif any(labels.says_total(word, and_nothing_else=True) for word in words):
            role = Role.TOTAL
        elif any(folded(word) == "report" for word in words):
            role = Role.CARRIED
        else:
            role, totalled = Role.SCORE, False
            seen.add(name)
        roles[row.number] = role
    return roles


def _without_scores(row: Row, name: str, others: Sequence[str], *, is_first: bool) -> Role:
    are_labels = all(label_of(cell) or labels.sign_of(cell) for cell in others)
    if is_first and are_labels and not all(map(is_no_score, others)):  # a dash alone says nothing
        return Role.LABEL
    if (role := role_of_words(row)) is not Role.ASIDE and not (signs.is_name(name) and others):
        return role
    if label_of(name) in (Label.FACT, Label.NOTE):
        return Role.NOTE
    return Role.SCORE if name and others and not label_of(name) else Role.ASIDE


def _is_about_the_column(name: str, is_under_totals: bool, row: Row) -> bool:
    """A sum, an average or the like, where a player's name would be."""
    if is_figure(name):
        return False
    if folded(name) == "max":
        return is_under_totals
    is_fact = label_of(name) in (Label.TOTAL, Label.FACT, Label.SCORE) and name == row.first
    return is_fact or labels.says_total(name) or labels.says_figure(name)


def _pair_losses(headings: dict[int, str]) -> dict[int, int]:
    """Each "-" column with its "+". The first and last signs show which is written first."""
    signed = {c: sign for c in sorted(headings) if (sign := labels.sign_of(headings[c]))}
    order = list(signed.values())
    step = 1 if order and order[0] < order[-1] else -1
    return {c: c + step for c in signed if signed[c] == -1 and signed.get(c + step) == 1}


class _Columns:
    def __init__(self, table: Table, names: list[int], mends: Mends) -> None:
        self.table, self.names, self.mends = table, names, mends
        self.rows = table.rows_of(Role.SCORE)
        self.players = [tuple(row.cells.get(column) for column in names) for row in self.rows]
        self.is_list_of_scores = 3 * len(set(self.players)) <= 2 * len(self.players)
        self.headings = dict(table.header.cells)
        for row in table.rows_of(Role.LABEL):  # "Points" and "Place", under each round
            self.headings |= row.cells if row.number > table.header.number else {}
        self.cells: dict[int, list[str]] = defaultdict(list)
        for row in self.rows:
            for column, cell in row.cells.items():
                if is_number(cell) or not is_no_score(cell):
                    self.cells[column].append(cell)
        self.roles = table.column_roles

    def guess(self) -> None:
        self.table.gains_of = _pair_losses(self.headings)
        unsure = []
        for column in sorted({*self.headings, *self.cells}):
            role = self.mends.columns.get(column) or self._plain_role(column)
            self.roles[column] = role or Role.ASIDE
            if not role:
                unsure.append(column)
        self._find_scores(unsure)
        self._settle_tables()
        if self.names:
            self._refuse_other_names()

    def _plain_role(self, column: int) -> Role | None:
        """None for figures whose heading does not settle what they are."""
        heading, cells = self.headings.get(column, ""), self.cells[column]
        label = label_of(heading)
        if column in self.names:
            return Role.NAME
        if not cells:
            return Role.LABEL
        if label is Label.DATE or (label is not Label.NOTE and signs.mostly(map(day_in, cells))):
            return Role.DATE if Role.DATE not in self.roles.values() else Role.ASIDE
        if label is Label.TABLE:
            return Role.TABLE
        is_counter = label is Label.NUMBER or signs.mostly(map(labels.is_round, cells))
        if is_counter and self._is_shared(column):
            return Role.NUMBER
        if label is Label.SCORE or labels.says_adjustment(heading):
            return None
        first_word = label_of(folded(heading).partition(" ")[0])
        if labels.says_carried(heading):
            return Role.CARRIED
        if label is Label.TOTAL or labels.says_total(heading):
            return Role.TOTAL
        is_round = labels.is_round(heading) or is_number(heading)
        if not is_round and (label or first_word in (Label.FACT, Label.TABLE)):
            is_deal_fact = self.is_list_of_scores and not any(map(is_figure, cells))
            return Role.NOTE if label is Label.NOTE or is_deal_fact else Role.ASIDE
        if sign := labels.sign_of(heading):
            is_paired = -sign in map(labels.sign_of, self.headings.values())
            return (self._role_of_gains(column) if sign > 0 else Role.MINUS) if is_paired else None
        if is_round or signs.heads_scores(heading):
            return Role.SCORE
        is_before_names = column < min(self.names, default=0)
        if not any(map(is_figure, cells)) or labels.says_figure(heading) or is_before_names:
            return Role.ASIDE
        return None

    def _role_of_gains(self, column: int) -> Role:
        """The heading over "+" and "-" says what both are."""
        heading = self.table.heading(self.table.header, column)
        if labels.says_carried(heading):
            return Role.CARRIED
        return Role.TOTAL if labels.says_total(heading) else Role.SCORE

    def _is_shared(self, column: int) -> bool:
        """A deal's number is the same for several players, unlike a player's or a row's."""
        if not self.is_list_of_scores:
            return False
        values = [row.cells.get(column) for row in self.rows]
        return len(set(zip(values, self.players, strict=True))) > len(set(values))

    def _find_scores(self, unsure: list[int]) -> None:
        """The file's total says which columns add up to it. Failing that, scores sum to zero."""
        sure = self.table.columns_of(Role.SCORE, Role.MINUS)
        totals = [c for c in self.table.columns_of(Role.TOTAL) if c not in self.mends.columns]
        candidates = [*self.table.columns_of(Role.TOTAL)[::-1][:3], *unsure[-1:], *unsure[:1]]
        # A slip in a few totals is refused later, and must not hide which column has them.
        for needed, total in product((1, 0.75), candidates):
            for added in self._ways_to_add([column for column in unsure if column != total]):
                enough = len(sure) + len(added) > (total in unsure)
                if enough and self._agreement(dict.fromkeys(sure, 1) | added, total) >= needed:
                    self.roles |= {c: Role.SCORE if added[c] > 0 else Role.MINUS for c in added}
                    self.roles[total] = Role.TOTAL
                    return
        self._find_scores_without_total(unsure if sure else sorted(unsure + totals), sure)

    def _ways_to_add(self, columns: list[int]) -> Iterable[dict[int, int]]:
        """Runs of neighbouring columns, longest first, and then one column taken away."""
        yield dict.fromkeys(columns, 1)
        if len(columns) <= MOST_COLUMNS_TRIED:
            for length in reversed(range(len(columns))):
                for start in range(len(columns) - length + 1 if length else 1):
                    yield dict.fromkeys(columns[start : start + length], 1)
            yield from ({column: -1} for column in columns)

    def _agreement(self, added: dict[int, int], total: int) -> float:
        """The share of rows in which these columns, each with its sign, come to the total."""
        weights = added | dict.fromkeys(self.table.columns_of(Role.CARRIED), 1)
        weights |= dict.fromkeys(self.table.columns_of(Role.MINUS), -1)
        agree = []
        for row in self.rows[:ROWS_SAMPLED]:
            if (written := number_in(row.cells.get(total))) is not None:
                numbers = signs.numbers_in(row, weights).items()
                agree.append(written == sum(n if weights[c] > 0 else -abs(n) for c, n in numbers))
                if agree.count(False) > 2 + len(agree) // 2:
                    break
        return sum(agree) / len(agree) if agree else 0

    def _find_scores_without_total(self, unsure: list[int], sure: list[int]) -> None:
        numbers = {column: signs.column_numbers(self.rows, column) for column in unsure + sure}
        balanced = [column for column in numbers if signs.is_balanced(numbers[column])]
        totals = [column for column in unsure if self.roles[column] is Role.TOTAL]
        scores = [c for c in balanced if c not in totals] or balanced
        headings = {folded(self.headings.get(column, "")) for column in unsure}
        is_told = self.mends.players and not balanced and not any(map(label_of, headings))
        says_scores = all(
            not word or label_of(word) or labels.says_total(word) for word in headings
        )
        if not sure and ((len(headings) == 1 and says_scores) or is_told):
            scores = unsure  # "Points" under each date, or headings that say nothing
        for column in unsure:
            # Fractions are averages. Beside scores that sum to zero, a count is never negative.
            is_count = balanced and min(numbers[column], default=0) >= 0
            is_count = is_count and not labels.says_adjustment(self.headings.get(column, ""))
            if column in scores:
                self.roles[column] = Role.SCORE
            elif is_count or any(number % 1 for number in numbers[column]):
                self.roles[column] = Role.ASIDE
            elif column not in totals or not scores:
                self.table.questions.append(self.table.about_column("grid_column_unsure", column))

    def _settle_tables(self) -> None:
        """In a list of scores, each game is a table. In results, players move between tables."""
        numbers = self.table.columns_of(Role.NUMBER)
        for column in numbers if numbers[1:] else []:
            words = set(folded(self.headings.get(column, "")).split())
            if words & _WHOLE_GAMES and column not in self.mends.columns:
                self.roles[column] = Role.TABLE
                return
        tables = [c for c in self.table.columns_of(Role.TABLE) if c not in self.mends.columns]
        if tables and not self.is_list_of_scores and (tables[1:] or self._move(tables[0])):
            self.roles |= dict.fromkeys(tables, Role.ASIDE)

    def _move(self, tables: int) -> bool:
        """Whether some round balances for the room, and not for each table."""
        for column in self.table.columns_of(Role.SCORE):
            sums: Counter[str] = Counter()
            table = ""
            for row in self.rows:
                table = row.cells.get(tables, table)
                sums[table] += int(number_in(row.cells.get(column)) or 0)
            if any(sums.values()) and not sum(sums.values()):
                return True
        return False

    def _refuse_other_names(self) -> None:
        """With "Joueur 1, Score 1, Joueur 2, Score 2", every score would go to the first."""
        scores, known = self.table.columns_of(Role.SCORE), set(self.cells[self.names[0]])
        for column, cells in self.cells.items() if scores[1:] else []:
            heading = self.headings.get(column, "")
            if column in self.mends.columns or column == self.names[0]:
                continue
            is_among = scores[0] < column < scores[-1]
            if column in self.names:
                is_other = is_among
            else:
                is_named = label_of(folded(heading).partition(" ")[0]) is Label.NAME and is_among
                is_other = not label_of(heading) and (is_named or not known.isdisjoint(cells))
            if is_other and signs.mostly(map(signs.is_name, cells)):
                self.table.questions.append(self.table.about_column("grid_names_again", column))
