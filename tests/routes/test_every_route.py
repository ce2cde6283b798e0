"""On every route: hostile names stay text, bad input is refused whole, and links keep their roles.

These tests are in one module because they share each exploration, which takes most of their time.
"""

from contextlib import contextmanager
from itertools import compress, permutations

import pytest
import segno
from django.db import transaction
from django.http import HttpResponse
from django.test import override_settings
from django.urls import path
from django.utils import timezone
from django.utils.html import escape

from games.links.access import needs
from games.links.services import links
from games.models import Link, Role
from games.table.services import sessions
from scorekeeper import urls
from tests.factories import secret_of, sheet_url
from tests.forced_order import just_before_the_lock
from tests.routes.club import HOSTILE, create_club
from tests.routes.exploring import SCOPES, STRONGEST, Exploration, explore_fully, target_of
from tests.routes.faults import assert_none, faults_of
from tests.routes.fuzzing import send_bad_input
from tests.routes.leaks import leaks, secrets_beyond, viewing_faults
from tests.routes.sending import Browser, Outcome, Request
from tests.routes.urlconf import all_routes

pytestmark = [pytest.mark.django_db, pytest.mark.xdist_group("routes")]

# They take a POST and store nothing.
NEVER_WRITE = {
    *("api_settle", "bring_session", "choose_group_to_join", "large_type", "open_link"),
    *("set_language", "start_rules", "tournament_me"),
}
SCORING = {"api_deals", "api_deal", "new_deal", "correct_deal", "remove_deal", "restore"}


@contextmanager
def undone():
    with transaction.atomic():
        yield
        transaction.set_rollback(True)


@pytest.fixture(scope="module")
def club(django_db_setup, django_db_blocker):
    # Looking for a static file on every request would take most of the time.
    static = {"WHITENOISE_AUTOREFRESH": False, "WHITENOISE_USE_FINDERS": False, "STATIC_ROOT": None}
    with override_settings(**static), django_db_blocker.unblock(), undone():
        yield create_club()


@pytest.fixture(scope="module")
def routes_tried():
    """The `summary` of each scope explored so far."""
    return {}


@pytest.fixture(scope="module", params=SCOPES)
def scope(request):
    return request.param


@pytest.fixture(scope="module")
def explored(club, scope, routes_tried):
    with undone():
        exploration = explore_fully(club, scope)
        routes_tried[scope] = summary(exploration)
        yield exploration


def summary(exploration):
    routes = {"reached": set(), "posted to": set(), "wrote": set(), "showed a name": set()}
    for outcome in exploration.outcomes:
        holds = (
            outcome.status < 400,
            outcome.request.method != "GET",
            outcome.changed,
            escape(HOSTILE) in outcome.text,
        )
        for found in compress(routes.values(), holds):
            found.add(outcome.request.route)
    return routes


def test_ordinary_use_works_and_keeps_text_as_text(explored):
    assert any(outcome.changed for outcome in explored.outcomes)
    assert_none(fault for outcome in explored.outcomes for fault in faults_of(outcome))


def test_bad_input_is_refused_whole(explored, scope):
    outcomes = send_bad_input(explored, scope)
    reads_fields = scope != "deleted tournament"
    assert any(outcome.status >= 400 or not reads_fields for outcome in outcomes)
    assert_none(fault for outcome in outcomes for fault in faults_of(outcome))


def test_a_link_grants_only_its_role(explored):
    if target := explored.target:
        strongest = STRONGEST[type(target)]
        assert_none(leaks(explored.outcomes, secrets_beyond(target, strongest)))
        assert_none(viewing_faults(explored))


def test_no_route_writes_for_a_link_that_ends_just_before_the_lock(explored):
    writes = {
        (outcome.request.route, outcome.request.method): outcome.request
        for outcome in explored.outcomes
        if outcome.changed and outcome.request.method != "GET"
    }
    link = Link.objects.filter(secret=explored.secret)
    for request in writes.values() if explored.target else ():
        if explored.secret in request.path:
            with just_before_the_lock(lambda: link.update(revoked_at=timezone.now())):
                outcome = explored.browser.send(request)
            assert outcome.status == 404, str(outcome)


def test_the_explorations_reach_every_route(club, routes_tried):
    for scope in set(SCOPES) - set(routes_tried):  # when this test is run alone
        with undone():
            routes_tried[scope] = summary(explore_fully(club, scope))

    def routes(kind):
        return set().union(*(tried[kind] for tried in routes_tried.values()))

    hint = "Teach tests/routes/ to reach these: their parameters, their forms or their JSON."
    assert {route.name for route in all_routes()} - routes("reached") == set(), hint
    assert routes("posted to") - routes("wrote") == NEVER_WRITE, hint
    assert {"sheet", "deal", "group", "home", "tournament"} <= routes("showed a name")


@pytest.mark.parametrize(
    ("name", "role", "changes"),
    [
        ("group", Role.MEMBER_GROUP, {"new_table"}),
        ("tournament", Role.PLAY_TOURNAMENT, set()),
        ("table", Role.PLAY, SCORING | {"api_changes", "resume_table"}),
    ],
)
def test_a_link_between_viewing_and_running_changes_only_its_part(club, name, role, changes):
    target = target_of(club, name)
    outcomes = Exploration(club, target, role).run().outcomes

    assert {outcome.request.route for outcome in outcomes if outcome.changed} == changes
    assert_none(leaks(outcomes, secrets_beyond(target, role)))
    # A deal for a finished table is refused, and yet kept for the organiser.
    held = [outcome for outcome in outcomes if outcome.changed and outcome.status == 409]
    assert {outcome.request.route for outcome in held} == changes & {"api_deals", "new_deal"}
    assert_none(
        fault for outcome in outcomes if outcome not in held for fault in faults_of(outcome)
    )


@pytest.mark.parametrize(("name", "other"), [*permutations(["tarot", "group", "tournament"], 2)])
def test_a_link_opens_nothing_of_another_kind(club, name, other):
    target, other = target_of(club, name), target_of(club, other)
    here = Exploration(club, target, STRONGEST[type(target)])
    secret = secret_of(other, STRONGEST[type(other)])
    statuses = {
        here.browser.send(Request(method, path.replace(here.secret, secret))).status
        for path in here.paths
        for method in ("GET", "POST")
    }
    assert statuses <= {404, 405, 411}


@needs(Role.VIEW, even_deleted=True)
def careless(request, access):
    if request.method == "PATCH":
        sessions.set_finished(access.session, True)
    segno.make_qr(secret_of(access.session.group, Role.VIEW_GROUP))
    return HttpResponse(headers={"Link": secret_of(access.session)})


# This module is also a URLconf: the site's, and that view.
urlpatterns = [path("s/<secret:secret>/careless", careless, name="careless"), *urls.urlpatterns]


@pytest.mark.urls(__name__)
def test_a_careless_new_route_is_caught(club):
    faults = viewing_faults(explore_fully(club, "deleted"))
    found = {fault.partition(" gave ")[0] for fault in faults}
    assert found >= {
        "written: careless",
        "a score link: careless",
        "a view_group link in a QR code",
    }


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
    browser, sheet = Browser(), Request.to(sheet_url(club.alone))
    browser.send(sheet)  # a visit is only noted once the browser has its cookie
    outcome = browser.send(sheet)
    assert "written outside the services" in " ".join(faults_of(outcome))
