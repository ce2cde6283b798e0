"""Who pays whom at the end of an evening, in whole cents."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from math import floor


@dataclass(frozen=True)
class Transfer:
    payer: int
    payee: int
    cents: int


def balances(
    totals: Sequence[int], cents_a_point: Fraction, lowest_wins: bool = False
) -> list[int]:
    """What each wins against the table's mean. They sum to zero, each within a cent of exact."""
    mean = Fraction(sum(totals), len(totals))
    exact = [(mean - total if lowest_wins else total - mean) * cents_a_point for total in totals]
    cents = [floor(amount) for amount in exact]
    # The cents left over go to those whom rounding down cost the most.
    by_loss = sorted(range(len(totals)), key=lambda player: cents[player] - exact[player])
    for player in by_loss[: -sum(cents)]:
        cents[player] += 1
    return cents


def transfers(cents: Sequence[int]) -> list[Transfer]:
    """Each clears one balance and the last clears two, so there are fewer than players."""
    left, made = list(cents), []
    while any(left):
        # A debt equal to someone's winnings clears two balances at once.
        debt = min((amount for amount in left if -amount in left and amount), default=min(left))
        payer, payee = left.index(debt), left.index(-debt if -debt in left else max(left))
        amount = min(-debt, left[payee])
        left[payer] += amount
        left[payee] -= amount
        made.append(Transfer(payer, payee, amount))
    return sorted(made, key=lambda transfer: transfer.payer)
