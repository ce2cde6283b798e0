"""A group with something of everything, where every name, title and note is hostile."""

from dataclasses import dataclass
from datetime import timedelta

from django.utils import timezone

from games.ledger import Ledger
from games.models import Group, Session
from games.rules import GAMES
from games.services import deals, groups, sessions
from tests.factories import GARDE, GroupFactory, SessionFactory, add_deal

# A formula, a tag, a way out of an attribute, and format placeholders.
HOSTILE = "=<xss>\"' xss=1 %s{0}&"
HANDS = [
    {"grid": ["11111111", "01111101", "10110100", "10010111"]},
    {"combinations": {"paire": 3, "brelan": 2, "carre": 1, "quinte": 1, "rangee": 0}},
]
SALADE = {
    "contract": "salade",
    "tricks": [4, 3, 3, 3],
    "hearts": [4, 3, 3, 3],
    "queens": [1, 1, 1, 1],
    "ace_of_hearts": 0,
    "king_of_hearts": 1,
    "second_last_trick": 2,
    "last_trick": 3,
    "declarer": 0,
    "doubles": [[1, 0]],
}
EXTRAS = {"partner": 1, "poignees": [{"size": "simple", "by": 2}], "miseres": [3]}
# By game: how many sit at the table, their house rules, and a deal.
TABLES = {
    "tarot": (6, {"misere": 10}, GARDE | EXTRAS),
    "barbu": (4, {"doubling": True}, SALADE),
    "poker_joker": (2, {"adjacent": True}, {"hands": HANDS}),
}


@dataclass
class Club:
    group: Group
    playing: dict[str, Session]  # by game, each with a rematch
    finished: Session
    deleted: Session
    alone: Session  # outside the group


def found_club():
    group = GroupFactory(name=HOSTILE)
    playing = {game: _evening(game, group) for game in GAMES}
    finished, deleted = _evening("tarot", group), _evening("poker_joker", group)
    sessions.set_finished(finished, True)
    Session.objects.filter(pk=deleted.pk).update(deleted_at=timezone.now() - timedelta(days=1))
    for session in playing.values():
        sessions.start_rematch(session)
    groups.player_named(group, f"{HOSTILE}new")
    return Club(group, playing, finished, deleted, _evening("poker_joker", None))


def _evening(game, group):
    seated, rules, facts = TABLES[game]
    names = [f"{HOSTILE}{seat}" for seat in range(seated)]
    session = SessionFactory(game=game, names=names, rules=rules, group=group, title=HOSTILE)
    deals.correct_deal(session, add_deal(session, facts).id, facts, note=HOSTILE)
    add_deal(session, {"manual": [7] * len(Ledger(session).next_turn.lineup)})
    deals.remove_deal(session, add_deal(session, facts).id)
    return session
