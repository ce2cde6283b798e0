"""A tournament's slips, penalties and desk, through its exports and from an earlier release."""

import csv
from collections import Counter
from importlib import import_module
from uuid import uuid4

import pytest
from django.apps import apps
from django.utils import translation

from games.exchange.json_export import tournament_json
from games.ledger import Ledger
from games.models import Deal, Tournament
from games.table.services import deals
from games.tournaments.csv_results import results_csv
from games.tournaments.reads.adjustments import adjustments
from games.tournaments.reads.results import SLIP_ID, load_results
from games.tournaments.reads.standings import standings
from games.tournaments.services import desk, entrants, rounds, tables
from games.tournaments.services.changing import sessions_of
from tests.factories import add_deal
from tests.tournaments.hall import rows, scores_at, seating, session_at, tournament_of

pytestmark = pytest.mark.django_db


@pytest.fixture
def barbu():
    """With a gap in its numbers, a rest, a slip, two penalties and a latecomer."""
    tournament = tournament_of(6, "barbu", start=False, rounds=1, fee=500, prizes=["Ham"])
    desk.strike_off(tournament, 1)
    desk.set_paid(tournament, 2, True)
    rounds.start_round(tournament, 1)
    add_deal(session_at(tournament), {"contract": "no_queens", "queens": [1, 0, 1, 2]})
    add_deal(session_at(tournament), {"manual": [-50, 0, 0, 0]})
    tables.enter_totals(tournament, 1, 1, [-100, -180, -200, -300])
    entrants.give_penalty(tournament, uuid4(), seating(tournament)[0][0], 10)
    entrants.add_entrant(tournament, "Zoé")
    return tournament


def test_its_json_imports_as_the_same_tournament(barbu, client):
    def whole(tournament):
        return [
            (row.entrant.number, row.name, row.entrant.paid, row.rounds, row.penalty, row.prize)
            for row in standings(load_results(tournament))
        ]

    assert (
        client.post(
            "/api/v1/import", tournament_json(barbu, with_paid=True), "application/json"
        ).status_code
        == 201
    )
    again = Tournament.objects.exclude(pk=barbu.pk).get()
    assert (whole(again), again.fee) == (whole(barbu), 500)
    assert not Deal.objects.filter(uuid=SLIP_ID).exists()


def test_its_csv_has_a_row_for_each_player(barbu):
    with translation.override("en"):
        header, first, *others = csv.reader(results_csv(barbu).decode("utf-8-sig").splitlines())
    assert header[:6] == ["Rank", "Player", "Round 1", "Penalties", "Total", "Prize"]
    assert first[2:6] == ["-100", "-60", "-160", "Ham"]
    assert [row[4] for row in others] == ["-180", "-195", "-195", "-200", "-300"]


def test_its_deals_and_adjustments_add_up_to_the_standings(barbu):
    totals = Counter()
    for ledger in map(Ledger, sessions_of(barbu)):
        totals.update(dict(zip(ledger.names, ledger.totals, strict=True)))
    for row in adjustments(barbu):
        totals.update(row.points)
    assert totals == {row.name: row.total for row in rows(barbu).values()}


def test_a_slip_that_was_stored_as_a_row_keeps_every_total():
    tournament = tournament_of()
    session = session_at(tournament)
    add_deal(session)
    deals.add_deal(session, SLIP_ID, {"manual": [114, -38, -38, -38]})
    add_deal(session, {"manual": [0, -100, 0, 0]})
    import_module("games.migrations.0010_slips_as_totals").store_slips(apps, None)
    assert scores_at(tournament) == [300, -100, -100, -100]
    assert rows(tournament)[seating(tournament)[0][1]].total == -200
    assert len(Ledger(session).deals) == 2
