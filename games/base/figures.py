"""Figures that say how many deals stand behind them, and the bars that draw them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from django.utils.translation import ngettext

from games.base.numbers import deal_count, percent, percentage, signed_mean, tone


@dataclass(frozen=True)
class Figure:
    """With a `width`, in hundredths of the longest possible, it is drawn as a bar."""

    label: str
    value: str
    basis: str = ""
    width: int | None = None
    tone: str = ""


@dataclass(frozen=True)
class Panel:
    title: str
    figures: Sequence[Figure] = ()
    bars: Sequence[Figure] = ()


@dataclass
class Tally:
    deals: int = 0
    hits: int = 0
    points: int = 0
    merit: int = 0

    def add(self, hit: bool = False, points: int = 0, merit: int = 0) -> None:
        self.deals += 1
        self.hits += hit
        self.points += points
        self.merit += merit


def share(label: object, tally: Tally) -> Figure:
    """How often, as a percentage."""
    if not tally.deals:
        return Figure(str(label), "–", deal_count(0), 0)
    rate = percentage(tally.hits, tally.deals)
    basis = ngettext("%(hits)s of %(deals)s deal", "%(hits)s of %(deals)s deals", tally.deals)
    return Figure(
        str(label), percent(rate), basis % {"hits": tally.hits, "deals": tally.deals}, rate
    )


def mean(label: object, tally: Tally) -> Figure:
    value = signed_mean(tally.points / tally.deals) if tally.deals else "–"
    return Figure(str(label), value, deal_count(tally.deals), tone=tone(tally.merit))


def mean_bars(tallies: Mapping[Any, Tally]) -> list[Figure]:
    """By label, on one scale."""
    sizes = {label: abs(tally.points) / tally.deals for label, tally in tallies.items()}
    longest = max(sizes.values(), default=0) or 1
    return [
        replace(mean(label, tally), width=round(100 * sizes[label] / longest))
        for label, tally in tallies.items()
    ]
