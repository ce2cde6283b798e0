"""How a change records its subject, before and after. These shapes are stored."""

from games.ledger import Draft, Ledger, tables
from games.models import Session
from games.rules.game import Json
from games.rules.table import Table


def of_deal(draft: Draft, number: int, removed: bool) -> Json:
    return {
        "number": number,
        "dealer": draft.dealer,
        "lineup": draft.lineup,
        "deal": draft.facts,
        "note": draft.note,
        "removed": removed,
    }


def draft_of(ledger: Ledger, state: Json) -> Draft:
    return Draft(ledger.game, state["dealer"], state["lineup"], state["deal"], state["note"])


def of_table(ledger: Ledger) -> Json:
    """`dealer` is the next one, after so many `turns`."""
    turn = {"dealer": ledger.next_turn.dealer, "turns": len(ledger.past)}
    return tables.written(ledger.table) | turn


def table_of(state: Json) -> Table:
    return tables.read(state)


def of_details(session: Session) -> Json:
    return {
        "title": session.title,
        "played_on": session.played_on.isoformat(),
        "end_deals": session.end_deals,
        "end_rounds": session.end_rounds,
    } | end_score(session.end_score)


def end_score(score: int | None) -> Json:
    """Left out when there is none, so that a snapshot without the key compares equal."""
    return {} if score is None else {"end_score": score}
