from collections import defaultdict
from collections.abc import Iterable, Iterator

from django.db.models import Q
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from games.barbu.words import CONTRACTS, SHORT_CONTRACTS
from games.base.figures import Panel, Tally, mean, mean_bars, share
from games.base.player_tables import PlayerTable, by_player, points
from games.base.statistics import (
    BEST_DEAL,
    WORST_DEAL,
    Feat,
    GameStatistics,
    Played,
)
from games.ledger import Ledger


def _contract(key: str) -> Q:
    return Q(deal__facts__contract=key)


class BarbuStatistics(GameStatistics):
    feats = (
        WORST_DEAL,
        BEST_DEAL,
        Feat(gettext_lazy("Lightest Salade"), _contract("salade")),
        Feat(gettext_lazy("Worst haul of tricks"), _contract("no_tricks"), worst=True),
        Feat(gettext_lazy("Worst haul of hearts"), _contract("no_hearts"), worst=True),
        Feat(gettext_lazy("Best deal with doubles"), Q(deal__facts__doubles__0__isnull=False)),
    )

    def tables(self, ledger: Ledger) -> Iterator[PlayerTable]:
        scores = defaultdict(list)
        for stored in ledger.past:
            for player, score in zip(stored.lineup, stored.scores, strict=True):
                scores[player, stored.deal.contract].append(score)
        contracts = ledger.rules.contracts
        yield by_player(
            ledger,
            _("Points by contract"),
            [SHORT_CONTRACTS[contract] for contract in contracts],
            lambda player: [points(ledger, scores[player, contract]) for contract in contracts],
        )

    def portrait(self, deals: Iterable[Played]) -> list[Panel]:
        kings, dominoes, own_choice, others_choice = Tally(), Tally(), Tally(), Tally()
        contracts: dict[str, Tally] = defaultdict(Tally)
        for played in deals:
            deal, seat = played.deal, played.seat
            choice = own_choice if seat == deal.declarer else others_choice
            for tally in (choice, contracts[deal.contract]):
                tally.add(points=played.points, merit=played.merit)
            if deal.king_of_hearts is not None:
                kings.add(seat == deal.king_of_hearts)
            if deal.order:
                dominoes.add(seat == deal.order[0])

        overview = [
            share(_("Kings of hearts taken"), kings),
            share(_("First out at the Domino"), dominoes),
            mean(_("Average when choosing"), own_choice),
            mean(_("Average when others choose"), others_choice),
        ]
        costs = {label: contracts[key] for key, label in CONTRACTS.items() if key in contracts}
        return [
            Panel(_("At the table"), overview),
            Panel(_("Average by contract"), bars=mean_bars(costs)),
        ]
