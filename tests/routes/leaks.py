"""What a weak link changes, and the stronger links that it reveals."""

from dataclasses import replace

from games.models import Group, Link, Role, Session, Tournament
from tests.routes.exploring import Exploration
from tests.routes.faults import faults_of
from tests.routes.sending import Request

METHODS = ("HEAD", "OPTIONS", "POST", "PUT", "PATCH", "DELETE")
VIEWING = {Session: Role.VIEW, Group: Role.VIEW_GROUP, Tournament: Role.VIEW_TOURNAMENT}
# The roles of the links that each may lead to.
LEADS_TO = {
    Role.VIEW: {Role.VIEW, Role.VIEW_TOURNAMENT},
    Role.PLAY: {Role.VIEW, Role.PLAY, Role.VIEW_TOURNAMENT},
    Role.EDIT: {Role.VIEW, Role.EDIT},
    Role.SCORE: {Role.VIEW, Role.SCORE, Role.VIEW_TOURNAMENT},
    Role.VIEW_TOURNAMENT: {Role.VIEW, Role.VIEW_TOURNAMENT},
    Role.PLAY_TOURNAMENT: {Role.VIEW, Role.PLAY, Role.VIEW_TOURNAMENT, Role.PLAY_TOURNAMENT},
    Role.RUN_TOURNAMENT: set(Role) - {Role.VIEW_GROUP, Role.MEMBER_GROUP, Role.RUN_GROUP},
    Role.VIEW_GROUP: {Role.VIEW, Role.VIEW_TOURNAMENT, Role.VIEW_GROUP},
    Role.MEMBER_GROUP: set(Role) - {Role.SCORE, Role.RUN_TOURNAMENT, Role.RUN_GROUP},
    Role.RUN_GROUP: set(Role),
}


def secrets_beyond(target, role):
    """All but those that this link is meant to lead to."""
    offered = Link.objects.filter(role__in=LEADS_TO[role])
    granted = [*(offered & target.links.all())]
    granted += offered.filter(parent__in=granted)
    if isinstance(target, Group):
        granted += offered.filter(session__group=target) | offered.filter(tournament__group=target)
    elif hasattr(target, "tournament_table"):
        granted += offered.filter(tournament=target.tournament_table.round.tournament)
    return {link.secret: link.role for link in Link.objects.all() if link not in granted}


def leaks(outcomes, hidden):
    for outcome in outcomes:
        for shown in (outcome, *outcome.afterwards):
            served = f"{shown.response.headers} {shown.response.cookies} {shown.text}"
            # A refused form gives back the link that was typed in it.
            found = (key for key in hidden if key in served and key not in str(shown.request.form))
            yield from (f"a {hidden[key]} link: {shown}" for key in found)
        drawn = outcome.qr_codes
        yield from (f"a {hidden[key]} link in a QR code" for key in hidden if key in drawn)


def with_secret(request, old, new):
    def swapped(fields):
        return tuple((k, v.replace(old, new) if isinstance(v, str) else v) for k, v in fields)

    path = request.path.replace(old, new)
    return replace(request, path=path, query=swapped(request.query), form=swapped(request.form))


def viewing_faults(strong):
    """`strong` has explored with the strongest link."""
    club, target = strong.club, strong.target
    role = VIEWING[type(target)]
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
    yield from leaks(outcomes, secrets_beyond(target, role))
    yield from (fault for outcome in outcomes for fault in faults_of(outcome))
