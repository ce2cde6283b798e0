from dataclasses import dataclass, replace
from typing import Any

from games.barbu.words import CONTRACTS
from games.rules.barbu.deal import PARTS, BarbuDeal, BarbuRules, Contract, keys_of
from games.rules.barbu.scoring import contract_total
from games.rules.barbu.turns import DOUBLES_OWED

# Two opponents double the declarer, who redoubles the second: allowed in every contract.
EXAMPLE_DOUBLES = ((1, 0), (2, 0), (0, 2))
ACE = 14
FULL_SUIT, SHORT_SUIT = 13, 8  # in packs of 52 and 32


@dataclass(frozen=True)
class Pack:
    size: int
    lowest: int  # rank
    taken_out: list[str]


def figures(rules: BarbuRules, players: int) -> dict[str, object]:
    totals = {key: contract_total(key, rules) for key in _in_force(rules)}
    every_contract = rules.deals_each == len(totals)
    return {
        "contracts": [(key, CONTRACTS[key], total) for key, total in totals.items()],
        "pack": _pack(rules, players),
        "opens_with_jacks": rules.in_play.hearts <= SHORT_SUIT,
        "cards": rules.in_play.tricks * players,
        "deals": rules.deals_each * players,
        "every_contract": every_contract,
        "game_total": players * sum(totals.values()) if every_contract else None,
        "salade_king": rules.points.king_of_hearts + rules.points.heart,
        "salade_queen": rules.points.queen + rules.points.heart,
        "doubles_owed": min(DOUBLES_OWED, rules.deals_each),
    }


def _pack(rules: BarbuRules, players: int) -> Pack | None:
    """The ordinary pack that gives the table's cards, if there is one."""
    in_play = rules.in_play
    size, lowest = 4 * in_play.hearts, ACE + 1 - in_play.hearts
    # Hearts score, so they stay. No rank here is high enough to score or to open the Domino.
    low_cards = [f"{rank}{suit}" for rank in (lowest, lowest + 1) for suit in "♣♦♠"]
    spare = size - in_play.tricks * players
    is_ordinary = in_play.hearts in (SHORT_SUIT, FULL_SUIT - 1, FULL_SUIT) and in_play.queens == 4
    if is_ordinary and 0 <= spare <= len(low_cards):
        return Pack(size, lowest, low_cards[:spare])
    return None


def examples(rules: BarbuRules, players: int) -> list[BarbuDeal]:
    contracts = _in_force(rules)
    first = _example(contracts[0], rules, players)
    deals = [first, replace(first, doubles=EXAMPLE_DOUBLES)] if rules.doubling else [first]
    if "salade" in contracts[1:]:
        deals.append(_example("salade", rules, players))
    return deals


def _in_force(rules: BarbuRules) -> list[Contract]:
    return [contract for contract in PARTS if contract in rules.contracts]


def _example(contract: Contract, rules: BarbuRules, players: int) -> BarbuDeal:
    facts: dict[str, Any] = {
        **{key: _shared_out(total, players) for key, total in vars(rules.in_play).items()},
        "ace_of_hearts": 0,
        "king_of_hearts": 1,
        "second_last_trick": 1,
        "last_trick": 0,
        "order": tuple(reversed(range(players))),
    }
    return BarbuDeal(contract, **{key: facts[key] for key in keys_of(contract)})


def _shared_out(total: int, players: int) -> tuple[int, ...]:
    """Each seat takes the larger half of what is left, and the last seat the rest."""
    counts = []
    for _ in range(players - 1):
        counts.append((total + 1) // 2)
        total -= counts[-1]
    return (*counts, total)
