"""A session as JSON: what the API returns, and what an export holds. It has no secret."""

from games.ledger import Entry, Ledger
from games.rules.game import Json


def session_document(ledger: Ledger) -> Json:
    # The deals before the players, who only grow: a deal then never names someone unknown.
    deals = [deal_document(entry) for entry in ledger.entries]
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


def deal_document(entry: Entry) -> Json:
    document = {
        "id": str(entry.id),
        "number": entry.number,
        "version": entry.version,
        "dealer": entry.dealer,
        "lineup": entry.lineup,
        "deal": entry.facts,
        "note": entry.note,
        "scores": entry.scores,
    }
    return document | {"removed": True} if entry.removed else document
