import pytest

from games.rules.poker_joker.grid import Combinations, count
from tests.rules.outcomes import refusals, settle, warnings

UP, DOWN = "11111111", "00000000"
FULL = {"grid": [UP] * 4}
NOTHING = {"combinations": {}}


def poker(first, second=NOTHING, rules=None):
    return settle("poker_joker", {"hands": [first, second]}, rules)


def test_a_full_grid_scores_72():
    assert poker(FULL, FULL).scores == (72, 72)


def test_a_grid_beside_counts():
    # Columns of 3, 2, 3, 4, 2, 4, 2 and 3 cards, a rangée of spades and a quinte of hearts.
    grid = {"grid": [UP, "01111101", "10110100", "10010111"]}
    counts = {"combinations": {"paire": 3, "brelan": 2, "carre": 1, "quinte": 1, "rangee": 0}}
    settlement = poker(grid, counts)
    assert (settlement.scores, warnings(settlement)) == ((23 + 10 + 5, 6 + 6 + 4 + 5), [])


@pytest.mark.parametrize(
    ("row", "points"),
    [
        ("11110111", 0),
        ("11111000", 5),
        ("10011111", 5),
        ("01111110", 5),
        ("11111110", 5),
        (UP, 10),
    ],
)
def test_a_row_scores_its_unbroken_run(row, points):
    assert poker({"grid": [row, DOWN, DOWN, DOWN]}).scores[0] == points


@pytest.mark.parametrize(
    ("column", "apart", "touching"),
    [
        ("1000", {}, {}),
        ("1010", {"paire": 1}, {}),
        ("1001", {"paire": 1}, {}),
        ("0110", {"paire": 1}, {"paire": 1}),
        ("1101", {"brelan": 1}, {"paire": 1}),
        ("1011", {"brelan": 1}, {"paire": 1}),
        ("0111", {"brelan": 1}, {"brelan": 1}),
        ("1111", {"carre": 1}, {"carre": 1}),
    ],
)
def test_a_column_with_and_without_adjacency(column, apart, touching):
    grid = [card + "0" * 7 for card in column]
    assert count(grid, adjacent=False) == Combinations(**apart)
    assert count(grid, adjacent=True) == Combinations(**touching)


def test_house_rules_apply_to_a_deal():
    rules = {"adjacent": True, "points": {"paire": 1, "rangee": 20}}
    assert poker({"grid": [UP, UP, DOWN, UP]}, rules=rules).scores == (8 * 1 + 3 * 20, 0)


def test_a_hidden_ace_of_spades_is_doubtful():
    assert warnings(poker(FULL, {"grid": ["01111111", UP, UP, UP]})) == ["ace_hidden"]


@pytest.mark.parametrize(("row", "expected"), [("11111100", []), ("11111000", ["uneven_grids"])])
def test_grids_differ_by_two_cards_at_most(row, expected):
    other = {"grid": [UP, UP, UP, row]}
    assert warnings(poker(FULL, other)) == warnings(poker(other, FULL)) == expected


@pytest.mark.parametrize(
    ("counts", "possible"),
    [
        ({"rangee": 4, "carre": 8}, True),
        ({"rangee": 4, "carre": 7, "brelan": 1}, False),
        ({"carre": 8}, False),
        ({"carre": 7}, True),  # a hidden column splits every row into four and three
        ({"rangee": 2, "paire": 8}, True),
        ({"rangee": 2, "paire": 7}, False),
        ({"quinte": 2, "paire": 2}, True),  # two runs of five in eight overlap twice
        ({"quinte": 2, "paire": 1}, False),
    ],
)
def test_counts_that_no_grid_gives_are_doubtful(counts, possible):
    assert warnings(poker({"combinations": counts})) == ([] if possible else ["no_such_grid"])


def test_adjacency_changes_which_counts_a_grid_can_give():
    spades_and_diamonds = {"combinations": {"rangee": 2}}
    assert warnings(poker(spades_and_diamonds)) == ["no_such_grid"]
    assert warnings(poker(spades_and_diamonds, rules={"adjacent": True})) == []


@pytest.mark.parametrize(
    ("hand", "code", "field"),
    [
        (
            {"combinations": {"paire": 4, "brelan": 4, "carre": 1}},
            "too_many_columns",
            ".combinations",
        ),
        ({"combinations": {"quinte": 3, "rangee": 2}}, "too_many_rows", ".combinations"),
        ({"combinations": {"paire": -1}}, "out_of_range", ".combinations.paire"),
        ({"grid": [UP] * 3}, "grid_shape", ".grid"),
        ({"grid": []}, "grid_shape", ".grid"),
        ({"grid": [UP, UP, UP, "1111111"]}, "grid_shape", ".grid"),
        ({"grid": [UP, UP, UP, "111x1111"]}, "grid_shape", ".grid"),
        ({}, "grid_or_combinations", ""),
        ({**FULL, **NOTHING}, "grid_or_combinations", ""),
    ],
)
def test_hands_that_cannot_be_scored(hand, code, field):
    assert refusals(poker, FULL, hand) == [(code, f"hands.1{field}")]


def test_a_deal_has_two_hands():
    assert refusals(settle, "poker_joker", {"hands": [FULL]}) == [("wrong_length", "hands")]
