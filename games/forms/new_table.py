"""Who sits at a group's new table. Without JavaScript, each tap on a name sends the form."""

from dataclasses import dataclass, field

from django.http import QueryDict

from games import limits
from games.models import new_secret
from games.parsing import text
from games.rules import AnyGame


@dataclass
class NewTable:
    game: AnyGame
    names: list[str] = field(default_factory=list)  # in order of play
    guest: str = ""
    playing: int | None = None
    token: str = field(default_factory=new_secret)

    @classmethod
    def sent(cls, game: AnyGame, data: QueryDict) -> "NewTable":
        table = cls(game, data.getlist("players")[: limits.PLAYERS_IN_SESSION])
        table.guest = data.get("guest", "")
        table.playing = text.one_of(data.get("playing"), table.sizes)
        table.token = data.get("token") or table.token
        return table

    @property
    def sizes(self) -> list[int]:
        """To choose from when there are more people than usually play, the default first."""
        game = self.game
        return [*range(game.sizes[-1], game.usual_size - 1, -1)] if game.most_sitting_out else []

    def tap(self, name: str) -> None:
        if name in self.names:
            self.names.remove(name)
        else:
            self.names.append(name)

    def seat_guest(self, known: list[str]) -> None:
        """A guest who turns out to be one of the group's players takes that spelling."""
        if self.guest.strip():
            name = text.clean_name(self.guest, "guest", taken=self.names)
            self.names.append(text.find_name(name, known) or name)
        self.guest = ""
