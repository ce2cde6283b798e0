"""Tarot deals and house rules that cannot be scored."""

from collections.abc import Iterator
from dataclasses import asdict

from games.rules.checks import check_length, check_range, check_seat, check_value
from games.rules.outcome import Problem
from games.rules.tarot.deal import (
    CARD_POINTS,
    PLAYERS_WITH_PARTNER,
    POIGNEE_SIZES,
    TarotDeal,
    TarotRules,
)

MAX_MULTIPLIER = 100
MAX_POIGNEES = 10
MISERES_EACH = 2  # no trump, and no court card
ROUNDINGS = (0, 5, 10)


def of_deal(deal: TarotDeal, rules: TarotRules, players: int) -> Iterator[Problem]:
    yield from check_seat("taker", deal.taker, players)
    if deal.partner is not None and players != PLAYERS_WITH_PARTNER:
        yield Problem("no_partner", "partner")
    else:
        yield from check_seat("partner", deal.partner, players)
    if deal.contract not in rules.contracts:
        yield Problem("contract_off", "contract")

    yield from check_range("bouts", deal.bouts, 0, 3)
    yield from check_range("points", deal.points, 0, CARD_POINTS)
    if deal.points % 0.5:
        yield Problem("points_step", "points")

    if len(deal.poignees) > MAX_POIGNEES:
        yield Problem("too_many", "poignees", {"limit": MAX_POIGNEES})
    for index, poignee in enumerate(deal.poignees[:MAX_POIGNEES]):
        yield from check_seat(f"poignees.{index}.by", poignee.by, players)
        if poignee.by is None and rules.poignee_to == "holder":
            yield Problem("poignee_holder", f"poignees.{index}.by")

    if deal.miseres and not rules.misere:
        yield Problem("misere_off", "miseres")
    elif len(deal.miseres) > MISERES_EACH * players:
        yield Problem("too_many", "miseres", {"limit": MISERES_EACH * players})
    else:
        for index, seat in enumerate(deal.miseres):
            yield from check_seat(f"miseres.{index}", seat, players)
        if any(deal.miseres.count(seat) > MISERES_EACH for seat in deal.miseres):
            yield Problem("too_many", "miseres", {"limit": MISERES_EACH})


def of_rules(rules: TarotRules) -> Iterator[Problem]:
    for name, contract in rules.contracts.items():
        yield from check_value(f"contracts.{name}.base", contract.base, low=0)
        yield from check_range(
            f"contracts.{name}.multiplier", contract.multiplier, 1, MAX_MULTIPLIER
        )
    yield from check_length("poignees", rules.poignees, len(POIGNEE_SIZES))
    for index, value in enumerate(rules.poignees[: len(POIGNEE_SIZES)]):
        yield from check_value(f"poignees.{index}", value, low=0)
    yield from check_value("petit_au_bout", rules.petit_au_bout, low=0)
    for case, value in asdict(rules.chelem).items():
        yield from check_value(f"chelem.{case}", value, low=0)
    yield from check_value("misere", rules.misere, low=0)
    for key in ("rounding", "share_rounding"):
        if getattr(rules, key) not in ROUNDINGS:
            yield Problem("unknown_choice", key, {"expected": "0, 5, 10"})
