"""The deals that stand out, in one session or in all of a group's."""

from collections import defaultdict
from dataclasses import dataclass
from uuid import UUID

from django.db.models import Case, F, QuerySet, When

from games import wording
from games.base.numbers import tone
from games.base.statistics import Feat
from games.models import Score, Session
from games.parsing import shapes
from games.registry import definition_of
from games.rules import AnyGame
from games.statistics.results import LOWEST_WINS, penalties


@dataclass(frozen=True)
class Highlight:
    label: str
    points: int
    tone: str
    holders: list[str]  # everyone who had that score in the deal
    caption: str
    session: Session
    deal_id: UUID


def highlights(game: AnyGame, sessions: QuerySet[Session]) -> list[Highlight]:
    """A query for each of the game's feats, and one more. The first to set a record keeps it."""
    reversed_ = When(deal__session__in=sessions.filter(LOWEST_WINS), then=-F("points"))
    scores = (
        Score.objects.filter(deal__session__in=sessions)
        .exclude(deal__in=penalties(sessions))
        .annotate(merit=Case(reversed_, default=F("points")))
    )
    found = []
    for feat in definition_of(game).statistics.feats:
        order = ("merit" if feat.worst else "-merit", "deal__session__played_on", "deal__session")
        matches = scores.filter(feat.where).order_by(*order, "deal__place")
        found += [(feat, *row) for row in matches.values_list("deal", "points", "merit")[:1]]

    by_deal = defaultdict(list)
    in_found = Score.objects.filter(deal__in=[deal for _, deal, _, _ in found])
    for score in in_found.select_related("deal__session", "participant__player"):
        by_deal[score.deal_id].append(score)
    return [
        _highlight(game, feat, by_deal[deal], points, merit)
        for feat, deal, points, merit in found
        if deal in by_deal  # unless it has just been removed
    ]


def _highlight(
    game: AnyGame, feat: Feat, scores: list[Score], points: int, merit: int
) -> Highlight:
    deal = scores[0].deal
    scores = sorted(scores, key=lambda score: deal.lineup.index(score.participant.index))
    names = [score.participant.player.name for score in scores]
    return Highlight(
        str(feat.label),
        points,
        tone(merit),
        [name for name, score in zip(names, scores, strict=True) if score.points == points],
        wording.caption(game, shapes.read_deal(game, deal.facts), names).text,
        deal.session,
        deal.uuid,
    )
