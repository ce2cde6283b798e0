"""What a member's link can do, and what it cannot, even from a sheet that it has opened."""

import html
import re

import pytest

from games.models import Role, Session
from games.players.services import roster
from tests.clubs.club import names_in, played, sheet_of, stored
from tests.factories import GARDE, NAMES, run_url, secret_of, sheet_url, view_url

pytestmark = [pytest.mark.django_db, pytest.mark.usefixtures("in_english")]


def member_url(group, page=""):
    return f"/g/{secret_of(group, Role.MEMBER_GROUP)}/{page}"


def test_a_member_starts_a_table_and_scores_it(client, group):
    assert "/new/tarot" in client.get(member_url(group)).text
    sheet = client.post(member_url(group, "new/tarot"), {"players": NAMES[:4], "start": ""}).url
    session = Session.objects.get()
    assert sheet == sheet_url(session, Role.EDIT)
    deal = {"id": "3f2c1a9e-0b7d-4c55-9a31-6d2e8f4b7c10", "deal": GARDE}
    client.post(f"/api/v1/sessions/{sheet.split('/')[2]}/deals", deal, "application/json")
    assert sheet_of(session)["Alice"] == 186


def test_a_member_cannot_delete_a_session_from_its_sheet(client, group):
    session = played(group)
    sheet = client.get(member_url(group, f"sessions/{session.uuid}/")).url
    assert client.post(f"{sheet}delete").status_code == 403
    assert not stored(session).deleted_at
    for page in (sheet, f"{sheet}share", member_url(group), member_url(group, "share")):
        text = client.get(page).text
        assert secret_of(session) not in text
        assert secret_of(group, Role.RUN_GROUP) not in text


def test_neither_a_rematch_nor_the_api_nor_an_export_gives_a_member_more(client, group):
    session = played(group)
    sheet = client.get(member_url(group, f"sessions/{session.uuid}/")).url
    joined = client.post(f"{sheet}rematch").url
    rematch = Session.objects.latest("pk")
    assert joined == sheet_url(rematch, Role.EDIT)
    api = f"/api/v1/sessions/{secret_of(session, Role.EDIT)}"
    replies = map(client.get, (api, f"{sheet}export.json", member_url(group, "export.json")))
    for reply in (*replies, client.post(f"{api}/rematch", {}, "application/json")):
        assert reply.status_code == 200
        for secret in (secret_of(session), secret_of(rematch), secret_of(group, Role.RUN_GROUP)):
            assert secret.encode() not in reply.getvalue()
    for page in ("share/replace", "share/scoring/replace"):
        assert client.post(f"{sheet}{page}").status_code == 403


def test_a_member_is_offered_nothing_that_would_be_refused(client, group):
    session = played(group)
    sheet = client.get(member_url(group, f"sessions/{session.uuid}/")).url
    pages = ("", "standings", "records", "players/", "evening", "share", "export", "new/tarot")
    for page in (sheet, f"{sheet}share", *(member_url(group, page) for page in pages)):
        for link in set(re.findall('<a [^>]*href="(/[^"]*)"', client.get(page).text)):
            assert client.get(html.unescape(link), follow=True).status_code == 200, (page, link)


def test_a_member_cannot_delete_merge_import_or_replace_links(client, group):
    session, other = played(group), roster.add_player(group, "Zoé")
    alice = group.players.get(name="Alice")
    for page in (
        "delete",
        f"sessions/{session.uuid}/delete",
        f"players/{other.pk}/merge/{alice.pk}",
        f"players/{other.pk}/edit",
        "import",
        "bring",
        "join",
        "settings",
        "championship",
        "share/replace",
        "share/member/replace",
        "share/running/replace",
    ):
        assert client.post(member_url(group, page), {"action": "remove"}).status_code == 403, page
    assert "Zoé" in names_in(group)


def test_a_member_who_resends_the_runners_form_does_not_get_the_runners_link(client, group):
    form = {"players": NAMES[:4], "start": "", "token": "once"}
    strong = client.post(run_url(group, "new/tarot"), form).url
    assert client.post(member_url(group, "new/tarot"), form).url != strong


def test_the_link_is_shown_to_members_and_to_whoever_runs_the_group(client, group):
    for url in (run_url, member_url):
        assert member_url(group) in client.get(url(group, "share/member")).context["link"].url
    assert client.get(view_url(group, "share/member")).status_code == 403
    assert client.get(member_url(group, "share/running")).status_code == 403


def test_replacing_the_link_ends_the_sheets_that_it_opened(client, group):
    session = played(group)
    ended = [member_url(group), sheet_url(session, Role.EDIT)]
    kept = [run_url(group), view_url(group), sheet_url(session)]
    form = {"link": secret_of(group, Role.MEMBER_GROUP), "keep": "view_group"}
    client.post(run_url(group, "share/member/replace"), form)
    assert [client.get(url).status_code for url in ended + kept] == [404] * 2 + [200] * 3


def test_replacing_the_running_link_can_end_the_links_that_it_showed(client, group):
    member, viewing = member_url(group), view_url(group)
    client.post(run_url(group, "share/running/replace"), {"keep": "view_group"})
    assert [client.get(url).status_code for url in (member, viewing)] == [404, 200]
