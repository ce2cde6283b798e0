import pytest

from games.parsing import shapes
from games.rules import GAMES
from tests.rules.outcomes import refusals, settle

TAROT = GAMES["tarot"]
GARDE = {"taker": 0, "contract": "garde", "bouts": 2, "points": 47}


@pytest.mark.parametrize(
    ("changes", "code", "field"),
    [
        ({"taker": True}, "wrong_type", "taker"),
        ({"taker": "0"}, "wrong_type", "taker"),
        ({"taker": 0.5}, "wrong_type", "taker"),
        ({"points": "47"}, "wrong_type", "points"),
        ({"points": True}, "wrong_type", "points"),
        ({"points": float("nan")}, "wrong_type", "points"),
        ({"points": float("inf")}, "wrong_type", "points"),
        ({"chelem_announced": 1}, "wrong_type", "chelem_announced"),
        ({"contract": "Garde"}, "unknown_choice", "contract"),
        ({"belote": 20}, "unknown_key", "belote"),
        ({"poignees": [{}]}, "required", "poignees.0.size"),
        ({"poignees": [{"size": "simple", "cards": 10}]}, "unknown_key", "poignees.0.cards"),
    ],
)
def test_a_deal_is_read_strictly(changes, code, field):
    assert refusals(shapes.read_deal, TAROT, GARDE | changes) == [(code, field)]


@pytest.mark.parametrize("key", ["taker", "bouts", "points"])
def test_a_number_too_large_for_a_float_is_refused(key):
    assert [field for _, field in refusals(settle, "tarot", GARDE | {key: 10**400})] == [key]


def test_every_missing_fact_is_named():
    assert refusals(shapes.read_deal, TAROT, {}) == [("required", key) for key in GARDE]


@pytest.mark.parametrize("facts", [{"passed": "all_passed"}, {"manual": [0, 0, 0, 0]}])
def test_kinds_of_deal_do_not_mix(facts):
    assert refusals(shapes.read_deal, TAROT, facts | {"taker": 0}) == [("unknown_key", "taker")]


def test_a_flood_of_problems_is_cut_short():
    facts = GARDE | {f"key{n}": n for n in range(100)}
    assert len(refusals(shapes.read_deal, TAROT, facts)) == shapes.MOST_PROBLEMS


@pytest.mark.parametrize("game", GAMES)
def test_free_scores_stand_as_given_in_any_game(game):
    scores = [30, -10, 5, 0][: GAMES[game].usual_size]
    assert list(settle(game, {"manual": scores}).scores) == scores
    assert refusals(settle, game, {"manual": [1]}) == [("wrong_length", "manual")]
    too_large = {"manual": [1_000_001, *scores[1:]]}
    assert refusals(settle, game, too_large) == [("out_of_range", "manual.0")]


def test_an_object_changes_only_its_keys_and_a_list_replaces():
    changes = {"points": {"trick": -5, "domino": [10, 0, -10]}, "contracts": ["domino"]}
    rules = shapes.read_rules(GAMES["barbu"], changes)
    assert (rules.points.trick, rules.points.heart) == (-5, -2)
    assert (rules.points.domino, rules.contracts) == ((10, 0, -10), ("domino",))


@pytest.mark.parametrize(
    ("changes", "code", "field"),
    [
        ({"misere": 10.5}, "wrong_type", "rules.misere"),
        ({"chelem": None}, "wrong_type", "rules.chelem"),
        ({"chelem": {"small": 1}}, "unknown_key", "rules.chelem.small"),
        ({"sweep": True}, "unknown_key", "rules.sweep"),
    ],
)
def test_rules_are_read_strictly(changes, code, field):
    assert refusals(shapes.read_rules, TAROT, changes) == [(code, field)]


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_rules_written_out_read_back_the_same(game):
    for preset in game.presets(game.usual_size).values():
        rules = shapes.read_rules(game, preset)
        assert shapes.read_rules(game, shapes.written_out(rules)) == rules


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_the_first_preset_is_the_standard_game(game):
    first, *_ = game.presets(game.usual_size).values()
    assert shapes.read_rules(game, first) == game.standard_rules


@pytest.mark.parametrize("key", ["belote", "Tarot", None, ["tarot"]])
def test_an_unknown_game_is_refused(key):
    assert refusals(shapes.read_game, key) == [("unknown_choice", "game")]
