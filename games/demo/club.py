"""A made-up club and its season, played through the real services."""

from collections.abc import Sequence
from datetime import date, timedelta
from random import Random
from uuid import UUID, uuid4

from django.db import transaction
from django.utils import timezone

from games import limits
from games.clubs.services.settings import change_settings
from games.demo import plausible_deal
from games.ledger import Ledger
from games.models import Group, Session
from games.players.services import groups
from games.rules import GAMES
from games.table.services import deals, sessions
from games.tournaments.formats import USUAL_PENALTY
from games.tournaments.services import entrants, rounds, setup, tables
from games.tournaments.services.changing import sessions_of

NAME = "Les Amis du Petit au Bout"
CUP = "Coupe du club"
EVENINGS = 16
# Each member's skill, and how many evenings in ten they come.
MEMBERS = {
    "Odile": (0.9, 9),
    "Marcel": (0.6, 9),
    "Chloé": (0.5, 8),
    "Karim": (0.3, 8),
    "Hélène": (0.1, 9),
    "Jean-Luc": (0.0, 7),
    "Inès": (-0.2, 7),
    "Bruno": (-0.4, 9),
    "Émile": (-0.6, 6),
    "Margot": (-0.8, 6),
}
# The evenings follow these in turn: for each table, its game, its players and its deals.
PROGRAMMES = (
    (("tarot", 5, 15), ("barbu", 4, 28)),
    (("tarot", 4, 16), ("tarot", 4, 12), ("poker_joker", 2, 6)),
    (("barbu", 4, 28), ("poker_joker", 2, 8)),
    (("tarot", 5, 15), ("tarot", 3, 9), ("poker_joker", 2, 6)),
)


@transaction.atomic
def add_club(seed: int = 78, evenings: int = EVENINGS) -> Group:
    """One evening a week and a tournament, up to today, when a table is still playing."""
    random, today = Random(seed), timezone.localdate()
    group = groups.start_group(NAME)
    # The season opens with the first evening, so that it is whole on any day of the year.
    change_settings(group, NAME, (today - timedelta(weeks=evenings)).month)
    for evening in range(evenings):
        day = today - timedelta(weeks=evenings - evening)
        present = _arrivals(random)
        for game, players, length in PROGRAMMES[evening % len(PROGRAMMES)]:
            names, present = present[:players], present[players:]
            sessions.set_finished(_play(random, group, game, names, length, day), True)
    _play_tournament(Random(seed), group, today - timedelta(days=3))
    present = _arrivals(random)
    sessions.set_finished(_play(random, group, "tarot", present[:4], 8, today), True)
    _play(random, group, "tarot", present[4:9], 7, today)
    return group


def play_deals(random: Random, session: Session, count: int, skills: Sequence[float] = ()) -> None:
    """Adds plausible deals to a session, fewer than `count` if the game ends first."""
    ledger = Ledger(session)
    for _ in range(count):
        if ledger.is_complete:
            return
        deal_id = UUID(int=random.getrandbits(128), version=4)
        ledger = deals.add_deal(session, deal_id, plausible_deal(random, ledger, skills)).ledger


def _arrivals(random: Random) -> list[str]:
    """The members, with the regulars likelier to come first and so to get a seat."""
    return sorted(MEMBERS, key=lambda name: -MEMBERS[name][1] * random.uniform(0.3, 1))


def _play(
    random: Random, group: Group, game: str, names: Sequence[str], length: int, day: date
) -> Session:
    session = sessions.start_session(GAMES[game], names, group=group, played_on=day)
    play_deals(random, session, length, [MEMBERS[name][0] for name in names])
    return session


def _play_tournament(random: Random, group: Group, day: date) -> None:
    """Everyone comes. One player is late, and one table keeps its score on paper."""
    tournament = setup.create_tournament(
        GAMES["tarot"], list(MEMBERS), rounds=3, deals=4, title=CUP, group=group, played_on=day
    )
    entrants.give_penalty(tournament, uuid4(), len(MEMBERS) - 1, USUAL_PENALTY, "En retard")
    for number in range(1, tournament.round_count + 1):
        rounds.start_round(tournament, number, seed=random.getrandbits(64))
        if number == 2:
            tables.enter_totals(tournament, number, 1, [212, -148, 36, -100])
        for session in sessions_of(tournament, number).filter(finished_at=None).order_by("pk"):
            skills = [MEMBERS[name][0] for name in Ledger(session).names]
            play_deals(random, session, limits.DEALS_IN_SESSION, skills)  # until the table ends
    rounds.finish(tournament)
