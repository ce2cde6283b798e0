"""Real Chromium, over plain HTTP and away from localhost, as on a home network."""

from random import Random
from statistics import median

from playwright.sync_api import sync_playwright

from games.models import Role
from games.rules import GAMES
from tests.benchmarks import seeding, slow_link
from tests.benchmarks.report import Row, duration
from tests.browser.conftest import FLAGS, installed_chromium
from tests.browser.phone import HOST, PHONE_SIZE
from tests.browser.scorer import Scorer
from tests.factories import sheet_url
from tests.tournaments import hall

HOME_KILOBYTES = 15
SAVES, MOST_DELAY = 15, 1.5
SETTLING = 1500  # milliseconds, for what a browser fetches after the page has loaded

NOTE_SAVE = "() => addEventListener('submit', () => (window.savedAt = Date.now()), true)"
NOTE_TOTALS = """() => new MutationObserver(() => (window.shownAt = Date.now())).observe(
    document.getElementById('totals'), { subtree: true, characterData: true, childList: true })"""


def measure(site):
    sheets = {game: seeding.table(game, 27).sheet for game in GAMES}
    tournament = hall.tournament_of()
    leading = {
        "the home page": ("/", sheets["tarot"]),
        "a tournament's page": (
            hall.url_of(tournament, role=Role.PLAY_TOURNAMENT),
            sheet_url(hall.session_at(tournament), Role.PLAY),
        ),
    }
    table = seeding.table("tarot", 10)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=installed_chromium(), args=FLAGS)

        def new_phone():
            origin = f"http://{HOST}:{site.port}"
            options = {"viewport": PHONE_SIZE, "locale": "fr-FR", "has_touch": True}
            return browser.new_context(base_url=origin, **options).new_page()

        page = new_phone()
        first = _visit(page, "/")
        own = [reply for reply in first if not reply["prefetched"]]
        size, most = sum(reply["body"] for reply in own) / 1000, HOME_KILOBYTES
        yield Row("Home, first visit", f"{size:.1f} kB", f"{most} kB", size <= most)
        _visit(page, sheets["tarot"])
        second = _visit(page, "/") + _visit(page, sheets["tarot"])
        again = sum("/static/" in reply["url"] for reply in second)
        page.context.close()
        yield Row("Static files fetched again on second visits", str(again), "none", not again)

        yield from slow_link.measure(new_phone, sheets, leading)

        delays = _delays(new_phone(), new_phone(), table)
        browser.close()
    yield Row("From Save to the totals on another phone, median", duration(median(delays)))
    slowest = max(delays)
    yield Row(f"  slowest of {SAVES}", duration(slowest), f"{MOST_DELAY} s", slowest <= MOST_DELAY)


def _visit(page, path):
    """The replies that came over the network, polls aside."""
    page.goto("about:blank")
    network, replies, from_memory = page.context.new_cdp_session(page), {}, set()

    def received(event):
        reply = event["response"]
        if not (reply["fromDiskCache"] or event["requestId"] in from_memory):
            replies[event["requestId"]] = {
                "url": reply["url"],
                "head": reply["encodedDataLength"],
                "prefetched": event["type"] == "Fetch",
            }

    def finished(event):
        if reply := replies.get(event["requestId"]):
            reply["body"] = event["encodedDataLength"] - reply["head"]

    network.on("Network.requestServedFromCache", lambda event: from_memory.add(event["requestId"]))
    network.on("Network.responseReceived", received)
    network.on("Network.loadingFinished", finished)
    network.send("Network.enable")
    page.goto(path)
    page.wait_for_timeout(SETTLING)
    network.detach()
    return [reply for reply in replies.values() if "/poll?" not in reply["url"]]


def _delays(scoring, viewing, table):
    scoring.goto(table.sheet)
    viewing.goto(table.viewed_sheet)
    scorer, random, delays = Scorer(scoring), Random(6), []
    scoring.evaluate(NOTE_SAVE)
    viewing.evaluate(NOTE_TOTALS)
    for _ in range(SAVES):
        viewing.evaluate("window.shownAt = 0")
        scorer.fill_garde()
        scoring.wait_for_timeout(1000 * random.random())  # anywhere between two polls
        scorer.save_and_close()
        while not (shown_at := viewing.evaluate("shownAt")):
            viewing.wait_for_timeout(50)
            assert viewing.evaluate("Date.now()") < scoring.evaluate("savedAt") + 10_000
        delays.append((shown_at - scoring.evaluate("savedAt")) / 1000)
    return delays
