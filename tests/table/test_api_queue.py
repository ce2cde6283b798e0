"""What a sender with a bad signal needs: every request can be sent twice."""

import secrets
from datetime import date
from uuid import uuid4

import pytest

from games.ledger import Ledger
from games.links.services import links
from games.models import Role, Session
from games.table.services import deals, house_rules, sessions
from tests.api import api_url, call, refusal
from tests.factories import GARDE, SessionFactory, add_deal

pytestmark = pytest.mark.django_db

PENALTY = {"manual": [30, -10, -10, -10]}
NEW = {"game": "tarot", "players": ["Anne", "Bob", "Cyril"]}


def post(session, path, body=None, role=Role.SCORE):
    reply = call("POST", f"{api_url(session, role)}/{path}", body or {})
    session.refresh_from_db()
    return reply


def add(session, deal=GARDE, **keys):
    return post(session, "deals", {"id": str(uuid4()), "deal": deal} | keys)


def start(**keys):
    return call("POST", "/api/v1/sessions", NEW | keys)


def dealers(session):
    return [stored.dealer for stored in Ledger(session).deals]


def test_a_deal_that_follows_the_last_turn_is_saved_whatever_penalties_came_since(session):
    first = add(session, follows=None).json()["id"]
    add_deal(session, PENALTY)
    assert add(session, follows=first).status_code == 201


@pytest.mark.parametrize("known", [0, 1])
def test_a_deal_that_missed_others_gets_all_of_them(session, known):
    ids = [str(add_deal(session, facts).id) for facts in (GARDE, PENALTY, GARDE, GARDE)]
    reply = add(session, follows=ids[0] if known else None)
    assert refusal(reply) == (409, "deals_since", "follows")
    assert [deal["id"] for deal in reply.json()["deals"]] == ids[known:]
    assert len(Ledger(session).deals) == 4


def test_a_removed_penalty_does_not_hide_that_the_same_hand_was_saved(session):
    first, penalty = add_deal(session), add_deal(session, PENALTY)
    deals.remove_deal(session, penalty.id)
    theirs = add_deal(session)
    reply = add(session, number=3, follows=str(first.id))
    assert [deal["id"] for deal in reply.json()["deals"]] == [str(theirs.id)]


def test_following_a_removed_deal_is_refused_with_nothing_since(session):
    _, last = add_deal(session), add_deal(session)
    deals.remove_deal(session, last.id)
    reply = add(session, follows=str(last.id))
    assert (reply.status_code, reply.json()["deals"]) == (409, [])


def test_a_deal_sent_again_is_found_before_what_it_follows_is_checked(session):
    keys = {"id": str(uuid4()), "follows": None}
    assert add(session, **keys).status_code == 201
    add_deal(session)
    assert add(session, **keys).status_code == 200


def test_a_correction_with_a_key_is_made_once_and_overwrites_no_later_one(session):
    stored = add_deal(session)
    url = f"{api_url(session)}/deals/{stored.id}"
    mine = {"deal": GARDE | {"points": 50}, "version": 1, "key": str(uuid4())}
    assert call("PUT", url, mine).json()["version"] == 2
    deals.correct_deal(session, stored.id, GARDE | {"points": 60})
    again = call("PUT", url, mine)
    assert (again.status_code, again.json()["deal"]["points"]) == (200, 60)
    assert refusal(call("PUT", url, mine | {"key": str(uuid4())}))[1] == "stale_version"


@pytest.mark.parametrize(
    ("keys", "status"),
    [
        ({"deal": GARDE | {"bouts": 4}}, 422),
        ({"follows": None}, 409),
        ({"number": 1}, 409),
        ({"note": "x" * 5000}, 422),
    ],
)
def test_a_refused_deal_does_not_reopen_the_session(session, keys, status):
    add_deal(session)
    post(session, "finish")
    assert add(session, reopen=True, **keys).status_code == status
    assert (bool(session.finished_at), session.revision) == (True, 2)


def test_a_deal_reopens_the_session_only_when_it_asks_to(session):
    post(session, "finish")
    assert refusal(add(session))[:2] == (409, "session_finished")
    assert (add(session, reopen=True).status_code, session.finished_at) == (201, None)


def test_finishing_and_reopening_each_happen_once(session):
    for path, revision in (("finish", 1), ("reopen", 2)):
        first, second = post(session, path), post(session, path)
        assert first.json() == second.json()
        assert (first.json()["finished"], session.revision) == (path == "finish", revision)
        assert (first["Revision"], second.get("Revision")) == (str(revision), None)


def test_the_dealer_is_chosen_once_and_not_after_a_deal_that_the_sender_missed(session):
    for _ in range(2):
        reply = post(session, "dealer", {"player": 2, "follows": None})
        assert (reply.json()["next"]["dealer"], session.revision) == (2, 1)
    add_deal(session)
    assert refusal(post(session, "dealer", {"player": 2, "follows": None}))[1] == "deals_since"
    assert refusal(post(session, "dealer", {"player": 9}))[:2] == (422, "not_seated")


def test_dealers_follow_the_rotation_unless_told_not_to_and_a_restore_undoes_it(session):
    played = [add_deal(session) for _ in range(4)]
    url = f"{api_url(session)}/deals/{played[1].id}"
    for query, left in (("?redeal=0", [0, 2, 3]), ("?redeal=1", [0, 1, 2])):
        for _ in range(2):
            assert call("DELETE", url + query).status_code == 200
            assert dealers(session) == left
        for _ in range(2):
            assert call("POST", f"{url}/restore", {}).status_code == 200
            assert dealers(session) == [0, 1, 2, 3]
    add(session, before=str(played[2].id), redeal=False)
    assert dealers(session) == [0, 1, 2, 2, 3]


def test_a_rematch_is_started_once_on_the_day_that_it_was_played(session):
    first, second = (post(session, "rematch", {"played_on": "2024-03-09"}) for _ in range(2))
    assert (first.status_code, second.status_code, first.json()) == (201, 200, second.json())
    assert post(session, "rematch").json() == first.json()
    rematch = Session.objects.get(uuid=first.json()["id"])
    assert (rematch.played_on, rematch.seating) == (date(2024, 3, 9), session.seating)


@pytest.mark.parametrize("path", ["finish", "reopen", "rematch", "dealer", "deals/{}/restore"])
def test_a_viewing_link_changes_nothing(session, path):
    path = path.format(add_deal(session).id)
    assert post(session, path, {"player": 2}, Role.VIEW).status_code == 403


def test_a_key_starts_one_session_and_is_not_its_id():
    key = secrets.token_hex(16)
    first, second = start(key=key), start(key=key)
    assert (first.status_code, second.status_code, first.json()) == (201, 200, second.json())
    assert first.json()["id"] == str(Session.objects.get().uuid)
    assert key not in first.text.replace("-", "")
    assert start(key=secrets.token_urlsafe(16)).status_code == 201


@pytest.mark.parametrize("key", ["", "a" * 31, "z" * 21])
def test_a_key_that_could_be_guessed_is_refused(key):
    assert refusal(start(key=key)) == (422, "key_too_short", "key")


def test_a_key_does_not_get_round_a_replaced_link():
    key = secrets.token_hex(16)
    start(key=key)
    links.replace_link(links.live_link(Session.objects.get(), Role.SCORE))
    assert start(key=key).status_code == 404


def test_a_session_starts_with_its_date_and_its_end():
    read = call("GET", start(played_on="2024-03-09", end={"score": 500}).json()["api_url"]).json()
    assert (read["played_on"], read["end"]["score"]) == ("2024-03-09", 500)


@pytest.mark.parametrize(
    ("keys", "code", "field"),
    [
        ({"end": {"score": 0}}, "end_score_zero", "end.score"),
        ({"end": {"deals": 0}}, "out_of_range", "end.deals"),
        ({"end": {"deals": 8, "score": 500}}, "several_ends", "end"),
        ({"played_on": "0024-03-09"}, "date_invalid", "played_on"),
    ],
)
def test_a_start_that_makes_no_sense_stores_nothing(keys, code, field):
    assert refusal(start(**keys)) == (422, code, field)
    assert not Session.objects.exists()


def test_a_reader_gets_only_the_deals_from_the_first_that_changed():
    session = SessionFactory()
    played = [add_deal(session) for _ in range(5)]

    def read(since):
        document = call("GET", f"{api_url(session)}?turns=1&since={since}").json()
        return document["unchanged"], [deal["number"] for deal in document["deals"]]

    sessions.set_finished(session, True)
    assert (read(5), read(4)) == ((5, []), (4, [5]))
    deals.remove_deal(session, played[2].id)
    assert read(6) == (2, [3, 4])
    assert read(99) == (0, [1, 2, 3, 4])
    house_rules.change_rules(session, {"rounding": 10}, seen=7)
    assert read(7) == (0, [1, 2, 3, 4])


def test_an_insertion_follows_the_turn_ahead_of_its_place(session):
    first, last = (str(add_deal(session).id) for _ in range(2))
    inserted = add(session, before=last, follows=first).json()["id"]
    reply = add(session, before=last, follows=first)
    assert refusal(reply) == (409, "deals_since", "follows")
    assert [row["id"] for row in reply.json()["deals"]] == [inserted]
    assert add(session, before=first, follows=None).status_code == 201
