"""Two phones have both gone on: each hand counts once, and nothing goes without a word."""

import pytest

from games.ledger import Ledger
from games.models import Session
from games.table.services import deals, history, house_rules, sessions
from tests.factories import GARDE, SessionFactory, add_deal

PASSED = {"passed": "all_passed"}
PENALTY = {"manual": [30, -10, -10, -10]}
KING = {"contract": "barbu", "king_of_hearts": 1}
TRICKS = {"contract": "no_tricks", "tricks": [5, 4, 3, 1]}


def garde(taker):
    return GARDE | {"taker": taker}


def ledger_of(session):
    return Ledger(Session.objects.get(pk=session.pk))


def takers(session):
    """None for a pass or a penalty."""
    rows = ledger_of(session).deals
    return [row.lineup[row.facts["taker"]] if "taker" in row.facts else None for row in rows]


def dealers(session):
    return [row.dealer for row in ledger_of(session).deals]


def test_hands_that_both_phones_have_count_once_around_one_that_only_this_has(phone, session):
    hands = [GARDE, {"taker": 0, "contract": "prise", "bouts": 2, "points": 41}]
    for deal in [PASSED, *hands]:
        phone.enter(deal)
    for deal in hands:
        add_deal(session, deal)
    phone.send()
    assert (takers(session), dealers(session)) == ([None, 0, 0], [0, 1, 2])
    assert phone.view["totals"][0] == ledger_of(session).totals[0] == 186 + 75
    assert phone.card == "sameHands"


def test_two_declarers_who_give_the_king_to_one_player_are_two_hands(browsers):
    session = SessionFactory(game="barbu")
    phone = browsers.phone(session)
    phone.enter(KING, dealer=1, ownDealer=True)
    add_deal(session, KING, dealer=0)
    phone.send()
    assert phone.card == "merge"
    phone.answer("confirm")
    phone.send()
    assert (dealers(session), ledger_of(session).totals) == ([0, 1], [0, -40, 0, 0])


def test_hands_that_the_two_phones_have_in_another_order_count_once(browsers):
    session = SessionFactory(game="barbu")
    phone = browsers.phone(session)
    phone.enter(KING)
    phone.enter(TRICKS)
    for deal, dealer in [(KING, 2), (TRICKS, 1), (KING, 0)]:
        add_deal(session, deal, dealer=dealer)
    phone.send()
    assert (phone.card, phone.view["waiting"]) == ("sameHands", 0)
    assert ledger_of(session).totals == [-10, -48, -6, -2]


def test_passes_on_either_side_of_a_hand_are_two_passes(phone, session):
    phone.enter(PASSED)
    phone.enter()
    add_deal(session)
    add_deal(session, PASSED)
    phone.send()
    phone.answer("confirm")
    phone.send()
    assert takers(session) == [None, 0, None]


def test_a_pass_that_was_another_one_is_given_its_place(phone, session):
    phone.enter(PASSED)
    add_deal(session)
    add_deal(session, PASSED)
    phone.send()
    phone.answer("apart")
    (mine,) = phone.view["card"]["steps"]
    for choice in ("earlier", "earlier", "confirm"):
        phone.answer(choice, mine["id"])
    phone.send()
    assert (takers(session), dealers(session)) == ([None, 0, None], [0, 1, 2])


def test_a_penalty_entered_on_both_phones_counts_once_unless_it_is_another(phone, session):
    add_deal(session, PENALTY)
    phone.poll()
    phone.enter(PENALTY)
    phone.send()
    assert (phone.card, takers(session)) == ("samePenalty", [None])
    phone.answer("apart")
    phone.send()
    assert (phone.card, ledger_of(session).totals[0]) == (None, 60)


def test_one_phone_may_enter_the_same_penalty_twice(phone, session):
    for _ in range(2):
        phone.enter(PENALTY)
        phone.send()
    assert (phone.card, takers(session)) == (None, [None, None])


def test_a_penalty_saved_meanwhile_raises_no_question(phone, session):
    phone.enter()
    add_deal(session, PENALTY)
    phone.send()
    assert (phone.card, phone.view["totals"]) == (None, [216, -72, -72, -72])


def test_the_same_hand_is_known_under_another_number(browsers, session):
    add_deal(session, garde(1))
    penalty = add_deal(session, PENALTY)
    phone = browsers.phone(session)
    phone.enter()
    deals.remove_deal(session, penalty.id)
    add_deal(session)
    phone.send()
    assert (phone.card, takers(session)) == ("sameHands", [1, 0])


def test_a_missed_deal_that_two_phones_insert_counts_once(browsers, session):
    later = add_deal(session, garde(1))
    phone = browsers.phone(session)
    phone.enter(before=str(later.id), follows=None)
    add_deal(session, before=later.id, redeal=True)
    phone.send()
    assert (phone.card, takers(session)) == ("sameHands", [0, 1])


def test_an_insertion_is_not_asked_about_hands_played_since(browsers, session):
    later = add_deal(session, garde(1))
    phone = browsers.phone(session)
    phone.enter(PASSED, before=str(later.id), follows=None, dealer=0)
    add_deal(session, PASSED)
    phone.send()
    assert (phone.card, takers(session)) == (None, [None, 1, None])


def test_a_hand_that_both_mistyped_and_one_corrected_counts_once_as_corrected(phone, session):
    phone.enter()
    phone.correct(1, garde(2))
    add_deal(session)
    phone.send()
    assert takers(session) == [2]


def test_a_question_holds_back_every_deal_and_shows_the_merged_totals(phone, session):
    phone.enter(garde(1))
    phone.enter(garde(2))
    add_deal(session)
    phone.send()
    assert (phone.card, takers(session)) == ("merge", [0])
    assert phone.view["totals"] == [62, 62, 62, -186]
    phone.answer("confirm")
    phone.send()
    assert (takers(session), dealers(session)) == ([0, 1, 2], [0, 1, 2])


def test_dropped_deals_come_back_with_their_question(phone, session):
    phone.enter(garde(1))
    add_deal(session)
    phone.send()
    phone.answer("same")
    assert (phone.card, phone.view["waiting"]) == (None, 0)
    phone.call("undoAnswer")
    assert (phone.card, phone.view["waiting"]) == ("merge", 1)


@pytest.mark.parametrize(("choice", "is_finished"), [("drop", False), ("finish", True)])
def test_an_end_is_asked_about_when_others_have_played_on(phone, session, choice, is_finished):
    phone.enter()
    phone.push("finish")
    add_deal(session)
    add_deal(session, garde(1))
    phone.send()
    assert phone.card == "wentOn"
    assert not ledger_of(session).session.finished_at
    phone.answer(choice)
    phone.send()
    assert bool(ledger_of(session).session.finished_at) == is_finished


def test_a_missed_pass_leaves_a_finished_session_finished(phone, session):
    phone.enter(PASSED)
    phone.enter()
    add_deal(session)
    sessions.set_finished(session, True)
    phone.send()
    assert phone.card == "finished"
    phone.answer("reopen")
    phone.send()
    assert takers(session) == [None, 0]
    assert phone.view["finished"]


def test_a_refused_deal_holds_back_only_itself_and_the_end_and_keeps_its_place(browsers):
    session = SessionFactory(rules={"contracts": {"pousse": {"base": 25, "multiplier": 2}}})
    phone = browsers.phone(session)
    phone.enter(GARDE | {"contract": "pousse"})
    phone.enter(garde(1))
    phone.push("finish")
    house_rules.change_rules(session, {}, seen=session.revision)
    phone.send()
    assert (phone.card, takers(session)) == ("refused", [1])
    assert not ledger_of(session).session.finished_at

    requests = browsers.requests
    phone.send()
    assert browsers.requests == requests
    phone.correct(1, GARDE)
    phone.send()
    assert (phone.card, takers(session), dealers(session)) == (None, [0, 1], [0, 1])
    assert ledger_of(session).session.finished_at


@pytest.mark.parametrize(("choice", "taker"), [("drop", 3), ("insist", 1)])
def test_a_correction_of_a_deal_that_has_changed_is_asked_about(browsers, session, choice, taker):
    stored = add_deal(session)
    phone = browsers.phone(session)
    phone.correct(1, garde(1))
    deals.correct_deal(session, stored.id, garde(3))
    phone.send()
    assert phone.card == "changed"
    phone.answer(choice)
    phone.send()
    assert (phone.card, takers(session)) == (None, [taker])


def test_a_correction_can_bring_back_a_deal_that_was_removed(browsers, session):
    stored = add_deal(session)
    phone = browsers.phone(session)
    phone.correct(1, garde(1))
    deals.remove_deal(session, stored.id)
    phone.send()
    assert phone.card == "removed"
    phone.answer("insist")
    phone.send()
    assert (phone.card, takers(session)) == (None, [1])


def test_an_overwritten_correction_can_be_put_back(browsers, session):
    add_deal(session)
    phone = browsers.phone(session)
    phone.correct(1, garde(1))
    phone.send()
    history.restore(session, 2, seen=2)
    phone.poll()
    assert phone.card == "overwritten"
    phone.answer("putBack")
    phone.send()
    assert takers(session) == [1]


@pytest.mark.parametrize("is_answered", [False, True])
def test_a_hand_that_a_merge_put_ahead_of_an_open_form_counts_once(phone, session, is_answered):
    opened_behind = phone.enter(garde(1))
    add_deal(session)
    phone.poll()
    if is_answered:
        phone.answer("confirm")
    phone.enter(follows=opened_behind)
    if not is_answered:
        phone.answer("confirm")
    phone.send()
    assert sorted(takers(session)) == [0, 1]
