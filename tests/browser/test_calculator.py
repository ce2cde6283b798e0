from playwright.sync_api import expect

from tests.browser.phone import check_page


def test_the_calculator_keeps_the_deal_in_its_address(new_phone):
    page = new_phone("/calculator")
    page.locator(".active").wait_for()
    for name, value in {"players": 5, "partner": 1, "contract": "garde", "bouts": 2}.items():
        page.locator(f"[name={name}][value='{value}']").tap()
    page.locator("[name=points]").fill("47,5")
    scores = ["+128", "+64", "−64", "−64", "−64"]
    expect(page.locator(".scores b")).to_have_text(scores)
    check_page(page)

    expect(new_phone(page.url).locator(".scores b")).to_have_text(scores)


def test_without_javascript_a_button_takes_the_keypads_place(new_phone):
    page = new_phone("/calculator?players=4&contract=garde&bouts=2", java_script_enabled=False)
    expect(page.locator("[data-keypad]")).to_be_hidden()
    page.locator("[name=points]").fill("47")
    page.get_by_role("button", name="Calculate").tap()
    expect(page.locator("#verdict .scores b")).to_have_text(["+186", "−62", "−62", "−62"])
