"""What browser tests do with any page."""

from axe_playwright_python.sync_playwright import Axe

HOST = "table.test"
PHONE_SIZE = {"width": 390, "height": 664}


def check_page(page):
    """No axe violation in light or dark, and no sideways scrolling on a small phone."""
    for scheme in ("dark", "light"):
        page.emulate_media(color_scheme=scheme)
        results = Axe().run(page, options={"resultTypes": ["violations"], "preload": False})
        assert results.violations_count == 0, results.generate_report()
    size = page.viewport_size
    page.set_viewport_size({**size, "width": 360})
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
    page.set_viewport_size(size)


def wait_until(page, script, argument=None):
    """Playwright's own `wait_for_function` does not await a promise."""
    for _ in range(600):
        if page.evaluate(script, argument):
            return
        page.wait_for_timeout(100)
    raise AssertionError(f"never true: {script}")
