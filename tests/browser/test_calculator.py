import pytest
from playwright.sync_api import expect

from tests.browser.phone import check_page


def test_the_calculator_keeps_the_deal_in_its_address(new_phone):
    page = new_phone("/calculator")
    page.locator(".active").wait_for()
    for name, value in {"players": 5, "partner": 1, "contract": "garde", "bouts": 2}.items():
        page.locator(f"[name={name}][value='{value}']").tap()
    page.locator("[name=points]").fill("47,5")
    scores = ["+128", "+64", "−64"]
    expect(page.locator(".scores b")).to_have_text(scores)
    check_page(page)

    expect(new_phone(page.url).locator(".scores b")).to_have_text(scores)


@pytest.mark.journey
def test_share_gives_the_verdict_and_its_link(new_phone):
    page = new_phone("/calculator?players=4&contract=garde&bouts=2&points=37")
    page.locator(".active").wait_for()
    text = "Garde · down 4 · Taker −174, Each defender +58"
    # Plain HTTP has no share sheet.
    page.get_by_role("button", name="Share").tap()
    expect(page.locator("#shared b")).to_contain_text("Copied")
    assert page.evaluate("String(getSelection())").strip() == f"{text} {page.url}"

    page.evaluate("void (navigator.share = async (data) => (window.sent = data))")
    page.get_by_role("button", name="Share").tap()
    assert page.evaluate("window.sent") == {"text": text, "url": page.url}


def test_a_link_shared_from_the_first_release_keeps_its_chelem(new_phone):
    chelem = "chelem_announced=1&chelem_by=attack"
    page = new_phone(f"/calculator?players=4&contract=garde&bouts=3&points=91&{chelem}")
    page.locator(".active").wait_for()
    expect(page.locator(".scores b")).to_have_text(["+1680", "−560"])
    expect(page.locator("[name=chelem][value=announced_made]")).to_be_checked()


def test_without_javascript_a_button_takes_the_keypads_place(new_phone):
    page = new_phone("/calculator?players=4&contract=garde&bouts=2", java_script_enabled=False)
    expect(page.locator("[data-keypad]")).to_be_hidden()
    page.locator("[name=points]").fill("47")
    page.get_by_role("button", name="Calculate").tap()
    expect(page.locator("#verdict .scores b")).to_have_text(["+186", "−62"])
