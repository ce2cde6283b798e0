import pytest
from playwright.sync_api import expect

from games.models import Role
from tests.browser.phone import check_page
from tests.clubs.statistics.club import FALLEN, play
from tests.factories import GARDE, GroupFactory, add_deal, sheet_url, view_url

pytestmark = pytest.mark.django_db(transaction=True)

LONG = "Marie-Charlotte de La Rochefou"
NAMES = [LONG, "W" * 30, "Chloé", "David", "Émile"]


def test_from_the_standings_to_a_player_and_a_record(new_phone):
    group = GroupFactory()
    play(group, {**GARDE, "partner": 1}, {**FALLEN, "taker": 2}, names=NAMES)
    play(group, [-999_999, 999_999, 0, 0, 0], names=NAMES)
    page = new_phone(view_url(group, ""), failing_requests=True)
    page.get_by_role("link", name="Standings").click()
    check_page(page)
    page.get_by_role("link", name="Wins and averages").click()
    expect(page.locator("tbody tr").last).to_contain_text(LONG)
    check_page(page)

    page.locator(".picker summary").click()
    page.get_by_label("First day").fill("31/9/24")
    page.get_by_role("button", name="Show these dates").click()
    expect(page.get_by_text("There is no such date")).to_be_visible()
    check_page(page)
    page.get_by_label("First day").fill("30 sept 24")
    page.get_by_role("button", name="Show these dates").click()

    page.get_by_role("link", name=LONG).click()
    expect(page.locator(".picker summary")).to_contain_text("From 30 Sept. 2024 to 31 Aug. 2025")
    expect(page.get_by_text("+124 in 1 deal together")).to_be_visible()
    check_page(page)

    page.get_by_role("link", name="Records").click()
    check_page(page)
    page.get_by_role("link", name="Best session").click()
    page.wait_for_url("**/s/*/")


def test_the_evening_follows_every_table(new_phone):
    group = GroupFactory()
    first = play(group, GARDE, names=NAMES[:4], finished=False)
    page = new_phone(view_url(group, "evening"))
    leader = page.locator("tbody tr").first
    expect(leader).to_contain_text(LONG)

    play(group, {**GARDE, "contract": "garde_sans"}, names=["Zoé", "Yann", "Xavier", "Victor"])
    expect(leader).to_contain_text("Zoé")
    add_deal(first, {**GARDE, "contract": "garde_contre"})
    expect(leader).to_contain_text("+744")  # 3 × 31 × (2 + 6)
    check_page(page)

    # Erasing a session for good is the one thing that lowers the group's revision.
    first.delete()
    expect(leader).to_contain_text("Zoé")


def test_the_recap_is_downloaded_or_shared(new_phone):
    page = new_phone(sheet_url(play(None, GARDE), Role.VIEW) + "recap")
    send = page.get_by_role("button", name="Send the picture")
    assert page.locator("#recap").evaluate("picture => picture.naturalWidth") == 1080
    expect(send).to_be_hidden()
    with page.expect_download() as download:
        page.get_by_role("link", name="Download the picture").click()
    assert download.value.suggested_filename == "tarot-2024-10-03.png"

    # Chromium on a desktop has no share sheet.
    page.add_init_script("""
        navigator.canShare = () => true;
        navigator.share = async ({ files: [file] }) => {
            window.shared = [file.name, file.type, await file.slice(1, 4).text()];
        };
    """)
    page.reload()
    send.click()
    shared = page.evaluate("new Promise(done => setInterval(() => window.shared && done(shared)))")
    assert shared == ["tarot-2024-10-03.png", "image/png", "PNG"]
    check_page(page)
