"""With the players down the side, each column is a line, for those who played together."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field

from games.exchange.grid.days import Day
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
            if role not in FIGURES:
                continue
            if not (written := " ".join(self.cells(row, Role.NAME))):
                if any(row.cells.get(c, "0") != "0" for c in self.table.columns_of(*SCORING)):
                    self.fault("grid_row_unnamed", row, place=self.sheet.place(row=row.number))
                continue
            if written not in names:
                names[written] = self.name(written, row, self.columns[Role.NAME][0])
            name = names[written]
            if role is Role.SCORE:
                self.read_margins(row)
                numbers |= {c: row.cells[c] for c in self.columns[Role.NUMBER] if c in row.cells}
            deal = (role, self.day, self.sitting, *numbers.values())
            while name in (group := self._group(groups, (deal, turns[deal]), role)).rows:
                turns[deal] += 1
                again.append(row)
            group.rows[name] = row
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
                empty = _Group(group.day, group.sitting, role=group.role)
                regrouped.setdefault((evening, turns[evening, name]), empty).rows[name] = row
        return list(regrouped.values())

    def _read_group(self, group: _Group, notes: list[Row]) -> None:
        lines: list[Line] = []
        first = next(iter(group.rows.values()))
        for column in self.figures:
            role = self.table.column_roles[column]
            if role is Role.MINUS and lines and self._is_part_of(lines[-1], column, group):
                line = lines[-1]
            else:
                line = Line(group.role if role in SCORING else role, self.table, first, column)
                line.day = self.column_days.get(column, group.day)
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

    def _is_part_of(self, line: Line, column: int, group: _Group) -> bool:
        """Losses go with their gains, even those of a total. A penalty goes with a deal only."""
        return line.role is group.role or line.column == self.table.gains_of.get(column)

    def _share_merged(self, line: Line, group: _Group, column: int) -> None:
        owners = {row.number: name for name, row in group.rows.items()}
        covered = defaultdict(list)
        for name, row in group.rows.items():
            top, left = self.sheet.merged.get((row.number, column), (0, 0))
            if left == column and top in owners and name not in line.scores:
                covered[owners[top]].append(name)
        for owner, others in covered.items():
            self.share(line, owner, others)
