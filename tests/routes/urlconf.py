"""Every route of the site, and real values for its parameters."""

from dataclasses import dataclass
from itertools import product
from urllib.parse import unquote

from django.urls import Resolver404, URLResolver, get_resolver, resolve, reverse

from games.models import Group, Session, Tournament
from games.rules import GAMES
from tests.routes.club import PENALTY_ID

# By the first letter of an address: /g/ or /api/v1/groups/.
OPENED_BY = {"s": Session, "g": Group, "t": Tournament}


@dataclass(frozen=True)
class Route:
    name: str
    pattern: str
    parameters: tuple[str, ...]

    @property
    def opens(self):
        """What the secret in its address opens, if it has one."""
        if "secret" not in self.parameters:
            return None
        return OPENED_BY[self.pattern.removeprefix("api/v1/")[0]]

    def paths(self, values):
        """Nothing if a parameter is unknown here: the pages' own links may still lead to it."""
        for chosen in product(*(values.get(name, ()) for name in self.parameters)):
            yield reverse(self.name, kwargs=dict(zip(self.parameters, chosen, strict=True)))


def all_routes(resolver=None, prefix="", inherited=()):
    for entry in (resolver or get_resolver()).url_patterns:
        pattern = prefix + str(entry.pattern)
        parameters = (*inherited, *entry.pattern.regex.groupindex)
        if isinstance(entry, URLResolver):
            yield from all_routes(entry, pattern, parameters)
        else:
            assert entry.name, f"Name the route {pattern}"
            yield Route(entry.name, pattern, parameters)


def route_name(path):
    try:
        return resolve(unquote(path)).url_name
    except Resolver404:
        return None


def parameter_values(club, session, secret):
    players = list(club.group.players.order_by("pk").values_list("pk", flat=True))
    return {
        "secret": [secret],
        "game": list(GAMES),
        "deal_id": list(session.deals.order_by("place").values_list("uuid", flat=True)),
        "revision": [2, session.revision],
        "session_id": [session.uuid, club.deleted.uuid, club.alone.uuid],
        "player_id": [players[0], club.newcomer.pk],
        "kept_id": [players[1]],
        "group_id": [club.other_group.pk],
        "import_id": list(club.group.imports.order_by("pk").values_list("uuid", flat=True)),
        "tournament_id": [tournament.uuid for tournament in club.tournaments.values()],
        "number": [1, 2],
        "table": [1],
        "index": [1],
        "penalty_id": [PENALTY_ID],
    }
