from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator

from django.db.models import Exists, OuterRef, Q
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from games.base.figures import Figure, Panel, Tally, share
from games.base.numbers import one_decimal, plain
from games.base.player_tables import Cell, PlayerTable, by_player, count
from games.base.statistics import BEST_DEAL, Feat, GameStatistics, Played
from games.ledger import Ledger
from games.models import Score
from games.poker_joker.words import COMBINATIONS
from games.rules.poker_joker import combinations_of

_SAME_DEAL = Score.objects.filter(deal=OuterRef("deal"))


class PokerJokerStatistics(GameStatistics):
    feats = (
        BEST_DEAL,
        Feat(
            gettext_lazy("Best grid that still lost"),
            Q(Exists(_SAME_DEAL.filter(points__gt=OuterRef("points")))),
        ),
        Feat(
            gettext_lazy("Leanest grid that still won"),
            Q(Exists(_SAME_DEAL.filter(points__lt=OuterRef("points")))),
            worst=True,
        ),
    )

    def tables(self, ledger: Ledger) -> Iterator[PlayerTable]:
        results: dict[int, list[tuple[int, int]]] = defaultdict(list)  # own score, opponent's
        made: dict[int, Counter[str]] = defaultdict(Counter)
        for stored in ledger.past:
            for seat, player in enumerate(stored.lineup):
                results[player].append((stored.scores[seat], stored.scores[1 - seat]))
                made[player].update(vars(combinations_of(stored.deal.hands[seat], ledger.rules)))

        def deals(player: int) -> list[Cell]:
            played = results[player]
            return [
                count(sum(own > other for own, other in played)),
                count(sum(own == other for own, other in played)),
                count(sum(own < other for own, other in played)),
                Cell(plain(max(played)[0])) if played else Cell(),
            ]

        yield by_player(ledger, _("Deals won"), [_("Won"), _("Tied"), _("Lost"), _("Best")], deals)
        yield by_player(
            ledger,
            _("Combinations"),
            list(COMBINATIONS.values()),
            lambda player: [count(made[player][name]) for name in COMBINATIONS],
        )

    def portrait(self, deals: Iterable[Played]) -> list[Panel]:
        won, tied, starting, following = Tally(), Tally(), Tally(), Tally()
        made: Counter[str] = Counter()
        for played in deals:
            made.update(vars(combinations_of(played.deal.hands[played.seat], played.rules)))
            lead = 2 * played.points - played.table_points
            won.add(lead > 0)
            tied.add(lead == 0)
            (starting if played.dealt else following).add(lead > 0)

        overview = [
            share(_("Deals won"), won),
            share(_("Deals tied"), tied),
            share(_("Won when starting"), starting),
            share(_("Won when playing second"), following),
        ]
        most = max(made.values(), default=0) or 1
        bars = [
            Figure(str(label), str(made[key]), _each(made[key], won), round(100 * made[key] / most))
            for key, label in COMBINATIONS.items()
        ]
        return [Panel(_("At the table"), overview), Panel(_("Combinations made"), bars=bars)]


def _each(made: int, tally: Tally) -> str:
    return _("%(mean)s a deal") % {"mean": one_decimal(made / tally.deals)}
