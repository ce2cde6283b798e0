from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from functools import reduce
from operator import or_

from django.db.models import Q
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext

from games.base.figures import Figure, Panel, Tally, mean, share
from games.base.numbers import percent, percentage, signed
from games.base.player_tables import Cell, PlayerTable, by_player, count, points
from games.base.statistics import (
    BEST_DEAL,
    WORST_DEAL,
    Feat,
    GameStatistics,
    Played,
)
from games.ledger import Ledger, StoredDeal
from games.rules.tarot.deal import TARGETS
from games.tarot.words import CONTRACTS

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


class TarotStatistics(GameStatistics):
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

    def tables(self, ledger: Ledger) -> Iterator[PlayerTable]:
        played = [stored for stored in ledger.past if not ledger.game.is_passed(stored.deal)]
        if not played:
            return
        takes: dict[int, list[StoredDeal]] = defaultdict(list)
        for stored in played:
            takes[stored.lineup[stored.deal.taker]].append(stored)
        partners = [
            stored.lineup[stored.deal.ally] for stored in played if stored.deal.ally is not None
        ]

        def as_taker(player: int) -> list[Cell]:
            own = takes[player]
            made = sum(stored.deal.made for stored in own)
            return [
                count(len(own)),
                count(made) if own else Cell(),
                Cell(percent(percentage(made, len(own)))) if own else Cell(),
                points(ledger, [stored.scores[stored.deal.taker] for stored in own]),
                *([count(partners.count(player))] if partners else []),
            ]

        columns = [_("Takes"), _("Made"), _("Success"), _("Points")]
        yield by_player(
            ledger, _("As taker"), columns + ([_("Called")] if partners else []), as_taker
        )

        contracts = [name for name in CONTRACTS if any(e.deal.contract == name for e in played)]
        yield by_player(
            ledger,
            _("Contracts made, out of those taken"),
            [CONTRACTS[name] for name in contracts],
            lambda player: [_made_out_of(takes[player], name) for name in contracts],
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
        by_bouts = [share(_bouts(held), bouts[held]) for held in sorted(bouts)]
        return [
            Panel(_("Attack and defence"), overview),
            Panel(_("Success by contract"), bars=by_contract),
            Panel(_("Success by bouts"), bars=by_bouts),
            _partners(partners),
        ]


def _bouts(held: int) -> str:
    return ngettext("%(count)s bout", "%(count)s bouts", held) % {"count": held}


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


def _made_out_of(takes: list[StoredDeal], contract: str) -> Cell:
    results = [stored.deal.made for stored in takes if stored.deal.contract == contract]
    return Cell(f"{sum(results)}/{len(results)}") if results else Cell()
