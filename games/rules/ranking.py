"""Ranking where scores are mostly penalties, and plain totals would crown whoever plays least.

static/js/table/session/ranking.js does the same on the phone, and a test holds the two equal.
"""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from fractions import Fraction
from math import floor


@dataclass(frozen=True)
class Played:
    """One row of a sheet, or several with the same players added together."""

    lineup: Collection[int]
    points: int  # of all its players
    is_free: bool = False


def missed_points(player: int, rows: Sequence[Played]) -> int:
    """What the deals that a player missed add to their total for the ranking: each one's mean.

    Free scores are penalties, unless the sheet has nothing else.
    """
    deals = [row for row in rows if not row.is_free] or rows
    means = (Fraction(row.points, len(row.lineup)) for row in deals if player not in row.lineup)
    return _nearest(sum(means, Fraction()))


def from_mean(totals: Sequence[int]) -> list[int]:
    """Each total's distance from their mean, which is rounded."""
    mean = _nearest(Fraction(sum(totals), len(totals) or 1))
    return [total - mean for total in totals]


def _nearest(points: Fraction) -> int:
    """Halves go up, as they do in JavaScript."""
    return floor(points + Fraction(1, 2))
