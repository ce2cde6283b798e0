import pytest

from games import limits
from games.clubs.services.settings import set_ranking, set_usual_rules
from games.models import Group, Role
from games.rules import GAMES
from games.table.services.deletion import delete_session
from tests.clubs.club import names_in, played, sheet_of, stored
from tests.clubs.statistics.club import play, play_tournament, visit
from tests.factories import GARDE, NAMES, GroupFactory, run_url, secret_of, sheet_url, view_url
from tests.reading import rows_of, words_of

pytestmark = [pytest.mark.django_db, pytest.mark.usefixtures("in_english")]


@pytest.fixture
def twin(client):
    twin = GroupFactory(name="Club du jeudi")
    client.get(run_url(twin))
    return twin


def test_making_a_group_first_offers_those_that_the_browser_runs(client, twin):
    followed = GroupFactory(name="Only followed")
    client.get(view_url(followed))
    page = client.get("/groups/new").text
    assert page.index(run_url(twin)) < page.index("<form")
    assert "Only followed" not in page


def test_an_unnamed_group_is_offered_them_too(client, twin):
    session = played()
    url = run_url(twin, f"join/{session.group_id}")
    assert url in client.get(run_url(session.group)).text
    client.post(url)
    assert stored(session).group == twin


def test_two_groups_become_one(client, group, twin):
    played(group)
    moved, binned = played(twin, names=["ALICE", "Chloe", "Yves", "Zoé"]), played(twin, players=3)
    delete_session(binned)
    set_usual_rules(twin, GAMES["tarot"], {"misere": 10})
    old_link, url = run_url(twin), run_url(group, f"join/{twin.pk}")
    assert url in client.get(run_url(group, "join")).text
    question = words_of(client.get(url))
    assert "”? 1 session" in question
    assert "In both groups ALICE, Bruno, Chloé" in question

    assert [client.post(url).url for _ in range(2)] == [run_url(group)] * 2
    assert sheet_of(moved) == {"Alice": 186, "Chloe": -62, "Yves": -62, "Zoé": -62}
    assert stored(moved).group == stored(binned).group == group
    assert stored(moved).revision > moved.revision
    assert client.get(sheet_url(moved)).status_code == 200
    assert client.get(old_link).status_code == 404
    assert Group.objects.get().usual_rules["tarot"]["misere"] == 10


@pytest.mark.parametrize(("ticked", "name"), [(True, "Chloé"), (False, "Chloe")])
def test_names_that_differ_by_an_accent_are_asked_about(client, group, twin, ticked, name):
    played(group)
    moved, url = played(twin, names=["Chloe", "Yves", "Zoé"]), run_url(group, f"join/{twin.pk}")
    ((arriving, member),) = client.get(url).context["alike"]
    client.post(url, {"same": [f"{arriving.pk}-{member.pk}"] * ticked})
    assert sheet_of(moved)[name] == 124
    assert names_in(group) == {"Alice", "Bruno", "Chloé", "David", "Yves", "Zoé", name}


def test_a_tournament_and_the_choice_of_ranking_come_along(client, group, twin):
    play(group, GARDE)
    cup = play_tournament(twin, dict(zip(NAMES, [-90, 40, 50, 0, 10, -10], strict=False)))
    set_ranking(twin, {"worth": "places"})
    client.post(run_url(group, f"join/{twin.pk}"))
    # Chloé is joint second of four in the session, and first of six in the tournament: 3 + 6.
    assert rows_of(visit(group, "standings"))[0].startswith("1 Chloé 2 evenings 9 ")
    assert client.get(f"/t/{secret_of(cup, Role.RUN_TOURNAMENT)}/").status_code == 200


def test_a_page_left_open_cannot_join_them_again_the_other_way(client, group, twin):
    session = played(twin)
    client.get(run_url(group))
    other_way = run_url(twin, f"join/{group.pk}")
    client.post(run_url(group, f"join/{twin.pk}"))
    assert client.post(other_way).status_code == 404
    assert stored(session).group == Group.objects.get() == group


@pytest.mark.parametrize("limit", ["TOURNAMENTS_IN_GROUP", "PLAYERS_AND_GUESTS"])
def test_the_limits_on_tournaments_and_players_hold(client, group, twin, monkeypatch, limit):
    for club, names in ((group, "ABCDEF"), (twin, "UVWXYZ")):
        play_tournament(club, dict.fromkeys(names, 0))
    monkeypatch.setattr(limits, limit, 1)
    assert client.post(run_url(group, f"join/{twin.pk}")).status_code == 422
    assert (twin.tournaments.count(), twin.players.count()) == (1, 6)


def test_it_takes_the_running_link_of_both(client, group):
    other = GroupFactory()
    client.get(f"/g/{secret_of(other, Role.MEMBER_GROUP)}/")
    client.post(run_url(group, f"join/{other.pk}"))
    assert Group.objects.count() == 2
    for link, cause in ((view_url(other), "not a group’s running"), (run_url(group), "very group")):
        reply = client.post(run_url(group, "join"), {"link": link})
        assert (reply.status_code, cause in reply.text) == (422, True)
    client.post(client.post(run_url(group, "join"), {"link": f"http://x{run_url(other)}"}).url)
    assert Group.objects.get() == group


def test_two_groups_too_large_together_stay_apart(client, group, twin, monkeypatch):
    monkeypatch.setattr(limits, "DEALS_IN_GROUP", 1)
    played(group)
    session = played(twin)
    assert client.post(run_url(group, f"join/{twin.pk}")).status_code == 422
    assert stored(session).group == twin
