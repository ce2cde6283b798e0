"""The form itself: remarks, drafts, corrections and extras."""

import pytest
from playwright.sync_api import expect

from games.table.services import seats
from tests.browser.phone import check_page
from tests.browser.scorer import expect_totals, stored
from tests.factories import GARDE, SessionFactory, add_deal, sheet_url


def test_blanks_are_named_beside_their_fields(new_scorer):
    session = SessionFactory()
    scorer = new_scorer(session)
    scorer.open(1)
    expect(scorer.page.locator("#verdict")).to_have_text("Still to enter: Contract, Bouts, Points")
    scorer.save()

    expect(scorer.page.locator("[data-slot=contract]")).to_have_text("Still to enter: Contract")
    expect(scorer.chip("contract", "prise")).to_be_focused()
    expect(scorer.page.locator("#said-verdict")).to_contain_text("Still to enter: Contract")
    expect(scorer.chip("taker", 1)).to_be_checked()
    check_page(scorer.page)
    assert stored(session) == []


def test_a_warning_is_read_and_then_overruled(new_scorer):
    scorer = new_scorer(SessionFactory())
    scorer.fill_garde(points="40½")
    expect(scorer.page.locator("[data-slot=points]")).to_contain_text("A half point at four")
    scorer.press("Save anyway")

    scorer.expect_totals("−156", "+52", "+52", "+52")
    expect(scorer.page.locator("#rows")).to_contain_text("to check")


def test_a_warning_out_of_sight_is_repeated_beside_save(new_scorer):
    scorer = new_scorer(SessionFactory(), viewport={"width": 360, "height": 480})
    scorer.fill_garde(points="47½")
    scorer.page.evaluate("scrollTo(0, 0)")
    scorer.chip("taker", 1).dispatch_event("click")
    expect(scorer.page.locator("#verdict")).to_contain_text("A half point at four")


def test_a_refusal_comes_back_to_the_form(new_scorer):
    session = SessionFactory(game="barbu")
    scorer = new_scorer(session, failing_requests=True)
    scorer.page.route("**/preview?*", lambda route: route.abort())
    scorer.open("no_hearts")
    scorer.type(13)
    scorer.choose(ace_of_hearts=1)
    scorer.save()

    slot = scorer.page.locator("[data-slot=ace_of_hearts]")
    expect(slot).to_have_text("Bruno has too few hearts to hold this card.")
    scorer.expect_waiting(0)
    scorer.choose(ace_of_hearts=0)
    scorer.save_and_close()
    scorer.expect_totals("−30", "0", "0", "0")


def hold_preview(scorer, key):
    """Types a key, and gives the request for its preview, which waits as on a slow network."""
    held = []
    scorer.page.route("**/preview?*", lambda route: held.append(route), times=1)
    scorer.type(key)
    for _ in range(300):
        if held:
            break
        scorer.page.wait_for_timeout(50)
    return held[0]


def test_a_key_typed_while_a_preview_is_on_its_way_gets_its_own(new_scorer):
    scorer = new_scorer(SessionFactory())
    scorer.fill_garde(points="")
    slow = hold_preview(scorer, 4)
    scorer.type(7)
    scorer.page.wait_for_timeout(300)
    slow.continue_()
    scorer.expect_preview("+186", "−62", "−62", "−62")


@pytest.mark.parametrize(
    ("ace", "said"),
    [(1, "Bruno has too few hearts to hold this card."), (None, "Still to enter: Ace of hearts")],
)
def test_a_late_preview_does_not_wipe_what_save_said(new_scorer, ace, said):
    scorer = new_scorer(SessionFactory(game="barbu"), failing_requests=True)
    page = scorer.page
    scorer.open("no_hearts")
    if ace:
        scorer.choose(ace_of_hearts=ace)
    late = hold_preview(scorer, 13)
    scorer.save()
    slot = page.locator("[data-slot=ace_of_hearts]")
    expect(slot).to_have_text(said)

    with page.expect_console_message(lambda message: "htmx:sendError" in message.text):
        late.abort()
    page.wait_for_timeout(300)
    expect(slot).to_have_text(said)


def test_a_half_filled_form_survives_a_reload(new_scorer):
    scorer = new_scorer(SessionFactory())
    scorer.open(3)
    scorer.choose(contract="garde_sans")
    scorer.reload()

    scorer.choose(bouts=2)
    scorer.type(4, 5)
    scorer.save_and_close()
    scorer.expect_totals("−116", "−116", "−116", "+348")
    scorer.open(0)
    expect(scorer.chip("contract", "garde_sans")).not_to_be_checked()


def test_saving_twice_adds_one_deal(new_scorer):
    session = SessionFactory()
    scorer = new_scorer(session)
    scorer.fill_garde()
    scorer.page.locator("[data-save]").evaluate("save => { save.click(); save.click() }")

    scorer.expect_totals("+186", "−62", "−62", "−62")
    scorer.expect_waiting(0)
    assert len(stored(session)) == 1


def test_a_row_is_explained_corrected_removed_and_brought_back(new_scorer):
    session = SessionFactory()
    add_deal(session)
    scorer = new_scorer(session)
    page = scorer.page
    scorer.tap("#rows a")
    expect(page.locator("#peek")).to_contain_text("Garde, made by 6 · (25 + 6) × 2")
    check_page(page)

    scorer.press("Correct")
    scorer.expect_preview("+186", "−62", "−62", "−62")
    scorer.type(5, 1)
    check_page(page)
    scorer.save()
    scorer.expect_totals("+210", "−70", "−70", "−70")

    scorer.tap("#rows a")
    scorer.press("Remove")
    scorer.expect_totals("0", "0", "0", "0")
    scorer.press("Undo")
    scorer.expect_totals("+210", "−70", "−70", "−70")


def test_undo_follows_a_save(new_scorer):
    scorer = new_scorer(SessionFactory())
    scorer.play_garde()
    scorer.expect_totals("+186", "−62", "−62", "−62")
    scorer.press("Undo")
    scorer.expect_totals("0", "0", "0", "0")


def test_free_scores_take_a_minus_sign_from_the_keypad(new_scorer):
    scorer = new_scorer(SessionFactory())
    scorer.choose_from_menu("Free scores, penalty")
    scorer.tap(scorer.field("score_1"))
    scorer.type("±", 3, 0)
    scorer.field("note").fill("Fausse donne")
    check_page(scorer.page)
    scorer.save()

    expect(scorer.page.locator("#rows")).to_contain_text("Fausse donne")
    scorer.expect_totals("0", "−30", "0", "0")
    expect(scorer.page.locator("#turn")).to_contain_text("Alice deals")


def test_a_keyboard_alone_enters_a_deal(new_scorer):
    scorer = new_scorer(SessionFactory(), viewport={"width": 1024, "height": 768}, has_touch=False)
    scorer.chip("taker", 0).focus()
    for key in ("Space", "Tab", "ArrowRight", "Tab", "ArrowRight", "ArrowRight", "Tab", "4", "7"):
        scorer.page.keyboard.press(key)
    scorer.page.keyboard.press("Enter")
    scorer.expect_totals("+186", "−62", "−62", "−62")


def test_a_browser_without_javascript_enters_a_deal(new_phone):
    page = new_phone(sheet_url(SessionFactory(game="barbu")), java_script_enabled=False)
    page.locator(".opener[value=no_tricks]").tap()
    for player, tricks in enumerate("543"):
        page.locator(f"[name=tricks_{player}]").fill(tricks)
    page.locator("[data-save]").tap()
    expect_totals(page, "−10", "−8", "−6", "−2")


def test_older_deals_load_on_demand(new_scorer):
    session = SessionFactory()
    for _ in range(30):
        add_deal(session, GARDE)
    scorer = new_scorer(session)
    expect(scorer.page.locator("#rows li")).to_have_count(28)
    scorer.follow("Older deals")
    expect(scorer.page.locator("#rows li")).to_have_count(30)


def test_a_screen_reader_hears_whole_names_the_digits_and_the_verdict(new_scorer):
    names = ["Marie-Christine Dupont", "Marie-Christine Durand", "Chloé", "David"]
    scorer = new_scorer(SessionFactory(names=names))
    page = scorer.page
    scorer.press("Marie-Christine Durand")
    expect(page.get_by_role("radio", name="Marie-Christine Durand")).to_be_checked()
    for name in ("Garde sans", "0 bouts, 56 points needed"):
        scorer.tap(page.get_by_role("radio", name=name, exact=True))
    scorer.type(5, 7)

    expect(page.locator("#said-typed")).to_have_text("Points, Attack, 57")
    said = page.locator("#said-verdict")
    expect(said).to_contain_text("Garde sans · made by 1. Marie-Christine Dupont −104.")
    scorer.field("defence_points").focus()
    page.keyboard.press("Tab")
    expect(scorer.chip("petit_au_bout", "attack")).to_be_focused()


def test_with_large_type_the_whole_keypad_comes_into_reach(new_scorer):
    scorer = new_scorer(SessionFactory(players=5))
    scorer.page.evaluate("document.documentElement.classList.add('large-type')")
    scorer.open(0)
    for name, value in {"partner": 1, "contract": "garde", "bouts": 2}.items():
        scorer.chip(name, value).dispatch_event("click")
    for value in (4, 7, "½"):
        key = scorer.page.locator(f'[data-part=tarot] [data-keypad] [value="{value}"]')
        box = key.bounding_box()
        assert box["y"] + box["height"] <= scorer.page.locator(".pinned").bounding_box()["y"]
        key.dispatch_event("click")


def test_a_bid_stays_in_the_dock_until_it_is_counted_or_discarded(new_scorer):
    scorer = new_scorer(SessionFactory())
    question = scorer.page.get_by_text("Who takes?")
    scorer.open(1)
    scorer.choose(contract="garde")
    scorer.follow("Close")
    scorer.reload()
    expect(question).to_be_hidden()
    check_page(scorer.page)
    scorer.press("Discard: Bruno · Garde: count")
    expect(question).to_be_visible()
    scorer.press("Undo")
    scorer.follow("Close")

    scorer.press("Bruno · Garde: count")
    scorer.choose(bouts=2)
    scorer.type(4, 7)
    scorer.save()
    scorer.expect_totals("−62", "+186", "−62", "−62")
    expect(question).to_be_visible()


def test_back_keeps_half_a_correction_even_while_another_is_made(new_scorer):
    session = SessionFactory()
    for _ in range(2):
        add_deal(session)
    scorer = new_scorer(session)
    scorer.correct(1)
    scorer.choose(taker=1)
    scorer.page.go_back()
    scorer.correct(2)
    scorer.choose(taker=2)
    scorer.save_and_close()
    scorer.reload()

    scorer.press("Correct deal 1: not saved")
    scorer.save_and_close()
    scorer.expect_totals("−124", "+124", "+124", "−124")
    expect(scorer.page.locator("#unfinished")).to_be_hidden()


def test_a_laptop_asks_once_who_takes(new_scorer):
    scorer = new_scorer(SessionFactory(), viewport={"width": 1280, "height": 720})
    expect(scorer.chip("taker", 0)).to_be_visible()
    expect(scorer.page.get_by_text("Who takes?")).to_be_hidden()
    scorer.pass_deal()
    expect(scorer.page.locator("#rows")).to_contain_text("All passed")


@pytest.mark.parametrize("inserted", [False, True])
def test_a_deal_forgotten_before_someone_left_is_entered_with_them(new_scorer, inserted):
    session = SessionFactory()
    add_deal(session)
    session.refresh_from_db()
    seats.leave(session, 3, seen=session.revision)
    if inserted:
        add_deal(session)
    scorer = new_scorer(session)
    if inserted:
        scorer.show_deal(2)
        scorer.tap("#insert")
        scorer.save()
        expect(scorer.page.locator("[data-slot=table]")).to_contain_text("Which table")
    else:
        scorer.open(0)
        expect(scorer.page.get_by_role("radio", name="Without David")).to_be_checked()
    scorer.tap(scorer.page.get_by_role("radio", name="With David"))
    scorer.reload()
    scorer.choose(taker=3, contract="garde", bouts=2)
    scorer.type(4, 7)
    scorer.save_and_close()
    scorer.expect_waiting(0)

    forgotten = stored(session)[1]
    assert (forgotten.dealer, forgotten.lineup) == (1, [0, 1, 2, 3])
    assert forgotten.scores == [-62, -62, -62, 186]
    expect(scorer.page.locator("#turn")).to_contain_text("Alice" if inserted else "Chloé")


def test_a_correction_lists_the_players_as_they_sat_then(new_scorer):
    session = SessionFactory()
    add_deal(session)
    session.refresh_from_db()
    seats.reorder(session, [0, 2, 1, 3], seen=session.revision)
    scorer = new_scorer(session)
    takers = scorer.page.locator("[data-field=taker] .chip")
    scorer.correct(1)
    expect(takers).to_have_text(["Alice", "Bruno", "Chloé", "David"])
    scorer.follow("Close")
    scorer.open(0)
    expect(takers).to_have_text(["Alice", "Chloé", "Bruno", "David"])


def test_an_offline_rematch_lists_the_players_as_they_now_sit(new_scorer):
    session = SessionFactory()
    seats.reorder(session, [0, 2, 1, 3], seen=session.revision)
    scorer = new_scorer(session, failing_requests=True)
    scorer.go_offline()
    scorer.play_garde()
    scorer.choose_from_menu("Finish the session")
    scorer.press("Rematch")
    scorer.open(1)
    takers = scorer.page.locator("[data-field=taker] .chip")
    expect(takers).to_have_text(["Alice", "Chloé", "Bruno", "David"])
    scorer.choose(contract="garde", bouts=2)
    scorer.type(*"47")
    scorer.save_and_close()
    expect(scorer.page.locator("#rows a")).to_contain_text("Chloé")
    scorer.expect_totals("−62", "+186", "−62", "−62")
