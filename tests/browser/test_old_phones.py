"""Chromium, made to behave as the phones that clubs still use."""

import pytest
from playwright.sync_api import expect

from tests.browser.phone import HOST
from tests.browser.scorer import Scorer, takers
from tests.factories import SessionFactory, add_deal, sheet_url

AS_IOS_15 = "delete AbortSignal.timeout; delete AbortSignal.any; delete Array.prototype.toSorted"
AS_ANDROID = """const { focus } = HTMLElement.prototype;
HTMLElement.prototype.focus = function () { focus.call(this); };"""
WAKE_LOCK_ONLY_IN_A_TAP = """navigator.wakeLock.request = async () => {
    if (window.event?.type !== "click") throw new DOMException("", "NotAllowedError");
    return { released: false };
};"""
ON_ITS_SIDE, NOTCH = {"width": 844, "height": 340}, 47
UNDER_THE_NOTCH = """(notch) => [...document.querySelectorAll("a, button, input, summary, b")]
    .filter((one) => one.checkVisibility() && !one.closest(".unseen"))
    .filter((one) => {
        const { left, right } = one.getBoundingClientRect();
        return left < notch || right > innerWidth - notch;
    })
    .map((one) => one.outerHTML)"""


def open_with(script, page, url):
    page.add_init_script(script)
    page.goto(url)
    return Scorer(page)


def test_a_deal_reaches_the_server_from_ios_15(new_phone):
    session = SessionFactory()
    scorer = open_with(AS_IOS_15, new_phone(), sheet_url(session))
    expect(scorer.page.locator(".old-browser")).to_be_hidden()
    scorer.play_garde()
    scorer.expect_waiting(0)
    assert takers(session) == [0]


def test_an_older_browser_is_told_and_gets_the_servers_pages(new_phone):
    def without_has(route):
        styles = route.fetch(url=route.request.url.replace(HOST, "127.0.0.1"))
        route.fulfill(response=styles, body=styles.text().replace(":has(", ":unknown("))

    session, page = SessionFactory(), new_phone()
    page.route("**/*.css", without_has)
    page.add_init_script("CSS.supports = () => false")
    page.goto(sheet_url(session))
    expect(page.get_by_text("This browser is too old")).to_be_in_viewport()
    page.locator(".opener").first.tap()
    for name, value in {"taker": 0, "contract": "garde", "bouts": 2}.items():
        page.locator(f"#entry [name={name}][value='{value}']").tap()
    page.locator("[name=points]").fill("47")
    page.locator("[data-save]").tap()
    expect(page.locator("#totals b").first).to_have_text("+186")


def test_android_shows_the_new_deal_after_save_and_stays_put_after_a_correction(new_phone):
    session = SessionFactory()
    oldest, *_ = [add_deal(session) for _ in range(20)]
    scorer = open_with(AS_ANDROID, new_phone(), sheet_url(session))
    page = scorer.page
    scorer.play_garde(taker=1)
    scorer.expect_waiting(0)
    assert page.evaluate("scrollY") == 0
    expect(page.locator("#rows li").first).to_be_in_viewport(ratio=1)

    scorer.correct(1)
    scorer.choose(taker=2)
    scorer.save_and_close()
    scorer.expect_waiting(0)
    expect(page.locator(f"#deal-{oldest.id}")).to_be_in_viewport()


def test_an_iphone_stays_awake_from_the_first_tap_on_each_page(new_phone, live_server):
    url = live_server.url + sheet_url(SessionFactory())
    scorer = open_with(WAKE_LOCK_ONLY_IN_A_TAP, new_phone(), url)
    button = scorer.page.locator("[data-awake]")
    scorer.choose_from_menu("Keep the screen on")
    expect(button).to_have_attribute("aria-pressed", "true")
    scorer.reload()
    expect(scorer.page.locator("[data-awake]:not([hidden])")).to_be_attached()
    expect(button).to_have_attribute("aria-pressed", "false")
    scorer.open()
    expect(button).to_have_attribute("aria-pressed", "true")


@pytest.mark.parametrize("game", ["tarot", "barbu", "poker_joker"])
def test_on_its_side_nothing_is_under_the_notch_and_the_form_has_room(new_scorer, game):
    scorer = new_scorer(SessionFactory(game=game), viewport=ON_ITS_SIDE)
    page = scorer.page
    insets = {"left": NOTCH, "right": NOTCH, "bottom": 21}
    browser = page.context.new_cdp_session(page)
    browser.send("Emulation.setSafeAreaInsetsOverride", {"insets": insets})
    assert page.evaluate(UNDER_THE_NOTCH, NOTCH) == []
    scorer.open()
    expect(page.locator("[data-save]")).to_be_in_viewport(ratio=1)
    assert page.evaluate(UNDER_THE_NOTCH, NOTCH) == []
    fields, pinned = (page.locator(part).bounding_box() for part in ("#entry .fields", ".pinned"))
    assert fields["x"] + fields["width"] <= pinned["x"]
