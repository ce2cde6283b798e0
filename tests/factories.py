"""Sessions and deals for tests, made through the real services."""

import uuid

import factory

from games.links.services import links
from games.models import Group, Role, Session
from games.players.services import groups
from games.rules import GAMES
from games.table.services import deals, sessions

NAMES = ["Alice", "Bruno", "Chloé", "David", "Émile", "Fanny", "Gaspard"]

# (25 + 6) × 2 = 62 a share: +186 for the taker and −62 for each defender.
GARDE = {"taker": 0, "contract": "garde", "bouts": 2, "points": 47}


class GroupFactory(factory.Factory):
    class Meta:
        model = Group

    name = "Le club du jeudi"

    @classmethod
    def _create(cls, model_class, **arguments):
        return groups.start_group(**arguments)


class SessionFactory(factory.Factory):
    """Also takes `rules`, `playing`, `group`, `title` and `played_on`."""

    class Meta:
        model = Session

    class Params:
        players = factory.LazyAttribute(lambda session: GAMES[session.game].usual_size)

    game = "tarot"
    names = factory.LazyAttribute(lambda session: NAMES[: session.players])

    @classmethod
    def _create(cls, model_class, game, **arguments):
        return sessions.start_session(GAMES[game], **arguments)


def add_deal(session, facts=GARDE, **options):
    return deals.add_deal(session, uuid.uuid4(), facts, **options).stored


def secret_of(target, role=Role.SCORE):
    return links.live_link(target, role).secret


def sheet_url(session, role=Role.SCORE):
    return f"/s/{secret_of(session, role)}/"


def run_url(group, page=""):
    return f"/g/{secret_of(group, Role.RUN_GROUP)}/{page}"


def view_url(group, page=""):
    return f"/g/{secret_of(group, Role.VIEW_GROUP)}/{page}"
