"""A session, a tournament or a group as a JSON file. Every later release must read its format."""

import json
from dataclasses import asdict

from games.clubs.statistics.ranking import ranking_of
from games.ledger import Ledger, tables
from games.ledger.document import session_document
from games.models import Group, Tournament
from games.rules.game import Json
from games.tournaments.document import ledger_with_slip, tournament_document

LATEST_FORMAT = 3
_PLAYER_FIELDS = ("name", "retired", "added_by_hand", "other_names")


def session_json(ledger: Ledger) -> bytes:
    return _written({"format": LATEST_FORMAT, **_session(ledger)}) + b"\n"


def tournament_json(tournament: Tournament, *, with_paid: bool = False) -> bytes:
    """As a group that holds nothing else, so that it imports like one."""
    return _group_file({"name": ""}, [], [_tournament(tournament, with_paid)])


def group_json(group: Group, *, with_paid: bool = False) -> bytes:
    """Each session is written in turn, so that a large group is never loaded whole."""
    head = {
        "name": group.name,
        "season_month": group.season_month,
        "usual_rules": group.usual_rules,
        "championship": asdict(ranking_of(group)),
        "players": list(group.players.order_by("key").values(*_PLAYER_FIELDS)),
    }
    sessions = group.plain_sessions.order_by("played_on", "pk").iterator()
    tournaments = group.live_tournaments.order_by("played_on", "pk")
    return _group_file(
        head,
        [_written(_session(Ledger(session))) for session in sessions],
        [_tournament(tournament, with_paid) for tournament in tournaments],
    )


def _group_file(head: Json, sessions: list[bytes], tournaments: list[bytes]) -> bytes:
    """With a line for each session and each tournament."""
    start = _written({"format": LATEST_FORMAT, **head}).removesuffix(b"}")
    lists = (b",\n".join(sessions), b",\n".join(tournaments))
    return start + b',"sessions":[\n%s\n],"tournaments":[\n%s\n]}\n' % lists


def _session(ledger: Ledger) -> Json:
    document = session_document(ledger)
    if ledger.session.lines:
        document["lines"] = ledger.session.lines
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


def _tournament(tournament: Tournament, with_paid: bool) -> bytes:
    document, sessions = tournament_document(tournament, with_paid=with_paid)
    return _written(document | {"tables": [_session(ledger_with_slip(one)) for one in sessions]})


def _written(document: object) -> bytes:
    return json.dumps(document, ensure_ascii=False, separators=(",", ":")).encode()
