"""Someone who gave up their seat before playing has no total: at Barbu, their 0 would win."""

import pytest

from games.exchange.csv_export import session_csv
from games.ledger import Ledger
from games.table.reads.recap import recap_of
from games.table.services import seats, sessions
from tests.exchange.files import read
from tests.factories import GroupFactory, SessionFactory, add_deal, run_url, sheet_url

pytestmark = pytest.mark.django_db

TOTALS = [("Alice", -10), ("Bruno", -8), ("Chloé", -6), ("Zoé", -2)]  # −2 a trick


@pytest.fixture
def session():
    session = SessionFactory(game="barbu", group=GroupFactory())
    seats.arrive(session, "Zoé", 3, replacing=True, seen=0)
    add_deal(session, {"contract": "no_tricks", "tricks": [5, 4, 3, 1]})
    sessions.set_finished(session, True)
    return session


def test_the_group_does_not_crown_them(client, session):
    (day,) = client.get(run_url(session.group)).context["listing"].days
    (summary,) = day.tables
    assert summary.winners == ["Zoé"]
    assert [(result.name, result.total) for result in summary.results] == TOTALS[::-1]


def test_the_home_page_does_not_list_them(client, session):
    client.get(sheet_url(session))
    (known,) = client.get("/").context["opened"].sessions
    assert list(known.totals.items()) == TOTALS


def test_the_recap_neither_draws_them_nor_has_the_winner_trail_them(session):
    recap = recap_of(Ledger(session))
    assert list(zip(recap.players.values(), recap.running_totals[-1], strict=True)) == TOTALS
    assert "2" not in [moment.value for moment in recap.moments]  # a comeback from 2 behind


def test_a_csv_does_not_seat_them_again(session):
    (again,) = read(session_csv(Ledger(session))).sessions
    assert list(zip(again.names, again.totals, strict=True)) == TOTALS
