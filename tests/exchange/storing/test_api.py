"""Importing into a group, and undoing it, from a program."""

from urllib.parse import urlencode

import pytest

from games.models import Group, Role
from tests.exchange.storing.files import evening, export, first_totals, names_in
from tests.factories import add_deal, secret_of

pytestmark = pytest.mark.django_db

MARCH = export(evening(7, 10), evening(14, 20))


def post(client, url, data, query=()):
    return client.post(f"{url}?{urlencode(query)}", data, "application/json")


@pytest.fixture
def made(client):
    return post(client, "/api/v1/import", MARCH).json()


def test_a_repeated_import_answers_200_and_has_nothing_to_undo(client, made):
    reply = post(client, made["import_url"], MARCH)
    assert (reply.status_code, reply.json()["skipped"], reply.json()["undo_url"]) == (200, 2, None)


def test_the_refusal_names_the_parameter_that_decides(client, made):
    data = export(evening(14, 25))
    refused = post(client, made["import_url"], data)
    (error,) = refused.json()["errors"]
    assert (refused.status_code, error["code"]) == (409, "import_changed")
    assert post(client, made["import_url"], data, {"changed": "merge"}).status_code == 422

    reply = post(client, made["import_url"], data, {error["field"]: "replace"})
    assert (reply.status_code, reply.json()["replaced"]) == (201, 1)
    assert client.delete(reply.json()["undo_url"]).json() == {
        "removed": 1,
        "restored": 1,
        "left": 0,
    }
    assert first_totals(Group.objects.get(deleted_at=None)) == [30, 60]


@pytest.mark.parametrize(
    ("query", "matched", "players"),
    [({"player.Chloe": "Chloé"}, {"Chloe": "Chloé"}, 4), ({"player.Chloe": "Chloe"}, {}, 5)],
)
def test_the_reply_says_which_names_were_matched(client, made, query, matched, players):
    data = export(evening(21, 1, names=["Alice", "Bruno", "Chloe"]))
    asked = post(client, made["import_url"], data)
    (error,) = asked.json()["errors"]
    assert (asked.status_code, error["field"]) == (422, "player.Chloe")
    assert error["answers"] == ["Chloé", "Chloe"]
    assert post(client, made["import_url"], data, query).json()["matched"] == matched
    assert len(names_in(Group.objects.get())) == players


def test_undoing_asks_about_what_has_changed_since(client, made):
    add_deal(Group.objects.get().sessions.first())
    assert client.delete(made["undo_url"]).status_code == 409
    assert client.delete(f"{made['undo_url']}?changed=yes").status_code == 422
    undone = client.delete(f"{made['undo_url']}?changed=keep").json()
    assert undone == {"removed": 1, "restored": 0, "left": 1}


def test_a_viewing_link_cannot_import(client, made):
    secret = secret_of(Group.objects.get(), Role.VIEW_GROUP)
    assert post(client, f"/api/v1/groups/{secret}/import", MARCH).status_code == 403
