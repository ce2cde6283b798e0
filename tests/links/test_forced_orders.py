"""Whatever permits a write is checked under its lock."""

from uuid import uuid4

import pytest

from games.ledger import Ledger
from games.models import Deal, Role
from games.table.services.deletion import delete_session
from games.tournaments.services import rounds, tables
from tests.api import api_url, call, refusal
from tests.exchange.storing.files import evening, export
from tests.factories import GARDE, add_deal, sheet_url
from tests.forced_order import after_the_first_query, just_before_the_lock
from tests.tournaments.hall import session_at, tournament_of

pytestmark = pytest.mark.django_db


def new_deal():
    return {"id": str(uuid4()), "deal": GARDE}


def test_a_correction_that_follows_the_slip_leaves_the_closed_table_alone():
    tournament = tournament_of()
    session = session_at(tournament)
    url = f"{api_url(session, Role.PLAY)}/deals/{add_deal(session).id}"

    with just_before_the_lock(lambda: tables.enter_totals(tournament, 1, 1, [186, -62, -62, -62])):
        reply = call("PUT", url, {"deal": GARDE | {"taker": 1}})

    assert reply.status_code in (403, 409)
    assert Ledger(session).totals == [186, -62, -62, -62]


def test_a_deal_that_follows_a_deletion_is_refused(session):
    with just_before_the_lock(lambda: delete_session(session)):
        reply = call("POST", f"{api_url(session)}/deals", new_deal())

    assert refusal(reply)[0] == 404
    assert not Deal.objects.exists()


def test_a_deal_that_follows_the_undoing_of_its_import_is_refused():
    made = call("POST", "/api/v1/import", export(evening(7, 10))).json()
    again = call("POST", made["import_url"], export(evening(14, 20))).json()
    session = Deal.objects.latest("pk").session
    url = f"{api_url(session)}/deals"

    with just_before_the_lock(lambda: call("DELETE", again["undo_url"])):
        reply = call("POST", url, new_deal() | {"reopen": True})

    assert refusal(reply)[0] == 404
    assert session.deals.count() == 1


def test_a_deal_that_follows_the_undoing_of_its_round_is_answered_in_words():
    tournament = tournament_of()
    url = f"{api_url(session_at(tournament), Role.PLAY)}/deals"

    with just_before_the_lock(lambda: rounds.undo_round(tournament, 1)):
        reply = call("POST", url, new_deal())

    assert 400 <= refusal(reply)[0] < 500
    assert not Deal.objects.exists()


@pytest.mark.parametrize("page", ["", "leaderboard", "history"])
def test_a_page_that_is_being_drawn_as_its_round_is_undone_is_no_server_error(client, page):
    tournament = tournament_of()
    url = sheet_url(session_at(tournament), Role.PLAY) + page

    with after_the_first_query(lambda: rounds.undo_round(tournament, 1)):
        assert client.get(url).status_code in (200, 302, 404)
