"""The form and the queue, used in orders that nobody intends."""

import pytest
from playwright.sync_api import expect

from games.rules import GAMES
from games.table.services.sessions import set_finished
from tests.browser.scorer import Scorer, centre, stored, takers
from tests.factories import SessionFactory, add_deal, sheet_url

LAPTOP = {"width": 1024, "height": 768}


def test_going_back_from_a_correction_leaves_the_waiting_deal_alone(new_scorer):
    session = SessionFactory()
    scorer = new_scorer(session, failing_requests=True)
    scorer.go_offline()
    scorer.play_garde(taker=0)
    scorer.correct(1)
    scorer.page.go_back()
    scorer.play_garde(taker=2)
    scorer.expect_waiting(2)
    scorer.go_online()
    scorer.expect_waiting(0)
    assert takers(session) == [0, 2]


def test_a_second_tab_enters_the_next_deal_and_not_the_same_one(new_scorer):
    session = SessionFactory()
    first = new_scorer(session, viewport=LAPTOP)
    tab = first.page.context.new_page()
    tab.goto(sheet_url(session))
    second = Scorer(tab)
    first.choose(taker=0, contract="garde", bouts=2)
    first.type(4, 7)
    expect(second.field("points")).to_have_value("47")
    first.save()
    second.expect_totals("+186", "−62", "−62", "−62")
    second.choose(taker=2, contract="garde", bouts=2)
    second.type(4, 7)
    second.save()
    first.expect_totals("+124", "−124", "+124", "−124")


@pytest.mark.parametrize(("chosen", "dealer"), [(None, "Alice"), (3, "David")])
def test_a_begun_deal_follows_the_dealer_unless_one_was_chosen(new_scorer, chosen, dealer):
    session = SessionFactory(game="barbu")
    scorer = new_scorer(session)
    title, dealt_by = (scorer.page.locator(f"#entry-{part}") for part in ("title", "dealer"))
    scorer.open("barbu")
    scorer.choose(king_of_hearts=1)
    scorer.save_and_close()
    scorer.open("no_tricks")
    scorer.type(5)
    expect(title).to_have_text("Deal 2 · Tricks")
    expect(dealt_by).to_contain_text("Bruno")
    if chosen:
        scorer.unfold("Note, dealer, players")
        scorer.choose(dealer=chosen)
    scorer.follow("Close")
    scorer.remove(1)
    expect(title).to_have_text("Deal 1 · Tricks")
    expect(dealt_by).to_contain_text(dealer)


@pytest.mark.parametrize("other", ["a penalty", "a missed deal"])
def test_a_begun_deal_moves_down_for_a_row_that_is_not_that_deal(new_scorer, other):
    session = SessionFactory()
    first = add_deal(session)
    scorer = new_scorer(session)
    scorer.open(3)
    scorer.choose(contract="garde_sans")
    scorer.follow("Close")
    if other == "a penalty":
        add_deal(session, {"manual": [30, -10, -10, -10]})
    else:
        add_deal(session, before=first.id)
    expect(scorer.page.locator("#turn")).to_contain_text("Deal 3")

    scorer.open()
    expect(scorer.page.locator("#entry-title")).to_have_text("Deal 3")
    expect(scorer.page.locator("#context")).to_be_empty()
    scorer.choose(bouts=2)
    scorer.type(4, 5)
    scorer.save_and_close()
    scorer.expect_waiting(0)
    assert stored(session)[2].scores == [-116, -116, -116, 348]


@pytest.mark.parametrize("first", ["passed", "played"])
def test_a_late_reply_leaves_the_next_deals_form_alone(new_scorer, first):
    session = SessionFactory()
    scorer, held = new_scorer(session, failing_requests=True), []
    scorer.page.route("**/changes", lambda route: held.append(route), times=1)
    if first == "passed":
        scorer.pass_deal("Petit sec")
    else:
        scorer.play_garde()

    scorer.open(2)
    scorer.choose(contract="prise")
    held[0].continue_()
    scorer.expect_waiting(0)
    expect(scorer.chip("contract", "prise")).to_be_checked()
    scorer.choose(bouts=1)
    scorer.type(4, 4)
    scorer.save_and_close()
    scorer.expect_waiting(0)
    assert stored(session)[1].scores == [32, 32, -96, 32]


def test_a_double_tap_does_not_press_what_comes_next(new_scorer):
    scorer = new_scorer(SessionFactory())
    page = scorer.page
    scorer.double_tap(page.locator(".opener").last)
    expect(page.locator("#entry")).to_be_visible()
    expect(page.locator("#entry .notice.error:visible")).to_have_count(0)


def test_an_open_form_shows_the_scores_of_rules_changed_meanwhile(new_scorer, new_phone):
    session = SessionFactory()
    add_deal(session)
    scorer = new_scorer(session)
    scorer.fill_garde()
    scorer.expect_preview("+186", "−62", "−62", "−62")
    other = new_phone(sheet_url(session) + "house-rules")
    other.locator("[name*=garde][name*=multiplier]").first.fill("3")
    other.get_by_role("button", name="See the new totals").tap()
    other.get_by_role("button", name="Change the rules").tap()
    scorer.expect_preview("+279", "−93", "−93", "−93")


def test_a_deal_that_finds_the_session_finished_can_reopen_it(new_scorer):
    session = SessionFactory()
    scorer = new_scorer(session, failing_requests=True)
    scorer.fill_garde()
    set_finished(session, True)
    scorer.save_and_close()
    scorer.press("Reopen and add it")
    scorer.expect_waiting(0)
    scorer.expect_totals("+186", "−62", "−62", "−62")
    expect(scorer.page.locator("#turn")).to_contain_text("Bruno deals")


def test_a_correction_outlives_a_reload_but_not_closing_it(new_scorer):
    session = SessionFactory()
    address = f"{sheet_url(session)}deals/{add_deal(session).id}/correct"
    scorer = new_scorer(session)
    scorer.page.goto(address)  # a deal's own page leads to the sheet's form
    scorer.wait_until_ready()
    scorer.choose(taker=3)
    scorer.reload()
    expect(scorer.chip("taker", 3)).to_be_checked()
    scorer.follow("Close")
    scorer.expect_toast("Closed without saving")
    scorer.correct(1)
    expect(scorer.chip("taker", 0)).to_be_checked()


def test_a_passed_deal_takes_a_note_and_then_becomes_a_played_one(new_scorer):
    session = SessionFactory()
    add_deal(session, {"passed": "petit_sec"})
    scorer = new_scorer(session)
    scorer.correct(1)
    scorer.unfold("Note, dealer, players")
    scorer.field("note").fill("Bruno again")
    scorer.save()
    expect(scorer.page.locator("#rows p")).to_have_text("1 · Petit secBruno again")
    scorer.correct(1)
    scorer.choose(taker=0, contract="garde", bouts=2)
    scorer.type(4, 7)
    scorer.save()
    scorer.expect_totals("+186", "−62", "−62", "−62")


def test_a_reload_between_two_digits_keeps_the_first(new_scorer):
    scorer = new_scorer(SessionFactory())
    scorer.fill_garde(points="4")
    scorer.reload()
    scorer.type(7)
    expect(scorer.field("points")).to_have_value("47")


def test_a_quick_swipe_misses_no_card(new_scorer):
    scorer = new_scorer(SessionFactory(game="poker_joker"))
    scorer.open()
    cards = scorer.page.locator(".playing-card:visible")
    finger = scorer.page.context.new_cdp_session(scorer.page)
    for kind, card in [("touchStart", 1), ("touchMove", 7)]:
        x, y = centre(cards.nth(card))
        finger.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": x, "y": y}]})
    finger.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    expect(scorer.page.locator("[data-tab='0'] small")).to_have_text("Hidden: 7")


def test_a_double_against_the_second_declarer_is_saved(new_scorer):
    session = SessionFactory(game="barbu", rules=GAMES["barbu"].presets(4)["club"])
    add_deal(session, {"contract": "barbu", "king_of_hearts": 3})
    scorer = new_scorer(session)
    scorer.open("barbu")
    scorer.choose(king_of_hearts=1, **{"doubles.0": 1})
    # The king costs 20, and the double moves that difference once more.
    scorer.expect_preview("+20", "−40", "0", "0")
    scorer.tap("[data-save]")
    scorer.expect_totals("+20", "−40", "0", "−20")
    scorer.expect_waiting(0)
    assert stored(session)[1].scores == [20, -40, 0, 0]
