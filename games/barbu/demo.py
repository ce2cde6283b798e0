"""Barbu deals, made by giving out the tricks and then putting the penalty cards in them."""

from collections.abc import Sequence
from random import Random

from games.ledger import Ledger
from games.rules.barbu import turns
from games.rules.barbu.deal import BarbuRules, keys_of
from games.rules.game import Json


def play(random: Random, ledger: Ledger, skills: Sequence[float]) -> Json:
    rules, turn = ledger.rules, ledger.next_turn
    declarer, seats = turn.lineup.index(turn.dealer), range(len(skills))
    played = {past.deal.contract for past in turns.declared_by(turn.dealer, ledger.past)}
    contract = random.choice([name for name in rules.contracts if name not in played])

    # Whoever chooses the contract has the hand for it.
    form = [skills[seat] / 2 + (seat == declarer) / 2 + random.gauss(0, 0.7) for seat in seats]
    appetite = [2 ** (value if contract == "trumps" else -value) for value in form]
    outcome = _tricks(random, rules, appetite)
    outcome["order"] = sorted(seats, key=lambda seat: -form[seat])

    facts: Json = {"contract": contract, **{key: outcome[key] for key in keys_of(contract)}}
    if rules.doubling:
        later_deals = rules.deals_each - len(played) - 1
        facts["doubles"] = [
            [seat, declarer]
            for seat, player in enumerate(turn.lineup)
            if seat != declarer
            and (
                turns.doubles_owed(turn.dealer, player, rules, ledger.past) > later_deals
                or random.random() < 0.25
            )
        ]
    return facts


def _tricks(random: Random, rules: BarbuRules, appetite: Sequence[float]) -> Json:
    seats, in_play = range(len(appetite)), rules.in_play
    winners = random.choices(seats, appetite, k=in_play.tricks)
    # The taker of each card of the pack. The hearts come first, and end with their queen.
    takers = random.sample(winners * len(seats), len(winners) * len(seats))
    hearts = takers[: in_play.hearts]
    queens = takers[in_play.hearts - 1 :][: in_play.queens]
    return {
        "tricks": [winners.count(seat) for seat in seats],
        "hearts": [hearts.count(seat) for seat in seats],
        "queens": [queens.count(seat) for seat in seats],
        "ace_of_hearts": hearts[0],
        "king_of_hearts": hearts[1],
        "second_last_trick": winners[-2],
        "last_trick": winners[-1],
    }
