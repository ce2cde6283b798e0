from collections import defaultdict
from collections.abc import Iterable, Mapping
from functools import reduce
from operator import or_

from django.db.models import Q
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext

from games.queries.statistics.by_game.base import (
    BEST_DEAL,
    WORST_DEAL,
    Feat,
    GameStatistics,
    Played,
)
from games.queries.statistics.figures import Figure, Panel, Tally, mean, share
from games.rules.tarot.deal import TARGETS
from games.wording.numbers import signed
from games.wording.tarot import CONTRACTS

MOST_PARTNERS = 8


def _from_target(low: float, high: float) -> Q:
    """The attack's points are this far from what its bouts require."""
    return reduce(
        or_,
        (
            Q(
                deal__facts__bouts=bouts,
                deal__facts__points__gte=target + low,
                deal__facts__points__lte=target + high,
            )
            for bouts, target in enumerate(TARGETS)
        ),
    )


class Statistics(GameStatistics):
    feats = (
        BEST_DEAL,
        WORST_DEAL,
        Feat(gettext_lazy("Finest chelem"), Q(deal__facts__chelem_by="attack")),
        Feat(
            gettext_lazy("Best take without a bout"),
            Q(deal__facts__bouts=0, deal__facts__points__gte=TARGETS[0]),
        ),
        Feat(gettext_lazy("Narrowest escape"), _from_target(0, 0)),
        Feat(gettext_lazy("Cruellest near miss"), _from_target(-1, -0.5), worst=True),
    )

    def portrait(self, deals: Iterable[Played]) -> list[Panel]:
        taking, takes, defence = Tally(), Tally(), Tally()
        contracts: dict[str, Tally] = defaultdict(Tally)
        bouts: dict[int, Tally] = defaultdict(Tally)
        partners: dict[str, Tally] = defaultdict(Tally)
        for played in deals:
            deal, seat = played.deal, played.seat
            taking.add(seat == deal.taker)
            if seat == deal.taker:
                for tally in (takes, contracts[deal.contract], bouts[deal.bouts]):
                    tally.add(deal.made, played.points, played.merit)
            if seat not in (deal.taker, deal.ally):
                defence.add(not deal.made)
            elif deal.ally is not None:
                other = deal.ally if seat == deal.taker else deal.taker
                partners[played.names[other]].add(deal.made, played.points, played.merit)

        overview = [
            share(_("Takes"), taking),
            share(_("Takes made"), takes),
            mean(_("Average as taker"), takes),
            share(_("Won in defence"), defence),
        ]
        by_contract = [
            share(CONTRACTS[key], contracts[key]) for key in CONTRACTS if key in contracts
        ]
        by_bouts = [share(_bouts(count), bouts[count]) for count in sorted(bouts)]
        return [
            Panel(_("Attack and defence"), overview),
            Panel(_("Success by contract"), bars=by_contract),
            Panel(_("Success by bouts"), bars=by_bouts),
            _partners(partners),
        ]


def _bouts(count: int) -> str:
    return ngettext("%(count)s bout", "%(count)s bouts", count) % {"count": count}


def _partners(partners: Mapping[str, Tally]) -> Panel:
    """Best is by points won together, so that one lucky deal does not outrank twenty good ones."""
    names = sorted(partners, key=lambda name: (-partners[name].points, name))[:MOST_PARTNERS]
    best = [
        Figure(_("Best partner"), name, _won_together(partners[name]))
        for name in names[:1]
        if partners[name].points > 0
    ]
    return Panel(_("Success with a partner"), best, [share(name, partners[name]) for name in names])


def _won_together(tally: Tally) -> str:
    text = ngettext(
        "%(points)s in %(deals)s deal together",
        "%(points)s in %(deals)s deals together",
        tally.deals,
    )
    return text % {"points": signed(tally.points), "deals": tally.deals}
