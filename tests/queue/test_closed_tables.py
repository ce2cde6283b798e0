"""What a phone holds for a tournament's table that has closed reaches the organiser."""

import pytest
from django.db import transaction

from games.models import LateDeal, Role
from games.tournaments.services import rounds, tables
from tests.factories import GARDE, add_deal
from tests.queue.test_runs import PENALTY, garde, ledger_of, takers
from tests.tournaments import hall


@pytest.fixture
def tournament(browsers):
    return hall.tournament_of(deals=8)


def test_all_that_waits_for_a_closed_table_reaches_the_organiser_together(browsers, tournament):
    session = hall.session_at(tournament)
    for taker in (3, 2):
        add_deal(session, garde(taker))
    phone, other = (browsers.phone(session, Role.PLAY) for _ in range(2))
    phone.correct(1, garde(1))
    phone.remove(2)
    for points in (47, 48, 49):
        phone.enter(GARDE | {"points": points})
    other.enter()
    tables.close(tournament, 1, 1, seen=None)
    phone.send_and_lose_the_reply()
    phone.send()
    other.send()
    assert (phone.card, other.card, phone.view["waiting"]) == ("kept", "sameHands", 0)
    assert (takers(session), LateDeal.objects.count()) == ([3, 2], 5)
    hall.decide(tournament, session, use=True)
    assert (takers(session), ledger_of(session).totals[0]) == ([1, 0, 0, 0], -62 + 186 + 192 + 198)


@pytest.mark.parametrize("is_closed_in_backup", [True, False])
def test_what_a_restore_took_from_the_organiser_goes_back(
    browsers, tournament, is_closed_in_backup
):
    session = hall.session_at(tournament)
    add_deal(session, garde(3))
    phone, other = (browsers.phone(session, Role.PLAY) for _ in range(2))
    phone.correct(1, garde(1))
    phone.enter()
    backup = transaction.savepoint()
    tables.close(tournament, 1, 1, seen=None)
    if is_closed_in_backup:
        backup = transaction.savepoint()
    phone.send()
    phone.answer("ok")
    other.poll()
    transaction.savepoint_rollback(backup)
    assert not LateDeal.objects.exists()
    for one in (phone, other):
        one.poll()
    for one in (phone, other):
        one.send()
        assert (one.card, one.call("waitingIds")) == (None, [])
    assert (takers(session), LateDeal.objects.count()) == ([3], 2)
    hall.decide(tournament, session, use=True)
    assert takers(session) == [1, 0]


def test_a_late_deal_that_was_taken_back_is_not_sent_again(browsers, tournament):
    session = hall.session_at(tournament)
    phone, other = (browsers.phone(session, Role.PLAY) for _ in range(2))
    phone.enter()
    tables.close(tournament, 1, 1, seen=None)
    phone.send_and_lose_the_reply()
    other.poll()
    phone.remove(1)
    phone.send()
    other.poll()
    other.send()
    assert not LateDeal.objects.filter(decided=False).exists()


@pytest.mark.parametrize("role", [Role.PLAY, Role.EDIT])
def test_all_that_waits_for_an_undone_round_reaches_the_organiser(browsers, tournament, role):
    session = hall.session_at(tournament)
    phone = browsers.phone(session, role)
    phone.enter()
    phone.enter(garde(1))
    phone.push("finish")
    rounds.undo_round(tournament, 1)
    phone.send()
    assert (phone.card, takers(session)) == ("kept", [])
    assert [(late.facts["taker"], late.dealer) for late in LateDeal.objects.order_by("pk")] == [
        (0, 0),
        (1, 1),
    ]


def test_an_organiser_who_also_plays_keeps_the_organisers_link(browsers, tournament):
    session = hall.session_at(tournament)
    desk = browsers.phone(session, Role.EDIT)
    desk.second_tab().open(session, Role.PLAY)
    desk.call("catchUp")
    desk.enter(PENALTY)
    desk.send()
    assert (desk.card, takers(session)) == (None, [None])
