"""How soon a scoring sheet takes a tap on a poor link, against the lightest page of its kind."""

from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from statistics import median
from threading import Thread

from tests.benchmarks.report import Row, duration, ratio
from tests.browser.phone import HOST

LINK = {"offline": False, "latency": 400, "downloadThroughput": 50_000, "uploadThroughput": 50_000}
COLD, WARM = 2, 1  # times the light page
STAY = 10_000  # milliseconds on the page that leads to the sheet
REPEATS = 3

# The sizes are those on the wire.
LIGHT_FILES = {
    "/": (
        "text/html",
        '<!DOCTYPE html><link rel="stylesheet" href="/a.css"><script defer src="/a.js"></script>'
        '<form id="entry"></form>',
    ),
    "/a.css": ("text/css", "".ljust(9_000)),
    "/a.js": ("text/javascript", "entry.dataset.ready = '';".ljust(17_000)),
}
NOTE_READY = """new MutationObserver(() => (window.readyAt ??= performance.now()))
    .observe(document, { subtree: true, attributeFilter: ["data-ready"] })"""


class LightPage(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"

    def do_GET(self):
        kind, text = LIGHT_FILES.get(self.path, ("text/plain", ""))
        self.send_response(200)
        self.send_header("Content-Type", kind)
        self.send_header("Content-Length", str(len(text)))
        self.end_headers()
        self.wfile.write(text.encode())

    def log_message(self, *arguments):
        """Keeps the report clean."""


@contextmanager
def light_page():
    with ThreadingHTTPServer(("127.0.0.1", 0), LightPage) as server:
        Thread(target=server.serve_forever).start()
        try:
            yield f"http://{HOST}:{server.server_port}/"
        finally:
            server.shutdown()


def measure(new_phone, sheets, leading):
    """`sheets` are by game, and `leading` has each page that leads to a sheet, and that sheet."""
    with light_page() as address:
        light = _ready(new_phone, address)
    yield Row("A page of 17 kB of script and 9 kB of style", duration(light))
    for game, sheet in sheets.items():
        yield ratio(f"A cold sheet takes a tap, {game}", _ready(new_phone, sheet), light, COLD)
    for name, (before, sheet) in leading.items():
        yield ratio(f"  after ten seconds on {name}", _ready(new_phone, sheet, before), light, WARM)


def _ready(new_phone, address, before=None):
    """In seconds from the start of the navigation, on phones with an empty cache."""
    times = []
    for _ in range(REPEATS):
        page = new_phone()
        page.add_init_script(NOTE_READY)
        tools = page.context.new_cdp_session(page)
        tools.send("Network.enable")
        tools.send("Network.emulateNetworkConditions", LINK)
        if before:
            page.goto(before, wait_until="commit")
            page.wait_for_timeout(STAY)
        page.goto(address, wait_until="commit")
        page.locator("#entry[data-ready]").wait_for(state="attached")
        times.append(page.evaluate("readyAt") / 1000)
        page.context.close()
    return median(times)
