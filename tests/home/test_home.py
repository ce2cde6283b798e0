import re

import pytest

from games.ledger import Ledger
from games.models import Role, Session
from games.rules import GAMES
from games.table.services import sessions
from tests.factories import (
    NAMES,
    GroupFactory,
    SessionFactory,
    add_deal,
    run_url,
    secret_of,
    sheet_url,
)
from tests.reading import english_client, words_of

pytestmark = pytest.mark.django_db


def start(client, names, game="tarot", **more):
    return client.post("/", {"game": game, "name": names, **more})


def test_starting_opens_the_scoring_link(client):
    reply = start(client, [" Alice ", "Bruno", "Chloe\u0301", "", " "])
    session = Session.objects.get()
    assert reply.url == sheet_url(session)
    assert [str(player) for player in session.participants.order_by("index")] == NAMES[:3]


@pytest.mark.parametrize(
    "typed",
    [
        ["Alice, Bruno, Chloé", "", "", ""],
        ["Alice ;Bruno,, ", "", "Chloé"],
        ["Alice,Bruno", "Chloé", "", ""],
    ],
)
def test_names_with_commas_between_them_are_so_many_players(client, typed):
    start(client, typed)
    assert Ledger(Session.objects.get()).names == NAMES[:3]


def test_more_names_than_fields_are_refused_and_all_kept():
    reply = start(english_client(), [", ".join([*NAMES, "Hélène", "Igor"])])
    assert reply.status_code == 422
    assert 'value="Gaspard, Hélène, Igor"' in reply.text


def test_a_double_tap_starts_one_session_and_the_same_form_can_start_the_next(client):
    token = re.search(r'name="token" value="(.+?)"', client.get("/").text)[1]
    # The first reply, and so its cookie, never arrives.
    first, second = (start(phone, NAMES[:4], token=token) for phone in (english_client(), client))
    session = Session.objects.get()
    assert first.url == second.url == sheet_url(session)
    assert secret_of(session.group, Role.RUN_GROUP) in client.get("/").text

    sessions.set_finished(session, True)
    assert start(client, NAMES[:4], token=token).url != first.url


@pytest.mark.parametrize("order", ["form api", "api form", "earlier form api"])
def test_a_form_and_the_api_start_one_session_for_one_key(client, order):
    key = "5c" * 16
    body = {"game": "tarot", "players": NAMES[:4], "key": key}
    sheet_from = {
        "earlier": lambda: start(client, NAMES[:4], token="once", key="e7" * 16).url,
        "form": lambda: start(client, NAMES[:4], token="once", key=key).url,
        "api": lambda: client.post("/api/v1/sessions", body, "application/json").json()["url"],
    }
    sheets = [sheet_from[route]() for route in order.split()]
    assert all(sheet.endswith(sheet_url(Session.objects.get())) for sheet in sheets)


def test_a_key_that_could_be_guessed_starts_nothing(client):
    assert start(client, NAMES[:4], key="1").status_code == 422
    assert not Session.objects.exists()


def test_a_form_sent_again_does_not_open_the_club_that_its_session_has_joined(client):
    start(english_client(), NAMES[:4], token="once")
    club = GroupFactory()
    Session.objects.update(group=club)
    start(client, NAMES[:4], token="once")
    assert secret_of(club, Role.RUN_GROUP) not in client.get("/").text


def test_a_first_visit_says_what_the_site_is_and_a_later_one_begins_with_the_clubs():
    client = english_client()
    page = client.get("/").text
    assert "You play, it counts." in page
    assert all(f'href="/rules/{game}"' in page for game in GAMES)
    assert 'placeholder="+ 5th player"' in page

    client.get(sheet_url(SessionFactory()))
    client.get(run_url(GroupFactory()))
    above_the_form, _ = words_of(client.get("/")).split("New session")
    assert re.search("Resume .* Le club du jeudi", above_the_form)


@pytest.mark.parametrize(("page", "back"), [("/calculator", "/calculator"), ("//other.test", "/")])
def test_large_type_is_remembered_until_it_is_switched_off(client, page, back):
    assert client.post("/large-type", {"large": "1", "next": page}).url == back
    assert 'class="large-type"' in client.get("/").text
    client.post("/large-type", {"large": "0", "next": page})
    assert 'class="large-type"' not in client.get("/").text


@pytest.mark.parametrize(
    ("game", "names", "message"),
    [
        ("tarot", ["Alice", "", "Chloé", "David"], "Type a name."),
        ("tarot", ["Alice", "Bruno"], "Type a name."),
        ("tarot", ["Jean Luc", "Bruno", "JEANLUC"], "There is already a player named JEANLUC."),
        ("tarot", ["Alice", "Bruno", "C" * 31], "30 characters at most"),
        ("poker_joker", NAMES[:3], "This game takes 2 players."),
    ],
)
def test_bad_names_get_a_message_and_are_kept(game, names, message):
    reply = start(english_client(), names, game)
    assert reply.status_code == 422
    assert message in words_of(reply)
    assert all(f'value="{name}"' in reply.text for name in names)
    assert not Session.objects.exists()


@pytest.mark.parametrize(
    ("players", "asked", "playing"), [(4, "5", 4), (5, "5", 5), (5, "4", 4), (7, "", 5)]
)
def test_five_names_or_more_play_at_five_unless_asked(client, players, asked, playing):
    start(client, NAMES[:players], playing=asked)
    assert Session.objects.get().playing == playing


def test_a_preset_sets_the_rules(client):
    start(client, NAMES[:4], preset_tarot="fft_misere_pousse", preset_barbu="club")
    assert Session.objects.get().rules["misere"] == 10


@pytest.mark.parametrize(
    ("unit", "stored"),
    [("score", (None, None, 100)), ("deals", (100, None, None)), ("", (None, None, None))],
)
def test_the_end_can_be_agreed_at_the_start(client, unit, stored):
    start(client, NAMES[:4], end_unit=unit, end="100")
    assert Session.objects.values_list("end_deals", "end_rounds", "end_score").get() == stored


@pytest.mark.parametrize("typed", ["", "0", "many"])
def test_a_bad_end_gets_one_message_beside_it(client, typed):
    reply = start(client, NAMES[:4], end_unit="deals", end=typed)
    assert reply.status_code == 422
    assert '<details class="options" open>' in reply.text
    assert 'id="id_end_error"' in reply.text
    assert reply.text.count('role="alert"') == 1
    assert not Session.objects.exists()


def test_barbu_at_five_starts_with_a_pack_that_deals_evenly(client):
    reply = start(client, NAMES[:5], "barbu")
    assert Session.objects.get().rules["in_play"]["tricks"] == 10
    assert "règles maison" not in words_of(client.get(reply.url))


def test_a_browser_lists_only_what_it_opened_and_in_its_strongest_role(client):
    opened, unopened = SessionFactory.create_batch(2)
    add_deal(opened)
    client.get(sheet_url(opened, Role.VIEW))
    assert secret_of(opened) not in client.get("/").text

    client.get(sheet_url(opened))
    page = client.get("/")
    assert secret_of(opened) in page.text
    assert "Alice +186" in words_of(page)
    for secret in (secret_of(opened, Role.VIEW), secret_of(unopened)):
        assert secret not in page.text


def test_only_the_browser_that_started_a_table_gets_its_group(client):
    guest = english_client()
    guest.get(start(client, NAMES[:4]).url)
    running = secret_of(Session.objects.get().group, Role.RUN_GROUP)
    assert running in client.get("/").text
    assert running not in guest.get("/").text


def test_a_finished_session_is_offered_again():
    client, session = english_client(), SessionFactory()
    client.get(sheet_url(session))
    assert "Resume" in words_of(client.get("/"))
    sessions.set_finished(session, True)
    assert "Resume" not in words_of(client.get("/"))
    assert "Play again" in words_of(client.get("/"))


@pytest.mark.parametrize("pasted", ["{}", " Viens : http://192.168.1.4:8000/s/{}/share ! "])
def test_a_pasted_link_opens_its_sheet(client, pasted):
    session = SessionFactory()
    reply = client.post("/open", {"link": pasted.format(secret_of(session))})
    assert reply.url == sheet_url(session)


def test_a_pasted_link_that_is_not_ours_is_kept_with_a_message():
    reply = english_client().post("/open", {"link": "http://example.test/s/nope"})
    assert "not a working link" in words_of(reply)
    assert 'value="http://example.test/s/nope"' in reply.text


@pytest.mark.parametrize(
    ("asked", "heading"),
    [("en-US,en", "New session"), ("fr-CA", "Nouvelle partie"), ("de", "Nouvelle partie")],
)
def test_the_language_follows_the_browser(client, asked, heading):
    assert heading in words_of(client.get("/", headers={"accept-language": asked}))


def test_the_switch_overrides_the_browser():
    client = english_client()
    reply = client.post("/language", {"language": "fr", "next": "/"}, follow=True)
    assert "Nouvelle partie" in words_of(reply)
