"""Two people keep the same sheet: each hand counts once, and nothing goes without a word."""

import pytest
from playwright.sync_api import expect

from games.models import Role, Session
from games.table.services import deletion, house_rules, sessions
from tests.browser.phone import check_page, wait_until
from tests.browser.scorer import Scorer, stored, takers
from tests.factories import GARDE, SessionFactory, add_deal, sheet_url


def expect_answers_in_sight(scorer, *answers):
    buttons = scorer.page.locator("#question .actions button")
    expect(buttons).to_have_text(list(answers))
    for button in buttons.all():
        expect(button).to_be_in_viewport(ratio=1)


def test_a_hand_saved_elsewhere_before_the_first_tap_counts_once(new_scorer):
    session = SessionFactory()
    scorer = new_scorer(session)
    scorer.open(0)
    add_deal(session)
    expect(scorer.page.locator("#context")).to_contain_text("Deal 1 · Alice · Garde · made by 6")
    expect(scorer.page.locator("#entry-title")).to_have_text("Deal 1")
    scorer.choose(contract="garde", bouts=2)
    scorer.type(4, 7)
    scorer.save_and_close()
    scorer.expect_question("already saved this hand, as deal 1. It counts once.")
    scorer.expect_totals("+186", "−62", "−62", "−62")
    assert len(stored(session)) == 1

    scorer.press("Another hand: add it")
    scorer.expect_totals("+372", "−124", "−124", "−124")
    scorer.expect_waiting(0)
    assert [entry.dealer for entry in stored(session)] == [0, 1]


def test_a_closed_form_keeps_its_entries_until_the_player_clears_them(new_scorer):
    session = SessionFactory()
    scorer = new_scorer(session)
    scorer.open(0)
    scorer.choose(contract="garde_sans")
    scorer.follow("Close")
    add_deal(session)
    expect(scorer.page.locator("#rows li")).to_have_count(1)

    scorer.open(1)
    expect(scorer.chip("contract", "garde_sans")).to_be_checked()
    scorer.press("Same hand: clear")
    expect(scorer.chip("contract", "garde_sans")).not_to_be_checked()
    expect(scorer.chip("taker", 1)).to_be_checked()
    scorer.choose(contract="garde", bouts=2)
    scorer.type(4, 7)
    scorer.save_and_close()
    scorer.expect_totals("+124", "+124", "−124", "−124")


def test_every_deal_saved_meanwhile_is_shown_with_the_answers_in_sight(new_scorer):
    session = SessionFactory()
    scorer = new_scorer(session, failing_requests=True)
    scorer.go_offline()
    scorer.play_garde(taker=3, points="50")
    for taker in (0, 1, 2, 0, 1):
        add_deal(session, GARDE | {"taker": taker})

    scorer.go_online()
    expect(scorer.page.locator("#question .version")).to_have_count(7)
    expect(scorer.page.locator(".sums li b")).to_have_text(["+118", "+118", "−130", "−106"])
    expect_answers_in_sight(scorer, "Same hand: drop mine", "Count them all")
    check_page(scorer.page)
    for _ in range(3):
        scorer.press("Move earlier")
    scorer.press("Count them all")
    scorer.expect_waiting(0)
    assert takers(session) == [0, 1, 3, 2, 0, 1]
    assert [entry.dealer for entry in stored(session)] == [0, 1, 2, 3, 0, 1]


def test_a_missed_deal_that_two_phones_insert_counts_once(new_scorer):
    session = SessionFactory()
    later = add_deal(session, GARDE | {"taker": 1})
    scorer = new_scorer(session, failing_requests=True)
    scorer.go_offline()
    scorer.show_deal(1)
    scorer.tap("#insert")
    scorer.choose(taker=0, contract="garde", bouts=2)
    scorer.type(4, 7)
    scorer.save_and_close()
    add_deal(session, before=later.id, redeal=True)

    scorer.go_online()
    scorer.expect_question("already saved this hand, as deal 1")
    assert takers(session) == [0, 1]


def test_a_double_tap_answers_once_and_undo_brings_back_what_was_dropped(new_scorer):
    session = SessionFactory()
    scorer = new_scorer(session, failing_requests=True)
    scorer.go_offline()
    scorer.play_garde(taker=1)
    scorer.play_garde(taker=2)
    add_deal(session)
    add_deal(session, GARDE | {"taker": 3})

    scorer.go_online()
    scorer.expect_question("Are they all different hands?")
    scorer.double_tap(scorer.page.get_by_role("button", name="Same hands: drop mine"))
    scorer.expect_totals("+124", "−124", "−124", "+124")
    scorer.press("Undo")
    scorer.tap(scorer.page.get_by_role("button", name="Leave out").first)
    scorer.expect_totals("+62", "−186", "+62", "+62")
    scorer.press("Count it")
    scorer.press("Count them all")
    scorer.expect_waiting(0)
    assert takers(session) == [0, 3, 1, 2]
    assert [entry.dealer for entry in stored(session)] == [0, 1, 2, 3]


def test_the_second_to_correct_a_deal_sees_both_and_the_first_is_told(new_scorer):
    session = SessionFactory()
    add_deal(session)
    first, second = (new_scorer(session, failing_requests=True) for _ in range(2))
    for scorer, taker in [(first, 1), (second, 2)]:
        scorer.correct(1)
        scorer.choose(taker=taker)
    first.save_and_close()
    first.expect_waiting(0)
    second.save_and_close()

    expect(second.page.locator("#question .version p")).to_contain_text(["Bruno", "Chloé"])
    expect_answers_in_sight(second, "Keep theirs", "Replace with mine")
    assert takers(session) == [1]
    second.press("Replace with mine")
    first.expect_totals("−62", "−62", "+186", "−62")
    first.expect_question("Someone has changed your correction of deal 1.")


def test_a_refused_deal_does_not_reopen_a_finished_session(new_scorer):
    session = SessionFactory(rules={"contracts": {"pousse": {"base": 25, "multiplier": 2}}})
    scorer = new_scorer(session, failing_requests=True)
    scorer.go_offline()
    scorer.fill_garde()
    scorer.choose(contract="pousse")
    scorer.save_and_close()
    house_rules.change_rules(session, {}, seen=session.revision)
    sessions.set_finished(session, True)

    scorer.go_online()
    scorer.press("Reopen and add it")
    scorer.expect_question("The server did not take this change.")
    assert Session.objects.get().finished_at
    expect(scorer.page.locator("#result")).to_be_hidden()


def test_undoing_ones_own_correction_in_the_history_raises_no_notice(new_scorer):
    session = SessionFactory()
    add_deal(session)
    scorer = new_scorer(session, failing_requests=True)
    scorer.correct(1)
    scorer.choose(taker=1)
    scorer.save_and_close()
    scorer.expect_waiting(0)
    scorer.page.goto(f"{sheet_url(session)}history")
    wait_until(scorer.page, "!JSON.stringify(localStorage).includes('corrected')")
    scorer.tap("[action$='/2/restore'] button")
    scorer.page.goto(sheet_url(session))
    Scorer(scorer.page).go_offline()
    scorer.expect_totals("+186", "−62", "−62", "−62")
    expect(scorer.page.locator("#question")).to_be_empty()


def test_a_question_about_the_first_session_shows_on_its_rematch(new_scorer):
    session = SessionFactory()
    scorer = new_scorer(session, failing_requests=True)
    scorer.go_offline()
    scorer.play_garde()
    scorer.choose_from_menu("Finish the session")
    scorer.press("Rematch")
    sessions.set_finished(session, True)

    scorer.page.context.set_offline(False)
    scorer.page.wait_for_url(lambda url: sheet_url(session) not in url)
    scorer.tap(scorer.page.get_by_text("Needs your answer"))
    scorer.press("Reopen and add it")
    expect(scorer.page.locator("#winners")).to_have_text("Alice wins")
    scorer.expect_waiting(0)
    assert takers(session) == [0]


@pytest.mark.parametrize("is_deleted", [False, True])
def test_a_television_comes_back_from_a_rematch_started_by_mistake(new_phone, is_deleted):
    session = SessionFactory()
    add_deal(session)
    sessions.set_finished(session, True)
    screen = new_phone(f"{sheet_url(session, Role.VIEW)}display", failing_requests=True)
    rematch = sessions.start_rematch(session)
    expect(screen.get_by_role("heading")).to_contain_text("Deal 1")
    if is_deleted:
        deletion.delete_session(rematch)
    else:
        sessions.set_finished(session, False)
    expect(screen.get_by_role("listitem").first).to_contain_text("+186")
