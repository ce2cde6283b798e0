import re
import uuid
from random import Random

import pytest
from django.test import Client

from games.demo import plausible_deal
from games.ledger import Ledger
from games.rules import GAMES
from games.table.forms.entry import EntryForm
from games.table.services import sessions
from tests.factories import GARDE, SessionFactory, add_deal, sheet_url
from tests.reading import english_client, words_of

pytestmark = pytest.mark.django_db


def fields(session, **facts):
    ledger = Ledger(session)
    turn, follows = ledger.next_turn, ledger.past[-1].id if ledger.past else ""
    envelope = {"number": turn.number, "dealer": turn.dealer, "lineup": turn.lineup}
    return {"id": uuid.uuid4(), "follows": follows, **envelope, **facts}


def save(session, posted):
    return english_client().post(f"{sheet_url(session)}deals/new", posted)


def scores(session):
    return [stored.scores for stored in Ledger(session).deals]


@pytest.mark.parametrize(
    "points",
    [
        {"points": "40.5"},
        {"points": " 40,5 "},
        {"points": "40½"},
        {"defence_points": "50,5"},
        {"points": "40,5", "defence_points": "50.5"},
    ],
)
def test_points_are_read_as_phones_send_them(points):
    session = SessionFactory(players=3)
    save(session, fields(session, taker=0, contract="garde", bouts=2, **points))
    assert scores(session) == [[-104, 52, 52]]


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"points": "92"}, "between 0 and 91"),
        ({"points": "47,3"}, "whole or end in a half"),
        ({"points": "beaucoup"}, "This is not a number."),
        ({"defence_points": "40"}, "come to 87 points, and the pack has 91"),
        ({"taker": ""}, "This is missing."),
        ({"taker": 4}, "not in this deal"),
        ({"contract": "pousse"}, "not in the table’s rules"),
        ({"note": "x" * 201}, "200 characters at most"),
        ({"lineup": [0, 1]}, "takes 3 to 5 players"),
    ],
)
def test_a_refusal_names_its_cause_and_keeps_what_was_entered(change, message):
    session = SessionFactory()
    reply = save(session, fields(session, **GARDE | change))
    assert reply.status_code == 422
    assert message in words_of(reply)
    assert 'name="bouts" value="2" checked' in reply.text
    assert scores(session) == []


def test_a_warning_stops_a_deal_until_it_has_been_seen():
    session = SessionFactory()
    posted = fields(session, **GARDE | {"points": "47,5"})
    reply = save(session, posted)
    assert "A half point at four players" in words_of(reply)
    assert 'name="accepted" value="half_point"' in reply.text
    assert save(session, posted | {"accepted": "chelem_points"}).status_code == 422

    save(session, posted | {"accepted": "half_point"})
    assert scores(session) == [[192, -64, -64, -64]]


def test_saving_twice_adds_one_deal():
    session = SessionFactory()
    posted = fields(session, **GARDE)
    assert [save(session, posted).status_code for _ in range(2)] == [302, 302]
    assert scores(session) == [[186, -62, -62, -62]]


def fields_shown(reply, *names):
    return {name: re.search(f'name="{name}" value="([^"]*)"', reply.text)[1] for name in names}


def test_a_deal_saved_meanwhile_is_shown_and_saving_again_adds_mine_after_it():
    session = SessionFactory()
    mine = fields(session, **GARDE | {"taker": 1})
    add_deal(session)

    reply = save(session, mine)
    assert reply.status_code == 409
    assert "Alice · Garde" in words_of(reply)
    assert 'name="dealer" value="1" checked' in reply.text
    assert save(session, mine).status_code == 409

    save(session, mine | fields_shown(reply, "follows", "number"))
    assert scores(session) == [[186, -62, -62, -62], [-62, 186, -62, -62]]


def test_a_correction_sent_twice_is_one_and_another_on_the_old_version_is_shown_it():
    session = SessionFactory()
    address = f"{sheet_url(session)}deals/{add_deal(session).id}/correct"
    client, first = english_client(), fields(session, **GARDE | {"taker": 1}, version=1)
    assert [client.post(address, first).status_code for _ in range(2)] == [302, 302]

    reply = client.post(address, first | {"taker": 2})
    assert reply.status_code == 409
    assert "Bruno · Garde" in words_of(reply)

    client.post(address, first | {"taker": 2} | fields_shown(reply, "version"))
    assert scores(session) == [[-62, -62, 186, -62]]


def test_the_deal_forms_need_their_token():
    session, client = SessionFactory(), Client(enforce_csrf_checks=True)
    deal = f"{sheet_url(session)}deals/{add_deal(session).id}/"
    for address in (f"{sheet_url(session)}deals/new", f"{deal}correct", f"{deal}remove"):
        assert client.post(address, fields(session, **GARDE)).status_code == 403

    token = fields_shown(client.get(deal), "csrfmiddlewaretoken")
    assert client.post(f"{deal}remove", token).status_code == 302


def test_the_preview_scores_and_stores_nothing():
    session = SessionFactory()
    chelem = {"points": 87, "poignees.0": "simple", "petit_au_bout": "attack"}
    chelem |= {"chelem": "announced_made"}
    reply = english_client().get(f"{sheet_url(session)}preview", fields(session, **GARDE | chelem))
    assert "+1746" in reply.text
    assert "(25 + 46) × 2 + petit 20 + poignée 20 + chelem 400 = 582" in reply.text
    assert scores(session) == []


def test_a_missed_deal_is_inserted_with_the_dealer_whose_turn_it_was():
    session = SessionFactory()
    add_deal(session)
    third = add_deal(session, GARDE | {"taker": 2}, dealer=2)
    page = english_client().get(f"{sheet_url(session)}deals/new", {"before": third.id})
    assert 'name="dealer" value="1" checked' in page.text

    save(session, fields(session, **GARDE | {"taker": 1}, before=third.id, number=2, dealer=1))
    assert [stored.facts["taker"] for stored in Ledger(session).deals] == [0, 1, 2]


def test_a_finished_session_takes_a_correction_but_no_new_deal():
    session = SessionFactory()
    stored = add_deal(session)
    sessions.set_finished(session, True)
    assert "Reopen it to add a deal" in words_of(save(session, fields(session, **GARDE)))

    posted = fields(session, **GARDE | {"taker": 1}, version=1)
    english_client().post(f"{sheet_url(session)}deals/{stored.id}/correct", posted)
    assert scores(session) == [[-62, 186, -62, -62]]


def test_removing_a_deal_that_changed_meanwhile_shows_it_instead():
    session = SessionFactory()
    address = f"{sheet_url(session)}deals/{add_deal(session).id}/"
    client = english_client()
    client.post(f"{address}correct", fields(session, **GARDE | {"taker": 1}, version=1))

    reply = client.post(f"{address}remove", {"version": 1})
    assert reply.status_code == 409
    assert "Bruno · Garde" in words_of(reply)
    assert len(scores(session)) == 1


@pytest.mark.parametrize(
    ("game", "players", "preset"),
    [
        ("tarot", 3, "fft"),
        ("tarot", 7, "fft_misere_pousse"),
        ("barbu", 4, "classic"),
        ("barbu", 5, "club"),
        ("poker_joker", 2, "standard"),
    ],
)
def test_a_saved_deal_comes_back_whole_through_its_form(game, players, preset):
    rules = GAMES[game].presets(players)[preset]
    session, random = SessionFactory(game=game, players=players, rules=rules), Random(7)
    add_deal(session, {"manual": [-5, 0]}, lineup=[1, 0])
    for _ in range(28):
        add_deal(session, plausible_deal(random, Ledger(session)))

    ledger = Ledger(session)
    for stored in ledger.deals:
        draft = EntryForm.for_stored_deal(ledger, stored).draft()
        assert (draft.dealer, draft.lineup) == (stored.dealer, stored.lineup)
        assert ledger.settle(draft, stored.id) == ledger.settle(stored)


@pytest.mark.parametrize(
    ("posted", "message"),
    [
        ({"tricks_0": 5, "tricks_1": 4}, "This is missing."),
        ({f"tricks_{p}": 3 for p in range(4)}, "add up to 12, and there are 13"),
        ({"contract": "domino", "order_0": 1, "order_1": 1, "order_2": 2}, "one place"),
    ],
)
def test_barbu_counts_that_cannot_be_scored_are_refused(posted, message):
    session = SessionFactory(game="barbu")
    assert message in words_of(save(session, fields(session, **{"contract": "no_tricks"} | posted)))


def test_an_untouched_grid_cannot_be_saved():
    session = SessionFactory(game="poker_joker")
    assert "Tap this grid’s hidden cards" in words_of(save(session, fields(session, full_0=1)))

    save(session, fields(session, full_0=1, hidden_1=["37"]))
    assert scores(session) == [[72, 7 * 4 + 3 + 3 * 10 + 5]]


def test_without_javascript_the_scores_can_be_seen_before_they_are_saved():
    session = SessionFactory()
    assert "Alice +186" in words_of(save(session, fields(session, **GARDE, preview="")))
    free = fields(session, free=1, score_0=100, preview="")
    assert "Sum: +100" in words_of(save(session, free))
    assert scores(session) == []


def test_without_javascript_unbalanced_free_scores_are_pointed_out_once():
    session = SessionFactory()
    asks = 'name="check_sum"'
    assert asks in english_client().get(f"{sheet_url(session)}deals/new?free=1").text
    reply = save(session, fields(session, free=1, score_0=100, check_sum=1))
    assert "Sum: +100, where a deal comes to 0." in words_of(reply)
    assert asks not in reply.text
    assert scores(session) == []

    save(session, fields(session, free=1, score_0=100))
    save(session, fields(session, free=1, score_0=30, score_1=-30, check_sum=1))
    assert scores(session) == [[100, 0, 0, 0], [30, -30, 0, 0]]
