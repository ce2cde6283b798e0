"""With the players down the side, each column is a line, for those who played together."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field, replace

from games.exchange.grid.cells import is_no_score
from games.exchange.grid.days import Day
from games.exchange.grid.labels import says_adjustment
from games.exchange.grid.lines.content import Line
from games.exchange.grid.lines.reader import HEADINGS, Reader
from games.exchange.grid.roles import FIGURES, SCORING, Role
from games.exchange.grid.sheets import Row


@dataclass
class _Group:
    """The rows of those who played together. Each column of figures makes a line of them."""

    day: Day | None
    sitting: str
    rows: dict[str, Row] = field(default_factory=dict)
    role: Role = Role.SCORE
    label: str = ""
    has_own_day: bool = False


class DownReader(Reader):
    def read(self) -> None:
        self.column_days: dict[int, Day] = {}
        # Gains are read just before their losses, whichever the file has first.
        gains_of = self.table.gains_of
        self.figures = sorted(
            self.table.columns_of(*FIGURES), key=lambda c: (gains_of.get(c, c), c in gains_of)
        )
        groups = self._groups()
        self.content.names = list(dict.fromkeys(name for group in groups for name in group.rows))
        notes = self.table.rows_of(Role.NOTE)
        for group in groups:
            self._read_group(group, notes)

    def _read_column_days(self, row: Row, *, fills: bool) -> bool:
        """A date over the headings `fills` the columns up to the next one."""
        figures = self.figures
        days = {c: day for c in row.cells if (day := self.day_at(row, c, expected=c in figures))}
        if fills and len(days) < 2:
            return False
        for column in figures:
            start = max((c for c in row.cells if c <= column), default=column)
            if start in days:
                self.column_days[column] = days[start]
        return True

    def _groups(self) -> list[_Group]:
        """A name that comes again under the same date, table and number begins the next deal."""
        groups: dict[object, _Group] = {}
        turns: Counter[object] = Counter()
        names: dict[str, str] = {}
        numbers: dict[int, str] = {}
        again = []
        for row in self.table.rows:
            role = self.table.row_roles[row.number]
            if role in HEADINGS and not (
                role is Role.DATE and self._read_column_days(row, fills=True)
            ):
                self.read_heading(row, role)
            elif role is Role.NAME:
                self._read_column_days(row, fills=False)
            figures = [row.cells[column] for column in self.figures if column in row.cells]
            if role not in FIGURES or all(map(is_no_score, figures)):
                continue
            if not (written := " ".join(self.cells(row, Role.NAME))):
                if set(figures) != {"0"} and row.number not in self.table.overrides.rows:
                    problem = self.sheet.problem("grid_row_unnamed", row)
                    self.table.questions.append(self.table.ask_rows(problem, [row], Role.ASIDE))
                continue
            if not self.cells(row, Role.SCORE) and set(figures) == {"0"}:
                continue  # a spare row, or someone who did not come, with a total of nothing
            if written not in names:
                names[written] = self.name(written, row, self.columns[Role.NAME][0])
            name = names[written]
            has_day = role is Role.SCORE and self.read_margins(row)
            if role is Role.SCORE:
                numbers |= {c: row.cells[c] for c in self.columns[Role.NUMBER] if c in row.cells}
            deal = (role, self.day, self.sitting, *numbers.values())
            while name in (group := self._group(groups, (deal, turns[deal]), role)).rows:
                turns[deal] += 1
                again.append(row)
            group.rows[name] = row
            group.label = group.label or self.label(row)
            group.has_own_day |= has_day
        found = list(groups.values())
        if again and not self._are_successive_deals(found, len(names)):
            self.fault("grid_name_repeated", again[0], self.columns[Role.NAME][0])
        return self._by_turn(found) if again else found

    def _are_successive_deals(self, groups: list[_Group], players: int) -> bool:
        """Otherwise the names that come again are namesakes, whose scores must not be added."""
        if self.table.columns_of(Role.SCORE)[1:]:
            return len({frozenset(group.rows) for group in groups}) == 1
        return 2 * players <= sum(len(group.rows) for group in groups) + players // 2

    def _group(self, groups: dict[object, _Group], key: object, role: Role) -> _Group:
        if key not in groups:
            groups[key] = _Group(self.day, self.sitting, role=role)
        return groups[key]

    def _by_turn(self, groups: list[_Group]) -> list[_Group]:
        """In a list sorted by player, each one's first score goes with the others' first."""
        if 2 * sum(len(group.rows) == 1 for group in groups) <= len(groups):
            return groups
        regrouped: dict[object, _Group] = {}
        turns: Counter[object] = Counter()
        for group in groups:
            for name, row in group.rows.items():
                evening = (group.day, group.sitting, group.role)
                turns[evening, name] += 1
                empty = replace(group, rows={})
                regrouped.setdefault((evening, turns[evening, name]), empty).rows[name] = row
        return list(regrouped.values())

    def _read_group(self, group: _Group, notes: list[Row]) -> None:
        lines: list[Line] = []
        first = next(iter(group.rows.values()))
        for column in self.figures:
            role = self.table.column_roles[column]
            heading = self.table.heading(column)
            is_adjustment = role in SCORING and says_adjustment(heading)
            if self.table.column_roles.get(self.table.gains_of.get(column, -1)) is Role.ASIDE:
                continue
            if (role is Role.MINUS or is_adjustment) and lines and self._joins(lines[-1], column):
                line = lines[-1]
                line.is_adjusted = column not in self.table.gains_of
            else:
                line = Line(group.role if role in SCORING else role, self.table, first, column)
                line.day = self.column_days.get(column, group.day)
                line.has_own_day = column in self.column_days or group.has_own_day
                line.label = group.label if self.columns[Role.NUMBER] else heading
                line.sitting, line.rows = group.sitting, group.rows
                words = [row.cells[column] for row in notes if column in row.cells]
                words += [
                    cell for row in group.rows.values() for cell in self.cells(row, Role.NOTE)
                ]
                line.note = self.note(first, list(dict.fromkeys(words)))
                lines.append(line)
            for name, row in group.rows.items():
                if (score := self.score(row, column, name, line.role)) is not None:
                    line.scores[name] = line.scores.get(name, 0) + score
            if self.sheet.merged:
                self._share_merged(line, group, column)
        self.content.lines += [line for line in lines if line.scores]

    def _joins(self, line: Line, column: int) -> bool:
        """Losses go with their gains, even those of a total. A penalty goes with scores only."""
        return line.role is Role.SCORE or line.column == self.table.gains_of.get(column)

    def _share_merged(self, line: Line, group: _Group, column: int) -> None:
        owners = {row.number: name for name, row in group.rows.items()}
        covered = defaultdict(list)
        for name, row in group.rows.items():
            top, left = self.sheet.merged.get((row.number, column), (0, 0))
            if left == column and top in owners and name not in line.scores:
                covered[owners[top]].append(name)
        for owner, others in covered.items():
            self.share(line, owner, others)
