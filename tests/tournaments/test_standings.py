from uuid import uuid4

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from games.table.services import deals
from games.tournaments.reads.results import load_results, mean_score, results_of
from games.tournaments.reads.standings import standings_of
from games.tournaments.services import entrants, rounds, tables
from tests.factories import GARDE, add_deal
from tests.tournaments.hall import hand_in_slips, rows, seating, session_at, tournament_of

pytestmark = pytest.mark.django_db

# Each is worth 50 a share, and the two prises 25 each.
JUST_A_GARDE = {"taker": 0, "contract": "garde", "bouts": 2, "points": 41}
JUST_A_PRISE = JUST_A_GARDE | {"contract": "prise"}
PRISE_BY_25 = JUST_A_PRISE | {"points": 66}


def test_a_total_adds_the_rounds_and_the_penalties():
    tournament = tournament_of(deals=1)
    taker = seating(tournament)[0][0]
    add_deal(session_at(tournament))
    entrants.give_penalty(tournament, uuid4(), taker, 100)
    row = rows(tournament)[taker]
    assert (row.rounds, row.penalty, row.total, row.rank) == ([186], -100, 86, 1)
    assert rows(tournament)[seating(tournament)[1][0]].rounds == [None]


def test_the_best_round_breaks_a_tie():
    tournament = tournament_of()
    (steady, *_), (brilliant, *_) = seating(tournament)
    tables.enter_totals(tournament, 1, 1, [90, -30, -30, -30])
    tables.enter_totals(tournament, 1, 2, [190, -60, -60, -70])
    entrants.give_penalty(tournament, uuid4(), brilliant, 100)
    assert [rows(tournament)[player].rank for player in (brilliant, steady)] == [1, 2]


def test_then_the_most_contracts_made_then_the_highest():
    tournament = tournament_of(12)
    for table, played in enumerate([[PRISE_BY_25], [JUST_A_GARDE], [JUST_A_PRISE] * 2], 1):
        for facts in played:
            add_deal(session_at(tournament, table), facts)
    takers = [rows(tournament)[table[0]] for table in seating(tournament)]
    assert [(row.total, row.rank) for row in takers] == [(150, 3), (150, 2), (150, 1)]


def test_contracts_are_skipped_when_a_tied_player_has_a_slip():
    tournament = tournament_of()
    add_deal(session_at(tournament), JUST_A_GARDE)
    tables.enter_totals(tournament, 1, 2, [150, -50, -50, -50])
    assert sorted(row.rank for row in rows(tournament).values()) == [1, 1, 3, 3, 3, 3, 3, 3]


def test_whoever_abandons_is_last_and_whoever_is_excused_keeps_their_place():
    tournament = tournament_of()
    (abandons, *_), (excused, *_) = seating(tournament)
    hand_in_slips(tournament)
    entrants.set_status(tournament, abandons, "abandoned")
    entrants.set_status(tournament, excused, "excused")
    rounds.start_round(tournament, 2)
    after = rows(tournament)
    assert (after[abandons].rank, after[abandons].total) == (8, 90)
    assert (after[excused].rank, after[excused].rounds) == (1, [90, None])


def test_a_rest_scores_the_mean_of_the_round():
    tournament = tournament_of(5, "barbu")
    tables.enter_totals(tournament, 1, 1, [-10, -20, 5, -25])
    (resting,) = load_results(tournament).rounds[0].resting
    assert rows(tournament)[resting.index].rounds == [-13]
    assert [mean_score(scores) for scores in ([1, 2], [2, 3], [1, 1, 2])] == [2, 3, 1]


@pytest.mark.parametrize("sign", [1, -1])
def test_at_barbu_a_round_missed_scores_the_mean(sign):
    tournament = tournament_of(4, "barbu", rounds=2, rules={"lowest_wins": sign < 0})
    tables.enter_totals(tournament, 1, 1, [sign * n for n in (-100, -180, -200, -300)])
    latecomer = entrants.add_entrant(tournament, "Zoé").index
    assert not rows(tournament)[latecomer].has_played
    rounds.start_round(tournament, 2)
    slip = [-240 if player == latecomer else -180 for player in seating(tournament, 2)[0]]
    tables.enter_totals(tournament, 2, 1, [sign * n for n in slip])
    row = rows(tournament)[latecomer]
    assert (row.rounds, row.total, row.rank) == ([sign * -195, sign * -240], sign * -435, 4)


def test_where_the_lowest_wins_a_penalty_adds_points():
    tournament = tournament_of(4, "barbu", rules={"lowest_wins": True})
    tables.enter_totals(tournament, 1, 1, [10, 20, 30, 40])
    (table,) = seating(tournament)
    entrants.give_penalty(tournament, uuid4(), table[0], -15)
    assert [(rows(tournament)[p].total, rows(tournament)[p].rank) for p in table[:2]] == [
        (25, 2),
        (20, 1),
    ]


def test_a_correction_moves_the_standings_and_not_the_seating():
    tournament = tournament_of(deals=1, seating="standings")
    stored = add_deal(session_at(tournament))
    hand_in_slips(tournament)
    rounds.start_round(tournament, 2)
    before = seating(tournament, 2)
    deals.correct_deal(session_at(tournament), stored.id, GARDE | {"taker": 1})
    assert rows(tournament)[seating(tournament)[0][1]].total == 186
    assert seating(tournament, 2) == before


def test_the_number_of_queries_does_not_grow():
    def queries(tournaments):
        for tournament in tournaments:
            add_deal(session_at(tournament))
        with CaptureQueriesContext(connection) as captured:
            standings_of(results_of(tournaments).values())
        return len(captured)

    assert queries([tournament_of()]) == queries([tournament_of(30), tournament_of(13)])
