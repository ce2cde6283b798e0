"""Whole sessions, from the home page to the winner."""

import pytest
from playwright.sync_api import expect

from tests.browser.phone import check_page
from tests.browser.scorer import Scorer
from tests.factories import NAMES


def start(page, game, players, *choices):
    page.get_by_role("radio", name=game).first.check()
    for seat, name in enumerate(NAMES[:players], 1):
        page.get_by_label(f"Player {seat}").fill(name)
    for choice in choices:
        page.get_by_text("Rules and end").tap()
        page.get_by_role("radio", name=choice).check()
    check_page(page)
    page.get_by_role("button", name="Start", exact=True).tap()
    return Scorer(page)


def expect_winner(page, text):
    expect(page.get_by_role("heading", name=text)).to_be_visible()
    check_page(page)


@pytest.mark.journey
def test_tarot(new_phone):
    page = new_phone("/")
    assert not page.evaluate("isSecureContext")
    scorer = start(page, "Tarot", 4)
    check_page(page)

    scorer.fill_garde()
    scorer.expect_preview("+186", "−62", "−62", "−62")
    expect(page.locator("#verdict summary")).to_have_text("Made by 6 (25 + 6) × 2 = 62")
    for fold in ("Chelem", "Count the cards", "Note, dealer, players"):
        scorer.unfold(fold)
    check_page(page)
    scorer.save_and_close()

    scorer.unfold("Nobody")
    scorer.press("Petit sec")
    expect(page.locator("#turn")).to_contain_text("Chloé deals")

    # The defence has 47, so the attack has 44 of the 51 needed: (25 + 7) × 1.
    scorer.open(2)
    scorer.choose(contract="prise", bouts=1)
    scorer.tap(scorer.field("defence_points"))
    scorer.type(4, 7)
    expect(scorer.field("points")).to_have_attribute("placeholder", "44")
    scorer.save_and_close()
    scorer.expect_totals("+218", "−30", "−158", "−30")
    check_page(page)

    scorer.choose_from_menu("Finish the session")
    expect_winner(page, "Alice wins")
    scorer.press("Rematch")
    scorer.expect_totals("0", "0", "0", "0")
    page.goto("/")
    expect(page.get_by_text("Alice +218")).to_be_visible()
    check_page(page)


@pytest.mark.journey
def test_barbu(new_phone):
    page = new_phone("/")
    scorer = start(page, "Barbu", 4)
    # Whoever chooses, Alice takes everything and goes out last.
    everything = {
        "no_tricks": ([13], {}),
        "no_hearts": ([13], {"ace_of_hearts": 0}),
        "no_queens": ([4], {}),
        "barbu": ([], {"king_of_hearts": 0}),
        "last_two": ([], {"second_last_trick": 0, "last_trick": 0}),
    }
    everything["salade"] = (
        [13, 13, 4],
        {key: 0 for _, seats in everything.values() for key in seats},
    )
    for contract, (counts, seats) in [*everything.items(), ("domino", ([], {}))]:
        for name in NAMES[:4]:
            expect(page.locator("#turn")).to_contain_text(f"{name} chooses")
            scorer.open(contract)
            scorer.type(*counts)
            scorer.choose(**seats)
            for player in (1, 2, 3) if contract == "domino" else ():
                scorer.tap(scorer.field(f"order_{player}"))
            if name == "Alice" and contract in ("salade", "domino"):
                check_page(page)
            scorer.save_and_close()
        if contract == "no_tricks":
            expect(page.locator(".opener[value=no_tricks]")).to_be_disabled()
            check_page(page)

    scorer.expect_totals(f"−{4 * (260 + 5)}", "+180", "+80", "+20")
    expect_winner(page, "Bruno wins")


@pytest.mark.journey
def test_poker_joker(new_phone):
    page = new_phone("/")
    scorer = start(page, "Poker Joker", 2)
    expect(page.locator("#turn")).to_contain_text("Alice starts")
    scorer.open()
    scorer.save()
    expect(page.locator("[data-slot=hand_0]")).to_contain_text("Alice: Tap this grid’s hidden")

    # A swipe along the clubs leaves 8 brelans and 3 rangées.
    first, last = (scorer.chip("hidden_0", card).bounding_box() for card in ("30", "37"))
    page.mouse.move(first["x"] + 9, first["y"] + 9)
    page.mouse.down()
    page.mouse.move(last["x"] + 9, last["y"] + 9, steps=20)
    page.mouse.up()
    expect(page.locator("[data-hand='0'] .in-row")).to_have_count(24)
    expect(page.locator("#verdict")).to_contain_text("brelan 24 + rangée 30 = 54")
    check_page(page)
    scorer.save()

    scorer.choose(counted_1=1)
    scorer.type(3, 2, 1, 1)
    scorer.expect_preview("+54", f"+{3 * 2 + 2 * 3 + 4 + 5}")
    check_page(page)
    scorer.save_and_close()
    expect(page.locator("#turn")).to_contain_text("Bruno starts")

    scorer.choose_from_menu("Finish the session")
    expect_winner(page, "Alice wins")
    scorer.press("Reopen")
    expect(page.locator("#turn")).to_contain_text("Deal 2")


def test_six_at_tarot_with_a_late_arrival(new_phone):
    page = new_phone("/")
    scorer = start(page, "Tarot", 5)
    scorer.fill_garde()
    scorer.choose(partner="alone")
    scorer.save_and_close()
    scorer.expect_totals("+248", "−62", "−62", "−62", "−62")

    scorer.choose_from_menu("Players")
    scorer.follow("Someone arrives")
    page.get_by_role("textbox").fill("Fanny")
    page.keyboard.press("Enter")
    scorer.wait_until_ready()
    expect(page.locator("#turn")).to_contain_text("Sitting out: Bruno")

    scorer.fill_garde(taker=5)
    expect(scorer.chip("taker", 1)).to_be_hidden()
    scorer.choose(partner=2)
    scorer.save_and_close()
    scorer.expect_totals("+186", "−62", "0", "−124", "−124", "+124")
    expect(page.locator("#turn")).to_contain_text("Sitting out: Chloé")

    # Chloé stays in, and Alice goes to the kitchen.
    scorer.open()
    scorer.unfold("Note, dealer, players")
    scorer.choose(lineup=0)
    scorer.choose(lineup=2, taker=2, partner=1, contract="garde", bouts=2)
    scorer.type(4, 7)
    scorer.save_and_close()
    scorer.expect_totals("+186", "0", "+124", "−186", "−186", "+62")
    check_page(page)


@pytest.mark.journey
def test_a_club_round_of_barbu_with_doubles(new_phone):
    page = new_phone("/")
    scorer = start(page, "Barbu", 4, "Club")
    scorer.open("no_queens")
    scorer.type(1, 0, 1)
    expect(scorer.chip("doubles.0", 2)).to_be_disabled()
    for by, against in ((1, 0), (1, 2), (1, 3), (2, 0), (0, 2)):
        scorer.choose(**{f"doubles.{by}": against})
    scorer.expect_preview("−12", "+24", "−12", "−24")
    scorer.tap("#verdict summary")
    expect(page.locator("#verdict")).to_contain_text("David pays Bruno their difference of 12")
    check_page(page)
    scorer.save_and_close()
    owed = page.get_by_role("table", name="Doubles still owed")
    expect(owed.locator("tbody tr").first.locator("td")).to_have_text(["", "1", "1", "2"])

    for _ in range(3):
        scorer.open("trumps")
        scorer.type(4, 3, 3)
        scorer.save_and_close()
    scorer.expect_totals("+48", "+69", "+33", "+21")
    expect(page.locator("#turn")).to_contain_text("Alice chooses")
    check_page(page)
