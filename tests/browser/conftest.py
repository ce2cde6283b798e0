"""Chromium at phone size, on an origin that is not localhost and so not a secure context."""

import os
import shutil

import pytest
from django.test import override_settings
from playwright.sync_api import Error, expect, sync_playwright

from scorekeeper import static_files
from scorekeeper.settings import STORAGES
from tests.browser.phone import HOST, PHONE_SIZE
from tests.browser.scorer import Scorer
from tests.factories import sheet_url

NO_BROWSER = "No Chromium: install your system's, or run `.venv/bin/playwright install chromium`."
FLAGS = [
    f"--host-resolver-rules=MAP {HOST} 127.0.0.1",
    "--no-proxy-server",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-quic",
    "--disable-sync",
]

FAILED_REQUEST = (
    "Failed to load resource",
    "Response Status Error Code",
    "htmx:sendError",
    "htmx:afterRequest",
    "htmx:timeout",
)
PATIENCE = 20_000  # milliseconds: only ever reached by a test that is failing

expect.set_options(timeout=PATIENCE)


def installed_chromium():
    """The headless shell opens a page much sooner than the whole browser."""
    names = ("chromium-headless-shell", "chromium", "chromium-browser")
    return next(filter(None, map(shutil.which, names)), None)


@pytest.fixture(scope="session")
def browser():
    on_path = installed_chromium()
    # Playwright keeps an event loop running, which Django mistakes for async code.
    with pytest.MonkeyPatch.context() as patch, sync_playwright() as playwright:
        patch.setenv("DJANGO_ALLOW_ASYNC_UNSAFE", "true")
        try:
            chromium = playwright.chromium.launch(executable_path=on_path, args=FLAGS)
        except Error:
            if on_path:
                raise
            (pytest.fail if os.environ.get("CI") else pytest.skip)(NO_BROWSER)
        yield chromium
        chromium.close()


@pytest.fixture
def origin(live_server):
    """Serves the scripts and styles as phones get them: under hashed names."""
    with override_settings(STORAGES=STORAGES):
        static_files.collect()
        yield f"http://{HOST}:{live_server.thread.port}"


@pytest.fixture
def new_phone(browser, origin):
    """Opens a page on a phone of its own. Any console error fails the test.

    Pass `failing_requests=True` where the test makes requests fail or be refused.
    """
    contexts, errors = [], []

    def open_phone(path=None, *, failing_requests=False, **options):
        defaults = {"viewport": PHONE_SIZE, "locale": "en-GB", "has_touch": True}
        context = browser.new_context(**{"base_url": origin, **defaults, **options})
        context.set_default_timeout(PATIENCE)
        contexts.append(context)
        page = context.new_page()

        def note(message):
            expected = failing_requests and any(text in message.text for text in FAILED_REQUEST)
            if message.type == "error" and not expected:
                errors.append(message.text)

        page.on("console", note)
        page.on("pageerror", lambda error: errors.append(error.stack))
        if path:
            page.goto(path)
        return page

    yield open_phone
    for context in contexts:
        context.close()
    assert errors == []


@pytest.fixture
def new_scorer(new_phone):
    def open_sheet(session, *, within_reach=False, **options):
        return Scorer(new_phone(sheet_url(session), **options), within_reach=within_reach)

    return open_sheet
