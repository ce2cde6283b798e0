"""The home page's form: a game, names in order of play, and optionally a preset."""

from dataclasses import dataclass, field

from django.http import QueryDict

from games.base.words import GameWords
from games.parsing import text
from games.rules import GAMES, AnyGame
from games.rules.game import Json
from games.wording import words_for

MOST_NAMES = max(game.most_seated for game in GAMES.values())


@dataclass(frozen=True)
class GameChoice:
    game: AnyGame
    words: GameWords
    chosen: bool
    presets: list[tuple[str, str, bool]]  # key, name, chosen


@dataclass
class StartForm:
    data: QueryDict
    errors: dict[str, str] = field(default_factory=dict)

    @property
    def game(self) -> AnyGame:
        return GAMES.get(self.data.get("game", ""), next(iter(GAMES.values())))

    @property
    def names(self) -> list[str]:
        """Blank fields at the end are spare, as far as the game can do without them."""
        least = self.game.sizes[0]
        names = self.data.getlist("name")
        names += [""] * (least - len(names))
        while len(names) > least and not names[-1].strip():
            names.pop()
        return names

    @property
    def playing(self) -> int | None:
        typed = self.data.get("playing", "")
        return text.read_integer(typed, "playing") if typed and self.asks_playing else None

    @property
    def asks_playing(self) -> bool:
        return bool(self.game.most_sitting_out) and len(self.names) >= self.game.sizes[-1]

    @property
    def rules(self) -> Json:
        return self.game.presets(len(self.names))[self._preset(self.game)]

    def _preset(self, game: AnyGame) -> str:
        presets, chosen = game.presets(game.usual_size), self.data.get(f"preset_{game.key}", "")
        return chosen if chosen in presets else next(iter(presets))

    def games(self) -> list[GameChoice]:
        return [
            GameChoice(
                game,
                words_for(game),
                game is self.game,
                [
                    (key, str(words_for(game).presets[key]), key == self._preset(game))
                    for key in game.presets(game.usual_size)
                ],
            )
            for game in GAMES.values()
        ]

    def seats(self) -> list[tuple[str, str, bool]]:
        """What was typed in each field, its error, and whether it is shown at first."""
        names = self.names[:MOST_NAMES]
        spare = min(len(names) + bool(names[-1].strip()), self.game.most_seated)
        shown = max(len(names), self.game.usual_size, spare)
        return [
            (name, self.errors.get(f"players.{seat}", ""), seat < shown)
            for seat, name in enumerate(names + [""] * (MOST_NAMES - len(names)))
        ]

    @property
    def other_errors(self) -> list[str]:
        beside_a_name = {f"players.{seat}" for seat in range(MOST_NAMES)}
        return [error for name, error in self.errors.items() if name not in beside_a_name]
