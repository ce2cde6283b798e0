"""A session as JSON: what the API returns, and what an export holds. It has no secret."""

from typing import Any

from games.ledger import Ledger, StoredDeal, tables
from games.models import LateDeal
from games.models.sessions import stamp_of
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
    session = ledger.session
    # The deals before the changes, so that no change to them can be missed.
    ids = {stored.pk: str(stored.id) for stored in ledger.all_deals}
    columns = ("revision", "subject", "deal", "key", "made_at")
    changes = list(session.changes.order_by("revision").values_list(*columns, named=True))
    unchanged = 0 if since is None else _unchanged_deals(ledger, changes, since)
    document = session_document(ledger, unchanged)
    document["unchanged"] = unchanged
    chosen = {"dealer": session.chosen_dealer, "follows": ids.get(session.chosen_after)}
    document["turns"] = {
        "chosen": None if session.chosen_dealer is None else chosen,
        "in_doubt": session.dealer_in_doubt,
        "tables": [
            {"until": last.number} | tables.written(table)
            for last, table in tables.runs(ledger.deals, ledger.tables)
        ],
    }
    document["sync"] = _sync(ledger, changes, since or 0)
    return document


def _unchanged_deals(ledger: Ledger, changes: list[Any], since: int) -> int:
    numbers = {stored.pk: stored.number for stored in ledger.all_deals}
    later = [change for change in changes if change.revision > since]
    if since > ledger.session.revision or any(change.subject in RESCORING for change in later):
        return 0
    first = min((numbers[change.deal] for change in later if change.deal in numbers), default=None)
    return len(ledger.deals) if first is None else first - 1


def _sync(ledger: Ledger, changes: list[Any], since: int) -> Json:
    """What a phone holds its queue against: see docs/reference/phone-storage.md."""
    session = ledger.session
    earlier = [change.made_at for change in changes if change.revision <= since]
    late = session.tournament_table.late_deals.order_by("pk") if session.is_fixed else []
    return {
        "stamp": session.stamp,
        "since": stamp_of(since, earlier[-1]) if earlier else None,
        "people": ledger.people,
        "removed": {str(one.id): one.version for one in ledger.all_deals if one.removed},
        "keys": [str(change.key) for change in changes if change.key],
        "fixed": session.is_fixed,
        "closed": session.is_closed,
        "late": [_late_document(one) for one in late],
    }


def _late_document(late: LateDeal) -> Json:
    return {
        "id": str(late.uuid),
        "deal": late.facts,
        "dealer": late.dealer,
        "lineup": late.lineup,
        "note": late.note,
        "before": late.before and str(late.before),
        "removed": late.removed,
        "names": late.names,
        "decided": late.decided,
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
