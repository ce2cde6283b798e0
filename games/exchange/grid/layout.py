"""What each column of a grid holds."""

from dataclasses import dataclass, field

from games.exchange.grid.rows import Row
from games.exchange.protection import unprotected
from games.limits import NAME_LENGTH
from games.rules.outcome import Problem, Refused
from games.text import clean_name


@dataclass
class Layout:
    players: dict[int, str] = field(default_factory=dict)  # names by column
    number: int | None = None
    date: int | None = None
    notes: list[int] = field(default_factory=list)
    remarks: list[Problem] = field(default_factory=list)
    # Only in one of Scorekeeper's own exports:
    game: str = ""
    session: int | None = None
    title: int | None = None

    def add_player(self, header: Row, column: int) -> None:
        heading = unprotected(header.cells[column])
        try:
            self.players[column] = clean_name(heading, "", list(self.players.values()))
        except Refused as refusal:
            cause = refusal.problems[0]
            code = "grid_name_repeated" if cause.code == "name_taken" else "grid_name_invalid"
            raise Refused(header.problem(code, column, limit=NAME_LENGTH)) from None
