"""A player's thumb on the sheet and its form."""

import re

from playwright.sync_api import expect

from games.ledger import Ledger
from games.models import Session


def stored(session):
    return Ledger(Session.objects.get(pk=session.pk)).deals


def takers(session):
    return [row.lineup[row.facts["taker"]] for row in stored(session) if "taker" in row.facts]


def centre(target):
    box = target.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


class Scorer:
    """Counts its taps. With `within_reach`, each must land without any scrolling."""

    def __init__(self, page, *, within_reach=False):
        self.page, self.within_reach, self.taps = page, within_reach, 0
        self.wait_until_ready()

    def wait_until_ready(self):
        self.page.locator("#entry[data-ready]").wait_for(state="attached")

    def reload(self):
        self.page.reload()
        self.wait_until_ready()

    def tap(self, target):
        target = (
            self.page.locator(f"{target} >> visible=true") if isinstance(target, str) else target
        )
        self.taps += 1
        if not self.within_reach:
            target.tap()
            return
        self.page.wait_for_function("() => !document.getAnimations().length")
        point = list(centre(target))
        on_top = "(target, [x, y]) => target.contains(document.elementFromPoint(x, y))"
        assert target.evaluate(on_top, point), f"{target} is out of reach"
        assert self.page.evaluate("scrollY") == 0
        self.page.touchscreen.tap(*point)

    def double_tap(self, target):
        target.tap(trial=True)
        # Stopping the animations' clock makes the second tap a quick one, however slow the machine.
        browser = self.page.context.new_cdp_session(self.page)
        browser.send("Animation.setPlaybackRate", {"playbackRate": 0})
        point = centre(target)
        self.page.touchscreen.tap(*point)
        self.page.touchscreen.tap(*point)
        browser.send("Animation.setPlaybackRate", {"playbackRate": 1})

    def press(self, name):
        self.tap(self.page.get_by_role("button", name=name, exact=True))

    def follow(self, name):
        self.tap(self.page.get_by_role("link", name=name, exact=True))

    def unfold(self, text):
        self.tap(self.page.locator("summary", has_text=text))

    def open(self, value=None):
        """By the dock's button for this contract or taker, or else by its first."""
        opener = ".opener" if value is None else f'.opener[value="{value}"]'
        self.tap(self.page.locator(f"{opener} >> visible=true").first)

    def choose(self, **fields):
        for name, value in fields.items():
            self.tap(self.chip(name, value))

    def chip(self, name, value):
        return self.page.locator(f'#entry [name="{name}"][value="{value}"]')

    def field(self, name):
        return self.page.locator(f'#entry [name="{name}"]')

    def type(self, *keys):
        for key in keys:
            self.tap(f'[data-keypad] [value="{key}"]')

    def save(self):
        self.tap("[data-save]")

    def save_and_close(self):
        self.save()
        expect(self.page.locator("#entry")).to_be_hidden()

    def fill_garde(self, taker=0, points="47"):
        """At 47: (25 + 6) × 2 = 62 a share."""
        self.open(taker)
        self.choose(contract="garde", bouts=2)
        self.type(*points)

    def play_garde(self, taker=0, points="47"):
        self.fill_garde(taker, points)
        self.save_and_close()

    def pass_deal(self, reason="All passed"):
        self.tap(".passing summary")
        self.press(reason)

    def show_deal(self, number):
        self.tap(self.page.locator("#rows a", has_text=re.compile(rf"^\s*{number} · ")))

    def correct(self, number):
        self.show_deal(number)
        self.tap("#correct")

    def remove(self, number):
        self.show_deal(number)
        self.tap("#remove")

    def choose_from_menu(self, label):
        self.tap(".menu summary")
        self.tap(self.page.locator(".menu").get_by_text(label, exact=True))

    def expect_totals(self, *totals):
        expect_totals(self.page, *totals)

    def expect_preview(self, *scores):
        expect(self.page.locator("#verdict .scores b")).to_have_text(list(scores))

    def expect_waiting(self, count):
        expect(self.page.locator("#rows .waiting")).to_have_count(count)
        said = f"· {count} waiting" if count else ""
        expect(self.page.locator("#waiting-count")).to_have_text(said)

    def expect_question(self, text):
        expect(self.page.locator("#question")).to_contain_text(text)

    def expect_toast(self, text):
        expect(self.page.locator("#toast")).to_contain_text(text)

    def go_offline(self):
        self.page.locator("#entry[data-sends]").wait_for(state="attached")
        self.page.context.set_offline(True)
        expect(self.page.locator("#signal")).to_have_text("Offline")

    def go_online(self):
        self.page.context.set_offline(False)
        expect(self.page.locator("#signal")).to_have_text("Live")


def expect_totals(page, *totals):
    expect(page.locator("#totals b")).to_have_text(list(totals))
