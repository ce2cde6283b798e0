"""Names short enough for a column, of which no two can be taken for each other.

static/js/web/short-names.js does the same on the phone, and a test holds the two equal.
"""

import re
from collections import Counter
from collections.abc import Sequence

# What a reader sees as one letter: a flag, or a character with its accents and joined emoji.
_LETTER = re.compile(
    "[\U0001f1e6-\U0001f1ff]{2}"
    "|.(?:[\u0300-\u036f\ufe0f\u20e3\U0001f3fb-\U0001f3ff\U000e0020-\U000e007f]|\u200d.)*"
)


def short_names(names: Sequence[str], length: int = 0) -> list[str]:
    """Each name whole if it fits, or else in the first short form that suits no other name.

    If no such form fits, the shortest is used, and the page lets it wrap. Without a `length`,
    names are made to fit a phone with one column for each.
    """
    length = length or max(6, min(12, 36 // max(len(names), 1)))
    if all(len(name) <= length for name in names):
        return list(names)
    forms = [_forms(name) for name in names]
    suited = Counter(key for own in forms for key in _suiting(own))
    return [
        min(
            [name, *(form for form in own if suited[_key(form)] == 1)],
            key=lambda form: max(length, len(_LETTER.findall(form))),
        )
        for name, own in zip(names, forms, strict=True)
    ]


def _forms(name: str) -> list[str]:
    """The ways to write the name, the most natural first."""
    *before, last = re.split("([ -]+)", name)
    initials = "".join(_cut(part, 1) if part.strip(" -") else part for part in before)
    forms = [name]
    if " " in before:
        first, rest = name.split(" ", 1)
        # Marie D., Marie, M. Dupont, M. Dup.
        forms += [f"{first} {_cut(rest, 1)}", first, initials + last, initials + _cut(last, 3)]
    if before:
        forms += [initials + _cut(last, kept) for kept in range(1, len(last) + 1)]  # J.-C., J.-Ch.
    else:
        forms += [_cut(name, kept) for kept in range(len(name), 2, -1)]  # Christ., Chris.
    return forms


def _suiting(forms: list[str]) -> set[str]:
    """The keys that could mean this name: those of its forms, and any start of the whole."""
    whole = _key(forms[0])
    return {*map(_key, forms), *(whole[:end] for end in range(len(whole)))}


def _cut(word: str, kept: int) -> str:
    letters = _LETTER.findall(word)
    return word if len(letters) <= kept else "".join(letters[:kept]).rstrip(" -.") + "."


def _key(form: str) -> str:
    """A full stop or a capital is too little to tell two players apart."""
    return re.sub("[ .-]", "", form.lower())
