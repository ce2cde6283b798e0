"""A bad signal costs nothing."""

from playwright.sync_api import expect

from games.models import Role
from games.services import deals, links
from tests.browser.phone import HOST, check_page
from tests.browser.scorer import expect_totals, stored
from tests.factories import GARDE, SessionFactory, add_deal, sheet_url

SAVE = "**/deals/new"


def lose_the_next_reply(scorer):
    """The deal arrives; then the signal goes, before the reply."""

    def deliver_and_cut(route):
        assert route.fetch(url=route.request.url.replace(HOST, "127.0.0.1")).ok
        scorer.page.context.set_offline(True)
        route.abort()

    scorer.page.route("**/poll?*", lambda route: route.fulfill(status=204), times=2)
    scorer.page.route(SAVE, deliver_and_cut, times=1)


def test_five_deals_entered_offline_go_out_in_order(new_scorer, new_phone):
    session = SessionFactory(game="barbu")
    scorer = new_scorer(session, failing_requests=True)
    viewer = new_phone(sheet_url(session, Role.VIEW))
    scorer.go_offline()
    for player, name in enumerate(["Alice", "Bruno", "Chloé", "David"]):
        expect(scorer.page.locator("#turn")).to_contain_text(f"{name} chooses")
        scorer.open("barbu")
        scorer.choose(king_of_hearts=player // 2)
        scorer.save_and_close()
    expect(scorer.page.locator(".opener[value=barbu]")).to_be_disabled()
    scorer.open("no_tricks")
    scorer.type(5, 4, 3)
    scorer.save_and_close()
    scorer.expect_waiting(5)
    expect(scorer.page.locator("#waiting > li").first).to_contain_text("Tricks 5/4/3/1")
    check_page(scorer.page)

    scorer.go_online()
    scorer.expect_waiting(0)
    expect_totals(viewer, "−50", "−48", "−6", "−2")
    assert [entry.dealer for entry in stored(session)] == [0, 1, 2, 3, 0]


def test_sitters_out_rotate_offline_and_a_pass_is_dealt_again(new_scorer):
    session = SessionFactory(players=5, playing=4)
    scorer = new_scorer(session, failing_requests=True)
    scorer.go_offline()
    scorer.play_garde(taker=1)
    scorer.unfold("All passed")
    scorer.press("All passed")
    scorer.expect_waiting(2)
    expect(scorer.page.locator("#turn")).to_contain_text("Sitting out: Bruno")
    scorer.play_garde(taker=0)

    scorer.go_online()
    scorer.expect_totals("+186", "+186", "−124", "−124", "−124")
    assert [entry.dealer for entry in stored(session)] == [0, 1, 1]


def test_waiting_deals_are_corrected_or_dropped_and_outlive_a_reload(new_scorer):
    session = SessionFactory()
    scorer = new_scorer(session, failing_requests=True)
    scorer.page.route(SAVE, lambda route: route.fulfill(status=503))
    for taker in range(3):
        scorer.play_garde(taker)
    scorer.open()
    scorer.choose(contract="garde_contre")
    scorer.follow("Close")

    oldest = scorer.page.locator("#waiting > li").last
    scorer.tap(oldest.get_by_role("button", name="Drop"))
    scorer.expect_waiting(2)
    scorer.tap(oldest.get_by_role("button", name="Correct"))
    scorer.type(5, 1)
    scorer.save_and_close()
    scorer.reload()
    scorer.expect_waiting(2)

    scorer.page.unroute(SAVE)
    scorer.expect_waiting(0)
    scorer.expect_totals("−132", "+148", "+116", "−132")
    scorer.open()
    expect(scorer.chip("contract", "garde_contre")).to_be_checked()
    scorer.choose(taker=3, bouts=2)
    scorer.type(4, 1)
    scorer.save_and_close()
    expect(scorer.page.locator("#rows li")).to_have_count(3)


def test_a_lost_reply_doubles_nothing(new_scorer):
    session = SessionFactory()
    scorer = new_scorer(session, failing_requests=True)
    scorer.fill_garde()
    lose_the_next_reply(scorer)
    scorer.save_and_close()
    scorer.expect_waiting(1)

    scorer.go_online()
    scorer.expect_waiting(0)
    scorer.expect_totals("+186", "−62", "−62", "−62")
    assert len(stored(session)) == 1


def test_a_lost_reply_keeps_a_correction_made_on_this_phone(new_scorer):
    session = SessionFactory()
    scorer = new_scorer(session, failing_requests=True)
    scorer.fill_garde()
    lose_the_next_reply(scorer)
    scorer.save_and_close()
    scorer.press("Correct")
    scorer.choose(taker=1)
    scorer.save_and_close()

    scorer.go_online()
    scorer.expect_waiting(0)
    scorer.expect_totals("−62", "+186", "−62", "−62")
    assert [entry.version for entry in stored(session)] == [2]


def test_a_lost_reply_keeps_a_correction_made_on_another_phone(new_scorer):
    session = SessionFactory()
    scorer = new_scorer(session, failing_requests=True)
    scorer.fill_garde()
    lose_the_next_reply(scorer)
    scorer.save_and_close()
    deals.correct_deal(session, stored(session)[0].id, GARDE | {"taker": 3})

    scorer.go_online()
    scorer.expect_waiting(0)
    scorer.expect_totals("−62", "−62", "−62", "+186")


def test_a_deal_dropped_after_a_lost_reply_is_taken_back(new_scorer):
    session = SessionFactory()
    scorer = new_scorer(session, failing_requests=True)
    scorer.fill_garde()
    lose_the_next_reply(scorer)
    scorer.save_and_close()
    scorer.press("Drop")
    scorer.play_garde(taker=1)

    scorer.go_online()
    scorer.expect_waiting(0)
    scorer.expect_totals("−62", "+186", "−62", "−62")


def test_a_refused_deal_stays_and_a_doubtful_one_is_saved_and_marked(new_scorer):
    session = SessionFactory(game="barbu")
    scorer = new_scorer(session, failing_requests=True)
    scorer.go_offline()
    scorer.open("no_hearts")
    scorer.type(13)
    scorer.choose(ace_of_hearts=1)
    scorer.save_and_close()
    scorer.open("salade")
    scorer.type(13, 13, 4)
    scorer.choose(ace_of_hearts=0, king_of_hearts=0, second_last_trick=0, last_trick=1)
    scorer.save_and_close()

    scorer.go_online()
    refused = scorer.page.locator("#waiting > li").first
    expect(refused).to_contain_text("Bruno has too few hearts")
    assert stored(session) == []
    scorer.tap(refused.get_by_role("button", name="Correct"))
    scorer.choose(ace_of_hearts=0)
    scorer.save_and_close()
    scorer.expect_totals("−140", "−20", "0", "0")
    expect(scorer.page.locator("#rows li").first).to_contain_text("to check")


def test_a_conflict_holds_back_the_deals_behind_it(new_scorer):
    session = SessionFactory()
    scorer = new_scorer(session, failing_requests=True)
    scorer.go_offline()
    scorer.play_garde(taker=1)
    scorer.play_garde(taker=2)
    add_deal(session)

    scorer.go_online()
    expect(scorer.page.locator("[data-theirs]")).to_be_visible()
    assert len(stored(session)) == 1
    scorer.press("Add as deal 2, dealt by Bruno")
    scorer.expect_totals("+62", "+62", "+62", "−186")
    assert [entry.dealer for entry in stored(session)] == [0, 1, 2]


def test_waiting_deals_outlive_a_replaced_link(new_scorer):
    session = SessionFactory()
    scorer = new_scorer(session, failing_requests=True)
    scorer.fill_garde()
    links.replace_link(links.live_link(session, Role.SCORE))
    scorer.save_and_close()
    expect(scorer.page.locator("#waiting")).to_contain_text("Open the new scoring link")
    assert stored(session) == []

    scorer.page.goto(sheet_url(session))
    scorer.expect_totals("+186", "−62", "−62", "−62")
