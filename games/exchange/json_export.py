"""A session or a group as a JSON file. Every later release must read these formats."""

import json

from games.exchange.document import session_document
from games.ledger import Ledger
from games.models import Group

FORMAT = 1


def session_json(ledger: Ledger) -> bytes:
    return _written({"format": FORMAT, **session_document(ledger)}) + b"\n"


def group_json(group: Group) -> bytes:
    """A line for each session, written in turn so that a large group is never loaded whole."""
    sessions = group.live_sessions.order_by("played_on", "pk")
    lines = [_written(session_document(Ledger(session))) for session in sessions]
    head = {
        "format": FORMAT,
        "name": group.name,
        "season_month": group.season_month,
        "usual_rules": group.usual_rules,
        "players": list(group.players.order_by("key").values("name", "retired")),
    }
    return b'%s,"sessions":[\n%s\n]}\n' % (_written(head).removesuffix(b"}"), b",\n".join(lines))


def _written(document: object) -> bytes:
    return json.dumps(document, ensure_ascii=False, separators=(",", ":")).encode()
