"""Checks that every game makes."""

from collections.abc import Iterator, Sized

from games.rules.outcome import Problem

MAX_RULE_VALUE = 10_000


class Shape:
    """A dataclass that is read from JSON. pydantic finds this setting without being imported."""

    __pydantic_config__ = {"strict": True, "extra": "forbid", "allow_inf_nan": False}


def check_range(field: str, value: float, low: int, high: int) -> Iterator[Problem]:
    if not low <= value <= high:
        yield Problem("out_of_range", field, {"low": low, "high": high})


def check_value(field: str, value: int, low: int = -MAX_RULE_VALUE) -> Iterator[Problem]:
    return check_range(field, value, low, MAX_RULE_VALUE)


def check_seat(field: str, seat: int | None, players: int) -> Iterator[Problem]:
    if seat is not None and not 0 <= seat < players:
        yield Problem("unknown_seat", field, {"last": players - 1})


def check_length(field: str, values: Sized, expected: int) -> Iterator[Problem]:
    if len(values) != expected:
        yield Problem("wrong_length", field, {"expected": expected, "found": len(values)})
