import pytest
from django.test import Client

from games.players.services import roster
from games.tournaments.reads.results import load_results
from games.tournaments.services import desk, entrants, rounds
from tests.factories import GroupFactory, run_url
from tests.tournaments.hall import code_of, hand_in_slips, rows, seating, tournament_of, url_of

pytestmark = pytest.mark.django_db


@pytest.fixture
def client():
    return Client(headers={"Accept-Language": "en"})


def numbers(tournament):
    return {entrant.name: entrant.number for entrant in load_results(tournament).entrants}


@pytest.mark.parametrize(
    ("players", "game", "count"),
    [
        (30, "tarot", "30 players: 6 tables of four, 2 of three"),
        (9, "barbu", "9 players: 2 tables of four, 1 rests"),
        (0, "tarot", "0 players"),
    ],
)
def test_the_desk_says_what_the_count_gives(client, players, game, count):
    tournament = tournament_of(players, game, start=False)
    assert f"<h2>{count}</h2>" in client.get(url_of(tournament)).text


def test_a_club_with_an_empty_desk_still_opens_and_exports(client):
    group = GroupFactory()
    tournament_of(0, group=group, start=False)
    for page in ("", "standings", "evening", "export/tarot.csv"):
        assert client.get(run_url(group, page), follow=True).status_code == 200
    exported = client.get(run_url(group, "export.json")).content
    assert client.post("/api/v1/import", exported, "application/json").status_code == 201


def test_the_takings_follow_the_ticks(client):
    tournament = tournament_of(start=False, fee=750)
    for index, paid in ((0, 1), (1, 1), (1, 1), (2, 1), (3, 1), (3, 0)):
        client.post(url_of(tournament, f"players/{index}/paid"), {"paid": paid})
    page = client.get(url_of(tournament)).text
    assert all(text in page for text in ("Takings: €22.50", "Still due: €37.50"))


def test_everyone_keeps_their_number_when_someone_is_struck_off(client):
    tournament = tournament_of(7, start=False)
    for _ in range(2):
        client.post(url_of(tournament, "players/1/remove"))
    client.post(url_of(tournament, "players"), {"name": "Zoé"})
    assert list(numbers(tournament).values()) == [1, 3, 4, 5, 6, 7, 8]
    assert tournament.group.players.count() == 7
    rounds.start_round(tournament, 1)
    assert {player for table in seating(tournament) for player in table} == {0, 2, 3, 4, 5, 6, 7}
    assert code_of(desk.strike_off, tournament, 0) == "already_seated"


def test_the_desk_corrects_its_own_names_and_never_a_members():
    group = GroupFactory()
    roster.add_players(group, ["Player 0", "Player 1", "Anne"])
    tournament = tournament_of(group=group, start=False)
    desk.rename(tournament, 0, "Anne")
    assert code_of(desk.rename, tournament, 2, "anne") == "name_taken"
    rounds.start_round(tournament, 1)
    desk.rename(tournament, 2, "Bruno")
    assert code_of(desk.rename, tournament, 1, "Chloé") == "renamed_in_group"
    assert list(numbers(tournament))[:3] == ["Anne", "Player 1", "Bruno"]
    known = set(group.players.values_list("name", flat=True))
    assert known & {"Player 0", "Player 2"} == {"Player 0"}


def test_a_pasted_list_is_shown_before_anyone_is_entered(client):
    tournament = tournament_of(0, start=False)
    typed = {"name": "Nom;Prénom;Club\nDupont;Jean;Melun\nMartin;Léa;Sens"}
    shown = client.post(url_of(tournament, "players"), typed).context["pasted"]
    assert numbers(tournament) == {}
    client.post(url_of(tournament, "players"), typed | {"list_shown": shown.digest})
    assert numbers(tournament) == {"Dupont Jean": 1, "Martin Léa": 2}


def test_the_name_of_someone_who_has_left_is_asked_about(client):
    tournament = tournament_of()
    hand_in_slips(tournament)
    entrants.set_status(tournament, 3, "abandoned")
    url = url_of(tournament, "players")
    assert "Is this the same person?" in client.post(url, {"name": "player 3"}).text
    assert not rows(tournament)[3].entrant.is_playing
    client.post(url, {"name": "player 3", "returning": "Player 3"})
    assert rows(tournament)[3].entrant.is_playing
