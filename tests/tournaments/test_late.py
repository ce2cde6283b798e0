"""What the organiser does with the deals that phones sent too late."""

import pytest

from games.ledger import Ledger
from games.tournaments.reads.results import load_results
from games.tournaments.services import entrants, late, rounds
from tests.factories import GARDE, add_deal
from tests.tournaments.hall import (
    code_of,
    decide,
    hand_in_slips,
    rows,
    scores_at,
    seating,
    send_late,
    session_at,
    tournament_of,
    url_of,
)

pytestmark = pytest.mark.django_db

ENGLISH = {"Accept-Language": "en"}
SECOND_TAKES = GARDE | {"taker": 1}


@pytest.mark.parametrize(
    ("button", "scores"), [("use", [124, 124, -124, -124]), ("keep", [90, -30, -30, -30])]
)
def test_the_page_gives_the_totals_of_each_choice(client, button, scores):
    tournament = tournament_of()
    session = session_at(tournament)
    hand_in_slips(tournament)
    send_late(session)
    send_late(session, SECOND_TAKES, dealer=1)
    url, standings = url_of(tournament, f"late/{session.uuid}"), url_of(tournament, "standings")
    assert url in client.get(url_of(tournament)).text
    assert "await the organiser" in client.get(standings, headers=ENGLISH).text

    page = client.get(url, headers=ENGLISH)
    assert "<td>+90</td><td>+124</td>" in page.text
    assert not page.context["proposes_use"]
    for _ in range(2):
        client.post(url, {button: "", "seen": page.context["seen"]})
    assert scores_at(tournament) == scores
    assert "await the organiser" not in client.get(standings, headers=ENGLISH).text


def test_a_hand_counts_once_if_the_sheet_or_another_phone_has_it():
    tournament = tournament_of(deals=1)
    session = session_at(tournament)
    add_deal(session)
    for _ in range(2):
        send_late(session)
        send_late(session, SECOND_TAKES, dealer=1)
    decide(tournament, session, use=True)
    assert scores_at(tournament) == [124, 124, -124, -124]
    assert session_at(tournament).finished_at


def test_the_organiser_can_count_a_hand_that_was_really_played_twice():
    tournament = tournament_of()
    session = session_at(tournament)
    add_deal(session)
    decide(tournament, session, use=True, flipped=[str(send_late(session, dealer=1).uuid)])
    assert scores_at(tournament) == [372, -124, -124, -124]


def test_corrections_and_removals_come_with_the_rest():
    tournament = tournament_of()
    session = session_at(tournament)
    first, second = add_deal(session), add_deal(session)
    send_late(session, SECOND_TAKES, uuid=first.id)
    send_late(session, uuid=second.id, removed=True)
    decide(tournament, session, use=True)
    assert scores_at(tournament) == [-62, 186, -62, -62]


def test_a_decision_on_an_old_page_is_refused():
    tournament = tournament_of()
    session = session_at(tournament)
    send_late(session)
    add_deal(session, SECOND_TAKES)
    assert code_of(late.decide, tournament, session.uuid, use=True, seen=0) == "table_changed"


def test_deals_scored_before_a_swap_are_not_proposed_for_the_newcomer(client):
    tournament = tournament_of()
    session, ((one, *_), (other, *_)) = session_at(tournament), seating(tournament)
    send_late(session, names=Ledger(session).names)
    rounds.swap(tournament, 1, one, other, seen=tournament.revision)
    page = client.get(url_of(tournament, f"late/{session.uuid}"), headers=ENGLISH)
    assert "no longer all at this table" in page.text
    assert not page.context["proposes_use"]


def test_an_undone_round_comes_back_with_the_deals_that_were_played_in_it():
    tournament = tournament_of()
    session, drawn = session_at(tournament), seating(tournament)
    rounds.undo_round(tournament, 1)
    entrants.add_entrant(tournament, "Zoé")
    rounds.start_round(tournament, 1)
    send_late(session)
    decide(tournament, session, use=True)
    assert (seating(tournament), rows(tournament)[drawn[0][0]].total) == (drawn, 186)
    assert load_results(tournament).late_tables == []


def test_an_undone_tables_deals_follow_its_players_to_their_new_seats():
    tournament = tournament_of()
    session, (players, _) = session_at(tournament), seating(tournament)
    rounds.undo_round(tournament, 1)
    for name in ("Zoé", "Yves", "Xavier", "Willy"):
        entrants.add_entrant(tournament, name)
    rounds.start_round(tournament, 1)
    for seat, player in enumerate(reversed(players)):
        if (seated := seating(tournament)[2][seat]) != player:
            rounds.swap(tournament, 1, player, seated, seen=tournament.revision)
    send_late(session)
    decide(tournament, session, use=True)
    assert scores_at(tournament, 3) == [-62, -62, -62, 186]
