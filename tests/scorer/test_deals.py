"""The phone's scorers against `games.rules`, over generated evenings."""

from random import Random
from uuid import uuid4

import pytest

from games.ledger import StoredDeal
from games.ledger.turns import Turns
from games.parsing import shapes
from games.rules import GAMES
from games.rules.barbu import turns as barbu_turns
from games.rules.outcome import Refused
from games.rules.table import Table
from tests.scorer import generating, node

DEALS_AN_EVENING = 25
EVENINGS = {"tarot": 200, "barbu": 200, "poker_joker": 80}  # 12,000 deals


def scores_of(game, facts, rules, players):
    try:
        return list(game.settle(shapes.read_deal(game, facts), rules, players).scores)
    except Refused:
        return None


def changed(random, game, table):
    """After someone arrives, leaves, takes another's seat, or moves."""
    seating = list(table.seating)
    newcomer = random.choice([player for player in range(9) if player not in seating])
    seat = random.randrange(len(seating))
    # Where nobody can sit out, the rules fix the size of the table.
    way = random.choice(["replaces", "moves"] + ["arrives", "leaves"] * bool(game.most_sitting_out))
    if way == "arrives" and len(seating) < game.most_seated:
        seating.insert(seat, newcomer)
    elif way == "leaves" and len(seating) > game.sizes[0]:
        del seating[seat]
    elif way == "replaces":
        seating[seat] = newcomer
    else:
        random.shuffle(seating)
    return Table(tuple(seating), min(table.playing, len(seating)))


def play_evening(random, game):
    """What the phone is told, and what it should answer for each deal."""
    table = generating.table(random, game)
    rules = shapes.read_rules(game, generating.rules(random, game, table.playing))
    written, stored, rows, expected = shapes.written_out(rules), [], [], []
    for number in range(1, DEALS_AN_EVENING + 1):
        if random.random() < 0.1:
            table = changed(random, game, table)
        turns = Turns(game=game, rules=rules, table=table, deals=stored[:], table_of=None)
        turn = turns.next
        dealer = random.choice(table.seating) if random.random() < 0.1 else turn.dealer
        lineup = list(table.lineup(dealer))
        seat = lineup.index(dealer) if dealer in lineup else 0
        facts = generating.deal(random, game, written, table.playing, seat)
        facts = facts if "manual" in facts else game.completed(facts, seat)
        scores = scores_of(game, facts, rules, table.playing)
        assert scores, facts
        spoiled = generating.spoiled(random, facts)

        answer = {"dealer": turn.dealer, "lineup": turn.lineup, "scores": scores}
        answer["spoiled"] = scores_of(game, spoiled, rules, table.playing)
        if game.key == "barbu":
            answer |= barbu_answer(turn, rules, turns.past)
        expected.append(answer)
        row = {"deal": facts, "spoiled": spoiled, "dealer": dealer, "lineup": lineup}
        rows.append(row | {"table": vars(table)})
        keys = {"pk": number, "id": uuid4(), "number": number, "version": 1, "scores": scores}
        stored.append(StoredDeal(game, dealer, lineup, facts, **keys))
    return {"game": game.key, "rules": written, "deals": rows}, expected


def barbu_answer(turn, rules, past):
    return {
        "contracts": barbu_turns.contracts_left(turn.dealer, rules, past),
        "compulsory": barbu_turns.compulsory_doubles(turn.dealer, turn.lineup, rules, past),
        "repeated": [list(pair) for pair in barbu_turns.repeated_contracts(past)],
    }


@pytest.mark.parametrize("key", GAMES)
def test_the_phone_scores_refuses_and_deals_as_python_does(key):
    game, random = GAMES[key], Random(key)
    played = [play_evening(random, game) for _ in range(EVENINGS[key])]
    evenings = [evening for evening, _ in played]
    for (evening, expected), answers in zip(played, node.run("deals.mjs", evenings), strict=True):
        for row, right, answer in zip(evening["deals"], expected, answers, strict=True):
            assert answer == right, (evening["rules"], row)

    tables = [row["table"] for evening in evenings for row in evening["deals"]]
    assert {table["playing"] for table in tables} == set(game.sizes)
    assert max(len(table["seating"]) for table in tables) == game.most_seated
