import pytest

from games.parsing import shapes
from games.rules import GAMES
from games.rules.barbu.scoring import contract_total
from games.rules.table import Table
from tests.rules.outcomes import refusals, settle, warnings

BARBU = GAMES["barbu"]
CLUB = BARBU.presets(4)["club"]
TRICKS = {"contract": "no_tricks", "tricks": [5, 4, 3, 1]}
HEARTS = {"contract": "no_hearts", "hearts": [6, 4, 3, 0], "ace_of_hearts": 1}
QUEENS = {"contract": "no_queens", "queens": [1, 0, 1, 2]}
KING = {"contract": "barbu", "king_of_hearts": 2}
LAST_TWO = {"contract": "last_two", "second_last_trick": 0, "last_trick": 3}
DOMINO = {"contract": "domino", "order": [2, 0, 3, 1]}
TRUMPS = {**TRICKS, "contract": "trumps"}
SALADE = {**TRICKS, **HEARTS, **QUEENS, **KING, **LAST_TWO, "contract": "salade"}


def barbu(deal, rules=None, players=4, **changes):
    return settle("barbu", {**deal, **changes}, rules, players)


@pytest.mark.parametrize(
    ("deal", "scores", "total"),
    [
        (TRICKS, (-10, -8, -6, -2), -26),
        (HEARTS, (-12, -12, -6, 0), -30),
        (QUEENS, (-6, 0, -6, -12), -24),
        (KING, (0, 0, -20, 0), -20),
        (LAST_TWO, (-10, 0, 0, -20), -30),
        (SALADE, (-38, -20, -38, -34), -130),
        (DOMINO, (20, -5, 45, 5), 65),
    ],
)
def test_each_contract(deal, scores, total):
    settlement = barbu(deal)
    assert (settlement.scores, warnings(settlement)) == (scores, [])
    assert contract_total(deal["contract"], BARBU.standard_rules) == total


def test_one_player_can_take_both_last_tricks():
    assert barbu(LAST_TWO, last_trick=0).scores == (-30, 0, 0, 0)


def test_in_a_salade_the_king_of_hearts_costs_22_and_the_queen_8():
    king_to_seat_3 = barbu(SALADE, hearts=[6, 4, 2, 1], king_of_hearts=3)
    queen_to_seat_1 = barbu(SALADE, hearts=[5, 5, 3, 0], queens=[0, 1, 1, 2])
    assert king_to_seat_3.scores == (-38, -20, -38 + 22, -34 - 22)
    assert queen_to_seat_1.scores == (-38 + 8, -20 - 8, -38, -34)


def test_trumps_pay_five_a_trick_and_bring_the_club_game_to_zero():
    assert barbu(TRUMPS, CLUB).scores == (25, 20, 15, 5)
    rules = shapes.read_rules(BARBU, CLUB)
    assert sum(contract_total(contract, rules) for contract in rules.contracts) == 0


def test_a_pack_of_32_has_eight_tricks_and_eight_hearts():
    rules = BARBU.presets(4)["32_cards"]
    assert barbu(TRICKS, rules, tricks=[3, 3, 2, 0]).scores == (-6, -6, -4, 0)
    assert barbu(HEARTS, rules, hearts=[4, 4, 0, 0]).scores == (-8, -12, 0, 0)
    assert refusals(barbu, TRICKS, rules) == [("wrong_sum", "tricks")]


@pytest.mark.parametrize(("players", "tricks"), [(3, 17), (4, 13), (5, 10), (6, 8), (7, 7)])
def test_presets_fit_any_table(players, tricks):
    presets = [shapes.read_rules(BARBU, preset) for preset in BARBU.presets(players).values()]
    assert presets[0].in_play.tricks == tricks
    for rules in presets:
        assert list(BARBU.check_table(rules, Table(tuple(range(players)), players))) == []
        assert sum(rules.points.domino) == 65


def test_the_ace_and_the_second_last_trick_are_optional_where_they_change_nothing():
    plain = {"points": {"ace_of_hearts": -2, "second_last_trick": 0}}
    assert barbu(HEARTS, plain, ace_of_hearts=None).scores == (-12, -8, -6, 0)
    assert barbu(HEARTS, plain).scores == (-12, -8, -6, 0)
    assert barbu(LAST_TWO, plain, second_last_trick=None).scores == (0, 0, 0, -20)


@pytest.mark.parametrize(
    ("deal", "changes", "scores"),
    [
        (TRICKS, {"tricks": [13, 0, 0, 0]}, (26, 0, 0, 0)),
        (TRICKS, {"tricks": [12, 1, 0, 0]}, (-24, -2, 0, 0)),
        (HEARTS, {"hearts": [0, 13, 0, 0]}, (0, 30, 0, 0)),
        (HEARTS, {"hearts": [12, 1, 0, 0]}, (-24, -6, 0, 0)),
        (QUEENS, {"queens": [0, 0, 4, 0]}, (0, 0, 24, 0)),
        (KING, {}, (0, 0, -20, 0)),
        (LAST_TWO, {"last_trick": 0}, (-30, 0, 0, 0)),
        (SALADE, {"queens": [4, 0, 0, 0]}, (-32 + 24, -20, -32, -22)),
        (TRUMPS, {"tricks": [13, 0, 0, 0]}, (65, 0, 0, 0)),
    ],
)
def test_a_sweep_reverses_only_the_penalty_that_was_swept(deal, changes, scores):
    rules = {"sweep": True, "contracts": [deal["contract"]]}
    assert barbu(deal, rules, **changes).scores == scores


def test_without_the_house_rule_a_sweep_costs_in_full():
    assert barbu(TRICKS, tricks=[13, 0, 0, 0]).scores == (-26, 0, 0, 0)


@pytest.mark.parametrize(
    ("doubles", "scores"),
    [
        ([[1, 0], [1, 2], [1, 3], [2, 0], [0, 2]], (-12, 24, -12, -24)),
        ([[3, 1]], (-6, 12, -6, -24)),  # whoever doubled, the worse score pays
        ([[3, 1], [1, 3]], (-6, 24, -6, -36)),
        ([[3, 0], [0, 3]], (6, 0, -6, -24)),
    ],
)
def test_doubles_pay_the_undoubled_difference(doubles, scores):
    assert barbu(QUEENS, CLUB, doubles=doubles).scores == scores


def test_when_the_lowest_wins_the_higher_score_loses_a_double():
    rules = {"doubling": True, "lowest_wins": True, "points": {"queen": 6}}
    assert barbu(QUEENS, rules, doubles=[[3, 1]]).scores == (6, -12, 6, 24)


def test_the_declarer_can_be_doubled_in_the_domino():
    assert barbu(DOMINO, CLUB, declarer=2, doubles=[[0, 2]]).scores == (-5, -5, 70, 5)


@pytest.mark.parametrize(
    ("changes", "expected"),
    [
        # The last seat has one trick: four cards, of which one may be a heart and a queen.
        ({"hearts": [6, 3, 1, 3], "queens": [1, 0, 1, 2]}, []),
        ({"hearts": [5, 3, 1, 4], "queens": [1, 0, 1, 2]}, ["too_few_tricks_for_cards"]),
        ({"hearts": [5, 3, 1, 4], "queens": [2, 1, 1, 0]}, []),
        ({"hearts": [4, 3, 1, 5], "queens": [2, 1, 1, 0]}, ["too_few_tricks_for_cards"]),
        ({"second_last_trick": 3}, ["too_few_tricks_for_last"]),
        ({"second_last_trick": 3, "tricks": [4, 4, 3, 2]}, []),
        ({"tricks": [6, 4, 3, 0]}, ["too_few_tricks_for_cards", "too_few_tricks_for_last"]),
    ],
)
def test_salades_that_the_tricks_cannot_hold(changes, expected):
    assert warnings(barbu(SALADE, **changes)) == expected


@pytest.mark.parametrize(
    ("deal", "changes", "code", "field"),
    [
        (TRICKS, {"tricks": [5, 4, 3, 0]}, "wrong_sum", "tricks"),
        (TRICKS, {"tricks": [5, 4, 3, 2]}, "wrong_sum", "tricks"),
        (TRICKS, {"tricks": [10, 4, 0, -1]}, "out_of_range", "tricks"),
        (TRICKS, {"tricks": [5, 4, 4]}, "wrong_length", "tricks"),
        (TRICKS, {"tricks": []}, "wrong_length", "tricks"),
        (TRICKS, {"tricks": None}, "required", "tricks"),
        (TRICKS, {"king_of_hearts": 0}, "not_in_contract", "king_of_hearts"),
        (TRICKS, {"declarer": 4}, "unknown_seat", "declarer"),
        (TRICKS, {"doubles": [[1, 0]]}, "doubling_off", "doubles"),
        (TRUMPS, {}, "contract_off", "contract"),
        (HEARTS, {"hearts": [6, 4, 2, 0]}, "wrong_sum", "hearts"),
        (HEARTS, {"ace_of_hearts": 3}, "too_few_hearts", "ace_of_hearts"),
        (HEARTS, {"ace_of_hearts": None}, "required", "ace_of_hearts"),
        (QUEENS, {"queens": [1, 1, 1, 2]}, "wrong_sum", "queens"),
        (KING, {"king_of_hearts": -1}, "unknown_seat", "king_of_hearts"),
        (LAST_TWO, {"second_last_trick": None}, "required", "second_last_trick"),
        (SALADE, {"king_of_hearts": 3}, "too_few_hearts", "king_of_hearts"),
        (SALADE, {"hearts": [9, 1, 3, 0], "king_of_hearts": 1}, "too_few_hearts", "king_of_hearts"),
        (DOMINO, {"order": [0, 1, 2, 2]}, "domino_order", "order"),
        (DOMINO, {"order": [0, 1, 2]}, "domino_order", "order"),
        (DOMINO, {"order": [0, 1, 2], "players": 3}, "domino_values", "order"),
        (KING, {"players": 8}, "player_count", ""),
    ],
)
def test_deals_that_cannot_be_scored(deal, changes, code, field):
    assert refusals(barbu, deal, **changes) == [(code, field)]


@pytest.mark.parametrize(
    ("deal", "doubles", "code", "field"),
    [
        (KING, [[0, 1]], "declarer_doubles", "doubles.0"),
        (KING, [[1, 1]], "double_self", "doubles.0"),
        (KING, [[1, 0], [1, 0]], "double_repeated", "doubles"),
        (KING, [[1, 0], [1, 4]], "unknown_seat", "doubles.1"),
        (DOMINO, [[1, 2]], "double_without_declarer", "doubles.0"),
        (TRUMPS, [[1, 2]], "double_without_declarer", "doubles.0"),
    ],
)
def test_doubles_that_are_not_allowed(deal, doubles, code, field):
    assert refusals(barbu, deal, CLUB, doubles=doubles) == [(code, field)]


@pytest.mark.parametrize(
    ("rules", "code", "field"),
    [
        ({"contracts": []}, "contract_list", "contracts"),
        ({"contracts": ["barbu", "barbu"]}, "contract_list", "contracts"),
        ({"rounds": 0}, "out_of_range", "rounds"),
        ({"rounds": 8}, "out_of_range", "rounds"),
        ({"rounds": 2, "contracts": ["barbu"]}, "out_of_range", "rounds"),
        ({"rotation": "backwards"}, "unknown_choice", "rotation"),
        ({"points": {"trick": -10_001}}, "out_of_range", "points.trick"),
        ({"points": {"domino": [0] * 8}}, "too_many", "points.domino"),
        ({"in_play": {"queens": 0}}, "out_of_range", "in_play.queens"),
    ],
)
def test_rules_that_cannot_be_used(rules, code, field):
    assert refusals(shapes.read_rules, BARBU, rules) == [(code, f"rules.{field}")]
