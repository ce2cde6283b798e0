"""Reads JSON into frozen dataclasses, strictly, and writes house rules out in full."""

import codecs
import json
from functools import cache
from typing import Any, TypeVar

from pydantic import BaseModel, ConfigDict, TypeAdapter, ValidationError
from pydantic_core import ErrorDetails, from_json

from games import limits
from games.rules import GAMES, AnyGame
from games.rules.free_scores import FreeScores
from games.rules.game import Json
from games.rules.outcome import Problem, Refused, refuse_any, within

T = TypeVar("T")

MOST_PROBLEMS = 20
# pydantic keeps 500 bytes for each fault, and four times that once they are listed. The largest
# session, tournament or roster has fewer values than this.
MOST_VALUES = 300_000
MOST_FAULTS_LISTED = 70_000
_CODES = {
    "missing": "required",
    "missing_argument": "required",
    "unexpected_keyword_argument": "unknown_key",
    "extra_forbidden": "unknown_key",
    "literal_error": "unknown_choice",
}


class Body(BaseModel):
    """A request's body, where `model_fields_set` tells a null from a key that was left out."""

    model_config = ConfigDict(strict=True, extra="forbid", allow_inf_nan=False, frozen=True)


class BadJson(Refused):
    """Not JSON, or nested too deeply to be looked at."""


def parse_json(content: bytes) -> object:
    """Refuses NaN and lone surrogates, which the standard library's parser lets in."""
    too_deep = BadJson(Problem("too_deep", params={"limit": limits.JSON_DEPTH}))
    try:
        data = from_json(content.removeprefix(codecs.BOM_UTF8), allow_inf_nan=False)
    except ValueError as error:
        if str(error).startswith("recursion limit"):
            raise too_deep from None
        raise BadJson(Problem("not_json", params={"cause": str(error)})) from None
    if _deeper_than(limits.JSON_DEPTH, data):
        raise too_deep
    return data


def _deeper_than(depth: int, data: object) -> bool:
    level = [data]
    for _ in range(depth):
        level = [
            child
            for parent in level
            if isinstance(parent, dict | list)
            for child in (parent.values() if isinstance(parent, dict) else parent)
            if isinstance(child, dict | list)
        ]
    return bool(level)


def read(shape: type[T], data: object) -> T:
    # Through JSON text, where strict mode takes an object for a dataclass.
    text = json.dumps(data)
    if len(text) > MOST_VALUES and _possible_faults(data) > MOST_VALUES:
        raise Refused(Problem("too_many", params={"limit": MOST_VALUES}))
    return _read_json(shape, text)


def _possible_faults(data: object) -> int:
    """One for each value, and three for an object, which can lack several keys."""
    if isinstance(data, dict):
        return 3 + sum(map(_possible_faults, data.values()))
    return 1 + (sum(map(_possible_faults, data)) if isinstance(data, list) else 0)


def _read_json(shape: type[T], text: str) -> T:
    try:
        value: T = _adapter(shape).validate_json(text, strict=True)  # type: ignore[arg-type]
    except ValidationError as error:
        if error.error_count() > MOST_FAULTS_LISTED:
            raise Refused(Problem("wrong_type")) from None
        raise Refused(*map(_problem, error.errors()[:MOST_PROBLEMS])) from None
    return value


def read_game(key: object) -> AnyGame:
    if not isinstance(key, str) or key not in GAMES:
        raise Refused(Problem("unknown_choice", "game", {"expected": ", ".join(GAMES)}))
    return GAMES[key]


def read_deal(game: AnyGame, facts: Json) -> Any:
    return read(_deal_shape(game, facts), facts)


def read_stored_deal(game: AnyGame, text: str) -> Any:
    """From the database's own JSON, which is quicker where there are thousands."""
    return _read_json(_deal_shape(game, from_json(text)), text)


def _deal_shape(game: AnyGame, facts: Json) -> type:
    return FreeScores if "manual" in facts else game.deal_type(facts)


def read_rules(game: AnyGame, changes: Json | None = None) -> Any:
    """The standard rules with `changes` merged in."""
    with within("rules"):
        standard = game.standard_rules
        rules = read(type(standard), merged(written_out(standard), changes or {}))
        refuse_any(game.check_rules(rules))
    return rules


def full_rules(game: AnyGame, changes: Json | None) -> Json:
    """As they are stored."""
    return written_out(read_rules(game, changes))


def written_out(rules: object) -> Json:
    full: Json = _adapter(type(rules)).dump_python(rules, mode="json")  # type: ignore[arg-type]
    return full


def merged(base: Json, changes: Json) -> Json:
    """A nested object changes only the keys that it names; anything else replaces."""
    return base | {
        key: merged(base[key], value)
        if isinstance(value, dict) and isinstance(base.get(key), dict)
        else value
        for key, value in changes.items()
    }


@cache
def _adapter(shape: type) -> TypeAdapter[Any]:
    return TypeAdapter(shape)


def _problem(error: ErrorDetails) -> Problem:
    field = ".".join(str(step) for step in error["loc"] if step != "[key]")
    code = _CODES.get(error["type"], "wrong_type")
    if code == "unknown_choice":
        expected = str(error["ctx"]["expected"]).replace("'", "").replace(" or ", ", ")
        return Problem(code, field, {"expected": expected})
    return Problem(code, field)
