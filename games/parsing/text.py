"""Names, titles, notes and numbers as people type them."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from decimal import Decimal

from games import limits
from games.rules.outcome import Problem, Refused

# Control characters, lone surrogates, and marks that reverse the text around them.
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff\u202a-\u202e\u2066-\u2069\ufffe\uffff]")
_INVISIBLE = str.maketrans("", "", "\u200b\u2060\ufeff")
_NUMBER = re.compile(r"[+-]?(\d{1,12}(\.\d{0,12})?|\.\d{1,12})", re.ASCII)
_NUMBER_SPELLINGS = str.maketrans({",": ".", "−": "-", "–": "-", "½": ".5"})
# Alone, or in a page's or the API's address, with any words around it.
_SECRET = re.compile(r"(?:^|/s/|/g/|/sessions/)([\w-]{22})(?![\w-])", re.ASCII)


def clean(text: str, field: str, limit: int) -> str:
    """One Unicode form, single spaces, and nothing unprintable."""
    text = " ".join(unicodedata.normalize("NFC", text).translate(_INVISIBLE).split())
    if len(text) > limit:
        raise Refused(Problem("too_long", field, {"limit": limit}))
    if _UNPRINTABLE.search(text):
        raise Refused(Problem("unprintable", field))
    return text


def name_key(name: str) -> str:
    """What two spellings of one name share: case and spaces aside."""
    return "".join(unicodedata.normalize("NFC", name).casefold().split())


def unaccented(text: str) -> str:
    letters = unicodedata.normalize("NFKD", text)
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def clean_names(names: Sequence[str], field: str = "players") -> list[str]:
    if len(names) > limits.PLAYERS_IN_SESSION:
        raise Refused(Problem("too_many", field, {"limit": limits.PLAYERS_IN_SESSION}))
    cleaned: list[str] = []
    problems: list[Problem] = []
    for index, typed in enumerate(names):
        try:
            cleaned.append(clean_name(typed, f"{field}.{index}", taken=cleaned))
        except Refused as refusal:
            problems += refusal.problems
    if problems:
        raise Refused(*problems)
    return cleaned


def clean_name(typed: str, field: str, taken: Sequence[str] = ()) -> str:
    name = clean(typed, field, limits.NAME_LENGTH)
    if not name:
        raise Refused(Problem("name_empty", field))
    if name_key(name) in map(name_key, taken):
        raise Refused(Problem("name_taken", field, {"name": name}))
    return name


def read_number(typed: str, field: str) -> Decimal:
    """Takes a decimal comma, a true minus sign, ½ and stray spaces."""
    text = "".join(typed.split()).translate(_NUMBER_SPELLINGS)
    if not _NUMBER.fullmatch(text):
        raise Refused(Problem("not_a_number" if text else "required", field))
    return Decimal(text)


def read_integer(typed: str, field: str) -> int:
    number = read_number(typed, field)
    if number.as_tuple().exponent == -3:  # 1,000 is one in French and a thousand in English
        raise Refused(Problem("ambiguous_number", field))
    if number % 1:
        raise Refused(Problem("not_whole", field))
    return int(number)


def one_of(typed: str | None, numbers: Iterable[int]) -> int | None:
    """The number that a link or a chip names, if it is on offer."""
    return next((number for number in numbers if str(number) == typed), None)


def secret_in(pasted: str) -> str:
    """The secret of a pasted link, or nothing."""
    found = _SECRET.search(pasted.strip())
    return found[1] if found else ""
