"""Checks stored scores against what each deal's facts give, and puts them right."""

from collections import defaultdict
from dataclasses import dataclass

from games.ledger import Ledger
from games.ledger.writing import writing
from games.models import Deal, Score, Session
from games.models.locking import locked
from games.rules.outcome import Problem, Refused

SUBJECT = "scores"


@dataclass(frozen=True)
class Difference:
    """Scores by player index. A deal with `problems` cannot be scored, and is left as it is."""

    deal: Deal
    number: int
    stored: dict[int, int]
    computed: dict[int, int]
    problems: tuple[Problem, ...] = ()


def recompute(session: Session, *, write: bool) -> list[Difference]:
    revision = session.revision
    if not (differences := _differences(session)):
        return []
    with locked(session):
        # A deal saved meanwhile would pass for a difference, so look again with writers held off.
        if session.revision != revision:
            differences = _differences(session)
        wrong = [difference for difference in differences if not difference.problems]
        if write and wrong:
            _put_right(session, wrong)
    return differences


def _differences(session: Session) -> list[Difference]:
    # From the rows, because a ledger's entries take it for granted that no score is missing.
    stored: dict[int, dict[int, int]] = defaultdict(dict)
    scores = Score.objects.filter(deal__session=session)
    for pk, player, points in scores.values_list("deal", "participant__index", "points"):
        stored[pk][player] = points

    ledger, differences, number = Ledger(session), [], 1
    for deal in Deal.objects.filter(session=session).order_by("place"):
        try:
            computed = _computed(ledger, deal)
        except Refused as refusal:
            differences.append(Difference(deal, number, stored[deal.pk], {}, refusal.problems))
        else:
            if computed != stored[deal.pk]:
                differences.append(Difference(deal, number, stored[deal.pk], computed))
        number += not deal.removed
    return differences


def _computed(ledger: Ledger, deal: Deal) -> dict[int, int]:
    if deal.removed:
        return {}
    draft = ledger.draft(deal.facts, deal.dealer, deal.lineup)
    scores = ledger.game.settle(draft.deal, ledger.rules, len(draft.lineup)).scores
    return dict(zip(draft.lineup, scores, strict=True))


def _put_right(session: Session, wrong: list[Difference]) -> None:
    participant_ids = Ledger(session).participant_ids
    Score.objects.filter(deal__in=[difference.deal for difference in wrong]).delete()
    Score.objects.bulk_create(
        Score(deal_id=difference.deal.pk, participant_id=participant_ids[player], points=points)
        for difference in wrong
        for player, points in difference.computed.items()
    )
    before = {str(difference.deal.uuid): difference.stored for difference in wrong}
    after = {str(difference.deal.uuid): difference.computed for difference in wrong}
    with writing(session) as write:
        write.log(SUBJECT, "recomputed", before, after)
