from datetime import timedelta

import pytest
from django.apps import apps
from django.core.management import call_command
from django.utils import timezone

from games import limits
from games.clubs.services import deletion
from games.links.deleted import restorable
from games.models import Group, Role, Session
from games.players.services import roster
from games.table.services import sessions
from games.table.services.deletion import delete_session
from tests.clubs.club import names_in, played, sheet_of, stored
from tests.factories import GroupFactory, run_url, sheet_url, view_url
from tests.tournaments.hall import tournament_of

pytestmark = [pytest.mark.django_db, pytest.mark.usefixtures("in_english")]

JUST_IN_TIME, TOO_LATE = timedelta(days=30, minutes=-1), timedelta(days=30, minutes=1)


@pytest.fixture
def session():
    return played(GroupFactory())


def deleted(target, ago):
    type(target).objects.filter(pk=target.pk).update(deleted_at=timezone.now() - ago)


def test_it_asks_first(client, session):
    group = session.group
    asking = (f"{sheet_url(session)}delete", run_url(group, f"sessions/{session.uuid}/delete"))
    for url in (*asking, run_url(group, "delete")):
        assert "You can undo this for 30 days" in client.get(url).text
    assert client.get(sheet_url(session)).status_code == 200


def test_a_deleted_session_comes_back_from_its_scoring_link(client, session):
    sheet = sheet_url(session)
    assert f"{sheet}undelete" in client.post(f"{sheet}delete", follow=True).text
    assert client.get(f"{sheet}poll").status_code == 404
    gone = client.get(sheet)
    assert gone.status_code == 404
    assert f"{sheet}undelete" in gone.text
    assert "undelete" not in client.get(sheet_url(session, Role.VIEW)).text

    assert [client.post(f"{sheet}undelete").url for _ in range(2)] == [sheet] * 2
    assert client.get(sheet).status_code == 200
    assert sheet_of(session)["Alice"] == 186


def test_a_deleted_session_comes_back_from_its_group(client, session):
    base = run_url(session.group, f"sessions/{session.uuid}/")
    assert f"{base}undelete" in client.post(f"{base}delete", follow=True).text
    assert client.get(base).status_code == 404
    client.post(f"{base}undelete")
    assert client.get(base).url == sheet_url(session)


def test_a_deleted_group_ends_every_link_until_it_comes_back(client, session):
    group = session.group
    client.post(run_url(group, "delete"))
    urls = (view_url(group), sheet_url(session), run_url(group))
    assert [client.get(url).status_code for url in urls] == [404] * 3
    assert ["undelete" in client.get(url).text for url in urls] == [False, False, True]
    client.post(run_url(group, "undelete"))
    assert [client.get(url).status_code for url in urls] == [200] * 3


def test_the_home_page_offers_what_this_browser_can_bring_back(client, session):
    client.post(f"{sheet_url(session)}delete")
    device = client.cookies["device"].value
    assert [gone.undo_url for gone in restorable(device)] == [f"{sheet_url(session)}undelete"]
    assert f"{sheet_url(session)}undelete" in client.get("/").text
    assert restorable("another-device") == restorable(None) == []

    client.post(run_url(session.group, "delete"))
    assert [gone.title for gone in restorable(device)] == ["Le club du jeudi"]
    deleted(session.group, TOO_LATE)
    assert restorable(device) == []


def test_deleting_again_does_not_put_off_the_erasure(client, session):
    deleted(session, JUST_IN_TIME)
    first = stored(session).deleted_at
    client.post(f"{sheet_url(session)}delete")
    assert stored(session).deleted_at == first


@pytest.mark.parametrize(("ago", "status"), [(JUST_IN_TIME, 302), (TOO_LATE, 422)])
def test_undoing_stops_after_thirty_days_even_before_erasure(client, session, ago, status):
    deleted(session, ago)
    assert client.post(f"{sheet_url(session)}undelete").status_code == status
    deleted(session.group, ago)
    assert client.post(run_url(session.group, "undelete")).status_code == status


def test_a_session_does_not_come_back_into_a_full_group(client, session, monkeypatch):
    monkeypatch.setattr(limits, "DEALS_IN_GROUP", 1)
    delete_session(session)
    played(session.group)
    assert "at most 1 deals" in client.post(f"{sheet_url(session)}undelete").text
    assert stored(session).deleted_at


def test_the_sheet_that_offered_a_deleted_rematch_is_refreshed(session):
    delete_session(sessions.start_rematch(session))
    assert stored(session).revision > session.revision


@pytest.mark.parametrize("page", ["delete", "undelete"])
def test_viewing_links_delete_nothing_and_bring_nothing_back(client, session, page):
    in_group = view_url(session.group, f"sessions/{session.uuid}/")
    for base in (sheet_url(session, Role.VIEW), view_url(session.group), in_group):
        assert client.post(base + page).status_code == 403


def test_erasure_leaves_no_row_of_a_group_or_of_a_lone_session(client, session, capsys):
    lone = played()
    client.post(f"{sheet_url(lone)}delete")
    deleted(lone, TOO_LATE)
    deleted(session.group, TOO_LATE)
    call_command("erase_deleted")
    assert capsys.readouterr().out == "Groups erased: 1. Sessions erased: 1.\n"
    tables = apps.get_app_config("games").get_models()
    assert [table for table in tables if table.objects.exists()] == []


def test_erasure_takes_only_the_players_who_played_nothing_else(session):
    group, lone = session.group, played()
    roster.add_player(group, "Yves")
    deleted(played(group, names=["Alice", "Bruno", "Chloé", "Zoé"]), TOO_LATE)
    deleted(session, JUST_IN_TIME)
    rematch = sessions.start_rematch(lone)
    deleted(lone, TOO_LATE)
    call_command("erase_deleted", verbosity=0)
    assert set(Session.objects.all()) == {session, rematch}
    assert set(Group.objects.all()) == {group, lone.group}
    assert names_in(group) == {"Alice", "Bruno", "Chloé", "David", "Yves"}


def test_a_group_erased_in_several_pieces_leaves_no_row(session, monkeypatch):
    monkeypatch.setattr(deletion, "ROWS_ERASED_AT_ONCE", 3)
    sessions.start_rematch(played(session.group))
    tournament_of(group=session.group)
    deleted(session.group, TOO_LATE)
    call_command("erase_deleted", verbosity=0)
    tables = apps.get_app_config("games").get_models()
    assert [table for table in tables if table.objects.exists()] == []
