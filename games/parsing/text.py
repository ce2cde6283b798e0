"""Names, titles, notes and numbers as people type them."""

import re
import unicodedata
from collections.abc import Collection, Iterable, Sequence
from decimal import Decimal

from games import limits
from games.rules.outcome import Problem, Refused

# Control characters, lone surrogates, and marks that reverse the text around them.
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff\u202a-\u202e\u2066-\u2069\ufffe\uffff]")
_ZERO_WIDTH_SPACES = str.maketrans("", "", "\u200b\u2060\ufeff")
# Soft hyphens, direction marks and blank fillers, which come along when a name is pasted.
_STRAY = "\xad\u061c\u115f\u1160\u200e\u200f\u2061-\u2064\u206a-\u206f\u2800\u3164\uffa0"
_STRAY_MARKS = re.compile(f"[{_STRAY}]")
# With the joiners, selectors and tags that emoji and some scripts need, but that draw nothing.
_INVISIBLE = re.compile(
    f"[{_STRAY}\u034f\u17b4\u17b5\u180b-\u180f\u200b-\u200d\u2060\u2065\ufe00-\ufe0f\ufeff"
    "\ufff0-\ufffb\U0001bca0-\U0001bca3\U0001d173-\U0001d17a\U000e0000-\U000e0fff]"
)
# Only invisible tags tell the flag of Scotland from that of Wales.
_REGIONAL_FLAG = re.compile("\U0001f3f4[\U000e0020-\U000e007f]+")
_PUNCTUATION = str.maketrans(dict.fromkeys("’‘‛ʼʻʹ′`´", "'") | dict.fromkeys("‐‑‒–—−", "-"))
_NUMBER = re.compile(r"[+-]?(\d{1,12}(\.\d{0,12})?|\.\d{1,12})", re.ASCII)
_NUMBER_SPELLINGS = str.maketrans({",": ".", "−": "-", "–": "-", "½": ".5"})
# Alone, or in a page's or the API's address, with any words around it.
_SECRET = re.compile(r"(?:^|/[sgt]/|/sessions/|/tournaments/)([\w-]{22})(?![\w-])", re.ASCII)


def clean(text: str, field: str, limit: int) -> str:
    """`one_line`, or nothing if none of it would show."""
    text = one_line(text, field, limit)
    return text if _INVISIBLE.sub("", text).strip() else ""


def one_line(text: str, field: str, limit: int) -> str:
    """One Unicode form, single spaces, and nothing unprintable."""
    text = " ".join(unicodedata.normalize("NFC", text.translate(_ZERO_WIDTH_SPACES)).split())
    if len(text) > limit:
        raise Refused(Problem("too_long", field, {"limit": limit}))
    if _UNPRINTABLE.search(text):
        raise Refused(Problem("unprintable", field))
    return text


def name_key(name: str) -> str:
    """The name, case and spaces aside. It is stored as `Player.key`, so it must not change."""
    return "".join(unicodedata.normalize("NFC", name).casefold().split())


def lookalike_key(name: str) -> str:
    """What names share when a reader cannot tell them apart, such as N'Golo and N’Golo."""
    shown = _INVISIBLE.sub("", name).translate(_PUNCTUATION)
    flags = "".join(_REGIONAL_FLAG.findall(name))
    return name_key(unicodedata.normalize("NFKC", shown)) + flags


def letters_key(name: str) -> str:
    """What names share when they differ only by accents or punctuation, such as Chloé and Chloe."""
    looks = lookalike_key(name)
    return "".join(filter(str.isalnum, unaccented(looks))) or looks


def find_name(name: str, known: Collection[str]) -> str | None:
    """The known name that this one stands for. Stored names can look alike: the closest wins."""
    for key in (name_key, lookalike_key):
        wanted = key(name)
        if found := next((other for other in known if key(other) == wanted), None):
            return found
    return None


def unaccented(text: str) -> str:
    letters = unicodedata.normalize("NFKD", text)
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def clean_names(
    names: Sequence[str], field: str = "players", stored: Collection[str] = ()
) -> list[str]:
    if len(names) > limits.PLAYERS_IN_SESSION:
        raise Refused(Problem("too_many", field, {"limit": limits.PLAYERS_IN_SESSION}))
    cleaned: list[str] = []
    problems: list[Problem] = []
    for index, typed in enumerate(names):
        try:
            cleaned.append(clean_name(typed, f"{field}.{index}", cleaned, stored))
        except Refused as refusal:
            problems += refusal.problems
    if problems:
        raise Refused(*problems)
    return cleaned


def clean_name(
    typed: str, field: str, taken: Sequence[str] = (), stored: Collection[str] = ()
) -> str:
    """A name that can be seen, and told apart from those that are `taken`.

    Names already `stored`, in a group or an export, stay valid even if they are invisible or look
    like each other.
    """
    if typed in stored:
        name = one_line(typed, field, limits.NAME_LENGTH)
    else:
        name = clean(_STRAY_MARKS.sub("", typed), field, limits.NAME_LENGTH)
    if not name:
        raise Refused(Problem("name_empty", field))
    alike = lookalike_key(name)
    for other in (other for other in taken if lookalike_key(other) == alike):
        if name_key(other) == name_key(name) or not (typed in stored and other in stored):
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
