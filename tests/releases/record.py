"""Records what this release stores, for every later one to open: python -m tests.releases.record"""

import json
import os
import tempfile
from datetime import date
from pathlib import Path
from uuid import uuid4

import django

from scorekeeper import __version__

FOLDER = Path(__file__).parent / __version__


def play():
    from games.players.services import roster
    from games.table.services import deals, house_rules, seats, sessions
    from tests.factories import GARDE, GroupFactory, SessionFactory, add_deal

    group = GroupFactory()
    evening = {"group": group, "played_on": date(2026, 12, 17)}

    tarot = SessionFactory(title="Tarot de Noël", **evening)
    add_deal(tarot, note="Belle main")
    add_deal(tarot, {"passed": "petit_sec"})
    deals.remove_deal(tarot, add_deal(tarot, GARDE | {"taker": 3}).id)
    house_rules.change_rules(tarot, {"misere": 10}, seen=tarot.revision)
    seats.arrive(tarot, "Émile", 3, playing=5, seen=tarot.revision)
    at_five = GARDE | {"taker": 4, "partner": 1, "poignees": [{"size": "simple"}], "miseres": [2]}
    deals.correct_deal(tarot, add_deal(tarot, at_five).id, at_five | {"points": 47.5})
    add_deal(tarot, {"manual": [0, -30, 0, 0, 0]})

    barbu = SessionFactory(game="barbu", rules={"doubling": True}, **evening)
    doubles = [[1, 0], [1, 2], [1, 3], [2, 0], [0, 2]]
    add_deal(barbu, {"contract": "no_queens", "queens": [1, 0, 1, 2], "doubles": doubles})
    add_deal(barbu, {"contract": "domino", "order": [2, 0, 3, 1]})

    poker_joker = SessionFactory(game="poker_joker", names=["Alice", "Fanny"], **evening)
    hands = [{"grid": ["11111111"] * 4}, {"combinations": {"paire": 3, "quinte": 1}}]
    add_deal(poker_joker, {"hands": hands})
    sessions.set_finished(poker_joker, True)
    roster.set_retired(group.players.get(name="Fanny"), True)
    return group, [tarot, barbu, poker_joker]


def run_club():
    """Newer house rules, a championship, a tournament and an import."""
    from games.clubs.services.settings import set_ranking
    from games.tournaments.services import desk, entrants, rounds
    from tests.exchange.storing.files import evening, export, imported
    from tests.factories import GARDE, GroupFactory, SessionFactory, add_deal
    from tests.tournaments.hall import hand_in_slips, session_at, tournament_of

    club = GroupFactory(name="Les Amis du Petit")
    set_ranking(club, {"worth": "places", "best": 15})
    imported(export(evening(14, 20)), club)
    rules = {"share_rounding": 10, "after_passed": "same_dealer"}
    add_deal(SessionFactory(group=club, rules=rules, played_on=date(2026, 12, 17)))

    tournament = tournament_of(
        8, group=club, played_on=date(2026, 12, 18), fee=800, prizes=["Un jambon"]
    )
    desk.set_paid(tournament, 0, True)
    hand_in_slips(tournament)
    rounds.start_round(tournament, 2)
    add_deal(session_at(tournament, number=2), GARDE)
    entrants.give_penalty(tournament, uuid4(), 0, 100, "En retard")
    return club, tournament


def record():
    from django.core.management import call_command
    from django.db import connection

    from games.exchange.json_export import group_json, session_json
    from games.ledger import Ledger
    from games.models import Role
    from tests.factories import secret_of

    FOLDER.mkdir()  # a release is recorded once
    call_command("migrate", verbosity=0)
    group, played = play()
    links = {session.game: secret_of(session) for session in played}
    links["group"] = secret_of(group, Role.RUN_GROUP)
    club, tournament = run_club()
    links["club"] = secret_of(club, Role.RUN_GROUP)
    links["tournament"] = secret_of(tournament, Role.RUN_TOURNAMENT)
    (FOLDER / "club.json").write_bytes(group_json(club, with_paid=True))
    (FOLDER / "links.json").write_text(json.dumps(links, indent=2) + "\n")
    (FOLDER / "group.json").write_bytes(group_json(group))
    for session in played:
        (FOLDER / f"{session.game}.json").write_bytes(session_json(Ledger(session)))
    connection.cursor().execute("VACUUM INTO %s", [str(FOLDER / "scorekeeper.sqlite3")])


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as data:
        os.environ.pop("DATABASE_URL", None)
        os.environ["SCOREKEEPER_DATA_DIR"] = data
        os.environ["DJANGO_SETTINGS_MODULE"] = "scorekeeper.settings"
        django.setup()
        record()
