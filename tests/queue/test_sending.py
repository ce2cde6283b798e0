"""Whatever waits on a phone ends stored, with the organiser, or dropped by someone who saw it."""

import json
from pathlib import Path

import pytest

from games.links.services import links
from games.models import Role, Session
from games.table.services import deals, deletion, sessions
from tests.factories import GARDE, add_deal
from tests.queue.phones import foreign_page
from tests.queue.test_runs import PASSED, PENALTY, dealers, garde, ledger_of, takers


def test_a_whole_queue_goes_out_in_one_request(browsers, phone, session):
    for taker in range(4):
        phone.enter(garde(taker))
    phone.remove(1)
    phone.correct(1, garde(0))
    phone.push("finish")
    requests = browsers.requests
    phone.send()
    assert browsers.requests == requests + 1
    assert (takers(session), dealers(session)) == ([0, 2, 3], [0, 1, 2])
    assert phone.call("waitingIds") == []


def test_a_queue_longer_than_one_request_takes_keeps_its_order(phone, session):
    for number in range(30):
        phone.enter(GARDE | {"points": 41 + number})
    add_deal(session, GARDE | {"points": 68})
    phone.send()
    assert [row.facts["points"] for row in ledger_of(session).deals] == list(range(41, 71))


def test_a_lost_reply_doubles_nothing_and_keeps_a_correction_made_here(phone, session):
    phone.enter()
    phone.send_and_lose_the_reply()
    assert phone.view["waiting"] == 1
    phone.correct(1, garde(1))
    phone.send()
    assert [(row.facts["taker"], row.version) for row in ledger_of(session).deals] == [(1, 2)]
    assert phone.call("waitingIds") == []


def test_a_lost_reply_keeps_a_correction_made_on_another_phone(phone, session):
    phone.enter()
    phone.send_and_lose_the_reply()
    deals.correct_deal(session, ledger_of(session).deals[0].id, garde(3))
    phone.send()
    assert (phone.card, phone.view["totals"]) == (None, [-62, -62, -62, 186])


def test_a_removal_whose_reply_was_lost_is_not_made_again(browsers, session):
    stored = add_deal(session)
    phone = browsers.phone(session)
    phone.remove(1)
    phone.send_and_lose_the_reply()
    deals.restore_deal(session, stored.id)
    phone.send()
    assert (takers(session), phone.view["waiting"]) == ([0], 0)


def test_a_deal_dropped_after_a_lost_reply_is_taken_back(phone, session):
    phone.enter()
    phone.send_and_lose_the_reply()
    phone.remove(1)
    phone.enter(garde(1))
    phone.send()
    assert takers(session) == [1]


def test_a_deal_dropped_after_a_lost_reply_keeps_another_phones_correction(phone, session):
    phone.enter()
    phone.send_and_lose_the_reply()
    phone.correct(1, garde(1))
    phone.remove(1)
    deals.correct_deal(session, ledger_of(session).deals[0].id, garde(3))
    phone.send()
    assert phone.card == "changed"
    phone.answer("drop")
    assert (takers(session), phone.call("waitingIds")) == ([3], [])


def test_a_request_that_arrives_after_its_deal_was_taken_back_stores_nothing(
    browsers, phone, session
):
    phone.enter()
    phone.start_sending()
    delayed = phone.request
    phone.hear(None)
    phone.remove(1)
    phone.send()
    browsers.serve(*delayed)
    assert takers(session) == []


@pytest.mark.parametrize("status", [200, 400, 403, 404, 413, 500, 511, 521])
def test_only_scorekeeper_refuses(phone, session, status):
    phone.enter()
    phone.start_sending()
    phone.hear(foreign_page(status))
    assert (phone.card, phone.view["isCutOff"], phone.view["waiting"]) == (None, False, 1)
    phone.enter(garde(1))
    phone.send()
    assert takers(session) == [0, 1]


def test_two_tabs_that_have_yet_to_hear_of_each_other_lose_no_deal(phone, session):
    tabs = [phone, phone.second_tab()]
    for number in range(40):
        tab = tabs[number % 2]
        tab.enter(PASSED)
        if number % 3 == 0:
            tab.send()
        if number % 7 == 0:
            tab.call("catchUp")
    phone.call("catchUp")
    phone.send()
    assert (len(takers(session)), phone.call("waitingIds")) == (40, [])


def test_a_deleted_session_that_comes_back_takes_what_waited(phone, session):
    deletion.delete_session(session)
    phone.enter()
    phone.send()
    assert phone.view["isCutOff"]
    deletion.undelete_session(session)
    phone.send()
    assert (takers(session), phone.view["isCutOff"]) == ([0], False)


def test_a_sheet_whose_link_has_ended_can_become_a_new_session(browsers, session):
    add_deal(session, garde(1))
    phone = browsers.phone(session)
    links.replace_link(links.live_link(session, Role.SCORE))
    phone.enter()
    phone.send()
    phone.call("startAgain", phone.id)
    phone.send()
    assert [takers(one) for one in Session.objects.order_by("pk")] == [[1], [1, 0]]
    assert phone.call("waitingIds") == []


def test_a_second_tap_on_rematch_makes_no_second_session(phone, session):
    phone.push("finish")
    first = phone.id
    phone.rematch()
    phone.enter()
    phone.id = first
    phone.rematch()
    assert len(phone.view["deals"]) == 1
    phone.send()
    assert [takers(one) for one in Session.objects.order_by("pk")] == [[], [0]]


def test_a_rematch_does_not_overtake_the_end_of_its_session(phone, session):
    phone.push("finish")
    phone.rematch()
    phone.start_sending()
    phone.hear(None)
    assert (phone.request, Session.objects.count()) == (None, 1)


def test_deals_for_a_session_that_was_finished_still_wait_beside_the_rematch(phone, session):
    first = phone.id
    phone.enter()
    phone.push("finish")
    phone.rematch()
    sessions.set_finished(session, True)
    phone.send()
    assert phone.call("waitingIds") == [first]
    phone.id = first
    phone.answer("reopen")
    phone.send()
    assert takers(session) == [0]
    assert ledger_of(session).session.finished_at


def test_a_penalty_that_a_merge_put_further_up_counts_once(browsers, phone, session):
    phone.enter()
    phone.enter(garde(1))
    add_deal(session, PENALTY)
    phone.poll()
    phone.enter(PENALTY)
    phone.send()
    assert (takers(session), phone.card) == ([0, 1, None], "samePenalty")


def test_an_earlier_release_kept_no_ids_and_still_finds_a_renamed_player(browsers):
    """The recorded samples go out in tests/browser/test_upgrade.py."""
    held = json.loads((Path(__file__).parents[1] / "releases/phone/queue.json").read_bytes())
    old = next(value for key, value in held.items() if key.startswith("8ce2a7b2"))
    old["start"]["table"]["players"][0] = "Annie"
    phone = browsers.phone()
    phone.call("hold", {"old:sheet": old, "old:waiting": True})
    phone.send()
    ledger = ledger_of(Session.objects.get())
    assert (ledger.names[0], ledger.totals) == ("Annie", [124, -62, -62])
    assert phone.call("waitingIds") == []
