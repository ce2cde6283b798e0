"""The deals that stand out, in one session or in all of a group's."""

from collections import defaultdict
from dataclasses import dataclass
from typing import Any
from uuid import UUID

from django.db.models import Case, F, Q, QuerySet, When

from games.base.numbers import tone
from games.base.statistics import Feat
from games.models import Deal, Score, Session
from games.parsing import shapes
from games.registry import definition_of
from games.rules import AnyGame
from games.table.reads.filters import LOWEST_WINS, NOT_A_DEAL
from games.web import captions


@dataclass(frozen=True)
class Highlight:
    feat: Feat
    points: int
    merit: int
    holders: list[str]  # everyone who had that score in the deal
    caption: str
    session: Session
    deal_id: UUID
    place: int  # of the deal in its session

    @property
    def label(self) -> str:
        return str(self.feat.label)

    @property
    def tone(self) -> str:
        return tone(self.merit)


def highlights(game: AnyGame, sessions: QuerySet[Session]) -> list[Highlight]:
    """A query for each of the game's feats, and one more. The first to set a record keeps it."""
    scores = _scores(sessions)
    found: list[tuple[Feat, int, int, int]] = []
    for feat in definition_of(game).statistics.feats:
        order = ("merit" if feat.worst else "-merit", "deal__session__played_on", "deal__session")
        matches = scores.filter(feat.where).order_by(*order, "deal__place")
        if best := matches.first():
            found.append((feat, best.deal_id, best.points, best.merit))

    by_deal = defaultdict(list)
    in_found = Score.objects.filter(deal__in=[deal for _, deal, _, _ in found])
    for score in in_found.select_related("deal__session", "participant__player"):
        by_deal[score.deal_id].append(score)
    return [
        _highlight(game, feat, by_deal[deal], points, merit)
        for feat, deal, points, merit in found
        if deal in by_deal  # unless it has just been removed
    ]


def unequalled(game: AnyGame, session: Session, others: QuerySet[Session]) -> list[Highlight]:
    """The session's highlights that nothing in `others` matches, the latest first.

    Each search stops at the first score that is as good, so an ordinary deal costs little.
    """

    def is_equalled(found: Highlight) -> bool:
        as_good = Q(merit__lte=found.merit) if found.feat.worst else Q(merit__gte=found.merit)
        return _scores(others).filter(as_good & found.feat.where).exists()

    own = highlights(game, Session.objects.filter(pk=session.pk))
    return sorted(
        (found for found in own if not is_equalled(found)), key=lambda found: -found.place
    )


def _scores(sessions: QuerySet[Session]) -> QuerySet[Any]:
    """Those of the deals played, each with its `merit`."""
    reversed_ = When(deal__session__in=sessions.filter(LOWEST_WINS), then=-F("points"))
    return (
        Score.objects.filter(deal__session__in=sessions)
        .exclude(deal__in=Deal.objects.filter(NOT_A_DEAL, session__in=sessions))
        .annotate(merit=Case(reversed_, default=F("points")))
    )


def _highlight(
    game: AnyGame, feat: Feat, scores: list[Score], points: int, merit: int
) -> Highlight:
    deal = scores[0].deal
    scores = sorted(scores, key=lambda score: deal.lineup.index(score.participant.index))
    names = [score.participant.player.name for score in scores]
    return Highlight(
        feat,
        points,
        merit,
        [name for name, score in zip(names, scores, strict=True) if score.points == points],
        captions.caption(game, shapes.read_deal(game, deal.facts), names).text,
        deal.session,
        deal.uuid,
        deal.place,
    )
