"""A tournament from the desk to the prize list, on two phones and the wall."""

import pytest
from django.db.models import Value
from django.db.models.functions import Concat
from django.utils import translation
from playwright.sync_api import expect

from games.models import Role, Tournament
from games.players.services import groups
from games.tournaments.reads.results import load_results
from games.tournaments.reads.showing import place_of
from games.tournaments.services import entrants, rounds
from tests.browser.phone import check_page
from tests.browser.scorer import Scorer
from tests.factories import GroupFactory, run_url
from tests.tournaments.hall import (
    hand_in_slips,
    names,
    rows,
    scores_at,
    tournament_of,
    url_of,
)

pytestmark = pytest.mark.django_db(transaction=True)

PLAY = Role.PLAY_TOURNAMENT
WALL_SIZE = {"width": 1920, "height": 1080}
# Whether the wall would have to scroll, or cuts a name short.
OVERFLOWS = """() => wall.scrollHeight > wall.clientHeight
    || [...wall.querySelectorAll(".ranking-name")].some((th) => th.scrollWidth > th.clientWidth)"""


def press(page, name):
    page.get_by_role("button", name=name).tap()


def follow(page, name):
    page.get_by_role("link", name=name).tap()


@translation.override("en")
def first_players_place(tournament):
    """Player 0's table, their seat at it, and how their phone words it."""
    played = load_results(tournament).current
    table, seat = place_of(played, 0)
    words = f"Round {played.number} · Table {table.number} · {seat.name}"
    return table, table.players.index(seat.player), words


@pytest.mark.journey
def test_from_the_desk_to_the_prize_list(new_phone):
    group = GroupFactory()
    for name in names(21):
        groups.player_named(group, name)
    organiser = new_phone(run_url(group))
    follow(organiser, "Run a tournament")
    press(organiser, "Tick everyone")
    organiser.get_by_role("textbox", name="Each round lasts").fill("1")
    organiser.get_by_role("textbox", name="Rounds").fill("2")
    organiser.get_by_label("Entry fee").fill("8")
    check_page(organiser)
    press(organiser, "Open the desk")
    organiser.get_by_label("Name, or a pasted list").fill("Zoé")
    organiser.keyboard.press("Enter")
    press(organiser, "Zoé has paid")
    expect(organiser.locator("#count h2")).to_have_text("22 players: 4 tables of four, 2 of three")
    expect(organiser.locator("#count")).to_contain_text("Takings: €8.00")
    expect(organiser.locator("#draw")).to_contain_text("2 rounds of 1 deal")
    check_page(organiser)
    press(organiser, "Draw round 1")
    expect(organiser.locator(".table-card")).to_have_count(6)
    tournament = Tournament.objects.get()

    wall = new_phone(url_of(tournament, "wall", PLAY), viewport=WALL_SIZE)
    expect(wall.locator(".wall-tables p")).to_have_count(22)
    player = new_phone(url_of(tournament, role=PLAY))
    press(player, "Player 0")

    total = 0
    for number in (1, 2):
        table, seat, words = first_players_place(tournament)
        if number > 1:
            follow(player, words)
        expect(player.locator("#own-place h2")).to_have_text(words)
        follow(player, "Open our table’s sheet")
        Scorer(player).play_garde(seat)
        total += 62 * (len(table.players) - 1)
        expect(organiser.locator(".overview .finished")).to_have_text([f"{table.number} ✓"])

        if number == 1:
            check_page(organiser)
            type_slip_of_a_full_table(organiser, tournament)
        hand_in_slips(tournament, number)
        expect(wall.locator(".ranking tbody tr")).to_have_count(22)
        if number < 2:
            organiser.get_by_role("button", name=f"Start round {number + 1}").dblclick()
            expect(wall.locator(".wall-page h2")).to_contain_text(f"Round {number + 1} of 2")
            organiser.goto(url_of(tournament))

    press(organiser, "Finish the tournament")
    follow(organiser, "Set the prizes")
    organiser.get_by_label("1st").fill("A ham")
    organiser.get_by_role("button", name="Save", exact=True).tap()
    expect(organiser.locator(".ranked li").first).to_contain_text("Player 0")
    expect(organiser.locator(".ranked-prize")).to_have_text("A ham")
    expect(wall.locator(".ranking-first .ranking-prize")).to_have_text("A ham")
    check_page(organiser)
    expect(wall.locator(".wall-page h2")).to_contain_text("Final standings")
    expect(wall.locator(".ranking-first .ranking-total")).to_have_text(f"+{total}")
    follow(player, "My rank")
    expect(player.locator("#own-rank b")).to_have_text(["1st", f"+{total}"])
    expect(player.locator(".own-prize")).to_contain_text("A ham")
    check_page(player)
    assert tournament.rounds.count() == 2
    assert sum(row.total for row in rows(tournament).values()) == 0


def type_slip_of_a_full_table(organiser, tournament):
    number = load_results(tournament).current.unfinished[0].number
    organiser.locator(f"#table-1-{number}").get_by_role("link", name="Type the slip").tap()
    totals = organiser.locator(".slip-line input")
    totals.nth(0).fill("40")
    totals.nth(1).fill("70")
    organiser.locator("[data-sign]").nth(1).tap()
    totals.nth(2).fill("5")
    expect(totals.nth(3)).to_have_value("25")
    check_page(organiser)
    press(organiser, "Save the slip")
    expect(organiser.locator(".overview .finished")).to_have_count(2)
    assert scores_at(tournament, number) == [40, -70, 5, 25]


def open_first_players_sheet(new_phone, tournament):
    page = new_phone(url_of(tournament, role=PLAY), failing_requests=True)
    press(page, "Player 0")
    follow(page, "Open our table’s sheet")
    return Scorer(page)


def close_the_round(tournament):
    hand_in_slips(tournament)
    rounds.start_round(tournament, 2)


def draw_again_with_a_latecomer(tournament):
    rounds.undo_round(tournament, 1)
    entrants.add_entrant(tournament, "Zoé")
    rounds.start_round(tournament, 1)


@pytest.mark.parametrize(
    ("meanwhile", "button"),
    [
        (close_the_round, "Use the phone’s deals"),
        (draw_again_with_a_latecomer, "Bring that round back"),
    ],
)
def test_deals_scored_with_no_signal_reach_the_organiser_together(new_phone, meanwhile, button):
    tournament = tournament_of()
    table, _, _ = first_players_place(tournament)
    scorer = open_first_players_sheet(new_phone, tournament)
    scorer.go_offline()
    scorer.play_garde(0)
    scorer.play_garde(1)
    meanwhile(tournament)

    scorer.go_online()
    organiser = new_phone(url_of(tournament))
    follow(organiser, "Decide whether they count")
    totals = organiser.locator(".choices td:last-child")
    expect(totals).to_have_text(["+124", "+124", "−124", "−124"])
    check_page(organiser)
    press(organiser, button)
    expect(organiser.locator("#state")).to_be_visible()
    assert scores_at(tournament, table.number) == [124, 124, -124, -124]


def test_a_player_finds_their_seat_after_a_round_is_undone(new_phone):
    tournament = tournament_of()
    page = open_first_players_sheet(new_phone, tournament).page
    draw_again_with_a_latecomer(tournament)
    expect(page.locator(".on-sheet")).to_contain_text("has undone this round")
    follow(page, "Your seat")
    expect(page.locator("#own-place h2")).to_have_text(first_players_place(tournament)[2])


def test_a_sheet_stops_taking_deals_once_another_tables_name_is_picked(new_phone):
    tournament = tournament_of()
    table, _, _ = first_players_place(tournament)
    page = open_first_players_sheet(new_phone, tournament).page
    expect(page.locator("#starting")).to_be_visible()
    sheet = page.url
    page.goto(url_of(tournament, "me", PLAY))
    follow(page, "This is not me")
    press(page, load_results(tournament).current.tables[2 - table.number].players[0].name)
    page.locator("#own-place").wait_for()
    page.goto(sheet)
    expect(page.locator("#starting")).to_be_hidden()


def test_back_does_not_rewind_the_clock(new_phone):
    tournament = tournament_of(minutes=60)
    page = new_phone()
    page.clock.install()
    page.goto(url_of(tournament))
    expect(page.get_by_role("timer")).to_contain_text("59:")
    follow(page, "Standings")
    page.locator("#standings").wait_for()
    page.clock.fast_forward("10:00")
    page.go_back()
    expect(page.get_by_role("timer")).to_contain_text("49:")


def test_a_small_projector_turns_the_page_and_keeps_its_type_readable(new_phone):
    tournament = tournament_of(60)
    tournament.group.players.update(name=Concat(Value("Jean-Christophe "), "name"))
    hand_in_slips(tournament)
    wall = new_phone(viewport={"width": 1024, "height": 768})
    wall.clock.install()
    wall.goto(url_of(tournament, "wall", PLAY))
    ranked = wall.locator(".ranking tbody tr")
    expect(ranked.first.locator("th")).to_have_css("font-size", "18px")
    expect(ranked.last).not_to_be_in_viewport()
    wall.clock.run_for(12_100)
    expect(ranked.last).to_be_in_viewport(ratio=0.9)


@pytest.mark.parametrize(("players", "leftover"), [(60, "three"), (59, "five")])
def test_the_wall_fits_60_players(new_phone, players, leftover):
    tournament = tournament_of(players, minutes=45, leftover=leftover)
    for player in tournament.group.players.all()[:30]:
        player.name = f"Jean-Christophe Morin {player.pk % 100}"
        player.save()
    wall = new_phone(url_of(tournament, "wall", PLAY), viewport=WALL_SIZE)
    expect(wall.locator(".wall-tables p")).to_have_count(players)
    expect(wall.get_by_role("timer")).to_contain_text("44:")
    assert not wall.evaluate(OVERFLOWS)
    hand_in_slips(tournament)
    expect(wall.locator(".ranking tbody tr")).to_have_count(players)
    assert not wall.evaluate(OVERFLOWS)


def test_choosing_another_game_keeps_the_names(new_phone):
    organiser = new_phone("/tournaments/new")
    organiser.get_by_label("Paste or type names").fill("\n".join(names(9)))
    follow(organiser, "Barbu")
    expect(organiser.locator("#format")).to_contain_text("a round is a whole game")
    press(organiser, "Open the desk")
    expect(organiser.locator(".pasted li")).to_have_count(9)
    press(organiser, "Open the desk")
    press(organiser, "Draw round 1")
    expect(organiser.locator(".table-card")).to_have_count(2)
    assert Tournament.objects.get().game == "barbu"
