"""What each game has to put into words. `names` always follow the deal's seats."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar

from django.utils.functional import Promise
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from games.base.numbers import plain
from games.rules.outcome import Line, Settlement


@dataclass(frozen=True)
class Caption:
    lead: str  # the player whom the deal is about, if any
    text: str
    outcome: str = ""  # "won" or "lost"

    def __str__(self) -> str:
        return f"{self.lead} · {self.text}" if self.lead else self.text


class GameWords(ABC):
    name: ClassVar[Promise]
    tagline: ClassVar[Promise]
    dealer: ClassVar[Promise] = gettext_lazy("Dealer")
    sits_out: ClassVar[Promise] = gettext_lazy("sits out")  # beside a name
    sitting_out: ClassVar[Promise] = gettext_lazy("Sitting out")  # before a list of names
    sums_to_zero: ClassVar[bool] = False  # whether the scores of every deal do
    presets: ClassVar[Mapping[str, Promise]]  # by the keys of `Game.presets`
    problems: ClassVar[Mapping[str, Promise]]
    # Where each player has lines of their own: the row of the preview's grid for each line's code.
    parts: ClassVar[Mapping[str, Promise]] = {}

    def title(self, playing: int) -> str:
        return str(self.name)

    @abstractmethod
    def caption(self, deal: Any, names: Sequence[str]) -> Caption: ...

    @abstractmethod
    def details(self, deal: Any, names: Sequence[str]) -> str:
        """The facts that the caption leaves out."""

    @abstractmethod
    def line(self, line: Line, names: Sequence[str]) -> str:
        """One step of the arithmetic, without its amount."""

    def first_step(self, deal: Any) -> tuple[str, int] | None:
        """What has to be worked out before the lines of the arithmetic, and its result."""
        return None

    def headline(self, deal: Any) -> Caption | None:
        """The result in two or three words, where the scores do not say it all."""
        return None

    def summary(self, deal: Any, settlement: Settlement) -> str:
        """The arithmetic on one line, where it is the same for every player."""
        return ""


def labelled(label: object, text: object) -> str:
    return _("%(what)s: %(name)s") % {"what": label, "name": text}


def product(line: Line) -> str:
    return f"{line.params['count']} × {plain(line.params['each'])}"
