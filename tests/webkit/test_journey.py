"""One evening in WebKit: a deal with the server, two without it, and its return."""

from selenium.common.exceptions import (
    ElementClickInterceptedException,
    StaleElementReferenceException,
)
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from tests.hosting.site import GARDE_SCORES, PATIENCE, wait_until


class Phone:
    def __init__(self, driver):
        self.driver = driver
        redrawn = (StaleElementReferenceException, ElementClickInterceptedException)
        self.wait = WebDriverWait(driver, PATIENCE, 0.05, redrawn)

    def find(self, selector):
        return self.driver.find_elements(By.CSS_SELECTOR, selector)

    def open(self, url):
        self.driver.get(url)
        self.wait.until(lambda _: self.find("#entry[data-ready]"), "the scripts did not start")

    def tap(self, selector):
        def tapped(_):
            if self.driver.execute_script("return document.getAnimations().length"):
                return False
            shown = [element for element in self.find(selector) if element.is_displayed()]
            return shown and (shown[0].click() or True)

        self.wait.until(tapped, f"cannot tap {selector}")

    def expect(self, selector, *texts):
        def shown(_):
            return [element.text for element in self.find(selector)] == list(texts)

        self.wait.until(shown, f"{selector} does not show {texts}")

    def play_garde(self, taker):
        self.tap(f'.opener[value="{taker}"]')
        self.tap('#entry label:has([name="contract"][value="garde"])')
        self.tap('#entry label:has([name="bouts"][value="2"])')
        for digit in "47":
            self.tap(f'[data-keypad] [value="{digit}"]')
        self.expect(
            "#verdict .scores b", *("+186" if seat == taker else "−62" for seat in range(4))
        )
        self.tap("[data-save]")


def test_deals_entered_while_the_server_is_away_are_scored_and_then_stored(webkit, site):
    session = site.new_session()
    phone = Phone(webkit)
    phone.open(session["url"])
    phone.play_garde(taker=0)
    phone.expect("#totals b", "+186", "−62", "−62", "−62")
    wait_until(lambda: site.deals(session), "the first deal did not arrive")

    site.stop()
    phone.play_garde(taker=1)
    phone.play_garde(taker=1)
    phone.expect("#totals b", "+62", "+310", "−186", "−186")
    assert len(phone.find("#rows .waiting")) == 2

    site.start()
    phone.expect("#rows .waiting")
    by_bruno = [-62, 186, -62, -62]
    assert [deal["scores"] for deal in site.deals(session)] == [GARDE_SCORES, by_bruno, by_bruno]
    phone.open(session["url"])
    phone.expect("#totals b", "+62", "+310", "−186", "−186")
