"""The pages around the sheet: sharing, players, history, the display, settling up, printing."""

import pytest
from playwright.sync_api import expect

from games.ledger import Ledger
from games.models import Role
from games.table.services import deals, seats, sessions
from tests.browser.phone import check_page
from tests.factories import GARDE, SessionFactory, add_deal, sheet_url

LONG_NAMES = [
    *("Marie-Christine de la Fontaine", "Maximilienne", "Jean-Baptiste", "Mohammed"),
    *("Émile", "Anne-Charlotte", "Zoé"),
]
# Everything in a row of the display lies inside it, and no name runs under a total.
SPILLING = """() => [...document.querySelectorAll(".board li > div > *")].filter((part) => {
    const inner = part.getBoundingClientRect(), outer = part.closest("li").getBoundingClientRect();
    return part.scrollWidth > part.clientWidth + 1 || inner.right > outer.right
        || inner.top < outer.top - 1 || inner.bottom > outer.bottom + 1;
}).map((part) => part.textContent)"""


@pytest.fixture
def session(origin):
    session = SessionFactory()
    add_deal(session)
    return session


def test_every_page_is_accessible_and_fits_a_phone(new_phone):
    session = SessionFactory(names=LONG_NAMES)
    entry = add_deal(session, note="Counted twice")
    deals.correct_deal(session, entry.id, GARDE | {"partner": 1})
    seats.leave(session, 4, seen=2)
    phone = new_phone(locale="fr-FR")
    for page in (
        *("share", "share/scoring", "players", "players/arrival", "players/0", "details"),
        *("history", "display", "settle-up?value=5c", "print", "leaderboard"),
    ):
        assert phone.goto(sheet_url(session) + page).ok
        check_page(phone)
    # Five figures share a line below the name.
    assert phone.locator(".stacked td").first.bounding_box()["width"] > 44


def test_a_link_is_copied_over_plain_http(new_phone, origin, session):
    phone = new_phone(sheet_url(session) + "share")
    expect(phone.get_by_role("button", name="Send")).to_be_hidden()
    phone.get_by_role("button", name="Copy the link").click()
    expect(phone.get_by_text("Copied.")).to_be_visible()
    phone.goto(sheet_url(session) + "details")
    phone.get_by_label("Title").press("ControlOrMeta+v")
    expect(phone.get_by_label("Title")).to_have_value(origin + sheet_url(session, Role.VIEW))


@pytest.mark.parametrize(("role", "page"), [(Role.VIEW, "share"), (Role.SCORE, "share/scoring")])
def test_a_link_replaced_while_another_phone_has_it_open(new_phone, origin, session, role, page):
    old = sheet_url(session, role)
    other = new_phone(old + "leaderboard", failing_requests=True)
    expect(other.locator("#signal")).to_have_text("Live")

    scorer = new_phone(sheet_url(session) + page, failing_requests=True)
    scorer.get_by_text("Replace this link").click()
    scorer.get_by_role("button", name="Yes, replace the link").click()
    expect(scorer.get_by_text("Here is the new link")).to_be_visible()
    expect(scorer.locator(".address")).to_have_text(origin + sheet_url(session, role))
    expect(other.locator("#signal")).to_have_text("Link inactive")


def test_the_display_follows_the_deals_and_then_the_rematch(new_phone, session):
    screen = new_phone(sheet_url(session, Role.VIEW) + "display")
    add_deal(session, GARDE | {"taker": 1, "contract": "garde_sans"})
    expect(screen.get_by_role("listitem").first).to_have_text("1 Bruno Last deal +372 Total +310")
    expect(screen.locator("li:has(.dealer)")).to_contain_text("Chloé")
    expect(screen.get_by_role("heading")).to_contain_text("Deal 3")

    screen.evaluate("window.samePage = true")
    rematch = sessions.start_rematch(session)
    expect(screen).to_have_url(sheet_url(rematch, Role.VIEW) + "display")
    expect(screen.get_by_role("heading")).to_contain_text("Deal 1")
    add_deal(rematch)
    expect(screen.get_by_role("heading")).to_contain_text("Deal 2")
    assert screen.evaluate("window.samePage")  # and so still in full screen

    screen.goto(sheet_url(session, Role.VIEW) + "display")
    screen.get_by_role("link", name="Show the rematch").click()
    expect(screen).to_have_url(sheet_url(rematch, Role.VIEW) + "display")


def test_the_display_fits_any_screen_with_two_to_seven_long_names(new_phone):
    screen = new_phone(locale="fr-FR")
    for players in (2, 3, 4, 5, 7):
        game = "tarot" if players > 2 else "poker_joker"
        session = SessionFactory(game=game, names=LONG_NAMES[:players], title="Noël " * 16)
        add_deal(session, {"manual": [-1234] * session.playing})
        screen.goto(sheet_url(session, Role.VIEW) + "display")
        for width, height in ((1920, 1080), (1024, 768), (768, 1024), (360, 664), (664, 360)):
            screen.set_viewport_size({"width": width, "height": height})
            assert screen.evaluate(SPILLING) == [], (players, width)
            expect(screen.locator("h1 .number")).to_be_in_viewport(ratio=1)
            assert screen.evaluate("document.documentElement.scrollHeight") <= height


def test_a_removed_deal_is_restored_from_the_history(new_phone, session):
    deals.remove_deal(session, Ledger(session).deals[0].id)
    phone = new_phone(sheet_url(session) + "history")
    phone.get_by_role("article").filter(has_text="Deal 1 removed").get_by_role("button").click()
    undo = phone.get_by_role("status").get_by_role("button", name="Undo")
    expect(undo).to_be_in_viewport()
    expect(phone).to_have_url(sheet_url(session) + "history")
    assert Ledger(session).totals == [186, -62, -62, -62]
    undo.click()
    expect(phone.get_by_role("heading", name="Deal 1 removed")).to_have_count(2)


def test_seats_move_and_a_fifth_player_arrives(new_phone, session):
    phone = new_phone(sheet_url(session) + "players")
    phone.get_by_role("button", name="Move David up").click()
    expect(phone.get_by_role("link", name="David")).to_be_focused()
    phone.get_by_role("link", name="Someone arrives").click()
    phone.get_by_label("Name").fill("Zoé")
    phone.get_by_role("group", name="Sits after").get_by_label("Alice").check()
    with phone.expect_navigation():
        phone.get_by_role("button", name="Join the table").click()
    phone.goto(sheet_url(session) + "players")
    expect(phone.locator(".who")).to_have_text(["Alice", "Zoé Dealer", "Bruno", "David", "Chloé"])
    expect(phone.get_by_role("button", name="5 play")).to_have_attribute("aria-current", "true")


def test_the_display_can_keep_the_screen_on_in_a_secure_context(new_phone, live_server, session):
    page = sheet_url(session, Role.VIEW) + "display"
    expect(new_phone(page).get_by_label("Keep the screen on")).to_be_hidden()
    expect(new_phone(live_server.url + page).get_by_label("Keep the screen on")).to_be_visible()
