"""What a release left waiting on a phone still goes out.

The samples are `localStorage` as that release's scripts wrote it, on the sessions of 1.0.0's
database. They are never edited.
"""

import json
import shutil

import pytest
from playwright.sync_api import expect

from tests.browser.phone import HOST, wait_until
from tests.browser.scorer import Scorer
from tests.hosting.site import ROOT, Site, rows

RELEASES = ROOT / "tests/releases"
LINKS = json.loads((RELEASES / "1.0.0/links.json").read_bytes())
NOTHING_WAITS = "!Object.keys(localStorage).some((key) => /:(waiting|start|change:.*)$/.test(key))"
RESTORE = """(stored) => Object.entries(stored).forEach(
    ([key, value]) => localStorage.setItem(key, JSON.stringify(value)))"""


@pytest.fixture
def site(tmp_path):
    site = Site(tmp_path)
    site.data.mkdir()
    shutil.copy(RELEASES / "1.0.0/scorekeeper.sqlite3", site.database)
    site.start()
    yield site
    site.stop()


def phone_holding(sample, site, new_phone):
    page = new_phone("/rules/tarot", base_url=f"http://{HOST}:{site.port}", failing_requests=True)
    page.evaluate(RESTORE, json.loads((RELEASES / f"phone/{sample}.json").read_bytes()))
    return page


def open_sheet(page, game):
    page.goto(f"/s/{LINKS[game]}/")
    return Scorer(page)


def read(site, secret):
    return site.get(f"/api/v1/sessions/{secret}").json


def scores(site, secret):
    return [row["scores"] for row in read(site, secret)["deals"]]


def test_the_first_outbox_goes_out_when_its_sheets_are_opened(site, new_phone):
    page = phone_holding("outbox", site, new_phone)
    scorer = open_sheet(page, "tarot")
    expect(page.locator("#rows li")).to_have_count(7)
    scorer.expect_waiting(0)
    # A garde; one corrected to (25 + 10) × 2, with a poignée and the petit; a petit sec.
    added = [[124, -62, -62, -62, 62], [-110, -110, 220, -110, 110], [0] * 5]
    assert scores(site, LINKS["tarot"])[4:] == added
    scorer.open()
    expect(scorer.chip("contract", "garde_sans")).to_be_checked()
    expect(page.locator("#context")).to_be_empty()

    open_sheet(page, "barbu").expect_waiting(0)
    assert scores(site, LINKS["barbu"])[2:] == [[-10, -8, -6, -2], [0, -20, 0, 0]]

    open_sheet(page, "poker_joker").press("Reopen and add it")
    scorer.expect_waiting(0)
    # 7 carrés, a brelan, 3 rangées and a quinte; 3 paires, 2 brelans, a carré and a quinte.
    assert scores(site, LINKS["poker_joker"])[1:] == [[28 + 3 + 30 + 5, 6 + 6 + 4 + 5]]


def test_a_queue_with_every_kind_of_change_goes_out_from_any_page(site, new_phone):
    page = phone_holding("queue", site, new_phone)
    page.reload()
    wait_until(page, NOTHING_WAITS)

    tarot = scores(site, LINKS["tarot"])
    assert tarot[:2] == [[-62, 186, -62, -62], [0] * 4]
    assert tarot[4:] == [[124, -62, -62, -62, 62], [0, -30, 0, 0, 0]]
    barbu = read(site, LINKS["barbu"])
    assert barbu["deals"][1]["scores"] == [0, -20, 0, 0]
    assert (barbu["finished"], barbu["next"]["dealer"]) == (True, 3)
    assert not read(site, LINKS["poker_joker"])["finished"]
    assert rows(site.database, "games_session") == 5
    page.goto("/")
    for started in ("Anne +124", "Chloé −20"):
        expect(page.locator("a.session", has_text=started)).to_have_count(1)

    scorer = open_sheet(page, "tarot")
    scorer.open()
    expect(scorer.chip("contract", "garde_sans")).to_be_checked()


def test_a_session_started_offline_waits_until_the_home_page_knows_it(site, new_phone):
    page = phone_holding("queue", site, new_phone)
    page.route("**/s/*/", lambda route: route.abort())
    with page.expect_event("requestfailed"):
        page.goto("/")
    expect(page.get_by_text("Anne +124")).to_be_visible()

    page.unroute("**/s/*/")
    page.reload()
    wait_until(page, NOTHING_WAITS)
    page.reload()
    expect(page.locator("a.session", has_text="Anne +124")).to_have_count(1)
    assert rows(site.database, "games_session") == 5


def test_changes_under_keys_of_their_own_go_out_from_any_page(site, new_phone):
    page = phone_holding("changes", site, new_phone)
    page.reload()
    wait_until(page, NOTHING_WAITS)

    tarot = scores(site, LINKS["tarot"])
    assert (len(tarot), tarot[0], tarot[-1]) == (4, [-62, 186, -62, -62], [124, -62, -62, -62, 62])
    barbu = read(site, LINKS["barbu"])
    assert (barbu["deals"][-1]["scores"], barbu["finished"]) == ([0, -20, 0, 0], True)
    page.goto("/")
    expect(page.locator("a.session", has_text="Chloé −20")).to_have_count(1)
