"""Replacing a link ends all that its holder could have learnt from it."""

import pytest

from games.clubs.services.bringing import bring_sessions
from games.links.services.links import live_link
from games.models import GROUP_ROLES, TOURNAMENT_ROLES, Link, Role, Session
from games.table.services.sessions import start_rematch
from tests.factories import GroupFactory, SessionFactory, run_url, secret_of, sheet_url
from tests.tournaments.hall import session_at, tournament_of

pytestmark = [pytest.mark.django_db, pytest.mark.usefixtures("in_english")]

FOLLOWING = "group.view_group session.view rematch.view tournament.view_tournament table.view"
PLAYING = "group.member_group session.edit rematch.edit tournament.play_tournament table.play"
RUNNING = "group.run_group session.score rematch.score tournament.run_tournament table.score"


@pytest.fixture
def club():
    """Every link of a club, by what it opens and its role."""
    group = GroupFactory()
    session, tournament = SessionFactory(group=group), tournament_of(group=group)
    live_link(session, Role.EDIT)
    opened = {
        "group": (group, GROUP_ROLES),
        "session": (session, (Role.VIEW, Role.EDIT, Role.SCORE)),
        "rematch": (start_rematch(session), (Role.VIEW, Role.EDIT, Role.SCORE)),
        "tournament": (tournament, TOURNAMENT_ROLES),
        "table": (session_at(tournament), (Role.VIEW, Role.PLAY, Role.SCORE)),
        "elsewhere": (SessionFactory(), (Role.VIEW, Role.SCORE)),
    }
    return {
        f"{name}.{role}": live_link(target, role).secret
        for name, (target, roles) in opened.items()
        for role in roles
    }


def only(names, *places):
    return " ".join(name for name in names.split() if name.startswith(places))


ALL = f"{FOLLOWING} {PLAYING} {RUNNING}"


@pytest.mark.parametrize(
    ("key", "page", "replaced", "keep", "ended"),
    [
        ("g/group.run_group", "share/running/replace", "group.run_group", "", ALL),
        ("g/group.run_group", "share/running/replace", "group.run_group", "run_group", ALL),
        ("g/group.run_group", "share/running/replace", "group.run_group", "member_group", RUNNING),
        (
            "g/group.run_group",
            "share/member/replace",
            "group.member_group",
            "",
            f"{FOLLOWING} {PLAYING}",
        ),
        ("g/group.run_group", "share/member/replace", "group.member_group", "view_group", PLAYING),
        ("g/group.run_group", "share/replace", "group.view_group", "", FOLLOWING),
        (
            "s/session.score",
            "share/scoring/replace",
            "session.score",
            "",
            only(ALL, "session", "rematch"),
        ),
        (
            "t/tournament.run_tournament",
            "share/replace?link=run",
            "tournament.run_tournament",
            "",
            only(ALL, "tournament", "table"),
        ),
        (
            "t/tournament.run_tournament",
            "share/replace?link=play",
            "tournament.play_tournament",
            "",
            only(f"{FOLLOWING} {PLAYING}", "tournament", "table"),
        ),
        (
            "s/table.score",
            "share/scoring/replace",
            "table.score",
            "",
            "table.score table.view tournament.view_tournament",
        ),
    ],
)
def test_what_ends_with_a_link(client, club, key, page, replaced, keep, ended):
    letter, holder = key.split("/")
    form = {"link": club[replaced], "keep": keep}

    reply = client.post(f"/{letter}/{club[holder]}/{page}", form, follow=True)

    assert reply.status_code == 200
    live = set(Link.objects.filter(revoked_at=None).values_list("secret", flat=True))
    assert {name for name, secret in club.items() if secret not in live} == set(ended.split())


@pytest.fixture
def brought():
    session = SessionFactory()
    names = dict(session.group.players.values_list("pk", "name"))
    bring_sessions(GroupFactory(name="Les intrus"), [session], names)
    return Session.objects.get()


def test_a_session_in_a_strangers_group_waits_for_a_choice(client, brought):
    page = sheet_url(brought) + "share/scoring"
    assert 'value="no" required>' in client.get(page).text

    reply = client.post(f"{page}/replace")

    assert reply.status_code == 422
    assert "Should the session stay in the group “Les intrus”?" in reply.text
    assert client.get(page).status_code == 200


@pytest.mark.parametrize(("answer", "group"), [("yes", ""), ("no", "Les intrus")])
def test_either_choice_replaces_the_link(client, brought, answer, group):
    old = secret_of(brought)
    client.post(sheet_url(brought) + "share/scoring/replace", {"take_out": answer})
    assert secret_of(brought) != old
    assert Session.objects.get().group.name == group


def test_whoever_runs_the_group_is_not_made_to_choose(client, brought):
    client.get(run_url(brought.group))
    assert client.post(sheet_url(brought) + "share/scoring/replace").status_code == 302
    assert Session.objects.get().group == brought.group
