"""Which player each name in a file stands for."""

from collections import Counter
from dataclasses import dataclass

from django.http import QueryDict

from games.exchange.grid.questions import Question
from games.exchange.incoming import Incoming
from games.models import Group, Player
from games.parsing import text
from games.players.matching import Match, loose_keys, read_matches, recognise
from games.players.members import Member, members
from games.rules.outcome import Problem, Refused


@dataclass
class Names:
    players: dict[str, Player]  # by each name in the file; those that the group lacks are unsaved
    members: list[Member]
    rows: list[Match]  # for the picker: the names that are not a member's own

    @property
    def matched(self) -> dict[str, Player]:
        return {row.name: self.players[row.name] for row in self.rows if row.member}

    @property
    def respellings(self) -> dict[str, str]:
        """For each name that the file also spells in another way, the spelling to keep."""
        kept: dict[str, str] = {}
        for name, player in self.players.items():
            if name == player.name or player.key not in kept:
                kept[player.key] = name
        return {name: kept[one.key] for name, one in self.players.items() if name != kept[one.key]}

    def check_each_once(self, incoming: Incoming) -> None:
        for listed in incoming.name_lists:
            first: dict[str, str] = {}
            for name in listed:
                player, key = self.players[name], text.name_key(name)
                if first.setdefault(player.key, key) != key:
                    raise Refused(Problem("matched_twice", f"player.{name}", {"name": player.name}))

    @property
    def questions(self) -> list[Question]:
        found = []
        for row in (row for row in self.rows if row.is_open):
            suggested = [member.name for member in row.suggestions]
            params = {"name": row.name, "others": ", ".join(suggested)}
            found.append(
                Question(Problem("name_unsure", row.field, params), [*suggested, row.name])
            )
        return found


def match_names(incoming: Incoming, group: Group | None, answers: QueryDict) -> Names:
    first: dict[str, str] = {}
    spelt = {name: first.setdefault(text.name_key(name), name) for name in incoming.names}
    names = list(first.values())
    together = incoming.grid_names.together if incoming.grid_names else incoming.name_lists
    lists = [[spelt[name] for name in one if name in spelt] for one in together]
    known = members(group) if group else []

    # A new name may also be one that the file more often spells in another way.
    taken = {key for member in known for key in loose_keys(member.name)}
    newcomers: dict[str, Member] = {}
    recognised = recognise(names, known, lists)
    scores = Counter(one.names[n] for one in incoming.sessions for d in one.deals for n in d.lineup)
    for name in sorted(names, key=lambda name: -scores[name]):
        if name not in recognised and taken.isdisjoint(keys := loose_keys(name)):
            taken.update(keys)
            newcomers[name] = Member(-1 - len(newcomers), name, False, 0, None)
    rows = read_matches(names, [*known, *newcomers.values()], answers, lists)

    stored = group.players.in_bulk() if group else {}
    players = {name: _new_player(name, incoming, group) for name in names}
    for row in rows:
        if row.member is newcomers.get(row.name):
            row.member = None
        if row.member:
            players[row.name] = stored.get(row.member.pk) or players[row.member.name]
        elif (own := recognised.get(row.name)) and text.name_key(own.name) == players[row.name].key:
            players[row.name] = stored[own.pk]  # no new player can have a member's name
    shown = [
        row
        for row in rows
        if row.suggestions or (known and text.lookalike_key(row.name) != _looks(row.member))
    ]
    shown.sort(key=lambda row: not row.suggestions)
    return Names({name: players[one] for name, one in spelt.items()}, known, shown)


def _new_player(name: str, incoming: Incoming, group: Group | None) -> Player:
    listed = incoming.group.players.get(name, {}) if incoming.group else {}
    # Undoing an import takes out the players that it added to a group.
    by_hand = {"added_by_hand": False} if group else {}
    return Player(name=name, key=text.name_key(name), **listed | by_hand)


def _looks(member: Member | None) -> str | None:
    return text.lookalike_key(member.name) if member else None
