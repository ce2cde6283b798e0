import pytest

from games.table.services import deals
from tests.clubs.statistics.club import ACE_ONLY, FALLEN, FULL, play, player_page, visit
from tests.factories import GARDE, GroupFactory, add_deal
from tests.reading import words_of

pytestmark = pytest.mark.django_db


def page_of(group, name, **query):
    return words_of(visit(group, player_page(group, name), **query))


def test_rating_form_and_head_to_head(group):
    play(group, [30, 10, -10, -30])
    figures = "Wins 0 in 1 session Total +10 Per deal +10.0 1 deal Rating 1103 2nd of 4"
    assert figures in page_of(group, "Bruno")
    play(group, [0, 20, 20, -40])
    text = page_of(group, "Bruno")
    assert "3 Oct. 2nd /4 +10 3 Oct. 1st /4 +20" in text
    assert text.endswith(
        "Alice 1 ahead · 1 behind Chloé 1 ahead · 1 level · 0 behind David 2 ahead · 0 behind"
    )
    assert "Takes" not in text


def test_tarot_takes_by_contract_and_bouts(group):
    prise = {"taker": 0, "contract": "prise", "bouts": 3, "points": 36}  # 25 a share
    passed, penalty = {"passed": "all_passed"}, [-30, 10, 10, 10]
    session = play(group, GARDE, FALLEN, prise, {**FALLEN, "taker": 1}, passed, finished=False)
    add_deal(session, {"manual": penalty})
    deals.remove_deal(session, add_deal(session).id)
    text = page_of(group, "Alice")
    assert "Takes 75% 3 of 4 deals Takes made 67% 2 of 3 deals" in text
    assert "Average as taker +29.0 3 deals" in text  # (186 − 174 + 75) / 3
    assert "Won in defence 100% 1 of 1 deal" in text
    assert "Prise 1 of 1 deal 100% Garde 1 of 2 deals 50%" in text
    assert "2 bouts 1 of 2 deals 50% 3 bouts 1 of 1 deal 100%" in text
    assert "partner" not in text


def test_partners_follow_the_seats_of_each_deal(group):
    session = play(group, players=6, finished=False)
    lineup = [1, 2, 3, 4, 5]  # Bruno, Chloé, David, Émile, Fanny
    add_deal(session, {**GARDE, "taker": 0, "partner": 2}, lineup=lineup)  # +124
    add_deal(session, {**GARDE, "taker": 2, "partner": 1}, lineup=[0, 1, 3, 4, 5])  # +62
    add_deal(session, {**FALLEN, "taker": 0, "partner": 1}, lineup=lineup)
    add_deal(session, {**GARDE, "taker": 0, "partner": 0}, lineup=lineup)
    assert (
        "Best partner David +186 in 2 deals together "
        "David 2 of 2 deals 100% Chloé 0 of 1 deal 0% Head to head"
    ) in page_of(group, "Bruno")


def test_barbu_contracts_and_kings(group):
    play(
        group,
        {"contract": "barbu", "king_of_hearts": 0},
        {"contract": "barbu", "king_of_hearts": 2},
        {"contract": "no_tricks", "tricks": [5, 4, 3, 1]},
        {"contract": "domino", "order": [0, 1, 2, 3]},
        game="barbu",
    )
    text = page_of(group, "Alice")
    assert "Kings of hearts taken 50% 1 of 2 deals First out at the Domino 100% 1 of 1" in text
    assert "when choosing −20.0 1 deal Average when others choose +11.7 3 deals" in text
    assert "No tricks 1 deal −10.0 The Barbu 2 deals −10.0 The Domino 1 deal +45.0" in text


def test_barbu_penalties_add_up_whichever_way_they_were_counted(group):
    king = {"contract": "barbu", "king_of_hearts": 0}
    play(group, king, game="barbu", rules={"lowest_wins": True, "points": {"king_of_hearts": 20}})
    assert "The Barbu 1 deal +20.0" in page_of(group, "Alice")
    play(group, king, game="barbu")
    assert "The Barbu 2 deals −20.0" in page_of(group, "Alice")


def test_poker_joker_combinations_follow_each_sessions_rules(group):
    # Up, up, down, up is a brelan, or a paire where cards must touch.
    aces = {"grid": ["10000000", "10000000", "00000000", "10000000"]}
    play(
        group,
        {"hands": [{"grid": FULL}, {"grid": ACE_ONLY}]},
        {"hands": [aces, aces]},
        game="poker_joker",
    )
    counted = {"combinations": {"carre": 1}}
    play(group, {"hands": [aces, counted]}, game="poker_joker", rules={"adjacent": True})
    text = page_of(group, "Alice")
    assert "Deals won 33% 1 of 3 deals Deals tied 33% 1 of 3 deals" in text
    assert "Won when starting 50% 1 of 2 deals Won when playing second 0% 0 of 1 deal" in text
    assert (
        "Paire 0.3 a deal 1 Brelan 0.3 a deal 1 Carré 2.7 a deal 8 "
        "Quinte 0.0 a deal 0 Rangée 1.3 a deal 4"
    ) in text


def test_a_period_without_them(group):
    play(group, GARDE)
    assert "Alice played no deal in this period" in page_of(group, "Alice", season="2020")


def test_another_groups_player_is_not_found(group):
    play(group, GARDE)
    assert visit(GroupFactory(), player_page(group, "Alice")).status_code == 404
