"""A viewing link changes nothing, and no link reveals a stronger one."""

from dataclasses import replace
from unittest.mock import patch

import pytest
import segno.encoder
from django.http import HttpResponse
from django.urls import path

from games.models import Link, Role
from games.services import links, sessions
from games.views.access import needs
from scorekeeper import urls
from tests.factories import secret_of
from tests.routes.exploring import (
    GROUP_SCOPES,
    SESSION_SCOPES,
    Exploration,
    explore_fully,
    target_of,
)
from tests.routes.faults import assert_none, faults_of
from tests.routes.sending import Request

METHODS = ("HEAD", "OPTIONS", "POST", "PUT", "PATCH", "DELETE")


@pytest.fixture
def qr_codes():
    """A QR code's link is in no text of its page."""
    with patch.object(segno.encoder, "encode", wraps=segno.encoder.encode) as encode:
        yield encode


def secrets_beyond(target, role):
    """All but those that this link is meant to lead to."""
    if role == Role.VIEW_GROUP:
        granted = [links.live_link(target, role)]
        granted += Link.objects.filter(session__group=target, role=Role.VIEW)
    else:
        granted = list(target.links.filter(role__in={role, Role.VIEW}))
        granted += Link.objects.filter(parent__in=granted)
    return {link.secret: link.role for link in Link.objects.all() if link not in granted}


def leaks(outcomes, hidden, qr_codes):
    for outcome in outcomes:
        for shown in (outcome, *outcome.afterwards):
            served = f"{shown.response.headers} {shown.response.cookies} {shown.text}"
            yield from (f"a {hidden[key]} link: {shown}" for key in hidden if key in served)
    drawn = str(qr_codes.call_args_list)
    yield from (f"a {hidden[key]} link in a QR code" for key in hidden if key in drawn)


def with_secret(request, old, new):
    def swapped(fields):
        return tuple((k, v.replace(old, new) if isinstance(v, str) else v) for k, v in fields)

    path = request.path.replace(old, new)
    return replace(request, path=path, query=swapped(request.query), form=swapped(request.form))


def viewing_faults(club, scope, qr_codes):
    target = target_of(club, scope)
    role = Role.VIEW_GROUP if scope in GROUP_SCOPES else Role.VIEW
    strong = explore_fully(club, scope)
    assert any(outcome.changed for outcome in strong.outcomes)
    if role == Role.VIEW:
        yield from leaks(strong.outcomes, secrets_beyond(target, Role.SCORE), qr_codes)
    qr_codes.reset_mock()

    viewer = Exploration(club, target, role).run()
    outcomes = viewer.outcomes
    outcomes += [viewer.browser.send(Request(m, path)) for path in viewer.paths for m in METHODS]
    # What the viewer's cookie opens, at the addresses that need no link.
    outcomes += [viewer.browser.send(Request.to(path)) for path in Exploration(club, None).paths]
    # All that worked with the strong link, from the very browser that holds it.
    for worked in strong.outcomes:
        if worked.status < 400:
            again = strong.browser.send(with_secret(worked.request, strong.secret, viewer.secret))
            outcomes.append(again)
            if worked.changed and again.status != 403:
                yield f"not forbidden: {again}"
    yield from (f"written: {outcome}" for outcome in outcomes if outcome.changed)
    yield from leaks(outcomes, secrets_beyond(target, role), qr_codes)
    yield from (fault for outcome in outcomes for fault in faults_of(outcome))


@pytest.mark.parametrize("scope", SESSION_SCOPES + GROUP_SCOPES)
def test_a_link_grants_only_its_role(club, scope, qr_codes):
    assert_none(viewing_faults(club, scope, qr_codes))


@pytest.mark.parametrize("scope", ["tarot", "group"])
def test_a_sessions_link_opens_no_group_and_the_reverse(club, scope):
    here = Exploration(
        club, target_of(club, scope), Role.VIEW_GROUP if scope == "group" else Role.VIEW
    )
    other = (
        secret_of(club.playing["tarot"])
        if scope == "group"
        else secret_of(club.group, Role.RUN_GROUP)
    )
    statuses = {
        here.browser.send(Request(method, path.replace(here.secret, other))).status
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
def test_a_careless_new_route_is_caught(club, qr_codes):
    found = {fault.partition(" gave ")[0] for fault in viewing_faults(club, "deleted", qr_codes)}
    assert found >= {
        "written: careless",
        "a score link: careless",
        "a view_group link in a QR code",
    }
