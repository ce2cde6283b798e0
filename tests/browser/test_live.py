"""Several phones on one sheet."""

from playwright.sync_api import expect

from games.models import Role
from games.services import deals, house_rules, sessions, table
from tests.browser.phone import check_page
from tests.browser.scorer import Scorer, expect_totals, stored
from tests.factories import GARDE, SessionFactory, add_deal, secret_of, sheet_url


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


def test_the_second_to_enter_a_deal_drops_it_or_adds_it(new_scorer):
    session = SessionFactory()
    first, second, third = (new_scorer(session, failing_requests=True) for _ in range(3))
    second.fill_garde()
    third.fill_garde(taker=2)
    first.play_garde()
    second.expect_totals("+186", "−62", "−62", "−62")
    expect(second.field("points")).to_have_value("47")

    second.save_and_close()
    expect(second.page.locator("#waiting")).to_contain_text("Someone has already saved deal 1")
    expect(second.page.locator("[data-theirs]")).to_contain_text("Alice · Garde · made by 6")
    check_page(second.page)
    second.follow("Drop mine")
    second.expect_waiting(0)

    third.save_and_close()
    third.press("Add as deal 2, dealt by Bruno")
    first.expect_totals("+124", "−124", "+124", "−124")
    assert [entry.dealer for entry in stored(session)] == [0, 1]


def test_a_deal_begun_here_and_finished_elsewhere_leaves_a_blank_form(new_scorer):
    session = SessionFactory()
    scorer = new_scorer(session)
    scorer.open()
    scorer.choose(taker=0)
    scorer.follow("Close")
    add_deal(session)
    expect(scorer.page.locator("#rows li")).to_have_count(1)

    scorer.play_garde(taker=1)
    scorer.expect_totals("+124", "+124", "−124", "−124")


def test_a_waiting_deal_is_scored_by_the_rules_that_it_finds(new_scorer):
    session = SessionFactory()
    scorer = new_scorer(session, failing_requests=True)
    scorer.go_offline()
    scorer.play_garde()
    house_rules.change_rules(session, {"rounding": 10}, seen=session.revision)

    scorer.go_online()
    scorer.expect_totals("+210", "−70", "−70", "−70")  # (25 + 10) × 2


def test_the_second_to_correct_a_deal_sees_both_versions(new_phone):
    session = SessionFactory()
    address = f"{sheet_url(session)}deals/{add_deal(session).id}/correct"
    first, second = (Scorer(new_phone(address, failing_requests=True)) for _ in range(2))
    first.choose(taker=1)
    first.save()
    expect(first.page.locator("#rows")).to_contain_text("Bruno")
    second.choose(taker=2)
    second.save()

    expect(second.page.locator(".version b >> text=/Bruno|Chloé/")).to_have_text(["Bruno", "Chloé"])
    check_page(second.page)
    assert stored(session)[0].facts["taker"] == 1
    second.press("Replace with mine")
    first.expect_totals("−62", "−62", "+186", "−62")


def test_a_blank_form_follows_an_arrival(new_scorer):
    session = SessionFactory()
    scorer = new_scorer(session)
    table.arrive(session, "Émile", neighbour=3, playing=5, seen=session.revision)
    scorer.expect_totals("0", "0", "0", "0", "0")

    scorer.fill_garde(taker=4)
    scorer.choose(partner=0)
    scorer.save_and_close()
    scorer.expect_totals("+62", "−62", "−62", "−62", "+124")


def test_a_rematch_is_offered_in_the_role_already_held(new_phone):
    session = SessionFactory()
    viewer = new_phone(sheet_url(session, Role.VIEW))
    sessions.set_finished(session, True)
    rematch = sessions.start_rematch(session)

    viewer.get_by_role("link", name="Join the rematch").tap()
    viewer.wait_for_url(f"**/{secret_of(rematch, Role.VIEW)}/")
