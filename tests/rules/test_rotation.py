"""Who deals, who sits out and who ranks where, from the rules alone."""

from itertools import islice
from types import SimpleNamespace

import pytest

from games.parsing import shapes
from games.rules import GAMES
from games.rules.barbu import turns
from games.rules.barbu.deal import BarbuDeal
from games.rules.table import Table, ranks
from games.rules.tarot.deal import PassedDeal, TarotDeal

TAROT, BARBU, POKER_JOKER = GAMES["tarot"], GAMES["barbu"], GAMES["poker_joker"]
FOUR = Table((0, 1, 2, 3), 4)
GARDE = TarotDeal(0, "garde", 2, 47)


def played(dealer, deal):
    return SimpleNamespace(dealer=dealer, lineup=FOUR.seating, deal=deal)


def declared(player, contract="barbu", doubles=()):
    return played(player, BarbuDeal(contract, declarer=player, doubles=doubles))


def dealers(game, table, past=(), rules=None, chosen=None, most=40):
    return list(islice(game.dealers(shapes.read_rules(game, rules), table, past, chosen), most))


def test_equal_totals_share_a_rank():
    assert ranks([10, -5, 10, -15]) == [1, 3, 1, 4]
    assert ranks([10, -5, 10, -15], lowest_wins=True) == [3, 2, 3, 1]


def test_the_deal_follows_the_seating():
    table = Table((2, 0, 3, 1), 4)
    assert dealers(TAROT, table, most=5) == [2, 0, 3, 1, 2]
    assert dealers(TAROT, table, [played(3, GARDE)], most=2) == [1, 2]
    assert dealers(TAROT, table, [played(3, GARDE)], chosen=0, most=2) == [0, 3]


@pytest.mark.parametrize("reason", ["all_passed", "petit_sec"])
def test_only_a_dealer_who_sits_out_deals_again_after_a_passed_deal(reason):
    past = [played(1, PassedDeal(reason))]
    five_at_four = Table((0, 1, 2, 3, 4), 4)
    assert dealers(TAROT, FOUR, past, most=1) == [2]
    assert dealers(TAROT, five_at_four, past, most=2) == [1, 2]
    assert dealers(TAROT, five_at_four, [played(1, GARDE)], most=1) == [2]


@pytest.mark.parametrize(
    ("seated", "playing", "dealer", "lineup"),
    [
        (4, 4, 2, (0, 1, 2, 3)),
        (5, 4, 2, (0, 1, 3, 4)),
        (6, 4, 2, (0, 3, 4, 5)),
        (7, 5, 0, (1, 2, 3, 4, 5)),
        (7, 4, 1, (2, 3, 4, 5)),
    ],
)
def test_the_dealer_sits_out_and_then_the_seats_before(seated, playing, dealer, lineup):
    assert Table(tuple(range(seated)), playing).lineup(dealer) == lineup


@pytest.mark.parametrize(
    ("game", "seated", "playing", "codes"),
    [
        (TAROT, 2, 2, ["player_count"]),
        (TAROT, 3, 3, []),
        (TAROT, 7, 5, []),
        (TAROT, 8, 5, ["player_count"]),
        (TAROT, 6, 6, ["player_count"]),
        (TAROT, 4, 5, ["playing_count"]),
        (BARBU, 5, 4, ["playing_count"]),
        (BARBU, 5, 5, ["domino_values"]),
        (POKER_JOKER, 3, 2, ["player_count"]),
    ],
)
def test_tables_that_a_game_takes(game, seated, playing, codes):
    problems = game.check_table(game.standard_rules, Table(tuple(range(seated)), playing))
    assert [problem.code for problem in problems] == codes


def test_the_start_alternates_at_poker_joker():
    assert dealers(POKER_JOKER, Table((0, 1), 2), most=4) == [0, 1, 0, 1]


@pytest.mark.parametrize(
    ("rules", "expected"),
    [
        ({}, [0, 1, 2, 3] * 7),
        ({"rounds": 2}, [0, 1, 2, 3] * 2),
        ({"contracts": ["barbu", "domino", "salade"]}, [0, 1, 2, 3] * 3),
        ({"rounds": 2, "rotation": "in_a_row"}, [0, 0, 1, 1, 2, 2, 3, 3]),
    ],
)
def test_barbu_ends_when_everyone_has_had_their_deals(rules, expected):
    for so_far in range(len(expected) + 1):
        past = [declared(player) for player in expected[:so_far]]
        assert dealers(BARBU, FOUR, past, rules) == expected[so_far:]
    assert BARBU.length(shapes.read_rules(BARBU, rules), FOUR) == len(expected)


def test_a_removed_barbu_deal_gives_its_turn_back_and_the_others_are_skipped():
    past = [declared(player) for player in (0, 2, 3, 0, 1, 2)]
    assert dealers(BARBU, FOUR, past, {"rounds": 2}) == [3, 1]


def session_warnings(deal, others, rules=None):
    found = BARBU.session_warnings(deal, shapes.read_rules(BARBU, rules), others)
    return [(warning.code, warning.params["seat"]) for warning in found]


def test_a_contract_is_doubtful_only_if_the_same_declarer_has_played_it():
    assert session_warnings(declared(1), [declared(0), declared(1, "domino")]) == []
    assert session_warnings(declared(1), [declared(1)]) == [("contract_played", 1)]


def test_only_doubles_of_the_declarer_in_their_own_deals_pay_what_is_owed():
    past = [declared(0, doubles=((1, 0), (2, 1))), declared(3, doubles=((2, 0),))]
    owed = [turns.doubles_owed(0, player, BARBU.standard_rules, past) for player in (1, 2, 3)]
    assert owed == [1, 2, 2]


def test_doubles_owed_are_warned_of_once_they_can_no_longer_be_made():
    rules = {"doubling": True, "rounds": 3}
    first = declared(0, "no_tricks", ((1, 0),))
    second = declared(0, "no_hearts", ((2, 0),))
    third = declared(0, "no_queens", ((2, 0), (3, 0)))
    assert session_warnings(first, [], rules) == []
    assert session_warnings(second, [first], rules) == [("doubles_owed", 3)]
    assert session_warnings(third, [first, second], rules) == [
        ("doubles_owed", 1),
        ("doubles_owed", 3),
    ]
    assert session_warnings(declared(0), [first, second], {"rounds": 3}) == []
