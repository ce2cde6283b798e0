"""A club's ordinary evening, from a member's phone to the wall and the season's standings."""

from datetime import date, timedelta

import pytest
from django.utils import timezone
from playwright.sync_api import expect

from games.clubs.services.settings import change_settings
from games.ledger import Ledger
from games.models import Group, Role
from games.players.services import roster
from tests.browser.phone import check_page
from tests.browser.scorer import Scorer
from tests.clubs.club import names_in
from tests.clubs.statistics.club import play
from tests.factories import GARDE, GroupFactory, run_url, secret_of, view_url

WALL = {"width": 1920, "height": 1080}


def follow(page, name):
    page.get_by_role("link", name=name).first.click()


def press(page, name):
    page.get_by_role("button", name=name).click()


@pytest.mark.journey
def test_a_member_starts_a_table_that_changes_the_season(new_phone):
    group, last_week = GroupFactory(), timezone.localdate() - timedelta(days=7)
    change_settings(group, group.name, last_week.month)
    play(group, GARDE, played_on=last_week)
    roster.add_player(group, "Émile")
    wall = new_phone(view_url(group, "evening"), viewport=WALL)
    follow(wall, "Wall display")

    page = new_phone(f"/g/{secret_of(group, Role.MEMBER_GROUP)}/")
    follow(page, "Tarot")
    press(page, "The same players as last time")
    press(page, "Start")
    Scorer(page).play_garde(taker=1, points="51")  # (25 + 10) × 2 = 70 a share
    news = page.locator("#group-news")
    expect(news).to_contain_text("Group record · Best deal · Bruno +210")
    expect(news).to_contain_text("Bruno 2nd → 1st")  # −62 + 210, against Alice's 186 − 70
    check_page(page)
    expect(wall.locator("tbody tr").first).to_have_text("1 Bruno 1 deal +210")

    page.goto(f"{page.url.partition('?')[0]}players/arrival")
    page.get_by_label("Émile").check()
    page.get_by_label("David").first.check()
    press(page, "Join the table")
    expect(page.get_by_text("Émile").first).to_be_visible()
    assert Ledger(group.sessions.latest("pk")).names[-1] == "Émile"


def test_a_championship_is_chosen_printed_and_saved(new_phone):
    group = GroupFactory()
    for weeks in range(12):
        day = date(2024, 9, 5) + timedelta(weeks=weeks)
        play(group, {**GARDE, "taker": min(weeks, 3)}, played_on=day)
    page = new_phone(run_url(group, "standings"))
    follow(page, "Change")
    page.get_by_label("Points by place").check()
    page.get_by_label("Evenings that count").fill("10")
    check_page(page)
    press(page, "Save")
    # David wins nine evenings of four players, and is joint second in the others: 9 × 4 + 3.
    leader = page.locator("tbody tr").first
    expect(leader).to_contain_text("David")
    expect(leader.locator(".total")).to_have_text("39")
    expect(leader.locator("s")).to_have_text(["3", "3"])
    check_page(page)
    leader.locator("td").last.scroll_into_view_if_needed()
    expect(leader.get_by_text("David")).to_be_in_viewport()

    with page.expect_download() as download:
        follow(page, "CSV")
    assert "1,David,39,12," in download.value.path().read_text()
    follow(page, "Picture")
    expect(page.locator("main img")).to_have_js_property("naturalWidth", 1080)
    follow(page, "Back")
    follow(page, "Print")
    expect(page.locator("tbody s")).to_have_count(8)
    check_page(page)


def test_a_club_made_twice_is_joined(new_phone):
    first, second = GroupFactory(name="Les Atouts"), GroupFactory(name="Atouts")
    play(first, GARDE)
    play(second, GARDE, names=["alice", "Chloe", "Yves", "Zoé"])
    page = new_phone(run_url(second))
    page.goto(run_url(first, "settings"))
    follow(page, "Join two groups")
    follow(page, "Atouts Made on")
    expect(page.get_by_label("Chloe is Chloé")).to_be_checked()
    check_page(page)
    press(page, "Join the two groups")
    follow(page, "Standings")
    expect(page.locator("tbody tr").first).to_contain_text("+372")
    assert names_in(Group.objects.get()) == {"Alice", "Bruno", "Chloé", "David", "Yves", "Zoé"}
