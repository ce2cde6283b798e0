"""Which player each name in a file stands for."""

import re
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass

from games.exchange.incoming import Incoming
from games.models import Group, Player
from games.parsing import text
from games.rules.outcome import Problem, Refused

MOST_CANDIDATES = 10


@dataclass
class NameMatch:
    """A name that differs from other players' only by accents or punctuation."""

    name: str
    candidates: list[Player]
    chosen: Player | None = None  # None for a new player

    @property
    def field(self) -> str:
        # A multipart form does not give these characters back in a field's name.
        return "player." + re.sub(r'["\\]', "_", self.name)

    def choose(self, answer: str | None) -> None:
        """The answer is a candidate's name, or this name itself for a new player."""
        choices = {player.name: player for player in self.candidates} | {self.name: None}
        if not answer:
            first, *others = self.candidates
            self.chosen = first if first.pk and not others else None
        elif answer in choices:
            self.chosen = choices[answer]
        else:
            raise Refused(Problem("unknown_choice", self.field, {"expected": ", ".join(choices)}))


def find_players(
    incoming: Incoming, group: Group | None, answers: Mapping[str, str]
) -> tuple[dict[str, Player], list[NameMatch]]:
    """A player for each name, unsaved if the group lacks them, and the matches that are offered."""
    keys = {name: text.name_key(name) for name in dict.fromkeys(incoming.names)}
    roster = incoming.group.players if incoming.group else {}
    # Two names at one table, or on one roster, are two people.
    lists: dict[str, set[int]] = defaultdict(set)
    for number, names in enumerate([roster, *(one.names for one in incoming.played)]):
        for name in names:
            lists[keys[name]].add(number)
    known = {player.key: player for player in group.players.order_by("pk")} if group else {}
    by_letters = defaultdict(list)
    for player in known.values():
        by_letters[text.letters_key(player.name)].append(player)

    matches = []
    for name, key in keys.items():
        if key in known:
            continue
        alike = by_letters[text.letters_key(name)]
        candidates = [one for one in alike[:MOST_CANDIDATES] if not lists[one.key] & lists[key]]
        looks = text.lookalike_key(name)
        found = next((one for one in candidates if text.lookalike_key(one.name) == looks), None)
        if candidates and not found:
            matches.append(match := NameMatch(name, candidates))
            match.choose(answers.get(match.field))
            found = match.chosen
        if found:
            lists[found.key] |= lists[key]
        else:
            alike.append(found := Player(name=name, key=key, retired=roster.get(name, False)))
        known[key] = found
    return {name: known[key] for name, key in keys.items()}, matches
