"""Which of a group's players a name from elsewhere stands for: a file, a list, another sheet.

`together` lists names that shared a table or a roster, and so are different people.
"""

import re
from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass

from django.http import QueryDict

from games.parsing.text import letters_key, lookalike_key, name_key
from games.players.members import Member
from games.rules.outcome import Problem, Refused

MOST_SUGGESTIONS = 3

Together = Sequence[Collection[str]]


@dataclass
class Match:
    """A row of players/picker.html."""

    name: str
    member: Member | None  # None for a new player
    suggestions: list[Member]
    is_open: bool  # someone is suggested, and the person has not answered
    new_name: str = ""  # where the page lets a new player take another name
    problem: str = ""

    @property
    def field(self) -> str:
        # A multipart form does not give these characters back in a field's name.
        return "player." + re.sub(r'["\\]', "_", self.name)


def read_matches(
    names: Sequence[str], known: Sequence[Member], answers: QueryDict, together: Together = ()
) -> list[Match]:
    """An answer is a member's name, or the name itself for a new player."""
    recognised, suggestions = _compare(names, known, together)
    by_key = {name_key(member.name): member for member in known}
    rows = []
    for name in names:
        row = Match(name, recognised.get(name), suggestions.get(name, []), name in suggestions)
        # The list of all members comes after the suggestions, under the same name, and wins.
        given = [answer for answer in answers.getlist(row.field) if answer.strip()]
        if given:
            row.member, row.is_open = by_key.get(name_key(given[-1])), False
            if not row.member and name_key(given[-1]) != name_key(name):
                raise Refused(Problem("no_such_member", row.field, {"name": given[-1][:60]}))
        elif row.field in answers:
            row.member = None
        rows.append(row)
    return rows


def recognise(
    names: Sequence[str], known: Sequence[Member], together: Together = ()
) -> dict[str, Member]:
    """Those that need no question: the same name, or one that was matched or merged before."""
    return _compare(names, known, together)[0]


def suggest(
    names: Sequence[str], known: Sequence[Member], together: Together = ()
) -> dict[str, list[Member]]:
    """For the other names, the members who differ only by accents, punctuation or word order."""
    return _compare(names, known, together)[1]


def _compare(
    names: Sequence[str], known: Sequence[Member], together: Together
) -> tuple[dict[str, Member], dict[str, list[Member]]]:
    lists_of: dict[str, set[int]] = defaultdict(set)
    for number, listed in enumerate(together):
        for name in listed:
            lists_of[name].add(number)
    taken: dict[int, set[int]] = defaultdict(set)  # the lists in which each member has a name

    found: dict[str, Member] = {}
    for key, spellings in (
        (name_key, {name_key(one.name): one for one in known}),
        (lookalike_key, {lookalike_key(one.name): one for one in known}),
        (lookalike_key, {lookalike_key(other): one for one in known for other in one.other_names}),
    ):
        for name in (name for name in names if name not in found):
            if (member := spellings.get(key(name))) and not taken[member.pk] & lists_of[name]:
                found[name] = member
                taken[member.pk] |= lists_of[name]

    alike = defaultdict(list)
    for member in known:
        for loose in loose_keys(member.name):
            alike[loose].append(member)
    suggestions = {}
    for name in (name for name in names if name not in found):
        candidates = dict.fromkeys(one for loose in loose_keys(name) for one in alike[loose])
        if free := [one for one in candidates if not taken[one.pk] & lists_of[name]]:
            suggestions[name] = free[:MOST_SUGGESTIONS]
    return found, suggestions


def loose_keys(name: str) -> tuple[str, str]:
    """Names that share one of these may be the same person's."""
    words = sorted(letters_key(word) for word in re.split(r"[\s,.-]+", name) if word)
    return letters_key(name), " ".join(words) or name
