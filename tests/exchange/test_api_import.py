import json

import pytest

from games import limits
from games.exchange.services import staging
from games.models import Deal, Group, Session, Tournament
from tests.exchange.files import NAMES, NUMBERED, RUNNING, TOTALS, csv, xlsx
from tests.factories import GARDE

pytestmark = pytest.mark.django_db

DEAL = {"dealer": 0, "lineup": [0, 1, 2, 3], "deal": GARDE, "scores": [186, -62, -62, -62]}
SESSION = {"game": "tarot", "players": [{"name": name} for name in NAMES], "deals": [DEAL]}
EXPORT = {"format": 1, **SESSION}
AN_ID = "0b0e5f6e-7d0a-4c53-9d5c-6b1f6f0f3a11"


def post(client, content, query="game=tarot&date=2024-03-14"):
    body = content if isinstance(content, bytes) else json.dumps(content)
    # What curl sends unless told otherwise.
    form = "application/x-www-form-urlencoded"
    return client.post(f"/api/v1/import?{query}", body, content_type=form)


def totals(client, response):
    assert response.status_code == 201, response.json()
    return [player["total"] for player in client.get(response.json()["api_url"]).json()["players"]]


def error(response):
    first = response.json()["errors"][0]
    return response.status_code, first["code"], first["field"]


@pytest.mark.parametrize("write", [csv, xlsx])
def test_a_grid_becomes_a_session_of_free_scores_that_can_go_on(client, write):
    response = post(client, write(NUMBERED))
    assert totals(client, response) == TOTALS
    url = response.json()["api_url"]
    assert client.get(url).json()["deals"][0]["deal"] == {"manual": [186, -62, -62, -62]}
    added = client.post(f"{url}/deals", {"id": AN_ID, "deal": GARDE}, "application/json")
    assert added.json()["number"] == 5


def test_running_totals_need_the_query_to_say_so(client):
    data = csv([NAMES, *RUNNING])
    assert error(post(client, data)) == (422, "grid_rows_ambiguous", "rows")
    assert totals(client, post(client, data, "game=tarot&date=2024-03-14&rows=totals")) == TOTALS


def test_each_open_question_names_its_parameter_and_its_answers(client):
    data = csv([*NUMBERED, [5, *TOTALS]])
    asked = post(client, data, "")
    assert [(error["field"], error["answers"]) for error in asked.json()["errors"]] == [
        ("game", ["tarot", "barbu", "poker_joker"]),
        ("roles", ["1!6:total", "1!6:score"]),
        ("date", []),
    ]
    assert (asked.status_code, Session.objects.count()) == (422, 0)
    query = "game=tarot&date=2024-03-14&roles=1!6:total&roles=1!A:number&lines=rounds"
    assert totals(client, post(client, data, query)) == TOTALS
    assert Session.objects.get().lines == "rounds"


def test_a_wrong_query_is_refused_by_name(client):
    assert error(post(client, EXPORT, "row=totals")) == (422, "unknown_key", "row")
    assert error(post(client, EXPORT, "game=belote")) == (422, "unknown_choice", "game")


def test_scores_come_from_the_facts_and_a_difference_is_reported(client):
    response = post(client, EXPORT | {"deals": [DEAL | {"scores": [1, 2, 3, -6]}]})
    assert totals(client, response) == [186, -62, -62, -62]
    (warning,) = response.json()["warnings"]
    assert (warning["code"], warning["field"]) == ("scores_differ", "deals.0.scores")


def test_a_total_that_the_deals_do_not_give_is_reported(client):
    players = [{"name": name, "total": 186} for name in NAMES]
    warnings = post(client, EXPORT | {"players": players}).json()["warnings"]
    assert [warning["field"] for warning in warnings] == [f"players.{n}.total" for n in (1, 2, 3)]


@pytest.mark.parametrize(
    ("change", "code", "field"),
    [
        ({"format": 4, "game": {"new": "shape"}}, "export_newer", "format"),
        ({"format": True}, "export_unknown", "format"),
        ({"titel": ""}, "unknown_key", "titel"),
        ({"game": "belote"}, "unknown_choice", "game"),
        ({"rules": {"rounding": 3}}, "unknown_choice", "rules.rounding"),
        ({"seating": [0, 1, 2, 9]}, "unknown_player", "seating"),
        ({"seating": [0, 1, 2, 2]}, "lineup_invalid", "seating"),
        ({"next": {"dealer": 4}}, "unknown_player", "next.dealer"),
        ({"end": {"deals": 10**9}}, "out_of_range", "end.deals"),
        ({"deals": [DEAL, DEAL | {"dealer": 7}]}, "unknown_player", "deals.1.dealer"),
        ({"deals": [DEAL | {"deal": GARDE | {"bouts": 4}}]}, "out_of_range", "deals.0.deal.bouts"),
        ({"deals": [DEAL | {"note": "\0"}]}, "unprintable", "deals.0.note"),
        ({"deals": [DEAL | {"id": AN_ID}] * 2}, "export_id_repeated", "deals.1.id"),
        ({"deals": [DEAL] * 2001}, "too_many_deals", "deals"),
    ],
)
def test_a_faulty_export_stores_nothing(client, change, code, field):
    assert error(post(client, EXPORT | change)) == (422, code, field)
    assert not Group.objects.exists()


def test_broken_json(client):
    assert error(post(client, json.dumps(EXPORT)[:-9].encode()))[:2] == (400, "export_broken")
    assert error(post(client, b'{"a":' + b"[" * 100_000))[:2] == (400, "too_deep")


def test_a_group_gets_its_own_links(client):
    response = post(client, {"format": 1, "name": "Le club", "sessions": [SESSION, SESSION]}, "")
    assert (response.status_code, response.json()["sessions"]) == (201, 2)
    assert "Le club" in client.get(response.json()["view_url"]).text


def test_one_faulty_session_refuses_the_whole_group(client):
    group = {"format": 1, "name": "Le club", "sessions": [SESSION, SESSION | {"players": []}]}
    assert error(post(client, group)) == (422, "player_count", "sessions.1.players")
    assert not Session.objects.exists()


def test_a_group_holds_50000_deals(client):
    full = SESSION | {"deals": [0] * limits.DEALS_IN_SESSION}
    group = {"format": 1, "name": "Le club", "sessions": [*[full] * 25, SESSION]}
    assert error(post(client, group))[1] == "group_full"


def test_a_failure_while_storing_leaves_nothing(client, monkeypatch):
    monkeypatch.setattr(staging, "_ADD_SCORE", "INSERT INTO nowhere VALUES (%s, %s, %s)")
    client.raise_request_exception = False
    assert post(client, EXPORT).status_code >= 500
    assert not Deal.objects.exists()
    assert not Group.objects.exists()


def test_imports_count_toward_the_creation_rate(client, settings):
    settings.CREATE_RATE = "1/h"
    assert [post(client, EXPORT).status_code for _ in range(2)] == [201, 429]


def test_players_and_encoding_overrule_the_guess_and_the_reply_has_totals(client):
    data = csv([[None, "Lyon", "Nice"], ["Anaïs", 5, 8], ["Al", 7, 1]], encoding="mac_roman")
    assert error(post(client, data, "game=poker_joker")) == (422, "grid_players_needed", "players")
    response = post(
        client, data, "game=poker_joker&date=2024-03-14&players=down&rows=deals&encoding=macintosh"
    )
    assert response.json()["totals"] == {"Anaïs": 13, "Al": 8}


@pytest.mark.parametrize(
    "query", ["players=up", "encoding=rot13", "roles=B:player", "roles=ABCD:score", "year=12"]
)
def test_a_wrong_answer_is_refused_by_name(client, query):
    assert error(post(client, csv(NUMBERED), f"game=tarot&{query}"))[2] == query.partition("=")[0]


def test_a_list_of_results_is_stored_as_a_finished_tournament(client):
    scores = {f"Nom {letter}": 10 * n - 35 for n, letter in enumerate("ABCDEFGH")}
    response = post(
        client, csv([["Joueur", "Total"], *scores.items()]), "game=tarot&date=2024-03-09"
    )
    assert (response.status_code, response.json()["totals"]) == (201, scores)
    tournament = Tournament.objects.get()
    assert (str(tournament.played_on), bool(tournament.finished_at)) == ("2024-03-09", True)


def test_a_spreadsheet_past_the_limit_is_too_large_to_send(client, monkeypatch):
    monkeypatch.setattr(limits, "IMPORT_BYTES", 10)
    assert error(post(client, csv(NUMBERED)))[:2] == (413, "upload_too_large")
