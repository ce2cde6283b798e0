"""Tarot deals in a club's proportions: mostly gardes, two in three made."""

from collections.abc import Sequence
from random import Random

from games.ledger import Ledger
from games.rules.game import Json
from games.rules.tarot.deal import CARD_POINTS, PLAYERS_WITH_PARTNER, TARGETS, Contract

# How often each is bid, and how often with 0, 1, 2 or 3 bouts.
BIDS: dict[Contract, tuple[int, tuple[int, ...]]] = {
    "prise": (26, (10, 48, 38, 4)),
    "pousse": (12, (5, 40, 47, 8)),
    "garde": (60, (2, 26, 54, 18)),
    "garde_sans": (10, (0, 6, 50, 44)),
    "garde_contre": (2, (0, 0, 35, 65)),
}


def play(random: Random, ledger: Ledger, skills: Sequence[float]) -> Json:
    if random.random() < 0.05:
        return {"passed": "petit_sec" if random.random() < 0.1 else "all_passed"}
    seats = range(len(skills))
    taker = random.choice(seats)
    contracts = [contract for contract in BIDS if contract in ledger.rules.contracts]
    (contract,) = random.choices(contracts, [BIDS[contract][0] for contract in contracts])
    (bouts,) = random.choices(range(4), BIDS[contract][1])

    edge = skills[taker] - sum(skills) / len(skills)
    points = round(random.gauss(TARGETS[bouts] + 2 * bouts + 7 * edge, 9))
    facts: Json = {"taker": taker, "contract": contract, "bouts": bouts}
    facts["points"] = min(max(points, 18), 78)
    if len(skills) != 4 and random.random() < 0.4:
        facts["points"] += 0.5
    if len(skills) == PLAYERS_WITH_PARTNER and random.random() < 0.88:
        facts["partner"] = random.choice([seat for seat in seats if seat != taker])
    if bouts == 3 and contract != "garde_contre" and random.random() < 0.02:
        facts |= {"points": CARD_POINTS, "chelem_by": "attack"}
    if random.random() < 0.14:
        (size,) = random.choices(("simple", "double", "triple"), (88, 11, 1))
        facts["poignees"] = [{"size": size, "by": taker}]
    if random.random() < 0.12:
        facts["petit_au_bout"] = "attack" if random.random() < bouts / 3 else "defence"
    if ledger.rules.misere and random.random() < 0.06:
        facts["miseres"] = [random.choice([seat for seat in seats if seat != taker])]
    return facts
