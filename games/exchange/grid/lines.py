"""A grid once read: its lines of scores, its rows of totals, and what was left aside."""

from dataclasses import dataclass, field

from games.parsing.dates import Readings
from games.rules.outcome import Problem

Scores = dict[str, int]  # by name, in the order of the columns; only those who played


@dataclass(slots=True)
class Line:
    row: int
    scores: Scores
    note: str = ""
    date: Readings | None = None
    sheet: str = ""
    # In the export of a group:
    session: str = ""
    title: str = ""


@dataclass(frozen=True)
class TotalsRow:
    row: int
    scores: Scores
    position: int  # how many lines come before it
    sheet: str = ""


@dataclass
class Grid:
    names: dict[str, str] = field(default_factory=dict)  # first spellings, by key
    lines: list[Line] = field(default_factory=list)
    totals: list[TotalsRow] = field(default_factory=list)
    starts: list[int] = field(default_factory=list)  # the position of each row of names
    remarks: list[Problem] = field(default_factory=list)
    title: str = ""
    game: str = ""  # of one of Scorekeeper's own exports

    @property
    def has_sessions(self) -> bool:
        return any(line.session for line in self.lines)

    @property
    def has_several_dates(self) -> bool:
        return len({line.date for line in self.lines} - {None}) > 1
