"""A sheet follows what other phones do."""

import pytest
from playwright.sync_api import expect

from games.links.services import links
from games.models import Role
from games.table.services import deals, seats, sessions
from tests.browser.phone import check_page
from tests.browser.scorer import expect_totals, stored
from tests.factories import GARDE, SessionFactory, add_deal, secret_of, sheet_url


@pytest.mark.journey
def test_other_phones_follow_a_save_a_correction_and_a_removal(new_scorer, new_phone):
    session = SessionFactory()
    scorer, viewer = new_scorer(session), new_phone(sheet_url(session, Role.VIEW))
    scorer.play_garde()
    expect_totals(viewer, "+186", "−62", "−62", "−62")
    expect(viewer.locator("[aria-live]")).to_contain_text("Alice +186.")
    check_page(viewer)

    (entry,) = stored(session)
    deals.correct_deal(session, entry.id, GARDE | {"taker": 1})
    expect_totals(viewer, "−62", "+186", "−62", "−62")
    deals.remove_deal(session, entry.id)
    for page in (viewer, scorer.page):
        expect(page.locator("#rows li")).to_have_count(0)


def test_a_phone_asks_nothing_while_hidden_and_at_once_on_waking(new_phone):
    session = SessionFactory()
    page = new_phone()
    page.clock.install()
    page.goto(sheet_url(session, Role.VIEW))
    expect(page.locator("#signal")).to_have_text("Live")
    set_hidden = """hidden => {
        Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
        document.dispatchEvent(new Event("visibilitychange"));
    }"""
    page.evaluate(set_hidden, True)
    polls = []
    page.on("request", polls.append)
    add_deal(session)
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 60)
    expect_totals(page, "0", "0", "0", "0")
    assert polls == []

    page.evaluate(set_hidden, False)  # with the clock stopped, no timer can help
    expect_totals(page, "+186", "−62", "−62", "−62")


def test_an_update_leaves_the_focus_and_the_scroll_alone(new_phone):
    session = SessionFactory()
    entries = [add_deal(session) for _ in range(20)]
    page = new_phone(sheet_url(session, Role.VIEW))
    row = page.locator(f"#deal-{entries[8].id} a")
    row.focus()
    top = row.bounding_box()["y"]
    add_deal(session)

    expect(page.locator("#rows li")).to_have_count(21)
    expect(row).to_be_focused()
    assert abs(row.bounding_box()["y"] - top) < 1


def test_a_blank_form_follows_an_arrival(new_scorer):
    session = SessionFactory()
    scorer = new_scorer(session)
    seats.arrive(session, "Émile", neighbour=3, playing=5, seen=session.revision)
    scorer.expect_totals("0", "0", "0", "0", "0")

    scorer.fill_garde(taker=4)
    scorer.choose(partner=0)
    scorer.save_and_close()
    scorer.expect_totals("+62", "−62", "−62", "−62", "+124")


def test_a_begun_form_follows_an_arrival(new_scorer):
    session = SessionFactory()
    scorer = new_scorer(session)
    scorer.fill_garde()
    seats.arrive(session, "Émile", neighbour=3, playing=5, seen=session.revision)
    expect(scorer.page.locator("#context")).to_contain_text("David, Émile")
    expect(scorer.field("points")).to_have_value("47")

    scorer.choose(partner=4)
    scorer.save_and_close()
    scorer.expect_waiting(0)
    assert stored(session)[0].scores == [124, -62, -62, -62, 62]


def test_a_form_with_no_place_for_a_newcomer_saves_no_deal_without_them(new_scorer):
    session = SessionFactory()
    scorer = new_scorer(session, failing_requests=True)
    scorer.page.route("**/poll?*", lambda route: route.fulfill(status=204))
    seats.arrive(session, "Émile", neighbour=3, playing=5, seen=session.revision)
    scorer.play_garde()
    scorer.expect_totals("+186", "−62", "−62", "−62", "0")
    scorer.fill_garde()
    scorer.save()
    expect(scorer.page.locator("#entry .error:visible")).to_contain_text("Someone has joined")

    scorer.page.unroute("**/poll?*")
    scorer.choose(partner=4)
    scorer.save_and_close()
    scorer.expect_waiting(0)
    assert stored(session)[1].scores == [124, -62, -62, -62, 62]


def test_a_table_that_ends_at_a_score_says_so(new_scorer, new_phone):
    session = SessionFactory(end=sessions.End(score=-500))
    for page in (new_scorer(session).page, new_phone(sheet_url(session, Role.VIEW))):
        expect(page.locator("#ends-at")).to_have_text("Ends at −500")
        expect(page.locator("#ends-at")).to_be_visible()


def test_a_replaced_link_says_so_and_does_not_blame_the_connection(new_phone):
    session = SessionFactory()
    add_deal(session)
    page = new_phone(sheet_url(session, Role.VIEW), failing_requests=True)
    links.replace_link(links.live_link(session, Role.VIEW))
    expect(page.locator(".link-ended")).to_be_in_viewport()
    page.locator("#rows a").tap()
    expect(page.locator("#toast")).to_contain_text("This link no longer works")


def test_a_rematch_is_offered_in_the_role_already_held(new_phone):
    session = SessionFactory()
    viewer = new_phone(sheet_url(session, Role.VIEW))
    sessions.set_finished(session, True)
    rematch = sessions.start_rematch(session)

    viewer.get_by_role("link", name="Join the rematch").tap()
    viewer.wait_for_url(f"**/{secret_of(rematch, Role.VIEW)}/")
