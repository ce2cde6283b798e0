"""What is particular to each game's form."""

import pytest
from playwright.sync_api import expect

from games.models import Role
from tests.browser.phone import check_page
from tests.browser.scorer import expect_totals, stored
from tests.factories import GARDE, SessionFactory, add_deal, sheet_url

KING = {"contract": "barbu", "king_of_hearts": 1}


def test_alone_stays_alone_when_the_taker_is_corrected(new_scorer):
    session = SessionFactory(players=5)
    add_deal(session, GARDE | {"taker": 1})
    scorer = new_scorer(session)
    scorer.tap("#rows a")
    scorer.tap(scorer.page.locator("#peek").get_by_text("Correct", exact=True))
    scorer.expect_preview("−62", "+248", "−62", "−62", "−62")
    scorer.choose(taker=3)
    scorer.save()

    scorer.expect_totals("−62", "−62", "−62", "+248", "−62")
    expect(scorer.page.locator("#rows")).to_contain_text("David alone")


def test_the_chelem_is_one_choice_and_a_likely_slip_is_pointed_out(new_scorer):
    scorer = new_scorer(SessionFactory())
    scorer.open(0)
    scorer.choose(contract="garde", bouts=3)
    scorer.type(9, 1)
    # These points bring the choices into sight by themselves.
    expect(scorer.chip("chelem", "announced_made")).to_be_in_viewport()
    scorer.choose(chelem="announced_failed")
    expect(scorer.page.locator("[data-slot=chelem]")).to_contain_text("choose “Announced and made”")
    check_page(scorer.page)

    scorer.choose(chelem="announced_made")
    expect(scorer.chip("chelem", "announced_failed")).not_to_be_checked()
    scorer.expect_preview("+1680", "−560", "−560", "−560")  # (25 + 55) × 2 + 400


def test_a_poignee_can_say_who_showed_it_and_a_correction_keeps_that(new_scorer):
    session = SessionFactory()
    scorer = new_scorer(session)
    scorer.fill_garde()
    expect(scorer.chip("shown_by.0", 2)).to_be_hidden()
    scorer.choose(**{"poignees.0": "double", "shown_by.0": 2, "petit_au_bout": "defence"})
    scorer.save_and_close()
    caption = "defence’s petit au bout · double poignée (Chloé)"
    expect(scorer.page.locator("#rows")).to_contain_text(caption)

    scorer.tap("#rows a")
    scorer.press("Correct")
    scorer.type(4, 8)
    scorer.save_and_close()
    # (25 + 7) × 2 + 30 − 10 × 2 = 74
    scorer.expect_totals("+222", "−74", "−74", "−74")
    scorer.expect_waiting(0)
    assert stored(session)[0].deal.poignees[0].by == 2


def test_too_many_points_are_said_and_can_be_erased(new_scorer):
    scorer = new_scorer(SessionFactory())
    scorer.open(0)
    scorer.type(9, 5)
    message = scorer.page.locator("[data-too-many]")
    expect(scorer.field("points")).to_have_value("95")
    expect(message).to_be_in_viewport()

    scorer.type("erase", 0)
    expect(message).to_be_hidden()
    expect(scorer.field("defence_points")).to_have_attribute("placeholder", "1")


@pytest.mark.parametrize("pile", ["points", "defence_points"])
def test_a_reload_between_two_digits_keeps_the_first(new_scorer, pile):
    scorer = new_scorer(SessionFactory())
    scorer.open(0)
    scorer.tap(scorer.field(pile))
    scorer.type(4)
    scorer.reload()
    scorer.type(7)
    expect(scorer.field(pile)).to_have_value("47")


def test_the_card_counter_changes_the_deal_only_when_asked(new_scorer):
    scorer = new_scorer(SessionFactory())
    status, use = (scorer.page.locator(f"[data-{name}]") for name in ("counted", "use-count"))
    scorer.open(0)
    scorer.choose(bouts=3)
    scorer.type(4, 7)
    scorer.unfold("Count the cards")
    scorer.choose(pile="defence", count_bouts=1, count_kings=2, count_queens=1, count_jacks=2)
    for impossible in ("70", "-20"):
        scorer.field("count_low").fill(impossible)
        expect(status).to_contain_text("count from 0 to 59")
        expect(use).to_be_hidden()

    scorer.field("count_low").fill("")
    for step in ("+10", "+2", "+1", "−1"):
        scorer.press(step)
    # 4.5 + 9 + 3.5 + 3 + 12 × 0.5 = 26
    expect(status).to_have_text(
        "This pile is worth 26 points. This replaces what is entered above."
    )
    expect(scorer.field("points")).to_have_value("47")
    expect(scorer.chip("bouts", 3)).to_be_checked()

    scorer.tap(use)
    expect(scorer.field("points")).to_have_value("65")
    expect(scorer.chip("bouts", 2)).to_be_checked()


def test_barbu_offers_only_what_is_legal_even_with_no_network(new_scorer):
    session = SessionFactory(game="barbu", rules={"doubling": True, "rounds": 3})
    for _ in range(3):
        add_deal(session, KING | {"doubles": []})
    scorer = new_scorer(session, failing_requests=True)
    page, notice = scorer.page, scorer.page.locator(".must-double")
    expect(notice).to_be_hidden()
    scorer.go_offline()
    scorer.open("barbu")
    scorer.choose(king_of_hearts=1)
    scorer.save_and_close()

    # Alice has two deals left, and nobody has doubled her.
    expect(notice).to_have_text("Compulsory double: Bruno, Chloé, David")
    expect(page.locator(".opener[value=barbu]")).to_be_disabled()
    expect(page.locator("#tally .tick")).to_have_count(4)
    scorer.open("domino")
    expect(scorer.chip("contract", "barbu")).to_be_disabled()
    expect(scorer.chip("doubles.1", 2)).to_be_hidden()
    expect(scorer.chip("doubles.0", 1)).to_be_hidden()

    scorer.choose(**{"doubles.1": 0})
    expect(page.get_by_role("group", name="Alice redoubles")).to_be_visible()
    expect(scorer.chip("doubles.0", 1)).to_be_enabled()
    expect(scorer.chip("doubles.0", 2)).to_be_disabled()
    scorer.choose(contract="no_hearts")
    expect(page.get_by_role("group", name="Hearts, ace included")).to_be_visible()
    check_page(page)


def test_poker_joker_keeps_both_ways_in_sight_and_names_whose_hand_is_missing(new_scorer):
    session = SessionFactory(game="poker_joker")
    scorer = new_scorer(session)
    hand = scorer.page.locator('[data-hand="0"]')
    scorer.open()
    scorer.choose(hidden_0="10", counted_0=1)
    expect(hand.locator(".ways")).to_contain_text("Hidden: 1")
    scorer.save()
    expect(hand).to_contain_text("Alice: Type how many there are of each combination")

    scorer.type(2, 1)
    check_page(scorer.page)
    scorer.choose(counted_0="")
    expect(scorer.chip("hidden_0", "10")).to_be_checked()
    expect(hand.locator(".ways")).to_contain_text("2/1/0/0/0")
    scorer.save()
    scorer.choose(full_1=1)
    scorer.save()
    # A brelan, 7 carrés, a quinte and 3 rangées against a full grid.
    scorer.expect_totals("+66", "+72")
    scorer.expect_waiting(0)
    assert stored(session)[0].deal.hands[0].grid


def test_free_scores_show_their_sum_and_fill_in_what_is_left(new_scorer):
    scorer = new_scorer(SessionFactory())
    total = scorer.page.locator("[data-sum]")
    scorer.choose_from_menu("Free scores, penalty")
    expect(total).to_have_text("Sum: 0")
    scorer.type(9, 0)
    expect(total).to_have_text("Sum: +90, where a deal comes to 0.")
    expect(scorer.page.locator("[data-fill]")).to_have_text("Give each of the others −30")

    for player in (1, 2):
        scorer.tap(scorer.field(f"score_{player}"))
        scorer.type("±", 2, 0)
    scorer.press("Give David −50")
    expect(total).to_have_text("Sum: 0")
    scorer.save()
    scorer.expect_totals("+90", "−20", "−20", "−50")


def test_without_javascript_a_bonus_is_one_choice_and_can_be_taken_back(new_phone):
    address = sheet_url(SessionFactory()) + "deals/new?taker=0"
    page = new_phone(address, java_script_enabled=False, failing_requests=True)

    def choose(name, value):
        page.locator(f'[name="{name}"][value="{value}"]').check()

    choose("contract", "garde")
    page.locator("[name=points]").fill("91")
    page.locator("[data-save]").tap()
    expect(page.locator("#verdict .error")).to_have_attribute("data-label", "Bouts")

    choose("bouts", 3)
    expect(page.get_by_role("group", name="Poignée 2")).to_be_hidden()
    choose("poignees.0", "double")
    expect(page.get_by_role("group", name="Poignée 2")).to_be_visible()
    page.locator('[name="poignees.0"][value=""]').tap()
    page.locator("[data-rare] summary").tap()
    choose("chelem", "announced_failed")
    page.locator("[data-save]").tap()
    expect(page.locator("#verdict")).to_contain_text("choose “Announced and made”")

    choose("chelem", "announced_made")
    page.locator("[data-save]").tap()
    expect_totals(page, "+1680", "−560", "−560", "−560")


def test_two_counts_that_disagree_are_both_kept_until_one_is_chosen(new_scorer):
    session = SessionFactory()
    scorer = new_scorer(session)
    verdict = scorer.page.locator("#verdict")
    scorer.fill_garde()
    expect(verdict.locator(".headline")).to_have_text("Made by 6")
    scorer.tap(scorer.field("defence_points"))
    scorer.type(4, 6)
    scorer.reload()
    expect(verdict).to_contain_text("2 points too many 47 + 46 = 93, not 91")
    check_page(scorer.page)
    scorer.save()
    expect(scorer.page.locator("[data-slot=points]")).to_contain_text("come to 93 points")
    assert stored(session) == []

    scorer.tap(verdict.get_by_role("button", name="Count the cards"))
    expect(scorer.chip("count_kings", 0)).to_be_in_viewport()
    scorer.tap(scorer.field("defence_points"))
    scorer.type(4, 3)
    expect(verdict).to_contain_text("1 point missing")
    scorer.press("Keep 43 for the defence")
    scorer.save()
    scorer.expect_totals("+192", "−64", "−64", "−64")  # 48 for the attack

    # A saved deal has one count, which either pile corrects.
    scorer.correct(1)
    scorer.tap(scorer.field("defence_points"))
    scorer.type(4, 6)
    scorer.expect_preview("+174", "−58", "−58", "−58")


def test_names_keep_their_columns_and_poignees_give_their_trumps(new_scorer):
    scorer = new_scorer(SessionFactory(players=5))
    scorer.open(1)
    for taker, partner in ((0, 0), (1, "alone"), (2, 2), (4, 4)):
        left = scorer.chip("taker", taker).bounding_box()["x"]
        assert scorer.chip("partner", partner).bounding_box()["x"] == pytest.approx(left, abs=1)
    hints = scorer.page.locator('[data-field="poignees.0"] small')
    expect(hints).to_have_text(["8 trumps", "10 trumps", "13 trumps"])


def test_a_poignee_that_counts_for_its_holder_asks_who_showed_it(new_scorer):
    scorer = new_scorer(SessionFactory(rules={"poignee_to": "holder"}))
    scorer.fill_garde()
    scorer.choose(**{"poignees.0": "simple"})
    scorer.save()
    expect(scorer.page.locator('[data-slot="shown_by.0"]')).to_contain_text("Say who showed")
    scorer.choose(**{"shown_by.0": 1})
    scorer.save()
    scorer.expect_totals("+206", "−122", "−42", "−42")


def test_miseres_reopen_as_they_were_entered(new_scorer):
    scorer = new_scorer(SessionFactory(rules={"misere": 10}))
    scorer.fill_garde()
    scorer.unfold("misère")
    expect(scorer.chip("misere_1", 2)).to_be_hidden()
    scorer.choose(misere_0=2, misere_1=2)
    scorer.save()
    scorer.expect_totals("+166", "−82", "−2", "−82")
    scorer.correct(1)
    expect(scorer.page.locator("[name^=misere]:checked")).to_have_count(2)


def test_a_reload_comes_back_to_the_grid_that_was_open(new_scorer):
    scorer = new_scorer(SessionFactory(game="poker_joker"))
    scorer.open()
    scorer.choose(hidden_0="10")
    scorer.reload()
    expect(scorer.chip("hidden_0", "11")).to_be_visible()
    scorer.press("Next grid")
    scorer.reload()
    expect(scorer.chip("hidden_1", "11")).to_be_visible()


def test_poker_joker_remembers_combinations_and_counts_the_deals_won(new_scorer, new_phone):
    session = SessionFactory(game="poker_joker")
    scorer = new_scorer(session)
    for number, paires in enumerate([(2, 1), (1, 1), (3, 0)]):
        scorer.open()
        if not number:
            scorer.choose(counted_0=1)
        for count in paires:
            scorer.type(count)
            scorer.save()
    scorer.expect_totals("+12", "+4")
    scorer.expect_waiting(0)
    won = "Deals won: Alice 2 · Bruno 0"
    expect(scorer.page.locator("#dock")).to_contain_text(won)

    scorer.choose_from_menu("Finish the session")
    for page in (scorer.page, new_phone(sheet_url(session, Role.VIEW))):
        expect(page.locator("#result").get_by_text(won)).to_be_visible()
