"""On a small phone, and with the browser's text at 200%, no word breaks and nothing spills."""

from random import Random

import pytest
from playwright.sync_api import expect

from games.demo.club import play_deals
from tests.factories import GroupFactory, SessionFactory, add_deal, run_url, sheet_url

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
SPILLING_TEXTS = """() => [...document.querySelectorAll("main :is(a, span, small)")]
    .filter((box) => !box.closest(".unseen") && getComputedStyle(box).overflowX === "visible")
    .filter((box) => box.clientWidth && box.scrollWidth > box.clientWidth + 3)
    .map((box) => box.textContent)"""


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
    session = SessionFactory(game=game, names=NAMES[:players])
    play_deals(Random(1), session, 2)
    scorer = new_scorer(session, locale="fr-FR")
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


@SCREENS
def test_a_club_s_pages(new_phone, width, text_size):
    group = GroupFactory()
    play_deals(Random(1), SessionFactory(group=group), 8)
    page = new_phone(locale="fr-FR")
    resize(page, width, text_size)
    for name in ("standings", "records", f"players/{group.players.first().pk}/", "import"):
        page.goto(run_url(group, name))
        check_fit(page, text_size)
        assert page.evaluate(SPILLING_TEXTS) == [], name


@pytest.mark.parametrize(("players", "usual_size"), [(4, 24), (5, 20)])
def test_the_totals_follow_the_browsers_text_size_and_the_menus_switch(
    new_scorer, players, usual_size
):
    scorer = new_scorer(SessionFactory(players=players))
    totals = scorer.page.locator("#totals b")
    for scale in (2, 1.5, 1):
        resize(scorer.page, 390, int(16 * scale))
        expect(totals.first).to_have_css("font-size", f"{usual_size * scale:g}px")

    # The switch keeps a column for each player.
    scorer.choose_from_menu("Large type")
    expect(scorer.page.locator("body")).to_have_css("font-size", "22px")
    size = totals.first.evaluate("total => parseFloat(getComputedStyle(total).fontSize)")
    assert size >= usual_size * 1.2
    assert totals.first.bounding_box()["y"] == totals.last.bounding_box()["y"]
