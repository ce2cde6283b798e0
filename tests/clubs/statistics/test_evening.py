from datetime import timedelta

import pytest

from games.clubs.services import deletion
from games.clubs.statistics import evening
from games.links.services import links
from games.models import Role
from games.table.services import deals
from games.table.services.deletion import delete_session, undelete_session
from tests.clubs.statistics.club import DAY, FALLEN, play, play_tournament, visit
from tests.factories import GARDE, GroupFactory, add_deal, secret_of, view_url
from tests.reading import rows_of, words_of

pytestmark = pytest.mark.django_db


def test_adds_up_the_tables_of_the_latest_date_by_game(group):
    play(group, GARDE, played_on=DAY - timedelta(days=7))
    play(group, GARDE)
    play(group, FALLEN, names=["Émile", "Bruno", "Fanny", "Gaspard"], finished=False)
    play(group, [30, 41], game="poker_joker")
    response = visit(group, "evening")
    assert "Thursday 3 Oct. 2024" in words_of(response)
    assert 'href="?date=2024-09-26"' in response.text
    assert rows_of(response) == [
        "1 Alice 1 deal +186",
        "2 Fanny 1 deal +58",
        "2 Gaspard 1 deal +58",
        "4 Bruno 2 deals −4",
        "5 Chloé 1 deal −62",
        "5 David 1 deal −62",
        "7 Émile 1 deal −174",
        "1 Bruno 1 deal +41",
        "2 Alice 1 deal +30",
    ]


def test_another_date(group):
    play(group, FALLEN, played_on=DAY - timedelta(days=7))
    play(group, GARDE)
    response = visit(group, "evening", date="26 sept. 2024")
    assert rows_of(response)[-1] == "4 Alice 1 deal −174"
    assert 'href="?date=2024-10-03"' in response.text


def test_a_bad_date_is_explained_and_kept(group):
    response = visit(group, "evening", date="jeudi")
    assert response.status_code == 422
    assert "Type the day" in words_of(response)
    assert 'value="jeudi"' in response.text


def test_tables_too_many_to_list_still_count(group, monkeypatch):
    monkeypatch.setattr(evening, "MOST_TABLES", 1)
    play(group, GARDE)
    play(group, GARDE)
    response = visit(group, "evening")
    assert rows_of(response)[0] == "1 Alice 2 deals +372"
    assert "1 earlier table is counted" in words_of(response)


@pytest.fixture
def two_tables_then_one(group):
    play(group, GARDE)
    play(group, FALLEN, names=["Émile", "Fanny", "Gaspard", "Hugo"])
    play(group, GARDE, names=["Émile", "Alice", "Fanny", "Bruno"], finished=False)
    play(group, [30, 41], game="poker_joker")
    return group


@pytest.mark.parametrize("page", ["evening/wall", "evening/print"])
def test_the_wall_and_the_printout_have_a_column_for_each_session(two_tables_then_one, page):
    assert rows_of(visit(two_tables_then_one, page)) == [
        "1 Alice 2 deals +186 −62 +124",
        "2 Gaspard 1 deal +58 +58",
        "2 Hugo 1 deal +58 +58",
        "4 Émile 2 deals −174 +186 +12",
        "5 Fanny 2 deals +58 −62 −4",
        "6 Chloé 1 deal −62 −62",
        "6 David 1 deal −62 −62",
        "8 Bruno 2 deals −62 −62 −124",
        "1 Bruno 1 deal +41",
        "2 Alice 1 deal +30",
    ]


def test_each_game_has_its_picture(two_tables_then_one, written):
    assert visit(two_tables_then_one, "evening/tarot/recap.png")["Content-Type"] == "image/png"
    texts = " ".join(text for text, _ in written)
    assert "Tarot · Thursday 3 October 2024" in texts
    assert "Émile 2 deals 4 −174 +186 +12" in texts
    assert visit(two_tables_then_one, "evening/barbu/recap.png").status_code == 404


def test_the_wall_follows_the_latest_evening_unless_an_earlier_one_was_asked_for(group):
    assert '/evening/wall"' in visit(group, "evening").text
    assert "The scores will appear here" in words_of(visit(group, "evening/wall"))
    play(group, GARDE)
    play(group, GARDE, played_on=DAY - timedelta(days=7))
    assert '/evening/wall"' in visit(group, "evening", date="3/10/2024").text
    assert '/evening/wall?date=2024-09-26"' in visit(group, "evening", date="26/9/2024").text


def test_a_tournament_is_listed_but_keeps_its_own_standings(group):
    play_tournament(group, dict(zip("ABCDEF", [90, -40, -50, 0, 10, -10], strict=True)))
    play(group, GARDE)
    response = visit(group, "evening")
    assert "6 players · 1 round Winner: A +90" in words_of(response)
    assert len(rows_of(response)) == 4


def test_every_change_raises_the_revision(group):
    seen = []

    def note():
        seen.append(int(visit(group, "poll").text))

    note()
    session = play(group, finished=False)
    note()
    stored = add_deal(session)
    note()
    deals.remove_deal(session, stored.id)
    note()
    delete_session(session)
    note()
    undelete_session(session)
    note()
    assert seen == sorted(set(seen))


def test_a_poll_with_nothing_new_is_one_query(client, group, django_assert_num_queries):
    play(group, GARDE)
    revision, url = visit(group, "evening").context["revision"], view_url(group, "poll")
    play(GroupFactory(), GARDE)
    with django_assert_num_queries(1):
        assert client.get(url, {"revision": revision}).status_code == 204


def test_the_poll_needs_a_live_link_to_the_group(client, group):
    replaced = view_url(group, "poll")
    links.replace_link(links.live_link(group, Role.VIEW_GROUP))
    assert client.get(replaced).status_code == 404
    assert client.get(f"/g/{secret_of(play(group))}/poll").status_code == 404
    deletion.delete_group(group)
    assert visit(group, "poll").status_code == 404
