"""Reads one cell as a name, a score, a date or a note."""

import re

from games import limits
from games.exchange.grid.cells import NotAScore, is_formula, score_in
from games.exchange.grid.days import Day, day_in, month_in, season_in
from games.exchange.grid.lines.content import Content, Line
from games.exchange.grid.roles import Role, Table
from games.exchange.grid.sheets import Row
from games.parsing import shapes, text
from games.rules.free_scores import MAX_FREE_SCORE
from games.rules.outcome import Refused
from games.web.spreadsheet_text import unprotected

HEADINGS = (Role.TITLE, Role.DATE, Role.TABLE)
_FIGURES = re.compile(r"\d\w?[-/.]\w+[-/.\w]*")


class Reader:
    """What both directions share. A date or a table's name holds until the next."""

    def __init__(self, table: Table, spellings: dict[str, str], above: "Reader | None") -> None:
        self.table, self.sheet, self.spellings = table, table.sheet, spellings
        self.content = Content(table)
        self.day: Day | None = above.day if above else None
        self.season: tuple[int, ...] = above.season if above else season_in(self.sheet.name)
        self.sitting = ""
        self.columns = {role: table.columns_of(role) for role in Role}
        if not above and (day := day_in(self.sheet.name, expected=True)) and day.exists:
            self.day = self.in_season(day)

    def read(self) -> None:
        raise NotImplementedError

    def fault(self, code: str, row: Row, column: int | None = None, **params: object) -> None:
        if len(self.content.faults) < shapes.MOST_PROBLEMS:
            self.content.faults.append(self.sheet.problem(code, row, column, **params))

    def read_heading(self, row: Row, role: Role) -> None:
        self.season = season_in(row.text) or self.season
        self.day = self.day_at(row, None) or self.day
        if role is not Role.DATE:
            words = self.tidy(row, row.text.strip("#;,| "), limits.TITLE_LENGTH)
            self.content.title = self.content.title or words
            self.sitting = words if role is Role.TABLE else self.sitting

    def read_margins(self, row: Row) -> bool:
        """The date and the table, where they have columns. True if the row has a date."""
        day = None
        for column in self.columns[Role.DATE][:1]:
            day = self.day_at(row, column, expected=True)
            self.day = day or self.day
        if named := self.cells(row, Role.TABLE):
            heading = self.table.header.cells.get(self.columns[Role.TABLE][0], "")
            words = [heading, *named] if len(named[0]) <= 3 else named  # "Table 2", not "2"
            self.sitting = self.tidy(row, " ".join(words), limits.TITLE_LENGTH)
        return bool(day)

    def label(self, row: Row) -> str:
        """Its number or, failing that, whatever stands in the place of its date."""
        dates = self.cells(row, Role.DATE)[:1]
        if self.table.game or (self.columns[Role.NUMBER] and all(map(day_in, dates))):
            return " ".join(self.cells(row, Role.NUMBER)[-1:])
        if dates and not day_in(dates[0], expected=True):
            return dates[0]
        return " ".join(self.cells(row, Role.NUMBER)[-1:]) or (
            "1" if self.columns[Role.DATE] else ""
        )

    def day_at(self, row: Row, column: int | None, *, expected: bool = False) -> Day | None:
        written = row.text if column is None else row.cells.get(column, "")
        day = day_in(written, expected=expected) or (month_in(written) if expected else None)
        is_mistyped = not day and column in self.columns[Role.DATE] and _FIGURES.fullmatch(written)
        if is_mistyped or (day and not day.exists):
            self.fault("grid_date_invalid", row, column)
            return None
        return day and self.in_season(day)

    def in_season(self, day: Day) -> Day:
        return day if day.has_year else day._replace(season=self.season)

    def cells(self, row: Row, role: Role) -> list[str]:
        return [row.cells[column] for column in self.columns[role] if column in row.cells]

    def name(self, written: str, row: Row, column: int) -> str:
        """In its first spelling."""
        try:
            name = text.clean_name(unprotected(written), "")
        except Refused:
            self.fault("grid_name_invalid", row, column, limit=limits.NAME_LENGTH)
            return written
        return self.spellings.setdefault(text.name_key(name), name)

    def score(self, row: Row, column: int, name: str, role: Role) -> float | None:
        cell = row.cells.get(column, "")
        if not cell or (role is not Role.SCORE and (is_formula(cell) or cell[0] == "#")):
            return None
        try:
            score = score_in(cell, self.sheet.thousands_mark)
        except NotAScore as fault:
            self.fault(fault.args[0], row, column, name=name, limit=MAX_FREE_SCORE)
            return None
        return -abs(score) if score and self.table.column_roles[column] is Role.MINUS else score

    def share(self, line: Line, owner: str, others: list[str]) -> None:
        """A merged score is each player's, unless the deal balances only once it is divided."""
        if not others or owner not in line.scores:
            return
        each, rest = divmod(line.scores[owner], len(others) + 1)
        if rest or sum(line.scores.values()):
            each = line.scores[owner]
        line.scores |= dict.fromkeys([owner, *others], each)
        names = ", ".join([owner, *others])
        self.content.remarks.append(line.problem("grid_merged", owner, names=names, score=each))

    def note(self, row: Row, notes: list[str]) -> str:
        note = " · ".join(map(unprotected, notes))
        if len(note) > limits.NOTE_LENGTH:
            cut = self.sheet.problem("grid_note_cut", row, limit=limits.NOTE_LENGTH)
            self.content.remarks.append(cut)
        return self.tidy(row, note, limits.NOTE_LENGTH)

    def tidy(self, row: Row, words: str, limit: int) -> str:
        try:
            return text.clean(words[:limit], "", 4 * limit)[:limit].rstrip() if words else ""
        except Refused:
            self.fault("grid_unprintable", row)
            return ""
