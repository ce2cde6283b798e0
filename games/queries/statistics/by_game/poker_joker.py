from collections import Counter
from collections.abc import Iterable

from django.db.models import Exists, OuterRef, Q
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from games.models import Score
from games.queries.statistics.by_game.base import BEST_DEAL, Feat, GameStatistics, Played
from games.queries.statistics.figures import Figure, Panel, Tally, one_decimal, share
from games.rules.poker_joker import combinations_of
from games.wording.poker_joker import COMBINATIONS

_SAME_DEAL = Score.objects.filter(deal=OuterRef("deal"))


class Statistics(GameStatistics):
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
