"""A session's totals as money owed."""

from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction

from games.base.numbers import plain, tone
from games.ledger import Ledger, Standing
from games.rules import settling
from games.table.sentences.money import money, signed_money


@dataclass(frozen=True)
class Reckoning:
    point: str
    mean: str  # empty where the totals sum to zero
    rounded: bool
    balances: list[tuple[Standing, str, str]]  # with the amount and its tone
    transfers: list[tuple[str, str, str]]  # payer, payee, amount


def reckoning(ledger: Ledger, cents_a_point: Decimal, currency: str) -> Reckoning:
    players, point = ledger.ranking, Fraction(cents_a_point)
    totals = [player.counted for player in players]
    cents = settling.balances(totals, point, ledger.game.lowest_wins(ledger.rules))
    mean = Fraction(sum(totals), len(totals))
    return Reckoning(
        money(cents_a_point, currency),
        plain(float(round(mean, 2))) if mean else "",
        any((total - mean) * point % 1 for total in totals),
        [
            (player, signed_money(amount, currency), tone(amount))
            for player, amount in zip(players, cents, strict=True)
        ],
        [
            (players[paid.payer].name, players[paid.payee].name, money(paid.cents, currency))
            for paid in settling.transfers(cents)
        ],
    )
