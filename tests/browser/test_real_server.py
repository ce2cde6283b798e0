"""The real command, stopped and started under open phones."""

import json
import shutil
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from games.models import Role
from tests.browser.phone import HOST, wait_until
from tests.browser.scorer import Scorer, expect_totals
from tests.factories import SessionFactory, sheet_url
from tests.hosting.site import NAMES, ROOT, Site, sql

CONTROLLED = "() => navigator.serviceWorker.controller !== null"
KEPT = "async () => Boolean(await caches.match(location.pathname, { ignoreVary: true }))"
RENEWED = "async (old) => (await caches.keys()).every((name) => !old.includes(name))"
HAS_LATE_TABLE = "async (api) => (await (await fetch(api)).json()).late.length > 0"
# So that a poll is sure to come just as the old worker gives way to the new one. Chromium looks for
# a new worker only once the page's network is quiet, so they start after that.
POLL_WITHOUT_PAUSE = """async () => {
    const registration = await navigator.serviceWorker.ready;
    registration.onupdatefound = () => setInterval(() => fetch("poll").catch(() => {}), 25);
}"""


@pytest.fixture
def site(tmp_path):
    """Runs from a copy of the project, which a test may turn into a new release."""
    for folder in ("scorekeeper", "games", "templates", "static"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    site = Site(tmp_path)
    site.env["PYTHONPATH"] = str(tmp_path)
    site.start()
    yield site
    site.stop()


def address(site, url, host):
    return f"http://{host}:{site.port}{urlsplit(url).path}"


def test_a_restart_in_the_middle_of_a_session_loses_nothing(site, new_phone):
    session = site.new_session()
    scorer = Scorer(new_phone(address(site, session["url"], HOST), failing_requests=True))
    viewer = new_phone(address(site, session["view_url"], HOST), failing_requests=True)
    scorer.play_garde()
    expect_totals(viewer, "+186", "−62", "−62", "−62")

    site.stop()
    expect(viewer.locator("#signal")).to_have_text("Offline")
    scorer.play_garde(taker=1)
    scorer.expect_waiting(1)
    site.start()

    expect_totals(viewer, "+124", "+124", "−124", "−124")
    scorer.expect_waiting(0)
    assert len(site.deals(session)) == 2


def test_an_idle_phone_gives_back_what_a_restore_took_from_the_organiser(site, new_phone):
    tournament = {"game": "tarot", "players": [*NAMES, "Élise", "Farid", "Gaby", "Hugo"]}
    api = site.post_json("/api/v1/tournaments", tournament | {"rounds": 1}).json["api_url"]
    site.post_json(f"{api}/rounds", {"number": 1})
    playing = f"SELECT secret FROM games_link WHERE role = '{Role.PLAY}' ORDER BY session_id"
    sheet = f"/s/{sql(site.database, playing)[0][0]}/"
    scorer = Scorer(new_phone(address(site, sheet, HOST), failing_requests=True))
    scorer.go_offline()
    scorer.play_garde()
    slip = json.dumps({"scores": [0, 0, 0, 0]})
    site.request(
        "PUT", f"{api}/rounds/1/tables/1/totals", slip, {"Content-Type": "application/json"}
    )
    site.run("backup", "copy.sqlite3")
    # The page gets as far as the backup, and no further. Only then does the deal go out.
    scorer.page.route("**/changes", lambda route: route.abort())
    scorer.go_online()
    expect(scorer.page.get_by_text("These scores are handed in")).to_be_visible()
    scorer.page.route("**/poll?*", lambda route: route.abort())
    scorer.page.unroute("**/changes")
    scorer.expect_question("organiser")

    site.stop()
    scorer.page.unroute("**/poll?*")
    site.run("restore", "copy.sqlite3")
    assert sql(site.database, "SELECT count(*) FROM games_latedeal") == [(0,)]
    site.start()
    wait_until(scorer.page, HAS_LATE_TABLE, urlsplit(api).path)
    scorer.expect_waiting(0)


def test_a_session_that_the_backup_lacks_comes_back_from_the_phone(site, new_phone):
    site.new_session()
    site.run("backup", "copy.sqlite3")
    evening = {"game": "tarot", "players": NAMES, "title": "At Anne’s", "played_on": "2024-03-09"}
    session = site.post_json("/api/v1/sessions", evening).json
    scorer = Scorer(new_phone(address(site, session["url"], HOST), failing_requests=True))
    scorer.play_garde()
    scorer.play_garde(taker=1)
    scorer.expect_waiting(0)

    site.stop()
    site.run("restore", "copy.sqlite3")
    site.start()
    expect(scorer.page.get_by_text("If there is none, reload this page.")).to_be_visible()
    scorer.page.reload()
    scorer.follow("This phone still has a copy of the sheet. Open it")
    scorer.expect_totals("+124", "+124", "−124", "−124")
    scorer.press("Save as a new session")
    scorer.page.wait_for_url("**/s/*/")
    scorer.wait_until_ready()
    scorer.expect_waiting(0)

    secret = scorer.page.url.split("/")[-2]
    copy = site.get(f"/api/v1/sessions/{secret}").json
    assert (copy["title"], copy["played_on"], len(copy["deals"])) == ("At Anne’s", "2024-03-09", 2)
    assert [player["total"] for player in copy["players"]] == [124, 124, -124, -124]


def test_on_a_secure_origin_sheets_reload_offline_and_follow_releases(site, new_phone):
    session = site.new_session()
    page = new_phone(address(site, session["url"], "localhost"), failing_requests=True)
    scorer = Scorer(page)
    wait_until(page, CONTROLLED)
    browser = page.context.new_cdp_session(page)
    assert browser.send("Page.getAppManifest")["errors"] == []
    faults = browser.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {fault["errorId"] for fault in faults} <= {"in-incognito"}
    scorer.play_garde()
    scorer.expect_waiting(0)
    wait_until(page, KEPT)

    site.stop()
    scorer.reload()
    scorer.expect_totals("+186", "−62", "−62", "−62")
    scorer.play_garde(taker=1)
    scorer.reload()
    scorer.expect_waiting(1)

    old_caches = page.evaluate("caches.keys()")
    with (site.folder / "static/css/sheet.css").open("a") as styles:
        styles.write(".rows { color: rgb(1, 2, 3); }")
    site.start()
    scorer.expect_waiting(0)
    scorer.reload()
    page.evaluate(POLL_WITHOUT_PAUSE)
    wait_until(page, RENEWED, old_caches)

    site.stop()
    scorer.reload()
    expect(page.locator("#rows")).to_have_css("color", "rgb(1, 2, 3)")
    scorer.expect_totals("+124", "+124", "−124", "−124")
    scorer.follow("Leaderboard")
    expect(page.get_by_text("needs the connection")).to_be_visible()


def test_the_screen_can_be_kept_awake_only_on_a_secure_origin(new_phone, live_server):
    session = SessionFactory()
    plain = Scorer(new_phone(sheet_url(session)))
    plain.tap(".menu summary")
    expect(plain.page.locator("[data-awake]")).to_be_hidden()

    secure = Scorer(new_phone(live_server.url + sheet_url(session)))
    browser = secure.page.context.new_cdp_session(secure.page)
    context = browser.send("Target.getTargetInfo")["targetInfo"]["browserContextId"]
    granted = {"permissions": ["wakeLockScreen"], "browserContextId": context}
    browser.send("Browser.grantPermissions", granted)
    secure.choose_from_menu("Keep the screen on")
    expect(secure.page.locator("[data-awake]")).to_have_attribute("aria-pressed", "true")
