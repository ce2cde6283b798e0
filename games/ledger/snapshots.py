"""How a change records its subject, before and after. These shapes are stored."""

from games.ledger import Draft, Ledger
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
    session = ledger.session
    return {
        "seating": list(session.seating),
        "playing": session.playing,
        "dealer": ledger.next_turn.dealer,
        "turns": len(ledger.past),
    }


def table_of(state: Json) -> Table:
    return Table(tuple(state["seating"]), state["playing"])


def of_details(session: Session) -> Json:
    return {
        "title": session.title,
        "played_on": session.played_on.isoformat(),
        "end_deals": session.end_deals,
        "end_rounds": session.end_rounds,
    }
