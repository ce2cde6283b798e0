import pytest

from games.links.services import links
from games.models import Group, Role, Session
from tests.api import api_url, call, refusal
from tests.factories import GARDE, NAMES, GroupFactory, SessionFactory, add_deal, secret_of

pytestmark = pytest.mark.django_db

URL = "/api/v1/sessions"
TAROT = {"game": "tarot", "players": NAMES[:4]}


def test_creating_gives_four_absolute_links_and_no_cookie():
    response = call("POST", URL, TAROT)
    session = Session.objects.get()
    scoring, viewing = secret_of(session), secret_of(session, Role.VIEW)
    assert response.status_code == 201
    assert response.json() == {
        "url": f"http://testserver/s/{scoring}/",
        "view_url": f"http://testserver/s/{viewing}/",
        "api_url": f"http://testserver/api/v1/sessions/{scoring}",
        "view_api_url": f"http://testserver/api/v1/sessions/{viewing}",
    }
    assert not response.cookies


def test_links_use_the_public_address(settings):
    settings.PUBLIC_URL = "https://scores.example"
    urls = call("POST", URL, TAROT).json().values()
    assert [url.startswith("https://scores.example/") for url in urls] == [True] * 4


@pytest.mark.parametrize(
    ("changes", "lineup"), [({}, [1, 2, 3, 4, 5]), ({"playing": 4}, [1, 2, 3, 4])]
)
def test_as_many_play_as_the_game_takes_unless_told(changes, lineup):
    created = call("POST", URL, TAROT | {"players": NAMES[:6]} | changes).json()
    assert call("GET", created["api_url"]).json()["next"]["lineup"] == lineup


@pytest.mark.parametrize(
    ("changes", "code", "field"),
    [
        ({"players": ["Al", "Bo"]}, "player_count", "players"),
        ({"players": ["Al", "Bo", " "]}, "name_empty", "players.2"),
        ({"players": ["Chloé", "Bo", " CHLOE\u0301"]}, "name_taken", "players.2"),
        ({"players": ["Al", "Bo", "x" * 31]}, "too_long", "players.2"),
        ({"players": ["Al", "Bo", "C\0"]}, "unprintable", "players.2"),
        ({"players": ["Al", "Bo", 3]}, "wrong_type", "players.2"),
        ({"playing": 5}, "playing_count", "playing"),
        ({"playing": -1}, "player_count", "playing"),
        ({"title": "x" * 81}, "too_long", "title"),
        ({"rules": {"misere": 10_001}}, "out_of_range", "rules.misere"),
        ({"game": "barbu", "players": NAMES[:5]}, "domino_values", "rules.points.domino"),
    ],
)
def test_a_refused_session_leaves_nothing(changes, code, field):
    assert refusal(call("POST", URL, TAROT | changes)) == (422, code, field)
    assert not Group.objects.exists()


def test_creating_too_fast_says_when_to_retry(settings):
    settings.CREATE_RATE = "1/m"
    assert call("POST", URL, TAROT).status_code == 201
    response = call("POST", URL, TAROT)
    assert refusal(response) == (429, "too_fast", "")
    assert 1 <= int(response["Retry-After"]) <= 60


@pytest.mark.parametrize("role", [Role.VIEW, Role.SCORE])
def test_reading_gives_the_whole_session(role):
    session = SessionFactory(title="Noël")
    stored = add_deal(session, note="Belle main")
    document = call("GET", api_url(session, role)).json()
    assert document.pop("rules")["poignees"] == [20, 30, 40]
    assert document == {
        "game": "tarot",
        "title": "Noël",
        "played_on": session.played_on.isoformat(),
        "revision": 1,
        "finished": False,
        "end": {"deals": None, "rounds": None},
        "players": [
            {"name": "Alice", "total": 186, "rank": 1},
            *({"name": name, "total": -62, "rank": 2} for name in NAMES[1:4]),
        ],
        "seating": [0, 1, 2, 3],
        "playing": 4,
        "next": {"number": 2, "dealer": 1, "lineup": [0, 1, 2, 3]},
        "deals": [
            {
                "id": str(stored.id),
                "number": 1,
                "version": 1,
                "dealer": 0,
                "lineup": [0, 1, 2, 3],
                "deal": GARDE,
                "note": "Belle main",
                "scores": [186, -62, -62, -62],
            }
        ],
    }


@pytest.mark.parametrize("encoding", ["identity", "gzip"])
def test_an_unchanged_session_costs_one_query(encoding, django_assert_num_queries):
    session = SessionFactory()
    url = api_url(session)
    etag = call("GET", url, accept_encoding=encoding)["ETag"]
    with django_assert_num_queries(1):
        unchanged = call("GET", url, if_none_match=etag)
    assert (unchanged.status_code, unchanged.content) == (304, b"")
    assert etag.endswith(unchanged["ETag"])
    add_deal(session)
    assert call("GET", url, if_none_match=etag).status_code == 200


def test_only_a_live_link_to_a_session_opens_one():
    session = SessionFactory()
    replaced = api_url(session)
    links.replace_link(links.live_link(session, Role.SCORE))
    assert refusal(call("GET", replaced)) == (404, "link_ended", "")
    assert refusal(call("GET", f"{URL}/{'x' * 22}")) == (404, "unknown_link", "")
    assert refusal(call("GET", api_url(GroupFactory(), Role.RUN_GROUP)))[0] == 404
    assert refusal(call("GET", f"{URL}/short")) == (404, "not_found", "")
