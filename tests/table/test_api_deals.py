from uuid import uuid4

import pytest

from games.ledger import Ledger
from games.models import Role
from games.table.services.sessions import set_finished
from tests.api import api_url, call, refusal
from tests.factories import GARDE, SessionFactory, add_deal

pytestmark = pytest.mark.django_db

ID = "0e4b1c9a-7f3d-4a5e-9b2c-d1f0a6e8c7b5"
PRISE = GARDE | {"contract": "prise"}  # half a garde: 31 a share
UNSCORABLE = GARDE | {"bouts": 4}


@pytest.fixture
def url(session):
    return f"{api_url(session)}/deals"


def post(url, **body):
    return call("POST", url, {"id": ID, "deal": GARDE} | body)


def test_adding_returns_the_stored_deal(url):
    response = post(url, number=1, dealer=2, lineup=[3, 1, 0], note=" Belle  main ")
    assert response.status_code == 201
    assert response.json() == {
        "id": ID,
        "number": 1,
        "version": 1,
        "dealer": 2,
        "lineup": [3, 1, 0],
        "deal": GARDE,
        "note": "Belle main",
        "scores": [124, -62, -62],
        "warnings": [],
    }


def test_a_warning_names_the_player_and_does_not_block():
    session = SessionFactory(game="barbu")
    king = {"contract": "barbu", "king_of_hearts": 2}
    add_deal(session, king, dealer=1)
    response = post(f"{api_url(session)}/deals", deal=king, dealer=1)
    assert (response.status_code, response.json()["deal"]["declarer"]) == (201, 1)
    (warning,) = response.json()["warnings"]
    assert (warning["code"], warning["field"]) == ("contract_played", "deal.contract")
    assert warning["message"].startswith("Bruno ")


def test_sending_again_returns_the_deal_as_it_now_stands(url):
    first = post(url, number=1)
    again = post(url, number=1)
    assert (again.status_code, again.json()) == (200, first.json())
    call("PUT", f"{url}/{ID}", {"deal": PRISE})
    assert post(url).json()["deal"] == PRISE
    call("DELETE", f"{url}/{ID}")
    removed = post(url)
    assert (removed.status_code, removed.json()["removed"]) == (200, True)


def test_an_id_with_other_content_returns_the_stored_deal(url):
    post(url)
    response = post(url, deal=PRISE)
    assert refusal(response) == (409, "id_reused", "id")
    assert response.json()["deal"]["deal"] == GARDE


def test_a_taken_number_returns_the_deal_that_holds_it(session, url):
    holder = add_deal(session)
    response = post(url, number=1)
    assert refusal(response) == (409, "number_taken", "number")
    assert response.json()["deal"]["id"] == str(holder.id)
    assert list(post(url, number=3).json()) == ["errors"]


def test_checks_come_in_order(session, url):
    taken = str(add_deal(session).id)
    set_finished(session, True)
    viewing = f"{api_url(session, Role.VIEW)}/deals"
    assert refusal(call("POST", viewing, b"{"))[:2] == (403, "view_only")
    assert refusal(post(url, id=taken, number=9, deal=UNSCORABLE))[:2] == (409, "id_reused")
    assert post(url, id=taken, number=9).status_code == 200
    assert refusal(post(url, number=9, deal=UNSCORABLE))[:2] == (409, "session_finished")
    set_finished(session, False)
    assert refusal(post(url, number=9, deal=UNSCORABLE))[:2] == (409, "number_taken")
    assert refusal(post(url, number=2, deal=UNSCORABLE)) == (422, "out_of_range", "deal.bouts")


def test_a_missed_deal_goes_before_another(session, url):
    later = add_deal(session)
    assert post(url, before=str(later.id)).json()["number"] == 1
    assert [str(stored.id) for stored in Ledger(session).deals] == [ID, str(later.id)]


@pytest.mark.parametrize(
    ("changes", "code", "field"),
    [
        ({"id": "7"}, "wrong_type", "id"),
        ({"dealer": 4}, "unknown_player", "dealer"),
        ({"dealer": -1}, "unknown_player", "dealer"),
        ({"lineup": [0, 1, 1]}, "lineup_invalid", "lineup"),
        ({"lineup": [0, 1]}, "player_count", "lineup"),
        ({"note": "x" * 201}, "too_long", "note"),
        ({"before": ID}, "unknown_deal", "before"),
        ({"version": 1}, "unknown_key", "version"),
    ],
)
def test_a_refused_deal_names_its_field(session, url, changes, code, field):
    assert refusal(post(url, **changes)) == (422, code, field)
    assert not session.deals.exists()


def test_correcting_works_in_a_finished_session_and_keeps_the_rest(session, url):
    post(url, dealer=3, note="Belle main")
    set_finished(session, True)
    response = call("PUT", f"{url}/{ID}", {"deal": PRISE, "version": 1})
    deal = response.json()
    assert (response.status_code, deal["scores"]) == (200, [93, -31, -31, -31])
    assert (deal["version"], deal["dealer"], deal["note"]) == (2, 3, "Belle main")


def test_a_stale_version_returns_the_current_deal(url):
    post(url)
    call("PUT", f"{url}/{ID}", {"deal": PRISE})
    for response in (
        call("PUT", f"{url}/{ID}", {"deal": GARDE, "version": 1}),
        call("DELETE", f"{url}/{ID}?version=1"),
    ):
        assert refusal(response) == (409, "stale_version", "version")
        assert response.json()["deal"]["deal"] == PRISE


def test_removing_twice_is_harmless(session, url):
    post(url)
    replies = [call("DELETE", f"{url}/{ID}?version=1") for _ in range(2)]
    assert [(reply.status_code, reply.json()["removed"]) for reply in replies] == [(200, True)] * 2
    assert call("GET", api_url(session)).json()["deals"] == []
    assert refusal(call("PUT", f"{url}/{ID}", {"deal": PRISE}))[:2] == (409, "deal_removed")


@pytest.mark.parametrize(
    ("query", "code", "field"),
    [("version=two", "not_a_number", "version"), ("verison=2", "unknown_key", "verison")],
)
def test_a_garbled_version_removes_nothing(session, url, query, code, field):
    post(url)
    assert refusal(call("DELETE", f"{url}/{ID}?{query}")) == (422, code, field)
    assert len(Ledger(session).deals) == 1


def test_an_id_can_be_written_in_capitals(url):
    assert post(url, id=ID.upper()).json()["id"] == ID
    assert call("DELETE", f"{url}/{ID.upper()}").status_code == 200


@pytest.mark.parametrize("method", ["PUT", "DELETE"])
def test_a_deal_is_out_of_reach_from_another_session(url, method):
    for deal_id in (add_deal(SessionFactory()).id, uuid4()):
        response = call(method, f"{url}/{deal_id}", {"deal": GARDE})
        assert refusal(response) == (404, "unknown_deal", "id")
