"""A slow network must not slow the thumb: Chromium with a slowed processor, near and far."""

from collections import defaultdict
from statistics import median

from playwright.sync_api import sync_playwright

from tests.benchmarks import seeding
from tests.benchmarks.report import Row, duration, ratio
from tests.browser.conftest import FLAGS, installed_chromium
from tests.browser.phone import HOST, PHONE_SIZE
from tests.browser.scorer import Scorer

LATENCY, SLOWDOWN = 400, 4  # milliseconds, and times
DEALS, MOST = 12, 1.5
REST = 1000  # milliseconds: a player's pause, in which earlier replies arrive

# From the finger leaving the screen to the end of the first frame whose figures are new.
WATCH = """(selector) => {
    const figures = () => [...document.querySelectorAll(selector)].map((b) => b.textContent).join();
    const before = figures();
    window.taken = new Promise((resolve) => addEventListener("pointerup", ({ timeStamp }) => {
        const stop = () => resolve((performance.now() - timeStamp) / 1000);
        const look = () => (figures() === before ? requestAnimationFrame(look) : setTimeout(stop));
        requestAnimationFrame(look);
    }, { once: true, capture: true }));
}"""


def measure(site):
    table, samples = seeding.table("tarot", 10), defaultdict(list)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=installed_chromium(), args=FLAGS)
        origin = f"http://{HOST}:{site.port}"
        options = {"viewport": PHONE_SIZE, "locale": "fr-FR", "has_touch": True}
        page = browser.new_context(base_url=origin, **options).new_page()
        page.goto(table.sheet)
        scorer, tools = Scorer(page), page.context.new_cdp_session(page)
        tools.send("Network.enable")
        tools.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
        # In turn, so that a growing sheet and a busy machine weigh on both alike.
        for latency in (0, LATENCY, LATENCY, 0) * (DEALS // 2):
            limits = {"offline": False, "downloadThroughput": -1, "uploadThroughput": -1}
            tools.send("Network.emulateNetworkConditions", limits | {"latency": latency})
            scorer.fill_garde(points="4")
            samples["scores", latency].append(_time(page, "#verdict .scores b", scorer.type, 7))
            samples["totals", latency].append(_time(page, "#totals b", scorer.save))
            scorer.expect_waiting(0)
        browser.close()
    for name, label in (("scores", "the last tap to the scores"), ("totals", "Save to the totals")):
        near, far = (median(samples[name, latency]) for latency in (0, LATENCY))
        yield Row(f"From {label}, processor ÷ {SLOWDOWN}", duration(near))
        yield ratio(f"  with {LATENCY} ms of latency", far, near, MOST)


def _time(page, selector, tap, *keys):
    page.wait_for_timeout(REST)
    page.evaluate(WATCH, selector)
    tap(*keys)
    return page.evaluate("taken")
