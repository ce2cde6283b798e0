"""A group with something of everything, where every name, title and note is hostile."""

from dataclasses import dataclass
from datetime import timedelta
from uuid import UUID, uuid4

from django.utils import timezone

from games.exchange.choices import read_choices
from games.exchange.services import undoing
from games.exchange.services.plan import plan_for
from games.exchange.services.storing import carry_out
from games.exchange.upload import Upload
from games.ledger import Ledger
from games.links.services import links
from games.models import GROUP_ROLES, Group, Player, Role, Session, Tournament
from games.players.services import groups
from games.rules import GAMES
from games.table.services import deals, sessions
from games.tournaments.services import desk, entrants, rounds, setup
from games.tournaments.services.deletion import delete_tournament
from tests.factories import GARDE, GroupFactory, SessionFactory, add_deal
from tests.tournaments.hall import hand_in_slips, session_at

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
GRID = b"2024-03-14\nAnn;Bob;Cy;Di\n30;-10;-10;-10\n-5;15;-5;-5\n"
PENALTY_ID = UUID(int=1)


@dataclass
class Club:
    group: Group
    playing: dict[str, Session]  # by game, each with a rematch
    finished: Session
    deleted: Session
    alone: Session  # outside the group
    newcomer: Player  # who has played nothing
    other_group: Group
    tournaments: dict[str, Tournament]  # by the state that each is in
    table: Session  # of a tournament, finished by its players and not yet closed


def create_club():
    group = GroupFactory(name=HOSTILE)
    playing = {game: _evening(game, group) for game in GAMES}
    finished, deleted = _evening("tarot", group), _evening("poker_joker", group)
    sessions.set_finished(finished, True)
    Session.objects.filter(pk=deleted.pk).update(deleted_at=timezone.now() - timedelta(days=1))
    for session in playing.values():
        sessions.start_rematch(session)
    newcomer = groups.player_named(group, f"{HOSTILE}new")
    _import(group, GRID)
    undoing.undo(_import(group, b"Eve;Flo;Gus\n40;-20;-20\n"))
    # These links are otherwise made by the first page that needs them.
    for role in GROUP_ROLES:
        links.live_link(group, role)
    for session in group.live_sessions:
        links.live_link(session, Role.EDIT)
    alone, other_group = _evening("poker_joker", None), GroupFactory(name=HOSTILE)
    groups.player_named(other_group, f"{HOSTILE}0")
    return Club(
        group, playing, finished, deleted, alone, newcomer, other_group, *_tournaments(group)
    )


def _import(group, file):
    incoming = Upload(file).read(read_choices({"game": "tarot", "date": "2024-03-14"}))
    return carry_out(plan_for(incoming, group), filename=HOSTILE).record


def _tournaments(group):
    """One in each state that offers buttons of its own."""
    playing, resting, finished, deleted = (_after_one_round(group) for _ in range(4))
    rounds.start_round(playing, 2, seed=0)
    entrants.give_penalty(playing, PENALTY_ID, 1, 10, HOSTILE)
    late = {"dealer": 0, "lineup": [0, 1, 2, 3], "facts": GARDE, "note": HOSTILE}
    session_at(playing).tournament_table.late_deals.create(uuid=uuid4(), **late)
    desk.admit(playing, [f"{HOSTILE}unseated"])
    rounds.finish(finished)
    delete_tournament(deleted)
    tournaments = {
        "tournament": playing,
        "resting tournament": resting,
        "finished tournament": finished,
        "deleted tournament": deleted,
    }
    return tournaments, session_at(resting)


def _after_one_round(group):
    names = [f"{HOSTILE}{seat}" for seat in range(8)]
    tournament = setup.create_tournament(
        GAMES["tarot"], names, rounds=2, minutes=30, title=HOSTILE, group=group
    )
    rounds.start_round(tournament, 1, seed=0)
    add_deal(session_at(tournament), note=HOSTILE)
    sessions.set_finished(session_at(tournament), True)
    hand_in_slips(tournament)
    return tournament


def _evening(game, group):
    seated, rules, facts = TABLES[game]
    names = [f"{HOSTILE}{seat}" for seat in range(seated)]
    session = SessionFactory(game=game, names=names, rules=rules, group=group, title=HOSTILE)
    deals.correct_deal(session, add_deal(session, facts).id, facts, note=HOSTILE)
    add_deal(session, {"manual": [7] * len(Ledger(session).next_turn.lineup)})
    deals.remove_deal(session, add_deal(session, facts).id)
    return session
