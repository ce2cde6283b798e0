"""Tournaments for tests, run through the real services."""

from uuid import uuid4

import pytest

from games.models import Role
from games.rules import GAMES
from games.rules.outcome import Refused
from games.tournaments.reads.late import LateSheet
from games.tournaments.reads.results import load_results
from games.tournaments.reads.standings import standings
from games.tournaments.services import late, rounds, setup, tables
from tests.factories import GARDE, secret_of


def names(count):
    return [f"Player {number}" for number in range(count)]


def tournament_of(players=8, game="tarot", *, start=True, **options):
    tournament = setup.create_tournament(GAMES[game], names(players), **{"rounds": 3} | options)
    if start:
        rounds.start_round(tournament, 1)
    return tournament


def seating(tournament, number=1):
    """The entrants' indexes, table by table."""
    return load_results(tournament).rounds[number - 1].seated.tables


def session_at(tournament, table=1, number=1):
    return tables.table_numbered(tournament, number, table).session


def hand_in_slips(tournament, number=1):
    """At each table still playing, the first seat wins 30 from each of the others."""
    for table in load_results(tournament).rounds[number - 1].unfinished:
        others = len(table.players) - 1
        tables.enter_totals(tournament, number, table.number, [30 * others] + [-30] * others)


def send_late(session, facts=GARDE, **fields):
    """Stores a deal as the table's API does for a phone that is too late."""
    content = {"uuid": uuid4(), "dealer": 0, "lineup": session.seating, "facts": facts} | fields
    return session.tournament_table.late_deals.create(**content)


def decide(tournament, session, *, use, flipped=()):
    seen = late.revision_of(LateSheet(late.table_with_id(tournament, session.uuid)))
    late.decide(tournament, session.uuid, use=use, seen=seen, flipped=flipped)


def scores_at(tournament, table=1, number=1):
    return load_results(tournament).rounds[number - 1].tables[table - 1].scores


def code_of(action, *arguments, **options):
    with pytest.raises(Refused) as refusal:
        action(*arguments, **options)
    return refusal.value.problems[0].code


def rows(tournament):
    """By entrant's index."""
    return {row.entrant.index: row for row in standings(load_results(tournament))}


def url_of(tournament, page="", role=Role.RUN_TOURNAMENT):
    return f"/t/{secret_of(tournament, role)}/{page}"
