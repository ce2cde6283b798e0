"""A phone notices a restored backup, and offers once what was lost."""

import json

from django.db import transaction

from games.models import Session
from games.table.services import deals
from tests.factories import GARDE, add_deal
from tests.queue.test_runs import PENALTY, garde, ledger_of, takers


def restore_and_play_on(session, backup, deal):
    transaction.savepoint_rollback(backup)
    add_deal(Session.objects.get(pk=session.pk), deal)


def test_a_restore_played_on_to_the_same_revision_is_noticed(browsers, client, session):
    add_deal(session)
    backup = transaction.savepoint()
    add_deal(session, garde(1))
    phone = browsers.phone(session)
    poll = f"/s/{phone.link['secret']}/poll?revision=2&stamp={session.stamp}"
    assert client.get(poll).status_code == 204
    restore_and_play_on(session, backup, garde(2))
    assert client.get(poll).status_code == 200
    phone.poll()
    assert phone.card == "lost"
    phone.answer("drop")
    assert phone.view["totals"] == ledger_of(session).totals == [124, -124, 124, -124]


def test_after_a_restore_the_phone_offers_what_was_lost_with_what_waited(browsers, session):
    stored = add_deal(session, garde(3))
    backup = transaction.savepoint()
    deals.correct_deal(session, stored.id, GARDE)
    add_deal(session, garde(1))
    phone = browsers.phone(session)
    phone.enter(garde(2))
    restore_and_play_on(session, backup, garde(1))
    add_deal(session, PENALTY)
    requests = browsers.requests
    phone.send()
    assert phone.card == "lostEdit"
    phone.answer("insist")
    phone.send()
    assert (takers(session), phone.call("waitingIds")) == ([0, 1, None, 2], [])
    assert browsers.requests == requests + 2


def test_a_tab_that_lags_does_not_forget_that_a_lost_hand_is_back(browsers, phone, session):
    backup = transaction.savepoint()
    phone.enter()
    phone.send()
    transaction.savepoint_rollback(backup)
    add_deal(Session.objects.get(), GARDE)
    lagging = phone.second_tab()
    lagging.start_fetching()
    lagging.deliver()
    phone.poll()
    phone.send()
    lagging.hear(lagging.response)
    lagging.call("catchUp")
    assert lagging.card is None
    lagging.send()
    assert (takers(session), lagging.call("waitingIds")) == ([0], [])


def test_a_lost_hand_is_not_offered_once_this_phones_copy_stands_for_it(browsers, phone, session):
    backup = transaction.savepoint()
    add_deal(session, GARDE)
    phone.enter()
    phone.poll()
    lagging = phone.second_tab()
    lagging.start_sending()
    lagging.deliver()
    transaction.savepoint_rollback(backup)
    phone.send()
    lagging.hear(lagging.response)
    lagging.answer("ok")
    lagging.poll()
    assert lagging.card is None
    lagging.correct(1, garde(2))
    lagging.send()
    assert (takers(session), lagging.call("waitingIds")) == ([2], [])


def test_a_reply_from_before_a_restore_does_not_double_this_phones_hand(browsers, phone, session):
    backup = transaction.savepoint()
    add_deal(session, GARDE)
    phone.enter()
    lagging = phone.second_tab()
    lagging.start_fetching()
    lagging.deliver()
    transaction.savepoint_rollback(backup)
    phone.send()
    lagging.hear(lagging.response)
    lagging.call("catchUp")
    lagging.poll()
    assert lagging.card is None
    lagging.send()
    assert (takers(session), lagging.call("waitingIds")) == ([0], [])


def test_a_form_that_was_open_across_a_restore_does_not_double_its_hand(browsers, phone, session):
    backup = transaction.savepoint()
    add_deal(session, GARDE)
    phone.poll()
    transaction.savepoint_rollback(backup)
    phone.poll()
    phone.enter(follows=None, dealer=0)
    phone.answer("confirm")
    phone.send()
    assert (takers(session), phone.card) == ([0], "sameHands")


def test_an_old_copy_of_the_page_takes_nothing_back(browsers, phone, session):
    old = json.loads(
        browsers.serve("GET", f"/api/v1/sessions/{phone.link['secret']}?turns=1")["text"]
    )
    phone.enter()
    phone.send()
    assert not phone.call("receive", phone.id, phone.link, old)
    assert (phone.card, len(phone.view["deals"])) == (None, 1)


def test_a_tab_that_lags_does_not_erase_the_only_copy_of_a_sent_hand(browsers, phone, session):
    backup = transaction.savepoint()
    phone.enter()
    lagging = phone.second_tab()
    phone.start_sending()
    phone.deliver()
    restore_and_play_on(session, backup, PENALTY)
    lagging.start_fetching()
    lagging.deliver()
    phone.hear(phone.response)
    lagging.hear(lagging.response)
    phone.call("catchUp")
    phone.poll()
    assert phone.card == "lost"
    phone.answer("confirm")
    phone.send()
    assert (takers(session), phone.call("waitingIds")) == ([None, 0], [])


def test_an_older_copy_in_a_tab_that_lags_brings_back_no_removed_hand(browsers, phone, session):
    backup = transaction.savepoint()
    mistake = add_deal(session)
    lagging = phone.second_tab()
    lagging.start_fetching()
    lagging.deliver()
    deals.remove_deal(session, mistake.id)
    add_deal(session, garde(1))
    phone.poll()
    lagging.hear(lagging.response)
    transaction.savepoint_rollback(backup)
    phone.call("catchUp")
    phone.poll()
    phone.answer("confirm")
    phone.send()
    assert takers(session) == [1]
    assert len([key for key in phone.call("stored") if ":session" in key]) == 1
