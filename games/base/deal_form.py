"""What the games' forms share. Fields name players by index; facts name them by seat."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any, ClassVar, Self

from django.http import QueryDict
from django.utils.functional import cached_property
from django.utils.safestring import SafeString

from games.base.chips import Chip, Row, Text, cells_html
from games.parsing import shapes, text
from games.parsing.short_names import short_names
from games.rules import AnyGame
from games.rules.game import Json, Played
from games.rules.outcome import Problem, Refused, refuse_any

Fields = dict[str, Any]


class DealForm(ABC):
    """`names` are the players on offer, by index; `lineup` is who plays this deal.

    `past` gives the session's deals so far. It is a function, so that a preview need not load them.
    """

    template: ClassVar[str]
    labels: ClassVar[Mapping[str, Text]] = {}
    # House rules under which the form has all its parts.
    fullest_rules: ClassVar[Any] = None

    def __init__(
        self,
        rules: Any,
        names: Mapping[int, str],
        lineup: Sequence[int],
        data: QueryDict,
        past: Callable[[], Sequence[Played[Any]]] = tuple,
    ) -> None:
        self.rules, self.names, self.lineup, self.data = rules, names, list(lineup), data
        self.past = past
        self._problems: list[Problem] = []

    @classmethod
    def blank(cls, game: AnyGame) -> Self:
        """For a table made with no network: the phone names the players and applies the rules."""
        nameless = dict.fromkeys(range(game.most_seated), "")
        return cls(cls.fullest_rules or game.standard_rules, nameless, [], QueryDict())

    @abstractmethod
    def read(self) -> Json:
        """The facts, noting each problem and reading on."""

    @staticmethod
    @abstractmethod
    def fields_of(deal: Any, lineup: Sequence[int]) -> Fields:
        """What to fill in to correct a saved deal."""

    def facts(self) -> Json:
        self._problems = []
        facts = self.read()
        refuse_any(self._problems)
        return facts

    def slot_of(self, field: str) -> str:
        return field.removeprefix("deal").removeprefix(".").partition(".")[0]

    def label_of(self, slot: str) -> Text:
        return self.labels.get(slot, "")

    def so_far(self) -> str:
        """What can be said of a deal that is still incomplete."""
        return ""

    def remark(self, slot: str, message: str) -> str:
        """A refusal or a warning, as it is shown in this slot."""
        return message

    def script_words(self) -> Mapping[str, object]:
        """The texts that the game's entry.js needs."""
        return {}

    def for_script(self) -> Json:
        return {"rules": shapes.written_out(self.rules), "words": self.script_words()}

    # Reading

    def refuse(self, code: str, name: str, **params: Any) -> None:
        self._problems.append(Problem(code, f"deal.{name}", params))

    @contextmanager
    def noting(self) -> Iterator[None]:
        try:
            yield
        except Refused as refusal:
            self._problems += [problem.under("deal") for problem in refusal.problems]

    def typed(self, name: str) -> str:
        return self.data.get(name, "").strip()

    def choice(self, name: str, *, required: bool = True) -> str | None:
        chosen = [value for value in self.data.getlist(name) if value]
        if len(chosen) > 1:
            self.refuse("too_many", name, limit=1)
        elif required and not chosen:
            self.refuse("required", name)
        return chosen[0] if chosen else None

    def integer(self, name: str, slot: str) -> int | None:
        """None if it is blank or refused."""
        with self.noting():
            return text.read_integer(self.typed(name), slot) if self.typed(name) else None
        return None

    def seat(self, name: str, *, required: bool = True) -> int | None:
        player = self.choice(name, required=required)
        return None if player is None else self.seat_of(player, name)

    def seat_of(self, player: str, slot: str) -> int | None:
        for seat, index in enumerate(self.lineup):
            if str(index) == player:
                return seat
        self.refuse("sitting_out", slot)
        return None

    # Showing

    @cached_property
    def short_names(self) -> dict[int, str]:
        return dict(zip(self.names, short_names(list(self.names.values())), strict=True))

    def row(
        self,
        name: str,
        options: Iterable[tuple[object, Text, Text]],
        kind: str = "one",
        label: Text = "",
    ) -> Row:
        """Each option is a value, a label and a hint."""
        chosen = self.data.getlist(name)
        chips = [Chip(str(key), name, hint, str(key) in chosen) for key, name, hint in options]
        return Row(name, label or self.label_of(name), chips, kind)

    def player_row(self, name: str, kind: str = "one", label: Text = "") -> Row:
        chosen = self.data.getlist(name)
        chips = [
            Chip(
                str(index),
                who,
                checked=str(index) in chosen,
                player=index,
                hidden=index not in self.lineup,
                spoken=self.names[index],
            )
            for index, who in self.short_names.items()
        ]
        return Row(name, label or self.label_of(name), chips, kind)

    def cells(self, prefix: str, *, signed: bool = False) -> SafeString:
        cells = (
            Chip(
                self.typed(f"{prefix}_{index}"),
                who,
                player=index,
                hidden=index not in self.lineup,
                spoken=self.names[index],
            )
            for index, who in self.short_names.items()
        )
        return cells_html(prefix, cells, signed=signed)


def given(**facts: Any) -> Json:
    """Leaves out what has nothing to say, as a deal written by hand would."""
    return {
        key: value
        for key, value in facts.items()
        if value is not None and value is not False and value != []
    }
