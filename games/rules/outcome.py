"""What comes of a deal: it settles, it settles with warnings, or it is refused."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from typing import Any


@dataclass(frozen=True)
class Problem:
    """A refusal or a warning. `field` is a dotted path into what was sent."""

    code: str
    field: str = ""
    params: Mapping[str, Any] | None = None

    def under(self, parent: str) -> "Problem":
        return replace(self, field=f"{parent}.{self.field}" if self.field else parent)


class Refused(Exception):
    def __init__(self, *problems: Problem) -> None:
        super().__init__(*problems)
        self.problems = problems


@dataclass(frozen=True)
class Line:
    """One step of the arithmetic."""

    code: str
    amount: int
    params: Mapping[str, Any] = field(default_factory=dict)


@dataclass(frozen=True)
class Settlement:
    scores: tuple[int, ...]
    lines: tuple[Line, ...] = ()
    warnings: tuple[Problem, ...] = ()


def refuse_any(problems: Iterable[Problem]) -> None:
    if found := tuple(problems):
        raise Refused(*found)


@contextmanager
def within(parent: str) -> Iterator[None]:
    """Puts the fields of any refusal under `parent`."""
    try:
        yield
    except Refused as refusal:
        raise Refused(*(problem.under(parent) for problem in refusal.problems)) from None
