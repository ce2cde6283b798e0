"""A row of scores as given, in any game: a penalty, or a line of an imported sheet."""

from dataclasses import dataclass

from games.rules.checks import Shape, check_length, check_range
from games.rules.outcome import Settlement, refuse_any

MAX_FREE_SCORE = 1_000_000


@dataclass(frozen=True)
class FreeScores(Shape):
    manual: tuple[int, ...]

    def settle(self, players: int) -> Settlement:
        refuse_any(check_length("manual", self.manual, players))
        for seat, score in enumerate(self.manual):
            refuse_any(check_range(f"manual.{seat}", score, -MAX_FREE_SCORE, MAX_FREE_SCORE))
        return Settlement(self.manual)
