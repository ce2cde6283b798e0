"""No test here may touch the database: settling stores nothing."""

import codecs
import json

import pytest

from games import limits
from tests.api import call, refusal
from tests.factories import GARDE

URL = "/api/v1/settle"
TAROT = {"game": "tarot", "players": 4, "deal": GARDE}


def test_gives_scores_and_their_arithmetic():
    # The FFT's first example.
    deal = GARDE | {"points": 49, "poignees": [{"size": "simple"}], "petit_au_bout": "attack"}
    settled = call("POST", URL, TAROT | {"deal": deal}).json()
    assert settled["scores"] == [318, -106, -106, -106]
    assert [(line["code"], line["amount"]) for line in settled["lines"]] == [
        ("contract", 66),
        ("petit_au_bout", 20),
        ("poignee", 20),
        ("share", 106),
    ]
    assert settled["lines"][2]["params"] == {"size": "simple"}
    assert settled["warnings"] == []


@pytest.mark.parametrize(
    ("game", "players", "deal", "scores"),
    [
        ("barbu", 4, {"contract": "no_tricks", "tricks": [5, 4, 3, 1]}, [-10, -8, -6, -2]),
        ("poker_joker", 2, {"hands": [{"grid": ["11111111"] * 4}] * 2}, [72, 72]),
        ("tarot", 3, {"passed": "petit_sec"}, [0, 0, 0]),
        ("tarot", 3, {"manual": [30, 0, -10]}, [30, 0, -10]),
    ],
)
def test_settles_every_kind_of_deal(game, players, deal, scores):
    settled = call("POST", URL, {"game": game, "players": players, "deal": deal}).json()
    assert settled["scores"] == scores


def test_house_rules_are_merged_into_the_standard_ones():
    rules = {"contracts": {"garde": {"multiplier": 4}}}
    assert call("POST", URL, TAROT | {"rules": rules}).json()["scores"][1] == -(25 + 6) * 4


def test_a_warning_does_not_block():
    response = call("POST", URL, TAROT | {"deal": GARDE | {"points": 40.5}})
    assert response.status_code == 200
    assert response.json()["scores"] == [-156, 52, 52, 52]
    (warning,) = response.json()["warnings"]
    assert (warning["code"], warning["field"]) == ("half_point", "deal.points")
    assert "Excuse" in warning["message"]


@pytest.mark.parametrize(
    ("changes", "code", "field"),
    [
        ({"game": "belote"}, "unknown_choice", "game"),
        ({"players": 6}, "player_count", "players"),
        ({"players": 10**30}, "player_count", "players"),
        ({"players": 0, "deal": {"manual": []}}, "player_count", "players"),
        ({"players": "4"}, "wrong_type", "players"),
        ({"colour": "red"}, "unknown_key", "colour"),
        ({"deal": []}, "wrong_type", "deal"),
        ({"deal": GARDE | {"taker": True}}, "wrong_type", "deal.taker"),
        ({"deal": GARDE | {"partner": 1}}, "no_partner", "deal.partner"),
        ({"deal": GARDE | {"oudlers": 1}}, "unknown_key", "deal.oudlers"),
        ({"deal": GARDE | {"poignees": [{}]}}, "required", "deal.poignees.0.size"),
        ({"rules": {"rounding": 3}}, "unknown_choice", "rules.rounding"),
        ({"rules": {"chelem": {"grand": 1}}}, "unknown_key", "rules.chelem.grand"),
    ],
)
def test_a_refusal_names_its_field(changes, code, field):
    assert refusal(call("POST", URL, TAROT | changes)) == (422, code, field)


@pytest.mark.parametrize("body", [b"{", b"game=tarot", b'{"a": NaN}', b'"\\ud800"', b'"\xe9"'])
def test_what_is_not_json_is_a_bad_request(body):
    assert refusal(call("POST", URL, body)) == (400, "not_json", "")


def test_json_that_is_not_an_object_is_of_the_wrong_type():
    assert refusal(call("POST", URL, [TAROT])) == (422, "wrong_type", "")


def test_a_number_too_large_for_a_float_is_refused():
    body = json.dumps(TAROT).replace("47", "1e999").encode()
    assert refusal(call("POST", URL, body)) == (422, "wrong_type", "deal.points")


def test_a_byte_order_mark_is_ignored():
    assert call("POST", URL, codecs.BOM_UTF8 + json.dumps(TAROT).encode()).status_code == 200


@pytest.mark.parametrize(
    ("depth", "code"),
    [(limits.JSON_DEPTH, "wrong_type"), (limits.JSON_DEPTH + 1, "too_deep"), (20_000, "too_deep")],
)
def test_nesting_is_limited(depth, code):
    assert refusal(call("POST", URL, b"[" * depth + b"]" * depth))[1] == code


@pytest.mark.parametrize(
    ("language", "start"), [("en-GB", "Only at five"), ("fr", "Le preneur"), ("de", "Le preneur")]
)
def test_messages_follow_accept_language_and_no_cookie(language, start):
    body = TAROT | {"deal": GARDE | {"partner": 1}}
    response = call("POST", URL, body, accept_language=language, cookie="django_language=en")
    assert response.json()["errors"][0]["message"].startswith(start)


def test_a_page_on_another_site_may_call():
    preflight = call("OPTIONS", URL, access_control_request_method="POST")
    assert preflight.status_code == 204
    assert preflight["Access-Control-Allow-Methods"] == "POST"
    for response in (preflight, call("POST", URL, TAROT), call("GET", "/api/v1/nothing")):
        assert response["Access-Control-Allow-Origin"] == "*"
    assert "Access-Control-Allow-Origin" not in call("GET", "/robots.txt")
