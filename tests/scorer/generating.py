"""Random house rules, tables and deals, from a seeded `random.Random`."""

from copy import deepcopy
from itertools import permutations

from games.rules.barbu.deal import PARTS, POSITIVE_CONTRACTS, keys_of
from games.rules.table import Table

SIDES = [None, None, None, "attack", "defence"]
POKER_COMBINATIONS = ["paire", "brelan", "carre", "quinte", "rangee"]


def table(random, game):
    seated = random.randint(game.sizes[0], game.most_seated)
    playing = random.choice([size for size in game.sizes if size <= seated])
    seating = random.sample(range(seated), seated)
    return Table(tuple(seating), playing if game.most_sitting_out else seated)


def rules(random, game, players):
    """Changes to the standard rules. Each is left out now and then."""
    changes = _RULES[game.key](random, players)
    kept = {key: value for key, value in changes.items() if random.random() < 0.7}
    if game.key == "barbu":
        domino = [random.randint(-50, 50) for _ in range(players)]
        kept["points"] = kept.get("points", {}) | {"domino": domino}
    return kept


def deal(random, game, rules, players, dealer_seat):
    """Facts that can be scored under `rules`, which are written out in full."""
    if random.random() < 0.04:
        return {"manual": [random.randint(-99, 99) for _ in range(players)]}
    facts = _DEALS[game.key](random, rules, players)
    if rules.get("doubling"):
        facts["doubles"] = _doubles(random, facts["contract"], dealer_seat, players)
    return facts


def spoiled(random, facts):
    """With one number changed or one fact left out, which may or may not leave it scorable."""
    facts = deepcopy(facts)
    holder, key = facts, random.choice(list(facts))
    while isinstance(inner := holder[key], list | dict) and inner:
        holder = inner
        key = random.choice(list(inner) if isinstance(inner, dict) else range(len(inner)))
    if type(holder[key]) in (int, float) and random.random() < 0.8:
        holder[key] += random.choice([-1, 1, 1, 5, 0.25, 90])
    elif holder is facts and len(facts) > 1:
        del facts[key]
    return facts


def _tarot_rules(random, players):
    names = ["prise", "pousse", "garde", "garde_sans", "garde_contre"]
    return {
        "contracts": {
            name: {"base": random.randint(0, 160), "multiplier": random.randint(1, 12)}
            for name in names
        },
        "poignees": [random.randint(0, 99) for _ in range(3)],
        "poignee_to": random.choice(["winners", "holder"]),
        "petit_au_bout": random.randint(0, 25),
        "chelem": {
            case: random.randint(0, 999) for case in ("announced", "made", "failed", "defence")
        },
        "misere": random.randint(0, 25),
        "rounding": random.choice([0, 5, 10]),
        "share_rounding": random.choice([0, 5, 10]),
        "after_passed": random.choice(["next_dealer", "same_dealer"]),
    }


def _tarot_deal(random, rules, players):
    if random.random() < 0.15:
        return {"passed": random.choice(["all_passed", "petit_sec"])}
    seats = range(players)
    sizes = random.choices(["simple", "double", "triple"], k=random.choice([0, 0, 1, 2]))
    holders = seats if rules["poignee_to"] == "holder" else [None, *seats]
    extras = {
        "partner": random.choice([None, *seats]) if players == 5 else None,
        "poignees": [{"size": size, "by": random.choice(holders)} for size in sizes],
        "petit_au_bout": random.choice(SIDES),
        "chelem_by": random.choice(SIDES),
        "chelem_announced": random.random() < 0.2,
        "miseres": random.choices(seats, k=random.randint(0, 2)) if rules["misere"] else [],
    }
    return {
        "taker": random.choice(seats),
        "contract": random.choice(list(rules["contracts"])),
        "bouts": random.randint(0, 3),
        "points": random.randint(0, 182) / 2,
        **{key: value for key, value in extras.items() if random.random() < 0.8},
    }


def _barbu_rules(random, players):
    names = ["trick", "heart", "ace_of_hearts", "queen", "king_of_hearts", "second_last_trick"]
    contracts = random.sample(list(PARTS), random.randint(2, len(PARTS)))
    return {
        # Few values, so that the ace often costs what any heart does, and a trick nothing.
        "points": {
            name: random.choice([-20, -3, 0, 7]) for name in [*names, "last_trick", "trump_trick"]
        },
        "in_play": {
            "tricks": random.randint(2, 17),
            "hearts": random.randint(2, 13),
            "queens": random.randint(1, 8),
        },
        "contracts": contracts,
        "rounds": random.choice([None, 1, 2]),
        "rotation": random.choice(["each_deal", "in_a_row"]),
        "doubling": random.random() < 0.8,
        "sweep": random.random() < 0.7,
        "lowest_wins": random.random() < 0.5,
    }


def _barbu_deal(random, rules, players):
    seats, contract = range(players), random.choice(rules["contracts"])
    # Often one player takes everything, which is a sweep.
    takers = {
        key: random.choices(random.choice([seats, seats, [random.choice(seats)]]), k=count)
        for key, count in rules["in_play"].items()
    }
    facts = {key: [taken.count(seat) for seat in seats] for key, taken in takers.items()} | {
        "ace_of_hearts": takers["hearts"][0],
        "king_of_hearts": takers["hearts"][1],
        "second_last_trick": takers["tricks"][-2],
        "last_trick": takers["tricks"][-1],
        "order": random.sample(seats, players),
    }
    return {"contract": contract} | {key: facts[key] for key in keys_of(contract)}


def _doubles(random, contract, declarer, players):
    pairs = [pair for pair in permutations(range(players), 2) if random.random() < 0.3]
    return [
        [by, against]
        for by, against in pairs
        if (by != declarer or (against, by) in pairs)
        and (contract not in POSITIVE_CONTRACTS or declarer in (by, against))
    ]


def _poker_joker_rules(random, players):
    points = {name: random.randint(-5, 30) for name in POKER_COMBINATIONS}
    return {"points": points, "adjacent": random.random() < 0.7}


def _poker_joker_deal(random, rules, players):
    def hand():
        if random.random() < 0.25:
            names = random.sample(POKER_COMBINATIONS, 3)
            return {"combinations": {name: random.randint(0, 2) for name in names}}
        face_up = random.random()
        rows = (random.choices("10", [face_up, 1 - face_up], k=8) for _ in range(4))
        return {"grid": ["".join(row) for row in rows]}

    return {"hands": [hand(), hand()]}


_RULES = {"tarot": _tarot_rules, "barbu": _barbu_rules, "poker_joker": _poker_joker_rules}
_DEALS = {"tarot": _tarot_deal, "barbu": _barbu_deal, "poker_joker": _poker_joker_deal}
