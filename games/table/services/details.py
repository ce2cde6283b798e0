"""A session's title, its date, and the end that the table has agreed."""

from collections.abc import Iterator
from datetime import date

from games import limits
from games.ledger import Ledger, snapshots
from games.ledger.writing import Write, writing
from games.models import Change, Session
from games.parsing import text
from games.rules.checks import check_range
from games.rules.free_scores import MAX_FREE_SCORE
from games.rules.game import Json
from games.rules.outcome import Problem, Refused, refuse_any
from games.table.services.fixed import check_not_fixed

SUBJECT = "details"


def set_details(
    session: Session,
    *,
    title: str,
    played_on: date,
    end_deals: int | None = None,
    end_rounds: int | None = None,
    end_score: int | None = None,
    seen: int,
) -> Change | None:
    state = {
        "title": text.clean(title, "title", limits.TITLE_LENGTH),
        "played_on": played_on.isoformat(),
        "end_deals": end_deals,
        "end_rounds": end_rounds,
    } | snapshots.end_score(end_score)
    with writing(session) as write:
        if state == snapshots.of_details(session):
            return None
        write.check_unchanged(seen, SUBJECT)
        if end_score not in (None, session.end_score):
            refuse_any(check_end_score("end", end_score))
            if write.ledger.has_reached(end_score):
                raise Refused(Problem("score_reached", "end", {"score": end_score}))
        return _set(write, "changed", state)


def check_end_score(field: str, score: int | None) -> Iterator[Problem]:
    if score == 0:
        yield Problem("end_score_zero", field)
    elif score is not None:
        yield from check_range(field, score, -MAX_FREE_SCORE, MAX_FREE_SCORE)


def revert(write: Write, change: Change) -> None:
    if change.before != snapshots.of_details(write.session):
        _set(write, "restored", change.before)


def _set(write: Write, kind: str, state: Json) -> Change:
    session, before = write.session, snapshots.of_details(write.session)
    if state | {"title": ""} != before | {"title": ""}:
        check_not_fixed(session)
    for key in ("end_deals", "end_rounds"):
        if state[key] not in (None, before[key]):
            _check_end(write.ledger, key, state[key])
    session.title, session.played_on = state["title"], date.fromisoformat(state["played_on"])
    session.end_deals, session.end_rounds = state["end_deals"], state["end_rounds"]
    session.end_score = state.get("end_score")
    return write.log(SUBJECT, kind, before, state)


def _check_end(ledger: Ledger, key: str, end: int) -> None:
    if key == "end_deals":
        unit, played = 1, ledger.turns.deals_played
    else:
        unit, played = len(ledger.session.seating), ledger.turns.turns_dealt
    refuse_any(check_range("end", end, 1, limits.DEALS_IN_SESSION // unit))
    if end * unit < played:
        raise Refused(Problem("end_passed", "end", {"least": -(-played // unit)}))
