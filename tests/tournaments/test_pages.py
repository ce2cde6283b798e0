from datetime import timedelta
from uuid import uuid4

import pytest
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext
from django.urls import reverse
from django.utils import timezone

from games.links.services import links
from games.models import Creation, Role, Tournament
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
    scores_at,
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


def send_deal(client, session, **more):
    url = f"/api/v1/sessions/{secret_of(session, Role.PLAY)}/deals"
    body = {"id": str(uuid4()), "number": session.deals.count() + 1, "deal": GARDE} | more
    return client.post(url, body, content_type="application/json")


def confirmed(client, url, fields):
    """The form as it is sent once its pasted list has been shown."""
    return fields | {"list_shown": client.post(url, fields).context["pasted"].digest}


def test_a_form_sent_twice_opens_one_desk(client):
    fields = NEW | {"players": "\n".join(names(5)), "fee": "7,5 €"}
    fields = confirmed(client, "/tournaments/new", fields)
    first, second = (client.post("/tournaments/new", fields) for _ in range(2))
    tournament = Tournament.objects.get()
    assert first.url == second.url == url_of(tournament)
    assert (tournament.fee, tournament.rounds.count(), Creation.objects.count()) == (750, 0, 1)
    assert "Enter at least 6 players" in client.get(first.url).text


def test_a_refusal_keeps_what_was_typed(client):
    page = client.post(
        "/tournaments/new", NEW | {"players": "Ann\nBob", "title": "Cup", "fee": "x"}
    )
    assert page.status_code == 422
    assert all(text in page.text for text in ("Type an amount", "Ann\nBob", "Cup"))


def test_a_group_ticks_its_members_and_is_offered_its_last_format(client):
    group = GroupFactory()
    for name in names(6):
        groups.player_named(group, name)
    url = run_url(group, "tournaments/new")
    fields = NEW | {"ticked": names(6), "players": "player 1\nZoé", "length": 8}
    client.post(url, confirmed(client, url, fields))
    rounds.start_round(group.tournaments.get(), 1)
    assert group.tournaments.get().entrants.count() == group.players.count() == 7
    assert client.get(url).context["form"]["length"].value() == 8


@pytest.mark.parametrize(("game", "players"), [("tarot", 7), ("barbu", 9), ("poker_joker", 5)])
def test_every_page_opens_at_every_stage(client, game, players):
    tournament = tournament_of(players, game, rounds=1, start=False)
    pick(client, tournament, 0)
    pages = ["", "me", "standings", "players", "wall", "recap", "settings", "rules", "history"]
    pages += ["tables", "prizes", "players/0", "standings?embed=1"]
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
    assert scores_at(tournament) == [120, -50, -30, -40]


def test_a_slip_asks_again_if_a_deal_arrived_while_it_was_typed(client):
    tournament = tournament_of()
    add_deal(session_at(tournament), GARDE)
    url, fields = url_of(tournament, "rounds/1/tables/1/slip"), {f"scores.{n}": 0 for n in range(4)}
    refused = client.post(url, fields | {"seen": 0})
    assert refused.status_code == 409
    client.post(url, fields | {"seen": refused.context["seen"]})
    assert scores_at(tournament) == [0, 0, 0, 0]


def test_a_deal_that_arrives_after_the_slip_waits_for_the_organiser(client):
    tournament = tournament_of()
    hand_in_slips(tournament)
    rounds.start_round(tournament, 2)
    assert send_deal(client, session_at(tournament)).json()["errors"][0]["code"] == "deal_held"
    assert f"late/{session_at(tournament).uuid}" in client.get(url_of(tournament)).text


def test_a_deal_for_a_finished_table_waits_unless_its_sender_has_missed_one(client):
    tournament = tournament_of(deals=1)
    session = session_at(tournament)
    send_deal(client, session)
    late = session.tournament_table.late_deals
    missed = send_deal(client, session, follows=None)
    assert (missed.json()["errors"][0]["code"], late.count()) == ("deals_since", 0)
    extra = send_deal(client, session)
    assert (extra.json()["errors"][0]["code"], late.count()) == ("deal_held", 1)


def test_a_table_that_stopped_short_is_asked_about_before_going_on(client):
    tournament = tournament_of(deals=4)
    send_deal(client, session_at(tournament))
    client.post(sheet_url(session_at(tournament), Role.PLAY) + "finish")
    hand_in_slips(tournament)
    assert "Stopped: 1 of 4 deals" in client.get(url_of(tournament)).text
    for action in ("finish", "rounds/2/start"):
        assert "Table 1 · 1 of 4 deals" in client.post(url_of(tournament, action)).text
    assert tournament.rounds.count() == 1
    client.post(url_of(tournament, "rounds/2/start"), {"anyway": ""})
    assert tournament.rounds.count() == 2


def test_a_swap_is_shown_before_and_after(client):
    tournament = tournament_of()
    hand_in_slips(tournament)
    (winner, *_), (_, loser, *_) = drawn = seating(tournament)
    page = client.get(url_of(tournament, "rounds/1/swap"), {"player": [winner, loser]})
    assert [(old.place, old.total, new.total) for _, old, new in page.context["changes"]] == [
        ("Table 1 · North", 90, -30),
        ("Table 2 · West", -30, 90),
    ]
    assert seating(tournament) == drawn


def test_a_sheet_names_its_own_table_and_only_ones_own_opens_for_scoring(client):
    tournament = tournament_of()
    pick(client, tournament, seating(tournament)[1][0])
    assert [client.get(url_of(tournament, f"rounds/1/tables/{n}/", PLAY)).url for n in (1, 2)] == [
        sheet_url(session_at(tournament, 1), Role.VIEW),
        sheet_url(session_at(tournament, 2), Role.PLAY),
    ]
    other = sheet_url(session_at(tournament, 1), Role.PLAY)
    assert all(text in client.get(other).text for text in (">Round 1 · Table 1<", "not-own"))
    trophy = client.get(f"{other}standings", follow=True)
    assert trophy.redirect_chain[-1][0] == url_of(tournament, "standings", PLAY)


def test_prizes_reach_the_wall_the_printout_and_the_winners_page(client):
    tournament = tournament_of(rounds=1)
    client.post(url_of(tournament, "prizes"), {"prize": ["A ham", "", "Wine", "Jam", ""]})
    tables.enter_totals(tournament, 1, 1, [90, 10, -50, -50])
    tables.enter_totals(tournament, 1, 2, [20, 10, -10, -20])
    prizes = [row.prize for row in rows(tournament).values()]
    assert prizes[:5] == ["A ham", "", "Wine + Jam, shared", "Wine + Jam, shared", ""]
    pick(client, tournament, seating(tournament)[0][0])
    for page in ("wall", "print", "me", "standings"):
        assert "A ham" in client.get(url_of(tournament, page, PLAY)).text


def test_the_organiser_switches_the_wall_until_the_next_round(client):
    tournament = tournament_of()
    hand_in_slips(tournament)
    wall, shown = url_of(tournament, "wall", PLAY), []
    for choice in ("seating", "standings"):
        client.post(url_of(tournament, "wall/show"), {"wall": choice})
        shown.append(bool(client.get(wall).context["seating"]))
    rounds.start_round(tournament, 2)
    assert [*shown, bool(client.get(wall).context["seating"])] == [True, False, True]


def test_blank_slips_fit_a_table_of_five(client):
    url = url_of(tournament_of(leftover="five", start=False), "print?paper=blank", PLAY)
    assert len(client.get(url).context["blank_seats"]) == 5


def test_only_the_viewing_links_standings_can_be_framed(client):
    tournament, view = tournament_of(), Role.VIEW_TOURNAMENT
    pages = (("standings", view), ("standings", PLAY), ("tables", view))
    replies = [client.get(url_of(tournament, *page)) for page in pages]
    assert ["X-Frame-Options" in reply for reply in replies] == [False, True, True]
    assert ["og:title" in reply.text for reply in replies] == [True, False, False]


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
    assert scores_at(tournament) == [186, -62, -62, -62]
    url = f"/api/v1/sessions/{secret_of(session_at(tournament), Role.PLAY)}/deals"
    body = {"id": str(uuid4()), "deal": GARDE}
    assert client.post(url, body, content_type="application/json").status_code == 201
    assert client.get(url_of(tournament, "history")).text.count("given back") == 1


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
    assert "still unfinished" in client.get(url_of(tournament)).text
    add_deal(session, GARDE)
    assert "still unfinished" not in client.get(url_of(tournament)).text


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
