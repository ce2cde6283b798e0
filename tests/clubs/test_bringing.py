import pytest

from games import limits
from games.links.services import links
from games.models import Group, Link, Player, Role, Visit
from games.table.services import sessions
from games.table.services.deletion import delete_session
from tests.clubs.club import names_in, played, sheet_of, stored
from tests.factories import GroupFactory, run_url, secret_of, sheet_url, view_url

pytestmark = [pytest.mark.django_db, pytest.mark.usefixtures("in_english")]


@pytest.fixture
def group():
    """Alice, Bruno, Chloé and David."""
    return played(GroupFactory()).group


@pytest.fixture
def lone():
    return played(names=["chloe", "ALICE", "Dédé", "Zoé"])


def paste(client, group, text):
    return client.post(run_url(group, "bring"), {"link": text}, follow=True)


def hold(client, target, role):
    client.cookies["device"] = "d" * 22
    links.note_visit("d" * 22, links.live_link(target, role))


def bring(client, group, session, choices=None, **more):
    """Sends the form as suggested, but for `choices`: a member or a new name, by name."""
    form = dict(more)
    for row in paste(client, group, sheet_url(session)).context["rows"]:
        choice = (choices or {}).get(row.name) or row.member or [*row.suggestions, row.name][0]
        is_new = isinstance(choice, str)
        form[row.field] = "" if is_new else choice.name
        form[f"name.{row.field}"] = choice if is_new else row.new_name
    return client.post(run_url(group, f"bring/{session.uuid}"), form)


def test_a_session_joins_under_the_groups_names_and_keeps_its_links(client, group, lone):
    link, unnamed = sheet_url(lone), lone.group_id
    reply = bring(client, group, lone, {"Dédé": group.players.get(name="David")})
    assert reply.url == run_url(group)
    assert stored(lone).group == group
    assert sheet_of(lone) == {"Chloé": 186, "Alice": -62, "David": -62, "Zoé": -62}
    assert names_in(group) == {"Alice", "Bruno", "Chloé", "David", "Zoé"}
    assert stored(lone).revision > lone.revision
    assert sheet_url(lone) == link
    assert not Group.objects.filter(pk=unnamed).exists()
    assert client.post(run_url(group, f"bring/{lone.uuid}")).url == run_url(group)


def test_an_exact_name_is_suggested_before_a_similar_one(client, group):
    session = played(names=["Chloe", "Chloé", "Bru-no", "Zoé"])
    rows = paste(client, group, sheet_url(session)).context["rows"]
    assert [row.member and row.member.name for row in rows] == [None, "Chloé", None, None]
    assert [[one.name for one in row.suggestions] for row in rows] == [[], [], ["Bruno"], []]


def test_a_suggestion_is_not_taken_unasked(client, group, lone):
    paste(client, group, sheet_url(lone))
    form = {"player.chloe": "", "name.player.chloe": "chloe"}
    assert client.post(run_url(group, f"bring/{lone.uuid}"), form).status_code == 422
    assert stored(lone).group != group


def test_a_match_is_remembered(client, group, lone):
    bring(client, group, lone, {"Dédé": group.players.get(name="David")})
    again = played(names=["Dédé", "chloe", "Yves", "Zoé"])
    rows = paste(client, group, sheet_url(again)).context["rows"]
    assert [row.member and row.member.name for row in rows] == ["David", "Chloé", None, "Zoé"]


@pytest.mark.parametrize("around", ["{}", " http://x:8000/s/{}/history ", "Voici: https://x/s/{}."])
def test_a_link_is_found_however_it_is_pasted(client, group, lone, around):
    assert "Who is who?" in paste(client, group, around.format(secret_of(lone))).text


def test_a_link_that_cannot_bring_a_session_says_why(client, group, lone):
    for text, cause in {
        "hello": "opens no session here",
        run_url(group): "opens no session here",
        sheet_url(lone, Role.VIEW): "only shows the session",
        sheet_url(group.sessions.get()): "already in the group",
        sheet_url(played(GroupFactory(name="Rivaux"))): "belongs to the group “Rivaux”",
    }.items():
        reply = paste(client, group, text)
        assert reply.status_code == 422
        assert cause in reply.text


def test_two_names_cannot_be_one_player(client, group, lone):
    reply = bring(client, group, lone, {"Zoé": group.players.get(name="Alice")})
    assert reply.status_code == 422
    assert "Alice is already matched" in reply.text
    assert "Dédé" not in names_in(group)
    assert stored(lone).group == lone.group


def test_a_namesake_needs_another_name(client, group, lone):
    assert "already a player named" in bring(client, group, lone, {"ALICE": "Alice"}).text
    bring(client, group, lone, {"ALICE": "Alice B."})
    assert "Alice B." in sheet_of(lone)


def test_a_name_cannot_be_matched_to_another_groups_player(client, group, lone):
    stranger = played().group.players.first()
    assert bring(client, group, lone, {"Zoé": stranger}).status_code == 422


@pytest.mark.parametrize("too", [True, False])
def test_rematches_come_along_if_asked(client, group, lone, too):
    rematch = sessions.start_rematch(lone)
    bring(client, group, lone, **({"rematches": "on"} if too else {}))
    assert (stored(rematch).group == group) is too
    assert ("Chloé" if too else "chloe") in sheet_of(rematch)


@pytest.mark.parametrize(("limit", "status"), [(1, 422), (2, 302)])
def test_the_groups_limit_on_deals_holds(client, group, lone, monkeypatch, limit, status):
    monkeypatch.setattr(limits, "DEALS_IN_GROUP", limit)
    assert bring(client, group, lone).status_code == status


def test_it_takes_the_scoring_link_and_the_running_link(client, group, lone):
    page = f"bring/{lone.uuid}"
    assert client.post(run_url(group, page)).status_code == 404
    hold(client, lone, Role.VIEW)
    assert client.post(run_url(group, page)).status_code == 403
    assert client.get(run_url(group, "bring")).context["held"] == []
    hold(client, lone, Role.SCORE)
    assert client.post(view_url(group, page)).status_code == 403
    assert [s.session for s in client.get(run_url(group, "bring")).context["held"]] == [lone]


def test_a_sheet_offers_only_the_groups_that_this_browser_runs(client, group, lone):
    viewed = GroupFactory(name="Rivaux")
    for target, role in ((lone, Role.SCORE), (group, Role.RUN_GROUP), (viewed, Role.VIEW_GROUP)):
        hold(client, target, role)
    page = client.get(f"/sessions/{lone.uuid}/group").text
    assert run_url(group, f"bring/{lone.uuid}") in page
    assert "Rivaux" not in page
    assert secret_of(lone.group, Role.RUN_GROUP) not in page


def test_a_sheet_leads_back_to_its_group_only_with_a_link_to_it(client, group):
    session = group.sessions.get()
    url = f"/sessions/{session.uuid}/group"
    assert client.get(url).status_code == 404
    hold(client, session, Role.SCORE)
    assert "/g/" not in client.get(url).text
    hold(client, group, Role.VIEW_GROUP)
    assert client.get(url).url == view_url(group)


def replace_scoring_link(client, session, **boxes):
    return client.post(sheet_url(session) + "share/scoring/replace", boxes, follow=True)


def test_the_scorer_learns_of_the_move_and_of_who_is_given_a_new_link(client, group, lone):
    bring(client, group, lone)
    moved = f"Brought into the group “{group.name}”"
    assert moved in client.get(sheet_url(lone) + "history").text
    page = client.get(sheet_url(lone) + "share/scoring").text
    assert moved in page
    assert "Whoever runs the group gets the new link" in page
    assert f"the group “{group.name}” is given this new one" in (
        replace_scoring_link(client, lone, take_out="no").text
    )
    assert stored(lone).group == group


def test_a_session_taken_out_is_beyond_the_groups_reach(client, group, lone):
    rematch = sessions.start_rematch(lone)
    bring(client, group, lone, rematches="on")
    deleted = sessions.start_rematch(rematch)
    delete_session(deleted)
    evening, before = [lone, rematch, deleted], sheet_of(lone)
    roles = (Role.VIEW, Role.EDIT, Role.SCORE)
    known = [links.live_link(session, role).secret for session in evening for role in roles]

    reply = replace_scoring_link(client, lone, take_out="yes")

    assert "Here is the new link" in reply.text
    assert not Link.objects.filter(secret__in=known, revoked_at=None)
    (home,) = {stored(session).group for session in evening}
    assert (home.name, group.sessions.count(), sheet_of(lone)) == ("", 1, before)
    assert set(Player.objects.filter(participations__session__in=evening)) == {*home.players.all()}
    assert Visit.objects.filter(link=links.live_link(home, Role.RUN_GROUP)).exists()
    history = client.get(sheet_url(rematch) + "history").text
    assert f"Taken out of the group “{group.name}”" in history


def test_a_rematch_brought_alone_is_named_and_taken_out_from_the_first_sheet(client, group, lone):
    rematch = sessions.start_rematch(lone)
    bring(client, group, rematch)
    assert 'name="take_out"' in client.get(sheet_url(lone) + "share/scoring").text
    replace_scoring_link(client, lone, take_out="yes")
    assert stored(rematch).group != group
    assert links.rematch_offered(links.live_link(lone, Role.SCORE)).session == rematch


def test_a_session_started_in_a_group_stays_in_it(client, group):
    session = group.sessions.get()
    assert 'name="take_out"' not in client.get(sheet_url(session) + "share/scoring").text
    replace_scoring_link(client, session, take_out="yes")
    assert stored(session).group == group
