"""The sheet itself: who draws it, what it announces, and its results in a message."""

import re

from playwright.sync_api import expect

from games.models import Role
from games.table.services import seats, sessions
from tests.browser.scorer import Scorer
from tests.factories import GARDE, SessionFactory, add_deal, sheet_url

MARK_ROWS = """new MutationObserver(() => {
    if (document.readyState !== "loading") return;
    document.querySelector("#rows li")?.setAttribute("data-served", "");
}).observe(document, { subtree: true, childList: true })"""
DRAWN = """() => [...document.querySelectorAll("#totals li, #rows [data-total], #podium li")]
    .map((part) => [part.className, part.dataset.total, part.textContent.replace(/\\s/g, "")])"""


def test_the_phone_leaves_the_servers_rows_alone_until_the_sheet_changes(new_scorer):
    session = SessionFactory()
    add_deal(session)
    scorer = new_scorer(session)
    scorer.page.add_init_script(MARK_ROWS)
    scorer.reload()
    expect(scorer.page.locator("#rows [data-served]")).to_have_count(1)
    scorer.play_garde()
    scorer.expect_totals("+372", "−124", "−124", "−124")


def test_followers_hear_each_deal_and_see_the_series_at_the_end(new_phone, new_scorer):
    first = SessionFactory()
    add_deal(first, GARDE | {"taker": 1})
    session = sessions.start_rematch(first)
    scorer, viewer = new_scorer(session), new_phone(sheet_url(session, Role.VIEW))
    scorer.play_garde()
    scorer.choose_from_menu("Finish the session")
    for page in (scorer.page, viewer):
        expect(page.locator("#announcer")).to_contain_text("Alice · Garde · made by 6. Alice +186")
        expect(page.locator("#rows .lead")).to_have_text("Alice +186")
        expect(page.locator("#series b")).to_have_text(["+124", "+124", "−124", "−124"])
        expect(page.locator("#series")).to_be_visible()


def test_the_phone_ranks_and_draws_a_latecomer_at_barbu_as_the_server_does(new_phone, new_scorer):
    session = SessionFactory(game="barbu")
    add_deal(session, {"contract": "no_tricks", "tricks": [2, 3, 4, 4]})
    session.refresh_from_db()
    seats.arrive(session, "Zoé", 3, replacing=True, seen=session.revision)
    add_deal(session, {"contract": "barbu", "king_of_hearts": 1})
    scorer = new_scorer(session)
    scorer.choose_from_menu("Finish the session")
    viewer = new_phone(sheet_url(session, Role.VIEW))
    # Zoé has 0, but the deal that she missed had a mean of −6.5.
    for page in (scorer.page, viewer):
        expect(page.get_by_role("heading", name="Alice wins")).to_be_visible()
    assert scorer.page.evaluate(DRAWN) == viewer.evaluate(DRAWN)


def test_the_results_are_copied_over_plain_http(new_phone):
    session = SessionFactory()
    add_deal(session)
    page = new_phone(sheet_url(session) + "share")
    page.get_by_text("Copy the results as text").tap()
    expect(page.locator(".copy-text")).to_contain_text("Copied.")
    page.goto(sheet_url(session) + "settle-up")
    field = page.get_by_label("What is a point worth?")
    field.press("Control+V")
    assert "1. Alice +186 2. Bruno −62" in field.input_value()


def test_a_sheet_that_loses_the_signal_as_its_form_is_ready_goes_live_afterwards(new_phone):
    session, page = SessionFactory(), new_phone(failing_requests=True)
    later = re.compile(r"/(live|site|htmx-2\.min)\.\w+\.js$")
    page.route(later, lambda route: route.abort())
    page.goto(sheet_url(session))
    add_deal(session)
    Scorer(page).expect_totals("+186", "−62", "−62", "−62")
