import re
from random import Random

import pytest
from django.core.management import call_command

from games.demo.club import add_club, play_deals
from games.ledger import Ledger
from games.models import Group
from games.rules import GAMES
from tests.factories import SessionFactory

pytestmark = pytest.mark.django_db

TABLES = [
    (game.key, size, preset)
    for game in GAMES.values()
    for size in {game.sizes[0], game.usual_size, game.sizes[-1]}
    for preset in game.presets(size)
]


def warnings_in(session):
    ledger = Ledger(session)
    return [warning for stored in ledger.deals for warning in ledger.settle(stored).warnings]


def test_it_adds_a_club_and_prints_a_link_that_opens_it(client, capsys):
    call_command("demo", port=8123)
    path = re.search(r"http://localhost:8123(/g/\S+)", capsys.readouterr().out)[1]
    assert client.get(path).context["access"].can_run

    sessions = Group.objects.get().sessions.all()
    assert {session.game for session in sessions} == set(GAMES)
    assert Group.objects.get().tournaments.get().finished_at
    assert sessions.filter(finished_at=None).count() == 1
    assert len({session.played_on for session in sessions}) < len(sessions)
    assert [warning for session in sessions for warning in warnings_in(session)] == []
    assert {sum(Ledger(s).totals) for s in sessions if s.game == "barbu"} == {-780}


def test_the_same_seed_plays_the_same_season():
    first, second = (
        [Ledger(session).totals for session in add_club(evenings=1).sessions.order_by("pk")]
        for _ in range(2)
    )
    assert first == second


@pytest.mark.parametrize(("game", "size", "preset"), TABLES)
def test_plausible_deals_raise_no_warning_under_any_preset(game, size, preset):
    session = SessionFactory(game=game, players=size, rules=GAMES[game].presets(size)[preset])
    play_deals(Random(1), session, 49)
    assert session.deals.count() >= 21
    assert warnings_in(session) == []
