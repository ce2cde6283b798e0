"""A session as JSON: what the API returns, and what an export holds. It has no secret."""

from games.ledger import Ledger, StoredDeal
from games.rules.game import Json


def session_document(ledger: Ledger) -> Json:
    # The deals before the players, who only grow: a deal then never names someone unknown.
    deals = [deal_document(stored) for stored in ledger.deals]
    session, turn = ledger.session, ledger.next_turn
    return {
        "game": session.game,
        "title": session.title,
        "played_on": session.played_on.isoformat(),
        "rules": session.rules,
        "revision": session.revision,
        "finished": session.finished_at is not None,
        "end": {"deals": session.end_deals, "rounds": session.end_rounds},
        "players": [
            {"name": standing.name, "total": standing.total, "rank": standing.rank}
            for standing in ledger.standings
        ],
        "seating": session.seating,
        "playing": session.playing,
        "next": {"number": turn.number, "dealer": turn.dealer, "lineup": turn.lineup},
        "deals": deals,
    }


def deal_document(stored: StoredDeal) -> Json:
    document = {
        "id": str(stored.id),
        "number": stored.number,
        "version": stored.version,
        "dealer": stored.dealer,
        "lineup": stored.lineup,
        "deal": stored.facts,
        "note": stored.note,
        "scores": stored.scores,
    }
    return document | {"removed": True} if stored.removed else document
