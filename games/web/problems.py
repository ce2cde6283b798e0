"""Refusals and warnings in words. The sentences are in each feature's refusals.py."""

from collections.abc import Iterable, Sequence
from typing import Any

from django.utils.translation import gettext_lazy as _

from games.base.numbers import plain
from games.registry import DEFINITIONS
from games.rules.outcome import Problem
from games.web import refusals

# The features above this one add theirs when Django starts: see games/apps.py.
MESSAGES: dict[str, Any] = {
    **refusals.PROBLEMS,
    **{code: text for game in DEFINITIONS for code, text in game.words.problems.items()},
}
_SEAT_PARAMS = ("seat", "declarer")


def message(problem: Problem, names: Sequence[str] = ()) -> str:
    """`names` follow the deal's seats; without them, players are named by seat."""
    params = {key: _shown(key, value, names) for key, value in (problem.params or {}).items()}
    if problem.code == "player_count" and params["low"] == params["high"]:
        return _("This game takes %(low)s players.") % params
    return str(MESSAGES[problem.code]) % {"field": problem.field, **params}


def sentence(problems: Iterable[Problem], names: Sequence[str] = ()) -> str:
    return " ".join(dict.fromkeys(message(problem, names) for problem in problems))


def by_field(problems: Iterable[Problem], names: Sequence[str] = ()) -> dict[str, str]:
    problems = list(problems)
    return {
        field: sentence((problem for problem in problems if problem.field == field), names)
        for field in {problem.field: None for problem in problems}
    }


def _shown(key: str, value: Any, names: Sequence[str]) -> Any:
    if key in _SEAT_PARAMS:
        return names[value] if value < len(names) else _("Seat %(seat)s") % {"seat": value}
    return plain(value) if isinstance(value, int | float) else value
