"""With the players across the top, each row is a line."""

from collections import defaultdict

from games import limits
from games.exchange.grid.cells import is_no_score
from games.exchange.grid.labels import says_adjustment, without_sign
from games.exchange.grid.lines.content import Line
from games.exchange.grid.lines.reader import HEADINGS, Reader
from games.exchange.grid.roles import FIGURES, SCORING, Role
from games.exchange.grid.sheets import Row
from games.web.spreadsheet_text import unprotected


class AcrossReader(Reader):
    def read(self) -> None:
        players = self._players()
        self.content.names = list(dict.fromkeys(filter(None, players.values())))
        self.content.columns = {name: column for column, name in reversed(players.items())}
        for row in self.table.rows:
            role = self.table.row_roles[row.number]
            if role in HEADINGS:
                self.read_heading(row, role)
            elif role is Role.NAME:
                for column in row.cells.keys() - players.keys():
                    self.day = self.day_at(row, column) or self.day
            elif role in FIGURES:
                self._read_line(row, Role.SCORE if role in SCORING else role, players)

    def _players(self) -> dict[int, str]:
        """By column. On a slip, a name also covers the column after it."""
        header, roles = self.table.header, self.table.column_roles
        headers = self.table.rows_of(Role.NAME)
        players: dict[int, str] = {}
        taken = set()
        for column in self.table.columns_of(*SCORING):
            written = " ".join(row.cells[column] for row in headers if column in row.cells)
            if self.columns[Role.MINUS]:
                written = without_sign(written)[0]
            name = self.name(written, header, column) if written else ""
            if not name and roles.get(column - 1) is not roles[column]:
                name = players.get(column - 1, "")
            if name and (name, roles[column]) in taken:
                self.fault("grid_name_repeated", header, column)
            taken.add((name, roles[column]))
            players[column] = name
        return players

    def _read_line(self, row: Row, role: Role, players: dict[int, str]) -> None:
        line = Line(role, self.table, row)
        for column, cell in row.cells.items():
            name = players.get(column)
            if name and (score := self.score(row, column, name, role)) is not None:
                line.scores[name] = line.scores.get(name, 0) + score
            elif name == "" and role is Role.SCORE and not is_no_score(cell):
                self.fault("grid_name_invalid", row, column, limit=limits.NAME_LENGTH)
        if self.sheet.merged:
            self._share_merged(line, players)
        if role is Role.SCORE:
            line.has_own_day, line.label = self.read_margins(row), self.label(row)
            line.is_adjusted = says_adjustment(row.first)
            words = [c for c in self.cells(row, Role.NUMBER) if not any(map(str.isdigit, c))]
            line.note = self.note(row, words + self.cells(row, Role.NOTE))
            title = unprotected(" ".join(self.cells(row, Role.TITLE)))
            line.title = self.tidy(row, title, limits.TITLE_LENGTH)
        line.day, line.sitting = self.day, self.sitting
        if line.scores:
            self.content.lines.append(line)
        elif role is not Role.SCORE:
            self.content.remarks.append(self.sheet.problem("grid_row_aside", row))

    def _share_merged(self, line: Line, players: dict[int, str]) -> None:
        covered = defaultdict(list)
        for column, name in players.items():
            top, left = self.sheet.merged.get((line.row.number, column), (0, 0))
            if top == line.row.number and name and name not in line.scores:
                covered[players.get(left, "")].append(name)
        for owner, others in covered.items():
            self.share(line, owner, list(dict.fromkeys(others)))
        line.scores = {
            name: line.scores[name] for name in self.content.names if name in line.scores
        }
