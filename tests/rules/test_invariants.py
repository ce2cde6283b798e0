"""What holds for any deal, and under any house rules."""

import re
from itertools import permutations

from hypothesis import given, settings
from hypothesis import strategies as st

from games.parsing import shapes
from games.rules import GAMES
from games.rules.barbu.deal import PARTS, keys_of
from games.rules.barbu.scoring import contract_total
from games.rules.table import Table
from tests.rules.outcomes import settle, warnings

seeded = settings(derandomize=True, database=None, deadline=None, max_examples=100)

BARBU = GAMES["barbu"]
TAROT_CONTRACTS = ["prise", "pousse", "garde", "garde_sans", "garde_contre"]
TOTALS = {
    "no_tricks": -26,
    "no_hearts": -30,
    "no_queens": -24,
    "barbu": -20,
    "last_two": -30,
    "salade": -130,
    "domino": 65,
}

values, signed_values = st.integers(0, 10_000), st.integers(-10_000, 10_000)
sides = st.sampled_from([None, "attack", "defence"])
contract_values = st.fixed_dictionaries({"base": values, "multiplier": st.integers(1, 100)})
tarot_rules = st.fixed_dictionaries(
    {
        "contracts": st.fixed_dictionaries(dict.fromkeys(TAROT_CONTRACTS, contract_values)),
        "poignees": st.lists(values, min_size=3, max_size=3),
        "petit_au_bout": values,
        "chelem": st.dictionaries(
            st.sampled_from(["announced", "made", "failed", "defence"]), values
        ),
        "misere": values,
        "rounding": st.sampled_from([0, 5, 10]),
    }
)
grids = st.lists(st.integers(0, 255).map("{:08b}".format), min_size=4, max_size=4)


@st.composite
def tarot_deals(draw, rules, players):
    seats = st.integers(0, players - 1)
    sizes = draw(st.lists(st.sampled_from(["simple", "double", "triple"]), max_size=3))
    return {
        "taker": draw(seats),
        "partner": draw(st.none() | seats) if players == 5 else None,
        "contract": draw(st.sampled_from(TAROT_CONTRACTS)),
        "bouts": draw(st.integers(0, 3)),
        "points": draw(st.integers(0, 182)) / 2,
        "poignees": [{"size": size} for size in sizes],
        "petit_au_bout": draw(sides),
        "chelem_announced": draw(st.booleans()),
        "chelem_by": draw(sides),
        "miseres": draw(st.lists(seats, max_size=2)) if rules["misere"] else [],
    }


@st.composite
def barbu_rules(draw, players):
    names = [name for name in vars(BARBU.standard_rules.points) if name != "domino"]
    domino = draw(st.lists(signed_values, min_size=players, max_size=players))
    return {
        "points": {"domino": domino, **{name: draw(signed_values) for name in names}},
        "in_play": {"tricks": draw(st.integers(2, 17)), "hearts": draw(st.integers(2, 13))},
        "contracts": list(PARTS),
        "doubling": True,
        "lowest_wins": draw(st.booleans()),
    }


def barbu_deal(random, contract, rules=None, players=4):
    """Gives each trick and card to a seat."""
    in_play = shapes.read_rules(BARBU, rules).in_play
    takers = {key: random.choices(range(players), k=n) for key, n in vars(in_play).items()}
    facts = {
        **{key: [seats.count(seat) for seat in range(players)] for key, seats in takers.items()},
        "ace_of_hearts": takers["hearts"][0],
        "king_of_hearts": takers["hearts"][1],
        "second_last_trick": takers["tricks"][-2],
        "last_trick": takers["tricks"][-1],
        "order": random.sample(range(players), players),
    }
    return {"contract": contract, **{key: facts[key] for key in keys_of(contract)}}


randoms = st.randoms(use_true_random=True)  # seeded by Hypothesis, one draw for a whole game


@seeded
@given(tarot_rules, st.integers(3, 5), st.data())
def test_tarot_sums_to_zero_under_any_rules(rules, players, data):
    deal = data.draw(tarot_deals(rules, players))
    scores = settle("tarot", deal, rules, players).scores
    assert (len(scores), sum(scores)) == (players, 0)


@seeded
@given(tarot_rules, st.integers(3, 5), st.data())
def test_another_card_point_never_costs_the_taker(rules, players, data):
    deal = data.draw(tarot_deals(rules, players))
    better = {**deal, "points": min(91, deal["points"] + 0.5)}
    before, after = (settle("tarot", facts, rules, players).scores for facts in (deal, better))
    assert after[deal["taker"]] >= before[deal["taker"]]


@settings(seeded, max_examples=20)
@given(randoms)
def test_each_contract_sums_to_its_total_and_a_game_to_minus_780(random):
    left = {player: random.sample(list(TOTALS), 7) for player in range(4)}
    game_total = 0
    for declarer in BARBU.dealers(BARBU.standard_rules, Table((0, 1, 2, 3), 4), [], None):
        contract = left[declarer].pop()
        scores = settle("barbu", {**barbu_deal(random, contract), "declarer": declarer}).scores
        assert sum(scores) == TOTALS[contract]
        game_total += sum(scores)
    assert game_total == -780


@seeded
@given(st.sampled_from(list(PARTS)), st.integers(3, 7), randoms, st.data())
def test_a_contract_sums_to_the_total_shown_under_any_values(contract, players, random, data):
    rules = data.draw(barbu_rules(players))
    scores = settle("barbu", barbu_deal(random, contract, rules, players), rules, players).scores
    assert sum(scores) == contract_total(contract, shapes.read_rules(BARBU, rules))


@seeded
@given(st.sampled_from(list(PARTS)), st.integers(3, 7), st.booleans(), randoms, st.data())
def test_doubling_leaves_a_deals_total_unchanged(contract, players, sweep, random, data):
    rules = {**data.draw(barbu_rules(players)), "sweep": sweep}
    deal = barbu_deal(random, contract, rules, players)
    pairs = [pair for pair in permutations(range(players), 2) if random.random() < 0.6]
    doubles = [
        (by, against)
        for by, against in pairs
        if (by != 0 or (against, 0) in pairs)
        and (contract not in ("domino", "trumps") or 0 in (by, against))
    ]
    doubled = settle("barbu", {**deal, "doubles": doubles}, rules, players)
    assert sum(doubled.scores) == sum(settle("barbu", deal, rules, players).scores)


@seeded
@given(grids, st.booleans(), st.lists(signed_values, min_size=5, max_size=5))
def test_a_grid_and_its_counts_agree(grid, adjacent, points):
    def longest_run(cards):
        return max(map(len, re.findall("1*", cards)))

    columns = ["".join(column) for column in zip(*grid, strict=True)]
    heights = [longest_run(column) if adjacent else column.count("1") for column in columns]
    runs = [longest_run(row) for row in grid]
    counts = {
        "paire": heights.count(2),
        "brelan": heights.count(3),
        "carre": heights.count(4),
        "quinte": sum(run in (5, 6, 7) for run in runs),
        "rangee": runs.count(8),
    }
    rules = {"adjacent": adjacent, "points": dict(zip(counts, points, strict=True))}
    settlement = settle("poker_joker", {"hands": [{"grid": grid}, {"combinations": counts}]}, rules)
    expected = sum(count * rules["points"][name] for name, count in counts.items())
    assert settlement.scores == (expected, expected)
    assert "no_such_grid" not in warnings(settlement)
