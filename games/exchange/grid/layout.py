"""What each column of a grid holds."""

from dataclasses import dataclass, field

from games.exchange.grid.rows import Row
from games.exchange.protection import unprotected
from games.limits import NAME_LENGTH
from games.parsing.text import clean_name, name_key
from games.rules.outcome import Problem, Refused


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
    _keys: set[str] = field(default_factory=set)

    def add_player(self, header: Row, column: int) -> None:
        try:
            name = clean_name(unprotected(header.cells[column]), "")
        except Refused:
            raise Refused(header.problem("grid_name_invalid", column, limit=NAME_LENGTH)) from None
        if name_key(name) in self._keys:
            raise Refused(header.problem("grid_name_repeated", column))
        self._keys.add(name_key(name))
        self.players[column] = name
