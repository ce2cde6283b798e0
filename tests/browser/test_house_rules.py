import pytest
from playwright.sync_api import expect

from games.models import Role
from games.rules import GAMES
from tests.browser.phone import check_page
from tests.browser.scorer import Scorer
from tests.factories import SessionFactory, add_deal, sheet_url

pytestmark = pytest.mark.django_db(transaction=True)


def test_a_change_of_rules_reaches_every_phone_and_can_be_undone(new_phone):
    session = SessionFactory()
    add_deal(session)
    viewer, page = new_phone(sheet_url(session, Role.VIEW)), new_phone(sheet_url(session))

    page.locator(".menu summary").tap()
    page.locator("#menu").get_by_role("link", name="Session options").tap()
    page.get_by_role("link", name="House rules").tap()
    expect(page.get_by_label("Pousse Multiplier")).to_be_hidden()
    page.get_by_role("link", name="FFT with misères and pousse").tap()
    expect(page.get_by_label("Pousse Multiplier")).to_have_value("2")
    check_page(page)
    page.get_by_role("button", name="See the new totals").tap()

    # The garde is now worth (25 + 6) × 4 from each of three defenders.
    expect(page.get_by_role("row", name="Alice")).to_contain_text("+186 1st +372 1st")
    check_page(page)
    page.get_by_role("button", name="Change the rules").tap()
    for phone in (page, viewer):
        expect(phone.get_by_role("banner")).to_contain_text("+372")

    page.get_by_role("button", name="Undo").tap()
    for phone in (page, viewer):
        expect(phone.get_by_role("banner")).to_contain_text("+186")


def test_a_preset_asks_before_it_replaces_typed_values(new_phone):
    page = new_phone(sheet_url(SessionFactory()) + "house-rules")
    preset = page.get_by_role("link", name="FFT with misères and pousse")
    base = page.get_by_label("Prise Base")
    base.fill("20")
    preset.tap()
    page.get_by_role("button", name="Keep my values").tap()
    expect(base).to_have_value("20")
    preset.tap()
    page.get_by_role("link", name="Replace them").tap()
    expect(page.get_by_label("Pousse Multiplier")).to_have_value("2")
    expect(base).to_have_value("25")


def test_signs_are_set_without_a_minus_key(new_phone):
    session = SessionFactory(game="barbu")
    page = new_phone(sheet_url(session) + "house-rules")
    check_page(page)

    page.get_by_role("button", name="Reverse every sign").tap()
    page.get_by_label("Minus sign: King of hearts").tap()
    page.get_by_role("textbox", name="Each queen").fill("-8")
    expect(page.get_by_label("Minus sign: Each queen")).to_be_checked()
    page.get_by_role("button", name="Play with these rules").tap()
    page.wait_for_url(lambda url: "house-rules" not in url)

    session.refresh_from_db()
    points = session.rules["points"]
    assert (points["trick"], points["king_of_hearts"], points["queen"]) == (2, -20, -8)
    assert points["domino"] == [-45, -20, -5, 5]
    assert session.rules["lowest_wins"]


@pytest.mark.parametrize("game", GAMES)
def test_the_rule_book_can_be_read_on_a_small_phone(new_phone, game):
    page = new_phone(f"/rules/{game}?players={GAMES[game].sizes[-1]}", locale="fr-FR")
    page.get_by_role("link", name="La marque").tap()
    expect(page.get_by_role("heading", name="La marque")).to_be_in_viewport()
    check_page(page)


def test_a_table_rounds_its_shares_deals_again_after_a_pass_and_ends_at_a_score(new_phone):
    page = new_phone("/")
    page.get_by_label("Player 1").fill("Anne, Bob, Cyril, Dan, Eve")
    page.get_by_text("Rules and end").tap()
    page.get_by_label("At a score").check()
    page.locator("[name=end]").fill("200")
    page.get_by_role("button", name="Start").tap()
    Scorer(page).choose_from_menu("Session options")
    page.get_by_role("link", name="House rules").tap()
    page.locator("[name=share_rounding][value='10']").check()
    page.locator("[name=after_passed][value=same_dealer]").check()
    page.locator(".pinned-actions .primary").tap()

    scorer = Scorer(page)
    scorer.unfold("Nobody")
    scorer.press("All passed")
    expect(page.locator("#turn")).to_contain_text("Deal 2 Anne deals")
    scorer.fill_garde()
    scorer.choose(partner=1)
    scorer.save_and_close()
    scorer.expect_totals("+120", "+60", "−60", "−60", "−60")
    expect(page.locator("#result")).to_be_hidden()

    scorer.open(0)
    scorer.choose(partner="alone", contract="prise", bouts=2)
    scorer.type(4, 5)
    scorer.save_and_close()
    scorer.expect_totals("+240", "+30", "−90", "−90", "−90")
    expect(page.get_by_role("heading", name="Anne wins")).to_be_visible()
