from uuid import uuid4

import pytest

from games.models import Creation, Role
from tests.factories import GARDE, GroupFactory, secret_of
from tests.tournaments.hall import hand_in_slips, names, tournament_of

pytestmark = pytest.mark.django_db


@pytest.fixture
def call(client):
    def send(method, url, body=None):
        return getattr(client, method)(url, body, content_type="application/json")

    return send


def api_of(tournament, role=Role.RUN_TOURNAMENT):
    return f"/api/v1/tournaments/{secret_of(tournament, role)}"


def codes(response):
    return response.status_code, [error["code"] for error in response.json()["errors"]]


def test_a_tournament_from_start_to_finish(call, settings):
    settings.CREATE_RATE = "1/h"
    body = {"game": "tarot", "players": names(7), "rounds": 2, "deals": 1}
    created = call("post", "/api/v1/tournaments", body)
    assert created.status_code == 201
    api = created.json()["api_url"]
    assert call("get", api).json()["rounds"] == []

    started = call("post", f"{api}/rounds", {"number": 1})
    assert (started.status_code, call("post", f"{api}/rounds", {"number": 1}).status_code) == (
        201,
        200,
    )
    four, three = started.json()["tables"]
    deal = {"id": str(uuid4()), "number": 1, "deal": GARDE}
    assert call("post", f"{four['api_url']}/deals", deal).status_code == 201
    assert codes(call("post", f"{api}/rounds", {"number": 2})) == (409, ["round_unfinished"])

    totals = f"{api}/rounds/1/tables/2/totals"
    assert codes(call("put", totals, {"scores": [200, -150, -49]})) == (422, ["slip_not_zero"])
    assert call("put", totals, {"scores": [200, -150, -50]}).status_code == 200
    assert call("post", f"{api}/rounds", {"number": 2}).status_code == 201
    assert call("post", f"{api}/rounds", {"number": 3}).status_code == 422

    first, second, *_, last = call("get", api).json()["standings"]
    assert [(row["name"], row["rank"], row["rounds"]) for row in (first, second, last)] == [
        (three["players"][0], 1, [200, None]),
        (four["players"][0], 2, [186, None]),
        (three["players"][1], 7, [-150, None]),
    ]
    assert Creation.objects.count() == 1
    assert call("post", "/api/v1/tournaments", body).status_code == 429


def test_a_viewer_gets_no_link_that_scores(call):
    tournament = tournament_of()
    for role in (Role.VIEW_TOURNAMENT, Role.PLAY_TOURNAMENT):
        api = api_of(tournament, role)
        table = call("get", api).json()["rounds"][0]["tables"][0]
        assert set(table) == {"number", "players", "scores", "slip", "finished", "view_url"}
        assert call("post", f"{api}/players", {"name": "Zoé"}).status_code == 403


def test_arrivals_and_departures_count_from_the_next_round(call):
    tournament = tournament_of()
    api = api_of(tournament)
    assert call("post", f"{api}/players", {"name": "Zoé"}).json()["index"] == 8
    assert codes(call("post", f"{api}/players", {"name": "zoé"})) == (422, ["name_taken"])
    assert call("delete", f"{api}/players/0").status_code == 200
    assert call("delete", f"{api}/players/9").status_code == 404
    hand_in_slips(tournament)
    call("post", f"{api}/rounds", {"number": 2})
    document = call("get", api).json()
    first, second = (
        {name for table in played["tables"] for name in table["players"]}
        for played in document["rounds"]
    )
    assert (first - second, second - first) == ({"Player 0"}, {"Zoé"})
    assert document["standings"][-1]["name"] == "Player 0"


def test_a_penalty_sent_again_counts_once(call):
    api = api_of(tournament_of())
    penalty = {"id": str(uuid4()), "player": 2, "points": 100, "note": "Late"}
    assert [call("post", f"{api}/penalties", penalty).status_code for _ in range(2)] == [201, 200]
    other = call("post", f"{api}/penalties", penalty | {"player": 3})
    assert codes(other) == (409, ["penalty_id_reused"])
    last = call("get", api).json()["standings"][-1]
    assert (last["name"], last["penalty"], last["total"]) == ("Player 2", -100, -100)

    call("delete", f"{api}/penalties/{penalty['id']}")
    assert {row["total"] for row in call("get", api).json()["standings"]} == {0}


def test_only_the_organiser_learns_who_has_paid(call, client):
    tournament = tournament_of(group=GroupFactory())
    call("patch", f"{api_of(tournament)}/players/0", {"paid": True})
    for role in (Role.VIEW_TOURNAMENT, Role.PLAY_TOURNAMENT, Role.RUN_TOURNAMENT):
        exported = call("get", f"{api_of(tournament, role)}/export.json").json()["tournaments"][0]
        for document in (exported, call("get", api_of(tournament, role)).json()):
            assert document["players"][0].get("paid") is (role == Role.RUN_TOURNAMENT or None)
    for role in (Role.VIEW_GROUP, Role.MEMBER_GROUP, Role.RUN_GROUP):
        exported = client.get(f"/g/{secret_of(tournament.group, role)}/export.json").json()
        paid = exported["tournaments"][0]["players"][0].get("paid")
        assert paid is (role == Role.RUN_GROUP or None)


def test_a_desk_opens_with_five_names_and_draws_with_six(call):
    body = {"game": "tarot", "players": names(5), "rounds": 2, "fee": 800, "prizes": ["A ham"]}
    api = call("post", "/api/v1/tournaments", body).json()["api_url"]
    assert codes(call("post", f"{api}/rounds", {"number": 1})) == (409, ["too_few_entered"])
    call("post", f"{api}/players", {"name": "Zoe"})
    changed = call("patch", f"{api}/players/5", {"name": "Zoé", "paid": True}).json()
    assert changed == {"index": 5, "name": "Zoé", "status": "playing", "paid": True}
    assert call("post", f"{api}/rounds", {"number": 1}).status_code == 201

    totals = f"{api}/rounds/1/tables/1/totals"
    call("put", totals, {"scores": [2, -1, -1]})
    assert call("post", f"{api}/rounds", {"number": 2, "leave_open": True}).status_code == 201
    withdrawn, left_open = call("delete", totals).json()["rounds"][0]["tables"]
    assert (withdrawn["slip"], withdrawn["scores"], left_open["finished"]) == (None, [0] * 3, False)


@pytest.mark.parametrize(
    ("change", "code"),
    [
        ({"players": names(401)}, "entrant_count"),
        ({"players": [*names(7), "player 0"]}, "name_taken"),
        ({"players": [*names(7), " "]}, "bad_name_in_list"),
        ({"rounds": 0}, "out_of_range"),
        ({"deals": 4, "minutes": 60}, "deals_or_minutes"),
        ({"seating": "swiss"}, "unknown_choice"),
    ],
)
def test_a_bad_tournament_is_refused_by_name(call, change, code):
    body = {"game": "tarot", "players": names(8), "rounds": 5} | change
    assert codes(call("post", "/api/v1/tournaments", body)) == (422, [code])
    assert not Creation.objects.exists()
