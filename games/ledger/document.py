"""A session as JSON: what the API returns, and what an export holds. It has no secret."""

from games.ledger import Ledger, StoredDeal, tables
from games.rules.game import Json

# Like an end at a score, these are written only when set: format 1 has no such keys.
OPTIONAL_RULES = {"share_rounding": 0, "after_passed": "next_dealer", "poignee_to": "winners"}
RESCORING = ("rules", "scores")  # the subjects of changes that can reach every deal


def session_document(ledger: Ledger, skipped: int = 0) -> Json:
    # The deals before the players, who only grow: a deal then never names someone unknown.
    deals = [deal_document(stored) for stored in ledger.deals[skipped:]]
    session, turn, rules = ledger.session, ledger.next_turn, ledger.full_rules
    end = {"deals": session.end_deals, "rounds": session.end_rounds}
    return {
        "game": session.game,
        "title": session.title,
        "played_on": session.played_on.isoformat(),
        "rules": without_optional(rules),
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


def without_optional(rules: Json) -> Json:
    return dict(rule for rule in rules.items() if rule not in OPTIONAL_RULES.items())


def api_document(ledger: Ledger, since: int | None = None) -> Json:
    """With `turns`, from which a phone works out dealers and lineups as the server will.

    The first deals are left out, and counted in `unchanged`, if they are as they were at the
    revision `since`.
    """
    unchanged = 0 if since is None else _unchanged_deals(ledger, since)
    document, session = session_document(ledger, unchanged), ledger.session
    document["unchanged"] = unchanged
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


def _unchanged_deals(ledger: Ledger, since: int) -> int:
    # The deals before the changes, so that no change to them can be missed.
    numbers = {stored.pk: stored.number for stored in ledger.all_deals}
    changes = ledger.session.changes.filter(revision__gt=since)
    touched = set(changes.values_list("subject", "deal"))
    if since > ledger.session.revision or any(subject in RESCORING for subject, _ in touched):
        return 0
    first = min((numbers[pk] for _, pk in touched if pk in numbers), default=None)
    return len(ledger.deals) if first is None else first - 1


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
