"""Hostile names stay text on every page, and the exploration that other tests build on is whole."""

import pytest
from django.http import HttpResponse
from django.utils.html import escape

from games.services import links
from tests.factories import sheet_url
from tests.routes.club import HOSTILE
from tests.routes.exploring import SCOPES, explore_fully
from tests.routes.faults import assert_none, faults_of
from tests.routes.sending import Browser, Outcome, Request
from tests.routes.urlconf import all_routes

# They take a POST and store nothing.
NEVER_WRITE = {"api_settle", "bring_session", "open_link", "set_language"}


def test_every_route_works_and_keeps_text_as_text(club):
    outcomes = [outcome for scope in SCOPES for outcome in explore_fully(club, scope).outcomes]
    assert_none(fault for outcome in outcomes for fault in faults_of(outcome))

    def routes(condition):
        return {outcome.request.route for outcome in outcomes if condition(outcome)}

    hint = "Teach tests/routes/ to reach these: their parameters, their forms or their JSON."
    assert {route.name for route in all_routes()} - routes(lambda o: o.status < 400) == set(), hint
    posted_to = routes(lambda o: o.request.method != "GET")
    assert posted_to - routes(lambda o: o.changed) == NEVER_WRITE, hint
    assert {"sheet", "deal", "group", "home"} <= routes(lambda o: escape(HOSTILE) in o.text)


@pytest.mark.parametrize(
    ("content", "kind"),
    [
        (f"<p>{HOSTILE}</p>", "text/html"),
        (f'<p title="{HOSTILE[6:]}">', "text/html"),
        (f"<p>{escape(escape(HOSTILE))}</p>", "text/html"),
        ("<script>go()</script>", "text/html"),
        ('<a onclick="go()">', "text/html"),
        ('<svg style="color: red"/>', "image/svg+xml"),
        ("Ann;Bob\n-5;=1+1", "text/csv"),
    ],
)
def test_the_checks_see_a_careless_page(content, kind):
    response = HttpResponse(
        content, kind, headers={"Content-Security-Policy": "default-src 'self'"}
    )
    assert list(faults_of(Outcome(Request("GET", "/"), response)))


def test_the_checks_see_a_view_that_writes(club, monkeypatch):
    monkeypatch.setattr(links, "note_visit", lambda device, link: link.save())
    outcome = Browser().send(Request.to(sheet_url(club.alone)))
    assert "written outside the services" in " ".join(faults_of(outcome))
