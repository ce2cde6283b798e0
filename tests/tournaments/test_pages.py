from datetime import timedelta
from uuid import uuid4

import pytest
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext
from django.urls import reverse
from django.utils import timezone

from games.ledger import Ledger
from games.links.services import links
from games.models import Creation, LateDeal, Role, Tournament
from games.players.services import groups
from games.quiet_polls import is_quiet_poll
from games.table.services import deals
from games.tournaments.reads.results import load_results
from games.tournaments.services import rounds, tables
from tests.factories import GARDE, GroupFactory, add_deal, run_url, secret_of, sheet_url
from tests.tournaments.hall import (
    hand_in_slips,
    names,
    rows,
    seating,
    session_at,
    tournament_of,
    url_of,
)

pytestmark = pytest.mark.django_db

PLAY = Role.PLAY_TOURNAMENT
FORMAT = {"rounds": 3, "length": 4, "unit": "deals", "seating": "mixed", "leftover": "three"}
NEW = FORMAT | {"rules": "fft", "token": "a-token"}
SETTINGS = FORMAT | {"played_on": "09/03/2024"}


@pytest.fixture
def client():
    return Client(headers={"Accept-Language": "en"})


def pick(client, tournament, index):
    return client.post(url_of(tournament, "me", PLAY), {"player": index}, follow=True)


def send_deal(client, session):
    url = f"/api/v1/sessions/{secret_of(session, Role.PLAY)}/deals"
    body = {"id": str(uuid4()), "number": session.deals.count() + 1, "deal": GARDE}
    return client.post(url, body, content_type="application/json")


def test_a_form_sent_twice_starts_one_tournament(client):
    fields = NEW | {"players": "\n".join(names(9))}
    first, second = (client.post("/tournaments/new", fields) for _ in range(2))
    assert first.url == second.url == url_of(Tournament.objects.get())
    assert sorted(map(len, seating(Tournament.objects.get()))) == [3, 3, 3]
    assert Creation.objects.count() == 1


def test_too_few_players_keeps_what_was_typed(client):
    page = client.post("/tournaments/new", NEW | {"players": "Ann\nBob", "title": "Cup"})
    assert page.status_code == 422
    assert all(text in page.text for text in ("6 to 400 players, not 2", "Ann\nBob", "Cup"))


def test_a_group_ticks_its_members_and_is_offered_its_last_format(client):
    group = GroupFactory()
    for name in names(6):
        groups.player_named(group, name)
    url = run_url(group, "tournaments/new")
    client.post(url, NEW | {"ticked": names(6), "players": "player 1\nZoé", "length": 8})
    assert group.tournaments.get().entrants.count() == group.players.count() == 7
    assert client.get(url).context["form"]["length"].value() == 8


@pytest.mark.parametrize(("game", "players"), [("tarot", 7), ("barbu", 9), ("poker_joker", 5)])
def test_every_page_opens_at_every_stage(client, game, players):
    tournament = tournament_of(players, game, rounds=1, start=False)
    pick(client, tournament, 0)
    pages = ["", "me", "standings", "players", "wall", "recap", "settings", "rules", "history"]
    pages += [f"print?paper={paper}" for paper in ("seating", "slips", "blank", "standings")]
    for step in (lambda one: None, lambda one: rounds.start_round(one, 1), hand_in_slips):
        step(tournament)
        assert {
            client.get(url_of(tournament, page), follow=True).status_code for page in pages
        } == {200}
    assert client.get(url_of(tournament, "recap.png"))["Content-Type"] == "image/png"


def test_a_player_sees_their_seat_then_their_rank(client):
    tournament = tournament_of()
    page = pick(client, tournament, seating(tournament)[1][3])
    assert "Round 1 · Table 2 · East" in page.text
    assert sheet_url(session_at(tournament, 2), Role.PLAY) in page.text
    assert secret_of(session_at(tournament, 1), Role.PLAY) not in page.text
    hand_in_slips(tournament)
    assert client.get(url_of(tournament, role=PLAY)).context["standing"].rank == 3


def test_a_swapped_player_is_sent_to_their_new_table(client):
    tournament = tournament_of()
    (one, *_), (other, *_) = seating(tournament)
    pick(client, tournament, one)
    fields = {"player": [one, other], "seen": tournament.revision}
    for _ in range(2):
        client.post(url_of(tournament, "rounds/1/swap"), fields)
    assert (
        "Round 1 · Table 2 · North" in client.get(sheet_url(session_at(tournament), Role.PLAY)).text
    )


def test_the_wall_and_the_printout_never_carry_the_organisers_link(client):
    tournament = tournament_of()
    for name in ("wall", "print?paper=slips"):
        page = client.get(url_of(tournament, name), follow=True)
        assert page.redirect_chain == [(url_of(tournament, name, PLAY), 302)]
        assert secret_of(tournament, Role.RUN_TOURNAMENT) not in page.text
        assert client.get(page.context["back"]).url == url_of(tournament)


@pytest.mark.parametrize(("players", "pages"), [(60, 1), (64, 2)])
def test_the_wall_shows_the_seating_then_the_standings(client, players, pages):
    tournament = tournament_of(players)
    wall = url_of(tournament, "wall", PLAY)
    assert len(client.get(wall).context["seating"].pages) == pages
    hand_in_slips(tournament)
    assert len(client.get(wall).context["board"].rows) == players


def test_the_clock_starts_with_the_round_and_can_be_restarted(client):
    tournament = tournament_of(minutes=60)
    tournament.rounds.update(clock_started_at=timezone.now() - timedelta(minutes=61))
    assert client.get(url_of(tournament)).context["seconds_left"] == 0
    page = client.post(url_of(tournament, "rounds/1/clock"), follow=True)
    assert page.context["seconds_left"] > 59 * 60


def test_a_slip_fills_its_last_total_and_checks_the_zero(client):
    tournament = tournament_of()
    url = url_of(tournament, "rounds/1/tables/1/slip")
    fields = {"seen": 0, "scores.0": "+120", "scores.1": "−50", "scores.2": "-30"}
    refused = client.post(url, fields | {"scores.3": "40"})
    assert (refused.status_code, "add up to 80" in refused.text) == (422, True)
    assert [client.post(url, fields).status_code for _ in range(2)] == [302, 302]
    assert Ledger(session_at(tournament)).totals == [120, -50, -30, -40]


def test_a_slip_asks_again_if_a_deal_arrived_while_it_was_typed(client):
    tournament = tournament_of()
    add_deal(session_at(tournament), GARDE)
    url, fields = url_of(tournament, "rounds/1/tables/1/slip"), {f"scores.{n}": 0 for n in range(4)}
    refused = client.post(url, fields | {"seen": 0})
    assert refused.status_code == 409
    client.post(url, fields | {"seen": refused.context["seen"]})
    assert Ledger(session_at(tournament)).totals == [0, 0, 0, 0]


@pytest.mark.parametrize(("button", "counted"), [("counts", 1), ("leave", 0)])
def test_a_deal_that_arrives_after_the_slip_waits_for_the_organiser(client, button, counted):
    tournament = tournament_of()
    hand_in_slips(tournament)
    rounds.start_round(tournament, 2)
    assert send_deal(client, session_at(tournament)).json()["errors"][0]["code"] == "deal_held"
    late = url_of(tournament, "rounds/1/tables/1/late")
    assert late in client.get(url_of(tournament)).text
    for _ in range(2):
        client.post(f"{late}/{LateDeal.objects.get().uuid}", {button: ""})
    ledger = Ledger(session_at(tournament))
    assert (len(ledger.past), ledger.totals) == (counted, [90, -30, -30, -30])
    assert late not in client.get(url_of(tournament)).text


def test_players_go_on_after_finishing_too_soon_until_the_table_closes(client):
    tournament = tournament_of(minutes=60)
    sheet = sheet_url(session_at(tournament), Role.PLAY)
    client.post(f"{sheet}finish")
    client.post(f"{sheet}resume")
    assert send_deal(client, session_at(tournament)).status_code == 201
    hand_in_slips(tournament)
    assert client.post(f"{sheet}resume").status_code == 403
    assert session_at(tournament).finished_at


def test_the_length_changes_until_the_round_has_a_deal(client):
    tournament = tournament_of(deals=5)
    url = url_of(tournament, "settings")
    client.post(url, SETTINGS)
    assert session_at(tournament).end_deals == 4
    add_deal(session_at(tournament), GARDE)
    assert "Round 1 is being played" in client.post(url, SETTINGS | {"length": 3}).text
    hand_in_slips(tournament)
    client.post(url, SETTINGS | {"length": 3, "seating": "standings"})
    rounds.start_round(tournament, 2)
    assert [session_at(tournament, number=n).end_deals for n in (1, 2)] == [4, 3]
    assert load_results(tournament).current.seating == "standings"


def test_a_penalty_form_sent_twice_counts_once(client):
    tournament, fields = tournament_of(), {"id": uuid4(), "points": 100}
    for _ in range(2):
        client.post(url_of(tournament, "players/3"), fields)
    assert rows(tournament)[3].total == -100
    assert "Penalty for Player 3: −100" in client.get(url_of(tournament, "history")).text


def test_deleting_ends_every_link_until_it_is_undone(client):
    tournament = tournament_of()
    opened = [url_of(tournament, page, PLAY) for page in ("", "poll")]
    opened.append(sheet_url(session_at(tournament), Role.PLAY))
    assert client.post(url_of(tournament, "delete"), follow=True).status_code == 200
    assert {client.get(link).status_code for link in opened} == {404}
    client.post(url_of(tournament, "undelete"))
    assert {client.get(link).status_code for link in opened} == {200}


@pytest.mark.django_db(transaction=True)
def test_a_deal_wakes_the_organiser_and_a_finished_round_wakes_the_players(client):
    tournament = tournament_of()
    polls = [url_of(tournament, page, PLAY) for page in ("poll", "me/poll")]

    def woken_by(change):
        before = [client.get(poll).text for poll in polls]
        change()
        return [not is_quiet_poll(p, f"revision={n}") for p, n in zip(polls, before, strict=True)]

    assert woken_by(lambda: None) == [False, False]
    assert woken_by(lambda: add_deal(session_at(tournament), GARDE)) == [True, False]
    tables.enter_totals(tournament, 1, 2, [0, 0, 0, 0])
    finish = sheet_url(session_at(tournament), Role.PLAY) + "finish"
    assert woken_by(lambda: client.post(finish)) == [True, True]


@pytest.mark.parametrize("page", ["", "standings", "me", "wall", "players"])
def test_a_page_takes_no_more_queries_for_more_players(client, page):
    counts = set()
    for tournament in (tournament_of(8), tournament_of(40)):
        hand_in_slips(tournament)
        pick(client, tournament, 0)
        client.get(url_of(tournament, page), follow=True)
        with CaptureQueriesContext(connection) as queries:
            client.get(url_of(tournament, page), follow=True)
        counts.add(len(queries))
    assert len(counts) == 1


def test_a_slip_typed_for_the_wrong_table_is_given_back(client):
    tournament = tournament_of()
    send_deal(client, session_at(tournament))
    hand_in_slips(tournament)
    give_back = url_of(tournament, "rounds/1/tables/1/give-back")
    assert give_back in client.get(url_of(tournament, "rounds/1/tables/1/slip")).text
    for _ in range(2):
        client.post(give_back)
    assert Ledger(session_at(tournament)).totals == [186, -62, -62, -62]
    url = f"/api/v1/sessions/{secret_of(session_at(tournament), Role.PLAY)}/deals"
    body = {"id": str(uuid4()), "deal": GARDE}
    assert client.post(url, body, content_type="application/json").status_code == 201
    assert client.get(url_of(tournament, "history")).text.count("given back") == 1

    hand_in_slips(tournament)
    rounds.start_round(tournament, 2)
    client.post(give_back)
    assert Ledger(session_at(tournament)).totals == [90, -30, -30, -30]


def test_a_deal_removed_from_an_old_round_is_pointed_out_and_reaches_the_players(client):
    tournament = tournament_of(deals=1)
    send_deal(client, session_at(tournament))
    hand_in_slips(tournament)
    rounds.start_round(tournament, 2)
    poll = url_of(tournament, "me/poll", PLAY)
    before = int(client.get(poll).text)
    session = session_at(tournament)
    deals.remove_deal(session, session.deals.get().uuid)
    assert int(client.get(poll).text) > before
    assert "left this table unfinished" in client.get(url_of(tournament)).text
    add_deal(session, GARDE)
    assert "left this table unfinished" not in client.get(url_of(tournament)).text


def test_the_slips_of_the_ffts_movement_give_the_next_table(client):
    tournament = tournament_of(28, seating="fft", rounds=2)
    url = url_of(tournament, "print?paper=slips", PLAY)
    # From table 1 of 7: North stays, West goes down 2, South up 1 and East up 2.
    assert "Next table</th><td>1</td><td>6</td><td>2</td><td>3</td>" in client.get(url).text
    hand_in_slips(tournament)
    rounds.start_round(tournament, 2)
    assert "Next table" not in client.get(url).text


def test_a_player_whose_link_was_replaced_is_told_so_and_keeps_their_name(client):
    tournament = tournament_of()
    pick(client, tournament, 0)
    my_seat = f"/tournaments/{tournament.uuid}?me"
    links.replace_link(links.live_link(tournament, PLAY))
    assert "The link was replaced" in client.get(my_seat).text
    assert client.get(url_of(tournament, role=PLAY)).context["entrant"].index == 0
    assert client.get(my_seat).url == url_of(tournament, "me", PLAY)


@pytest.mark.parametrize(("ticked", "status"), [({"keep": PLAY}, 200), ({}, 404)])
def test_replacing_the_organiser_s_link_can_end_the_players_too(client, ticked, status):
    tournament = tournament_of()
    players, organiser = url_of(tournament, role=PLAY), secret_of(tournament, Role.RUN_TOURNAMENT)
    address = reverse("replace_tournament_link", args=[organiser], query={"link": "run"})

    client.post(address, ticked)

    assert "The link was replaced" in client.get(f"/t/{organiser}/").text
    assert client.get(players).status_code == status


def test_back_leads_to_the_group_without_showing_its_link(client):
    group = GroupFactory()
    tournament = tournament_of(group=group)
    back = f"/tournaments/{tournament.uuid}/group"
    assert client.get(back).url == "/"

    client.get(run_url(group))
    page = client.get(url_of(tournament, role=PLAY)).text

    assert back in page
    assert secret_of(group, Role.RUN_GROUP) not in page
    assert client.get(back).url == run_url(group)
