"""A client of the HTTP API, as a script would be: no cookie and no CSRF token."""

import json

from django.test import Client

from games.models import Role
from tests.factories import secret_of


def call(method, url, body=None, **headers):
    """`body` is sent as JSON unless it is bytes. Write `If-None-Match` as `if_none_match`."""
    content = b"" if body is None else body if isinstance(body, bytes) else json.dumps(body)
    client = Client(enforce_csrf_checks=True, headers={"accept-language": "en"})
    return client.generic(method, url, content, "application/json", headers=headers)


def api_url(session, role=Role.SCORE):
    return f"/api/v1/sessions/{secret_of(session, role)}"


def refusal(response):
    """The status, code and field of a reply that holds one error."""
    (error,) = response.json()["errors"]
    assert error["message"]
    return response.status_code, error["code"], error["field"]
