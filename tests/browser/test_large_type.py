"""On a small phone, and with the browser's text at 200%, no word breaks and nothing spills."""

import pytest
from playwright.sync_api import expect

from tests.factories import SessionFactory, add_deal, sheet_url

NAMES = ["Jean-Christophe", "Jean-Baptiste", "Maximilien", "Zoé", "Mamie", "Marie-Claude"]
SCREENS = pytest.mark.parametrize(("width", "text_size"), [(320, 16), (390, 32)])
BROKEN_WORDS = r"""() => {
    const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT), broken = [];
    while (texts.nextNode()) {
        if (texts.currentNode.parentElement.closest(".unseen, .address")) continue;
        for (const word of texts.currentNode.data.matchAll(/\p{L}+\.?/gu)) {
            const range = new Range();
            range.setStart(texts.currentNode, word.index);
            range.setEnd(texts.currentNode, word.index + word[0].length);
            const tops = new Set([...range.getClientRects()].map((box) => box.top));
            if (tops.size > 1) broken.push(word[0]);
        }
    }
    return broken;
}"""


def resize(page, width, text_size):
    page.set_viewport_size({"width": width, "height": 664})
    sizes = {"fontSizes": {"standard": text_size}}
    page.context.new_cdp_session(page).send("Page.setFontSizes", sizes)


def check_fit(page, text_size):
    expect(page.locator("body")).to_have_css("font-size", f"{text_size}px")
    assert page.evaluate(BROKEN_WORDS) == [], page.url
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth"), page.url


@SCREENS
@pytest.mark.parametrize(("game", "players"), [("tarot", 6), ("barbu", 4), ("poker_joker", 2)])
def test_a_sheet_and_its_form(new_scorer, game, players, width, text_size):
    scorer = new_scorer(SessionFactory(game=game, names=NAMES[:players]), locale="fr-FR")
    resize(scorer.page, width, text_size)
    check_fit(scorer.page, text_size)
    scorer.open("salade" if game == "barbu" else None)
    check_fit(scorer.page, text_size)


@SCREENS
def test_the_pages_around_a_sheet(new_phone, width, text_size):
    session = SessionFactory(names=NAMES)
    add_deal(session)
    page = new_phone(locale="fr-FR")
    resize(page, width, text_size)
    own = ("leaderboard", "history", "players", "house-rules", "settle-up?value=1", "print")
    for path in (*(sheet_url(session) + name for name in own), "/", "/rules/poker_joker"):
        page.goto(path)
        check_fit(page, text_size)


def test_the_totals_follow_the_browsers_text_size_and_the_menus_switch(new_scorer):
    scorer = new_scorer(SessionFactory(game="poker_joker"))
    total = scorer.page.locator("#totals b").first
    expect(total).to_have_css("font-size", "24px")
    scorer.choose_from_menu("Large type")
    expect(total).to_have_css("font-size", "33px")
    resize(scorer.page, 390, 32)
    expect(total).to_have_css("font-size", "48px")
