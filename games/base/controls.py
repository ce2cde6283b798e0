"""The kinds of control on a page of house rules.

A control's `name` is the dotted path of its rule, which is also the field of a refusal. `text` is
what it sends, so that a form can be shown again, or carried through a confirmation, as typed.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, ClassVar

from django.http import QueryDict

from games.parsing.text import read_integer
from games.rules.game import Json
from games.rules.outcome import Problem, Refused

SIGNS = ("+", "-", "−", "–")


@dataclass
class Control:
    kind: ClassVar[str]  # its partial in house_rules/controls.html

    name: str
    label: object
    hint: object = ""
    text: str = field(default="", init=False)
    problem: str = field(default="", init=False)

    @property
    def template(self) -> str:
        return f"table/house_rules/controls.html#{self.kind}"

    def show(self, value: Any) -> None:
        self.text = "" if value is None else str(value)

    def take(self, data: QueryDict) -> None:
        self.text = data.get(self.name, "")

    def read(self) -> Any:
        raise NotImplementedError

    def sent(self) -> list[tuple[str, str]]:
        return [(self.name, self.text)]

    def walk(self, *, hidden_too: bool) -> Iterator["Control"]:
        yield self


@dataclass
class Number(Control):
    kind = "number"

    optional: bool = False

    def read(self) -> int | None:
        if self.optional and not self.text.strip():
            return None
        return read_integer(self.text, self.name)


@dataclass
class SignedNumber(Number):
    """A phone's number pad has no minus, so the sign is a checkbox. A typed sign overrules it."""

    minus: bool = field(default=False, init=False)

    @property
    def sign_name(self) -> str:
        return f"{self.name}.minus"

    def show(self, value: int) -> None:
        self.text, self.minus = str(abs(value)), value < 0

    def take(self, data: QueryDict) -> None:
        self.text, self.minus = data.get(self.name, "").strip(), self.sign_name in data
        if self.text.startswith(SIGNS) and not self.text[1:].lstrip().startswith(SIGNS):
            self.text, self.minus = self.text[1:], self.text[0] != "+"

    def read(self) -> int:
        number = read_integer(self.text, self.name)
        return -number if self.minus else number

    def sent(self) -> list[tuple[str, str]]:
        return super().sent() + ([(self.sign_name, "on")] if self.minus else [])


@dataclass
class Switch(Control):
    """Its `dependents` are shown, and read, only while it is on."""

    kind = "switch"

    dependents: Sequence["Control | Row"] = ()

    def show(self, value: bool) -> None:
        self.text = "on" if value else ""

    def read(self) -> bool:
        return bool(self.text)

    def walk(self, *, hidden_too: bool) -> Iterator[Control]:
        yield self
        if hidden_too or self.read():
            for dependent in self.dependents:
                yield from dependent.walk(hidden_too=hidden_too)


@dataclass
class OneOf(Control):
    kind = "choice"
    input_type = "radio"

    options: Mapping[Any, object] = field(default_factory=dict)

    def take(self, data: QueryDict) -> None:
        """A form that lacks this choice leaves it as it was shown."""
        self.text = data.get(self.name, self.text)

    @property
    def chips(self) -> list[tuple[str, object, bool]]:
        chosen = self.text.split()
        return [(str(key), label, str(key) in chosen) for key, label in self.options.items()]

    def read(self) -> Any:
        for key in self.options:
            if str(key) == self.text:
                return key
        raise Refused(Problem("required", self.name))


@dataclass
class SomeOf(OneOf):
    input_type = "checkbox"

    def show(self, value: Sequence[str]) -> None:
        self.text = " ".join(value)

    def take(self, data: QueryDict) -> None:
        self.show(data.getlist(self.name))

    def read(self) -> list[str]:
        return [key for key, _, chosen in self.chips if chosen]

    def sent(self) -> list[tuple[str, str]]:
        return [(self.name, key) for key in self.read()]


@dataclass
class Row:
    """Numbers side by side under one name."""

    template = "table/house_rules/controls.html#row"

    label: object
    numbers: Sequence[Number]

    def walk(self, *, hidden_too: bool) -> Iterator[Control]:
        yield from self.numbers


@dataclass
class Section:
    title: object
    parts: Sequence[Control | Row]
    hint: object = ""
    in_session: object = ""  # a note that makes no sense for a group's usual rules
    reversible: bool = False  # offers to reverse every sign at once, and the `lowest_wins` switch


# Each rule's name, with its value in words or whether it is in force.
Statements = Iterator[tuple[object, str | bool]]


@dataclass(frozen=True)
class HouseRules:
    """A game's house rules, in words and as a form for so many players."""

    statements: Callable[[Any], Statements]
    sections: Callable[[int], list[Section]]
    # Where the form shows more than the rules hold, these add it and take it out again.
    to_form: Callable[[Json, int], Json] = lambda rules, players: rules
    from_form: Callable[[Json], Json] = lambda values: values
