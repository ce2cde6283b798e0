"""A session as JSON: what the API returns, and what an export holds. It has no secret."""

from games.ledger import Ledger, StoredDeal, tables
from games.rules.game import Json

# Like an end at a score, these are written only when set: format 1 has no such keys.
OPTIONAL_RULES = {"share_rounding": 0, "after_passed": "next_dealer"}


def session_document(ledger: Ledger) -> Json:
    # The deals before the players, who only grow: a deal then never names someone unknown.
    deals = [deal_document(stored) for stored in ledger.deals]
    session, turn, rules = ledger.session, ledger.next_turn, ledger.full_rules
    end = {"deals": session.end_deals, "rounds": session.end_rounds}
    return {
        "game": session.game,
        "title": session.title,
        "played_on": session.played_on.isoformat(),
        "rules": dict(rule for rule in rules.items() if rule not in OPTIONAL_RULES.items()),
        "revision": session.revision,
        "finished": session.finished_at is not None,
        "end": end | {"score": session.end_score} if session.end_score else end,
        "players": [
            {"name": standing.name, "total": standing.total, "rank": standing.rank}
            for standing in ledger.standings
        ],
        "seating": session.seating,
        "playing": session.playing,
        "next": {"number": turn.number, "dealer": turn.dealer, "lineup": turn.lineup},
        "deals": deals,
    }


def api_document(ledger: Ledger) -> Json:
    """With `turns`, from which a phone works out dealers and lineups as the server will."""
    document, session = session_document(ledger), ledger.session
    ids = {stored.pk: str(stored.id) for stored in ledger.all_deals}
    chosen = {"dealer": session.chosen_dealer, "follows": ids.get(session.chosen_after)}
    document["turns"] = {
        "chosen": None if session.chosen_dealer is None else chosen,
        "in_doubt": session.dealer_in_doubt,
        "tables": [
            {"until": last.number} | tables.written(table)
            for last, table in tables.runs(ledger.deals, ledger.tables)
        ],
    }
    return document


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
