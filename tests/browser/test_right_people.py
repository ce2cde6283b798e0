"""Insertions, corrections and reopened sheets give each point to the right player."""

from datetime import date

from playwright.sync_api import expect

from tests.browser.scorer import stored
from tests.factories import GARDE, SessionFactory, add_deal, sheet_url


def session_with(deals, facts=GARDE, **options):
    session = SessionFactory(**options)
    for _ in range(deals):
        add_deal(session, facts)
    return session


def open_deal(scorer, number, action):
    scorer.tap(scorer.page.locator("#rows a").nth(-number))
    scorer.press(action)


def insert_prise(scorer, before, **more):
    """Alice just makes it: 25 a share."""
    open_deal(scorer, before, "Insert a missed deal before this one")
    scorer.choose(taker=0, contract="prise", bouts=2, **more)
    scorer.type(4, 1)


def save(scorer):
    scorer.save_and_close()
    scorer.expect_waiting(0)


def test_an_inserted_deal_is_played_by_the_table_as_it_was(new_phone, new_scorer):
    session = session_with(4)
    page = new_phone(sheet_url(session) + "players/arrival")
    page.get_by_label("Name").fill("Émile")
    with page.expect_navigation():
        page.get_by_role("button", name="Join the table").tap()
    for _ in range(4):
        add_deal(session)
    page.goto(sheet_url(session) + "players/1")
    with page.expect_navigation():
        page.get_by_role("button", name="Bruno leaves the table").tap()

    scorer = new_scorer(session)
    insert_prise(scorer, before=3)
    expect(scorer.page.locator("#context")).to_have_text("Playing: Alice, Bruno, Chloé, David")
    save(scorer)
    inserted = stored(session)[2]
    assert (inserted.lineup, inserted.scores) == ([0, 1, 2, 3], [75, -25, -25, -25])


def test_dealers_follow_the_rotation_after_an_insertion(new_scorer):
    session = session_with(5)
    scorer = new_scorer(session)
    insert_prise(scorer, before=3)
    save(scorer)
    expect(scorer.page.locator("#turn")).to_contain_text("Chloé deals")
    assert [deal.dealer for deal in stored(session)] == [0, 1, 2, 3, 0, 1]


def test_dealers_follow_the_rotation_after_a_removal_and_go_back_on_undo(new_scorer):
    session = session_with(5)
    scorer = new_scorer(session)
    open_deal(scorer, 3, "Remove")
    expect(scorer.page.locator("#turn")).to_contain_text("Deal 5 Alice deals")
    scorer.expect_waiting(0)

    scorer.press("Undo")
    expect(scorer.page.locator("#turn")).to_contain_text("Deal 6 Bruno deals")


def test_six_are_asked_who_deals_after_an_insertion(new_scorer):
    scorer = new_scorer(session_with(5, players=6))
    insert_prise(scorer, before=3, partner="alone")
    save(scorer)
    expect(scorer.page.get_by_role("heading", name="Who deals next?")).to_be_visible()
    scorer.press("Alice")
    expect(scorer.page.locator("#turn")).to_contain_text("Sitting out: Alice")


def test_correcting_the_dealer_at_six_changes_who_sits_out(new_scorer):
    session = session_with(1, players=6)
    scorer = new_scorer(session)
    open_deal(scorer, 1, "Correct")
    # This deal's dealer is marked, not the next one.
    expect(scorer.page.locator("#totals .dealer .who")).to_have_text("Alice")
    scorer.unfold("Note, dealer, players")
    scorer.choose(dealer=3)
    save(scorer)
    scorer.expect_totals("−62", "+248", "−62", "0", "−62", "−62")
    assert stored(session)[0].lineup == [0, 1, 2, 4, 5]


def test_a_reopened_barbu_has_no_further_deal_to_choose(new_scorer):
    king = {"contract": "barbu", "king_of_hearts": 1}
    scorer = new_scorer(session_with(4, king, game="barbu", rules={"rounds": 1}))
    scorer.press("Reopen")
    expect(scorer.page.get_by_text("Every deal has been played.")).to_be_visible()
    expect(scorer.page.locator("#turn")).to_be_hidden()
    expect(scorer.page.locator("#starters")).to_be_hidden()


def test_an_earlier_days_sheet_shows_its_date_while_a_deal_is_entered(new_scorer):
    scorer = new_scorer(SessionFactory(played_on=date(2024, 3, 9)))
    scorer.open(0)
    expect(scorer.page.get_by_text("9 March 2024")).to_be_in_viewport()


def test_finishing_can_be_undone(new_scorer):
    scorer = new_scorer(session_with(1))
    scorer.choose_from_menu("Finish the session")
    expect(scorer.page.get_by_role("heading", name="Alice wins")).to_be_visible()
    scorer.press("Undo")
    expect(scorer.page.get_by_role("heading", name="Who takes?")).to_be_visible()


def test_the_sheet_shows_running_totals(new_scorer):
    scorer = new_scorer(session_with(4))
    page = scorer.page
    scorer.play_garde()

    page.get_by_label("Total after each deal").check()
    shown = "cell => getComputedStyle(cell, '::after').content"
    assert page.locator("#rows [data-total]").first.evaluate(shown) == f'"{5 * 186}"'
