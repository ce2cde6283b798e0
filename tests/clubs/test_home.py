import uuid
from datetime import date, timedelta

import pytest

from games.models import Group, Role, Visit
from games.table.services import sessions
from games.table.services.deletion import delete_session
from tests.clubs.club import played, queries_for
from tests.factories import (
    GroupFactory,
    SessionFactory,
    add_deal,
    run_url,
    secret_of,
    sheet_url,
    view_url,
)
from tests.reading import words_of

pytestmark = [pytest.mark.django_db, pytest.mark.usefixtures("in_english")]


def test_a_new_group_opens_and_is_remembered(client):
    reply = client.post("/groups/new", {"name": "  Le  club "})
    group = Group.objects.get(name="Le club")
    assert reply.url == run_url(group)
    assert Visit.objects.get(device=client.cookies["device"].value).link.group == group


def test_a_double_tap_makes_one_group(client):
    form = {"name": "Le club", "token": client.get("/groups/new").context["form"]["token"].value()}
    assert client.post("/groups/new", form).url == client.post("/groups/new", form).url
    assert Group.objects.count() == 1


def test_two_groups_can_share_a_name(client):
    first, second = (client.post("/groups/new", {"name": "Le club"}) for _ in range(2))
    assert first.url != second.url


@pytest.mark.parametrize(("name", "cause"), [(" ", "Type a name."), ("x" * 81, "80 characters")])
def test_a_bad_name_is_refused_and_kept(client, name, cause):
    reply = client.post("/groups/new", {"name": name})
    assert reply.status_code == 422
    assert cause in reply.text
    assert f'value="{name}"' in reply.text
    assert not Group.objects.exists()


def test_groups_count_toward_the_creation_rate(client, settings):
    settings.CREATE_RATE = "1/h"
    statuses = [client.post("/groups/new", {"name": name}).status_code for name in "AB"]
    assert statuses == [302, 429]


def listed(reply):
    return [summary for day in reply.context["listing"].days for summary in day.tables]


def test_it_lists_sessions_under_their_dates_named_by_their_players(client):
    group = GroupFactory()
    add_deal(SessionFactory(group=group, players=3, played_on=date(2020, 1, 1)))
    played(group, played_on=date(2020, 1, 9))
    played(group, played_on=date(2020, 1, 9), title="Table du fond")
    delete_session(played(group))

    reply = client.get(view_url(group))
    assert words_of(reply) == (
        "Thu 9 Jan. 2020 The evening’s leaderboard "
        "Table du fond Tarot · 1 deal Winner: Alice +186 "
        "Alice, Bruno, Chloé, David Tarot · 1 deal Winner: Alice +186 "
        "Wed 1 Jan. 2020 The evening’s leaderboard "
        "Alice, Bruno, Chloé Tarot · 1 deal In progress Alice +124 Bruno −62 Chloé −62"
    )
    assert [result.total for result in listed(reply)[0].results] == [186, -62, -62, -62]


def test_the_bins_appear_only_when_asked_for(client):
    session = played(GroupFactory())
    bin_url = f"sessions/{session.uuid}/delete"
    assert bin_url not in client.get(run_url(session.group)).text
    assert bin_url in client.get(run_url(session.group, "?deleting=1")).text
    assert bin_url not in client.get(view_url(session.group, "?deleting=1")).text


def test_an_empty_group_says_what_to_do_first(client):
    group = GroupFactory()
    assert "First steps Keep the group’s key" in words_of(client.get(run_url(group)))
    assert "No session has been played" in words_of(client.get(view_url(group)))


def test_the_lowest_totals_win_where_the_rules_say_so(client):
    group = GroupFactory()
    session = SessionFactory(group=group, game="barbu", rules={"lowest_wins": True})
    add_deal(session, {"manual": [10, 0, 0, 30]})
    sessions.set_finished(session, True)
    assert listed(client.get(view_url(group)))[0].winners == ["Bruno", "Chloé"]


def test_older_sessions_are_on_later_pages(client):
    group = GroupFactory()
    all_played = [played(group, played_on=date(2025, 1, 1) + timedelta(n)) for n in range(21)]
    first, second, beyond = (client.get(view_url(group), {"page": n}) for n in ("x", 2, 10**30))
    assert [s.session for s in listed(first)] == all_played[:0:-1]
    assert [s.session for s in listed(second)] == all_played[:1]
    assert beyond.context["listing"].page.number == 2
    scripted = {"HX-Request": "true", "HX-Trigger": "older"}
    more = client.get(view_url(group), {"page": 2}, headers=scripted).text
    assert "1 Jan. 2025" in more
    assert "<main" not in more


@pytest.mark.parametrize("page", ["", "players/", "new/tarot", "settings", "deleted", "bring"])
def test_pages_make_no_more_queries_as_the_group_grows(client, page):
    group = GroupFactory()

    def grow(count):
        for n in range(count):
            played(group, names=[f"Player {count} {n} {seat}" for seat in range(4)])
            SessionFactory(group=group)
            delete_session(played(group))
            client.post(run_url(group, "bring"), {"link": sheet_url(played())})
        return queries_for(client, run_url(group, page))

    assert grow(1) == grow(11)


@pytest.mark.parametrize(("url", "role"), [(run_url, Role.SCORE), (view_url, Role.VIEW)])
def test_a_session_opens_in_the_role_of_the_link(client, url, role):
    session, deal = SessionFactory(group=GroupFactory()), uuid.uuid4()
    path = url(session.group, f"sessions/{session.uuid}/")
    assert client.get(path).url == sheet_url(session, role)
    assert client.get(path, {"deal": deal}).url == f"{sheet_url(session, role)}deals/{deal}/"
    assert client.get(path, {"deal": "7"}).status_code == 404


def test_another_groups_session_does_not_open(client):
    path = run_url(GroupFactory(), f"sessions/{SessionFactory().uuid}/")
    assert client.get(path).status_code == 404


def test_a_viewing_link_is_offered_no_change_and_no_stronger_link(client):
    session = played(GroupFactory())
    page = client.get(view_url(session.group)).text
    for hidden in (
        secret_of(session),
        secret_of(session.group, Role.RUN_GROUP),
        "/delete",
        "/new/",
    ):
        assert hidden not in page
