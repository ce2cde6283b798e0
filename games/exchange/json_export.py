"""A session or a group as a JSON file. Every later release must read these formats.

A file takes format 2 only if it holds something that format 1 has no key for, so that as many
files as can still open on a server that has not been upgraded.
"""

import json
from dataclasses import asdict

from games.clubs.statistics.ranking import Ranking, ranking_of
from games.ledger import Ledger, tables
from games.ledger.document import OPTIONAL_RULES, session_document, without_optional
from games.models import Group, Tournament
from games.rules.game import Json
from games.tournaments.document import tournament_document

LATEST_FORMAT = 2


def session_json(ledger: Ledger) -> bytes:
    document = _session(ledger)
    return _written({"format": _format_of(document), **document}) + b"\n"


def group_json(group: Group) -> bytes:
    """A line for each session, written in turn so that a large group is never loaded whole."""
    version, sessions = 1, []
    for session in group.plain_sessions.order_by("played_on", "pk").iterator():
        document = _session(Ledger(session))
        version = max(version, _format_of(document))
        sessions.append(_written(document))
    lists = b',"sessions":[\n%s\n]' % b",\n".join(sessions)
    if tournaments := group.live_tournaments.order_by("played_on", "pk"):
        lists += b',"tournaments":[\n%s\n]' % b",\n".join(map(_tournament, tournaments))

    usual_rules = {game: without_optional(rules) for game, rules in group.usual_rules.items()}
    head: Json = {
        "name": group.name,
        "season_month": group.season_month,
        "usual_rules": usual_rules,
        "players": list(group.players.order_by("key").values("name", "retired")),
    }
    if (ranking := ranking_of(group)) != Ranking():
        head["championship"] = asdict(ranking)
    if tournaments or "championship" in head or any(map(_has_new_rules, usual_rules.values())):
        version = 2
    return _written({"format": version, **head}).removesuffix(b"}") + lists + b"}\n"


def _session(ledger: Ledger) -> Json:
    document = session_document(ledger)
    if ledger.session.dealer_in_doubt:
        document["dealer_in_doubt"] = True
    # An import guesses the earlier tables from the lineups, which is nearly always enough.
    guessed = tables.by_deal(ledger.deals, ledger.table, None)
    if any(guessed[stored.pk] != ledger.tables[stored.pk] for stored in ledger.past):
        document["tables"] = [
            {"until": last.number} | tables.written(table)
            for last, table in tables.runs(ledger.deals, ledger.tables)
        ]
    return document


def _tournament(tournament: Tournament) -> bytes:
    document, sessions = tournament_document(tournament)
    return _written(document | {"tables": [_session(Ledger(session)) for session in sessions]})


def _format_of(session: Json) -> int:
    has_new_keys = "dealer_in_doubt" in session or "tables" in session or "score" in session["end"]
    return 2 if has_new_keys or _has_new_rules(session["rules"]) else 1


def _has_new_rules(rules: Json) -> bool:
    return any(key in rules for key in OPTIONAL_RULES)


def _written(document: object) -> bytes:
    return json.dumps(document, ensure_ascii=False, separators=(",", ":")).encode()
