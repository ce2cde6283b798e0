"""How a group has chosen to rank its season."""

from dataclasses import dataclass
from typing import Literal

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games import limits
from games.models import Group
from games.parsing import shapes
from games.rules.checks import MAX_RULE_VALUE, Shape, check_range
from games.rules.game import Json
from games.rules.outcome import refuse_any


@dataclass(frozen=True)
class Ranking(Shape):
    worth: Literal["total", "places"] = "total"  # of an evening
    best: int | None = None  # how many of a player's evenings count; None for all
    attendance: int = 0  # points for each evening played
    least_evenings: int = 1  # to be ranked


def read_ranking(data: Json) -> Ranking:
    ranking = shapes.read(Ranking, data)
    most = limits.EVENINGS_IN_RANKING
    refuse_any(
        [
            *check_range("best", 1 if ranking.best is None else ranking.best, 1, most),
            *check_range("attendance", ranking.attendance, 0, MAX_RULE_VALUE),
            *check_range("least_evenings", ranking.least_evenings, 1, most),
        ]
    )
    return ranking


def ranking_of(group: Group) -> Ranking:
    return Ranking(**group.championship)


def describe_ranking(ranking: Ranking) -> list[str]:
    """A few words for each choice that is made."""
    phrases = [_("Points by place") if ranking.worth == "places" else _("Total of the scores")]
    if count := ranking.best:
        phrase = ngettext("best %(count)s evening", "best %(count)s evenings", count)
        phrases.append(phrase % {"count": count})
    if count := ranking.attendance:
        phrase = ngettext("%(count)s point for attending", "%(count)s points for attending", count)
        phrases.append(phrase % {"count": count})
    if (count := ranking.least_evenings) > 1:
        phrases.append(_("ranked from %(count)s evenings") % {"count": count})
    return phrases
