"""An upload's link and rate are checked before any of it is read."""

from io import BytesIO
from unittest.mock import Mock

import pytest
from django.test import Client

from games.models import Role, Session
from games.web.services.rate import counted_creation
from tests.factories import NAMES, secret_of

pytestmark = pytest.mark.django_db

SCORES = b"Alice,Bruno,Chloe,David\n30,-10,-10,-10\n"
FORM = "multipart/form-data; boundary=x"


def status_unread(path):
    body = Mock(spec=BytesIO)
    browser = Client(enforce_csrf_checks=True)
    browser.cookies["csrftoken"] = "c" * 32  # so that the CSRF check would read the form
    reply = browser.generic("POST", path, SCORES, FORM, **{"wsgi.input": body})
    body.read.assert_not_called()
    return reply.status_code


@pytest.mark.parametrize("route", ["/g/{}/import", "/api/v1/groups/{}/import"])
def test_nothing_is_read_for_a_link_that_cannot_import(group, route):
    assert status_unread(route.format("x" * 22)) == 404
    assert status_unread(route.format(secret_of(group, Role.MEMBER_GROUP))) == 403


@pytest.mark.parametrize("route", ["/import", "/api/v1/import", "/g/{}/import"])
def test_nothing_is_read_once_the_rate_is_spent(group, settings, route):
    settings.CREATE_RATE = "3/h"
    with counted_creation("127.0.0.1", cost=3):
        pass
    assert status_unread(route.format(secret_of(group, Role.RUN_GROUP))) == 429


def preview(client, content=SCORES):
    return client.post("/import", {"file": BytesIO(content)}).status_code


def test_previews_count_and_never_stop_a_table_from_starting(client, settings):
    settings.CREATE_RATE = "1/h"
    assert [preview(client) for _ in range(6)] == [200] * 5 + [429]
    client.post("/api/v1/sessions", {"game": "tarot", "players": NAMES[:4]}, "application/json")
    assert Session.objects.count() == 1


def test_a_refused_file_counts_for_each_megabyte(client, settings):
    settings.CREATE_RATE = "1/h"
    assert preview(client, b"%PDF-" + bytes(4 * 2**20)) == 422
    assert preview(client) == 429


def test_a_large_form_must_be_sent_in_parts(client):
    form = b"carried=" + b"%41" * 2**20
    assert client.post("/import", form, "application/x-www-form-urlencoded").status_code == 413


@pytest.mark.parametrize(("players", "code"), [(80_000, "wrong_type"), (120_000, "too_many")])
def test_an_export_of_nothing_but_faults_is_refused_without_listing_them(client, players, code):
    export = {"format": 3, "game": "tarot", "deals": [], "players": [{}] * players}
    errors = client.post("/api/v1/import", export, "application/json").json()["errors"]
    assert [error["code"] for error in errors] == [code]
