"""Whatever the signal does, every hand is stored once, in order, and all phones agree."""

from collections import Counter
from random import Random

import pytest

from games.ledger import Ledger
from games.models import Session
from games.parsing import shapes
from games.rules import GAMES
from tests.factories import SessionFactory, secret_of
from tests.scorer import generating, node

HANDS = 12
SEEDS = range(1, 4)


def hands_of(random, game):
    """Each hand, and how it may be mistyped. No two score alike, so none passes for another."""
    players, rules, seen = game.usual_size, shapes.read_rules(game, None), []
    written = shapes.written_out(rules)

    def draw(number):
        contracts = written["contracts"] if game.key == "barbu" else None
        # With these three, each Barbu player declares three different contracts.
        contract = contracts and ["no_tricks", "no_hearts", "salade"][number // players]
        offered = written | {"contracts": [contract]} if contract else written
        while True:
            facts = generating.deal(random, game, offered, players, number % players)
            if facts.keys() & {"manual", "passed"}:
                continue
            deal = shapes.read_deal(game, facts | ({"declarer": 0} if contract else {}))
            scores = list(game.settle(deal, rules, players).scores)
            if scores not in seen:
                seen.append(scores)
                return facts, scores

    for number in range(HANDS):
        (deal, scores), (mistyped, _) = draw(number), draw(number)
        yield {"deal": deal, "mistyped": mistyped, "dealer": number % players, "scores": scores}


@pytest.mark.parametrize("game", GAMES)
def test_evenings_with_cuts_lost_replies_and_reloads(live_server, game):
    sessions = [SessionFactory(game=game) for _ in SEEDS]
    evenings = [
        {
            "origin": live_server.url,
            "id": str(session.uuid),
            "secret": secret_of(session),
            "game": game,
            "seed": Random(f"{game} {seed}").randrange(1, 2**31 - 1),
            "phones": 2 + seed % 2,
            "hands": list(hands_of(Random(seed), GAMES[game])),
        }
        for seed, session in zip(SEEDS, sessions, strict=True)
    ]
    results = node.run("evenings.mjs", evenings)

    happened = Counter()
    for session, evening, result in zip(sessions, evenings, results, strict=True):
        ledger = Ledger(Session.objects.get(pk=session.pk))
        assert [int(row.note) for row in ledger.past] == list(range(HANDS))
        assert [row.scores for row in ledger.past] == [hand["scores"] for hand in evening["hands"]]
        assert result["totals"] == [ledger.totals] * evening["phones"]
        happened.update(result["happened"])
    assert happened.keys() >= {
        "lost replies",
        "reloads while sending",
        "corrections",
        "same-hand",
        "questions about earlier deals",
        "questions about later deals",
    }
