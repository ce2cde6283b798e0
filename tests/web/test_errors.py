"""Tests without the `db` fixture also show that these pages need no database."""

import errno
from io import BytesIO
from unittest.mock import Mock
from uuid import UUID
from wsgiref.util import setup_testing_defaults

import pytest
from django.db import OperationalError
from django.test import Client
from django.urls import path

from games import limits
from games.links.services import links
from games.models import Role
from games.web.api import endpoint
from games.web.services.rate import TooFast
from scorekeeper import urls, wsgi
from tests.api import call, refusal
from tests.factories import SessionFactory, sheet_url

# This module is also a URLconf: the site's, and a view that fails as a test tells it to.
failing_view = Mock()
urlpatterns = [
    path("failing", endpoint(GET=failing_view, POST=failing_view)),
    path("api/v1/failing", endpoint(GET=failing_view)),
    *urls.urlpatterns,
]
handler500 = urls.handler500
FORM = "application/x-www-form-urlencoded"


@pytest.fixture
def browser():
    headers = {"accept-language": "en"}
    return Client(enforce_csrf_checks=True, raise_request_exception=False, headers=headers)


def assert_page(response, status, words):
    assert response.status_code == status
    assert response["Content-Type"].startswith("text/html")
    assert words in response.text
    assert 'href="/"' in response.text


@pytest.mark.parametrize(("language", "words"), [("en", "not found"), ("fr", "introuvable")])
def test_an_unknown_path_gets_a_page_in_the_readers_language(client, language, words):
    assert_page(client.get("/nothing", headers={"accept-language": language}), 404, words)


def test_a_wrong_page_under_a_link_leads_back_to_its_sheet(browser):
    assert_page(browser.get(f"/s/{'x' * 22}/nothing"), 404, f'href="/s/{"x" * 22}/"')


def test_an_ended_link_is_told_from_an_unknown_one(browser, db):
    session = SessionFactory()
    ended = sheet_url(session)
    links.replace_link(links.live_link(session, Role.SCORE))
    assert_page(browser.get(ended), 404, "The link was replaced")
    assert_page(browser.get(f"/s/{'x' * 22}/"), 404, "opens nothing on this server")


def test_a_viewing_link_is_told_what_to_ask_for(browser, db):
    secret = links.live_link(SessionFactory().group, Role.VIEW_GROUP).secret
    assert_page(browser.get(f"/g/{secret}/import"), 403, "Ask whoever keeps the score")


def test_a_form_without_its_token_says_to_reload(browser):
    assert_page(browser.post("/language", {"language": "en"}), 403, "reload the page")


def test_a_form_that_cannot_be_read_is_a_bad_request(client):
    response = client.post("/language", "x", "multipart/form-data", HTTP_ACCEPT_LANGUAGE="en")
    assert_page(response, 400, "could not be read")


def test_a_wrong_host_is_given_the_public_address(browser, settings):
    settings.PUBLIC_URL, settings.ALLOWED_HOSTS = "https://scores.example", ["scores.example"]
    assert_page(browser.get("/"), 400, "Open it at https://scores.example.")


def test_a_wrong_method_is_told_the_right_ones(client):
    page = client.post("/robots.txt", headers={"accept-language": "en"})
    assert_page(page, 405, "only takes GET, HEAD requests")
    reply = call("GET", "/api/v1/settle")
    assert refusal(reply) == (405, "method_not_allowed", "")
    assert (page["Allow"], reply["Allow"]) == ("GET, HEAD", "POST")


@pytest.mark.parametrize("url", ["/api", "/api/v2/settle", "/api/v1/settle/"])
def test_an_unknown_path_under_the_api_gets_json(url):
    assert refusal(call("GET", url)) == (404, "not_found", "")


def test_a_body_must_state_its_length(browser):
    chunked = browser.post("/language", "a=1", FORM, headers={"transfer-encoding": "chunked"})
    assert_page(chunked, 411, "Content-Length")
    assert refusal(call("POST", "/api/v1/settle")) == (411, "length_required", "")


def test_a_body_is_limited(browser):
    fitting = b" " * limits.BODY_BYTES
    assert refusal(call("POST", "/api/v1/settle", fitting))[:2] == (400, "not_json")
    assert refusal(call("POST", "/api/v1/settle", fitting + b" "))[:2] == (413, "body_too_large")
    assert_page(browser.post("/language", fitting + b" ", FORM), 413, "64 kB at most")


@pytest.mark.parametrize(
    ("method", "url", "content_type"),
    [
        ("POST", "/language", FORM),
        ("POST", "/import", "multipart/form-data; boundary=b"),
        ("POST", "/api/v1/import", "text/csv"),
        ("PUT", f"/api/v1/sessions/{'x' * 22}/deals/{UUID(int=1)}", "application/json"),
        ("DELETE", f"/api/v1/sessions/{'x' * 22}/deals/{UUID(int=1)}", "application/json"),
    ],
)
def test_a_body_shorter_than_stated_reaches_no_view(browser, db, method, url, content_type):
    cut = {"CONTENT_LENGTH": "4", "wsgi.input": BytesIO(b"a=1")}
    reply = browser.generic(method, url, b"a=12", content_type, **cut)
    assert reply.status_code == 408
    assert "nothing was saved" in reply.text


def test_only_an_import_may_be_large(browser, db, monkeypatch):
    monkeypatch.setattr(limits, "EXPORT_BYTES", 2 * 1024 * 1024)
    assert browser.post("/import", b" " * limits.EXPORT_BYTES, "text/csv").status_code == 403
    too_large = b" " * (limits.EXPORT_BYTES + limits.BODY_BYTES + 1)
    assert_page(browser.post("/import", too_large, "text/csv"), 413, "2 MB at most")


@pytest.mark.urls(__name__)
@pytest.mark.parametrize(
    ("error", "status", "code", "words"),
    [
        (KeyError("private detail"), 500, "server_error", "made a mistake"),
        (OperationalError("database or disk is full"), 503, "unavailable", "disk is full"),
        (OSError(errno.ENOSPC, "private detail"), 503, "unavailable", "disk is full"),
        (TooFast(90), 429, "too_fast", "Try again in 2 min"),
    ],
)
def test_what_a_view_raises_is_put_into_words(browser, error, status, code, words):
    failing_view.side_effect = error
    page, reply = browser.get("/failing"), browser.get("/api/v1/failing")
    assert_page(page, status, words)
    assert refusal(reply) == (status, code, "")
    assert "private detail" not in page.text + reply.text
    assert ("Retry-After" in page, "Retry-After" in reply) == (status != 500,) * 2
    assert "reload this page" in browser.post("/failing").text


@pytest.mark.parametrize("parameter", ["charset=hex", "charset*=utf-8''%00", "a*=bad''%41"])
def test_a_codec_named_in_the_content_type_is_ignored(parameter, transactional_db):
    environ = {"PATH_INFO": "/healthz", "QUERY_STRING": "a=%41", "HTTP_HOST": "testserver"}
    setup_testing_defaults(environ)
    start_response = Mock()
    wsgi.application(environ | {"CONTENT_TYPE": f"text/plain; {parameter}"}, start_response)
    assert start_response.call_args.args[0] == "200 OK"


def test_a_sheet_stays_out_of_search_engines_and_shared_caches(client, db):
    response = client.get(sheet_url(SessionFactory()))
    assert response["X-Robots-Tag"] == "noindex, nofollow"
    assert {"private", "no-cache"} <= set(response["Cache-Control"].split(", "))
    assert "HX-Request" in response["Vary"]
    assert "Disallow: /s/\nDisallow: /g/\nDisallow: /api/\n" in client.get("/robots.txt").text


@pytest.mark.django_db
def test_a_request_that_takes_no_body_need_not_state_a_length():
    secret = links.live_link(SessionFactory(), Role.SCORE).secret
    assert call("POST", f"/api/v1/sessions/{secret}/finish").status_code == 200
