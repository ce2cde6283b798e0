"""A bad signal costs nothing. tests/queue/ has the queue's own cases, without a browser."""

import re

import pytest
from playwright.sync_api import expect

from games.links.services import links
from games.models import Deal, Role, Session
from games.table.services import house_rules
from tests.browser.phone import HOST, check_page
from tests.browser.scorer import Scorer, expect_totals, stored, takers
from tests.factories import GARDE, SessionFactory, add_deal, sheet_url

SAVE = "**/api/v1/sessions/*/changes"
FILL_STORAGE = """() => {
    for (let size = 2 ** 23; size >= 1; size /= 2) {
        try { localStorage.setItem(size, "x".repeat(size)); } catch {}
    }
}"""


def save_and_lose_the_reply(scorer):
    """The deal arrives; then the signal goes, before the reply."""

    def deliver_and_cut(route):
        assert route.fetch(url=route.request.url.replace(HOST, "127.0.0.1")).ok
        scorer.page.context.set_offline(True)
        cut.append(route.abort())

    def hear_nothing_new(route):
        route.abort() if cut else route.fulfill(status=204)

    cut = []
    scorer.page.route("**/poll?*", hear_nothing_new)
    scorer.page.route(SAVE, deliver_and_cut, times=1)
    scorer.save_and_close()
    expect(scorer.page.locator("#signal")).to_have_text("Offline")
    scorer.page.unroute("**/poll?*")


@pytest.mark.journey
def test_five_deals_entered_offline_go_out_in_order(new_scorer, new_phone):
    session = SessionFactory(game="barbu")
    scorer = new_scorer(session, failing_requests=True)
    viewer = new_phone(sheet_url(session, Role.VIEW))
    scorer.go_offline()
    for player, name in enumerate(["Alice", "Bruno", "Chloé", "David"]):
        expect(scorer.page.locator("#turn")).to_contain_text(f"{name} chooses")
        scorer.open("barbu")
        scorer.choose(king_of_hearts=player // 2)
        scorer.save_and_close()
    expect(scorer.page.locator(".opener[value=barbu]")).to_be_disabled()
    scorer.open("no_tricks")
    scorer.type(5, 4, 3)
    scorer.save_and_close()
    scorer.expect_waiting(5)
    expect(scorer.page.locator("#rows li").first.locator("div")).to_have_text(
        "Alice −10Bruno −8Chloé −6David −2"
    )
    scorer.expect_totals("−50", "−48", "−6", "−2")
    expect(scorer.page.locator("#tally .tick")).to_have_count(5)
    check_page(scorer.page)

    scorer.go_online()
    scorer.expect_waiting(0)
    expect_totals(viewer, "−50", "−48", "−6", "−2")
    assert [entry.dealer for entry in stored(session)] == [0, 1, 2, 3, 0]


def test_sitters_out_rotate_offline_and_a_pass_is_dealt_again(new_scorer):
    session = SessionFactory(players=5, playing=4)
    scorer = new_scorer(session, failing_requests=True)
    scorer.go_offline()
    scorer.play_garde(taker=1)
    scorer.pass_deal()
    scorer.expect_waiting(2)
    expect(scorer.page.locator("#turn")).to_contain_text(": Bruno")
    scorer.play_garde(taker=0)

    scorer.go_online()
    scorer.expect_waiting(0)
    scorer.expect_totals("+186", "+186", "−124", "−124", "−124")
    assert [entry.dealer for entry in stored(session)] == [0, 1, 1]


def test_waiting_deals_are_corrected_or_dropped_and_outlive_a_reload(new_scorer):
    session = SessionFactory()
    scorer = new_scorer(session, failing_requests=True)
    scorer.page.route(SAVE, lambda route: route.fulfill(status=503))
    for taker in range(3):
        scorer.play_garde(taker)
    scorer.open()
    scorer.choose(contract="garde_contre")
    scorer.follow("Close")

    scorer.remove(1)
    scorer.expect_waiting(2)
    scorer.correct(1)
    scorer.type(5, 1)
    scorer.save_and_close()
    scorer.reload()
    scorer.expect_waiting(2)

    scorer.page.unroute(SAVE)
    scorer.expect_waiting(0)
    scorer.expect_totals("−132", "+148", "+116", "−132")
    assert [entry.dealer for entry in stored(session)] == [0, 1]
    scorer.open()
    scorer.choose(taker=3)
    expect(scorer.chip("contract", "garde_contre")).to_be_checked()
    scorer.choose(bouts=2)
    scorer.type(4, 1)
    scorer.save_and_close()
    expect(scorer.page.locator("#rows li")).to_have_count(3)


def test_a_phone_whose_storage_is_full_says_so_and_still_sends(new_scorer):
    session = SessionFactory()
    scorer = new_scorer(session, failing_requests=True)
    scorer.page.evaluate("() => { Storage.prototype.setItem = () => { throw new Error(); }; }")
    scorer.go_offline()
    scorer.play_garde()
    scorer.expect_question("Keep this page open.")

    scorer.go_online()
    scorer.expect_waiting(0)
    expect(scorer.page.locator("#question")).to_be_empty()
    assert takers(session) == [0]


def test_a_dead_link_advises_no_reload_that_would_lose_a_deal(new_scorer):
    session = SessionFactory()
    scorer = new_scorer(session, failing_requests=True)
    links.replace_link(links.live_link(session, Role.SCORE))
    advice = scorer.page.get_by_text("If there is none, reload this page.")
    expect(advice).to_be_visible()
    scorer.page.evaluate(FILL_STORAGE)
    scorer.play_garde()
    scorer.expect_question("Keep this page open.")
    expect(advice).to_be_hidden()


def test_a_full_storage_keeps_the_sheet_when_a_new_copy_replaces_it(new_scorer):
    scorer = new_scorer(SessionFactory(), failing_requests=True)
    scorer.page.route("**/api/**", lambda route: route.abort())
    scorer.play_garde()
    scorer.page.evaluate(FILL_STORAGE)
    scorer.reload()

    scorer.page.goto("/")
    waiting = scorer.page.locator("#waiting-sessions")
    expect(waiting.locator(".scores b")).to_have_text(["+186", "−62", "−62", "−62"])


def test_a_lost_reply_doubles_nothing(new_scorer):
    session = SessionFactory()
    scorer = new_scorer(session, failing_requests=True)
    scorer.fill_garde()
    save_and_lose_the_reply(scorer)
    scorer.expect_waiting(1)

    scorer.go_online()
    scorer.expect_waiting(0)
    scorer.expect_totals("+186", "−62", "−62", "−62")
    assert len(stored(session)) == 1


def test_a_refused_deal_stays_and_a_doubtful_one_is_saved_and_marked(new_scorer):
    session = SessionFactory(game="barbu")
    scorer = new_scorer(session, failing_requests=True)
    scorer.go_offline()
    scorer.open("no_hearts")
    scorer.type(13)
    scorer.choose(ace_of_hearts=1)
    scorer.save()
    expect(scorer.page.locator("#entry .notice.error")).to_be_visible()
    scorer.choose(ace_of_hearts=0)
    scorer.save_and_close()
    scorer.open("salade")
    scorer.type(13, 13, 4)
    scorer.choose(ace_of_hearts=0, king_of_hearts=0, second_last_trick=0, last_trick=1)
    scorer.save_and_close()
    scorer.expect_totals("−140", "−20", "0", "0")

    scorer.go_online()
    expect(scorer.page.locator("#rows li").first).to_contain_text("to check")
    scorer.expect_totals("−140", "−20", "0", "0")


def test_a_row_says_when_the_server_scored_it_differently(new_scorer):
    session = SessionFactory()
    scorer = new_scorer(session, failing_requests=True)
    scorer.go_offline()
    scorer.play_garde()
    scorer.expect_totals("+186", "−62", "−62", "−62")
    house_rules.change_rules(session, {"rounding": 10}, seen=session.revision)

    scorer.go_online()
    scorer.expect_totals("+210", "−70", "−70", "−70")  # (25 + 10) × 2
    expect(scorer.page.locator("#rows li")).to_contain_text("scores changed by the server")


def test_waiting_deals_outlive_a_replaced_link(new_scorer):
    session = SessionFactory()
    scorer = new_scorer(session, failing_requests=True)
    scorer.fill_garde()
    links.replace_link(links.live_link(session, Role.SCORE))
    scorer.save_and_close()
    expect(scorer.page.locator(".link-ended")).to_be_visible()
    expect(scorer.page.locator(".link-ended")).to_contain_text("Open the new scoring link")
    assert stored(session) == []
    scorer.page.reload()
    scorer.tap(scorer.page.get_by_text("1 waiting. Its link no longer works"))
    scorer.expect_totals("+186", "−62", "−62", "−62")
    scorer.expect_question("or its link was replaced.")

    scorer.page.goto(sheet_url(session))
    scorer.wait_until_ready()
    scorer.expect_waiting(0)
    assert takers(session) == [0]


def test_quick_taps_in_two_tabs_lose_no_deal(new_scorer):
    session = SessionFactory()
    first = new_scorer(session).page
    second = first.context.new_page()
    second.goto(sheet_url(session))
    Scorer(second)
    tap_twenty = """() => { for (let tap = 0; tap < 20; tap++) {
        setTimeout(() => document.querySelector(".passing [value=all_passed]").click(), 20 * tap);
    } }"""
    for page in (first, second):
        page.evaluate(tap_twenty)
    for page in (first, second):
        expect(page.locator("[data-turn=number]").first).to_have_text("41")
        Scorer(page).expect_waiting(0)
    assert len(stored(session)) == 40


def test_a_hotspots_error_page_is_only_a_bad_signal(new_scorer):
    session = SessionFactory()
    scorer = new_scorer(session, failing_requests=True)
    scorer.page.route(re.compile("/(poll|changes)"), lambda route: route.fulfill(status=404))
    scorer.play_garde()
    scorer.choose_from_menu("Finish the session")
    expect(scorer.page.locator("#signal")).to_have_text("Offline")
    scorer.expect_question("Open this page again once there is a signal.")

    scorer.page.unroute_all()
    scorer.expect_waiting(0)
    assert takers(session) == [0]


def test_an_idle_phone_notices_a_restore_and_offers_what_was_lost(new_scorer):
    session = SessionFactory()
    add_deal(session)
    scorer = new_scorer(session, failing_requests=True)
    scorer.go_offline()
    Deal.objects.all().delete()
    Session.objects.update(revision=0)
    add_deal(session, GARDE | {"taker": 1})

    scorer.go_online()
    scorer.expect_question("The server has gone back to a backup.")
    scorer.press("Drop them")
    scorer.expect_totals("−62", "+186", "−62", "−62")
