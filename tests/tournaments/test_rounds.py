import pytest

from games.ledger import Ledger
from games.links.services import links
from games.models import Role, Session, Tournament
from games.table.services import deals
from games.tournaments.reads.results import load_results
from games.tournaments.services import entrants, rounds, setup, tables
from tests.factories import GARDE, add_deal
from tests.tournaments.hall import (
    code_of,
    hand_in_slips,
    rows,
    scores_at,
    seating,
    session_at,
    tournament_of,
)

pytestmark = pytest.mark.django_db


def test_a_table_ends_after_its_deals_and_passed_ones_do_not_count():
    session = session_at(tournament_of(deals=2))
    add_deal(session)
    add_deal(session, {"passed": "all_passed"})
    assert not session.finished_at
    add_deal(session)
    assert session.finished_at


def test_at_a_table_of_five_the_dealer_sits_out():
    tournament = tournament_of(9, leftover="five")
    assert Ledger(session_at(tournament, 2)).next_turn.lineup == [1, 2, 3, 4]


def test_two_organisers_start_one_round(monkeypatch):
    tournament = tournament_of()
    hand_in_slips(tournament)
    seat = rounds._seat

    def seat_while_the_other_starts(results, seed):
        monkeypatch.setattr(rounds, "_seat", seat)
        assert rounds.start_round(Tournament.objects.get(), 2)
        return seat(results, seed)

    monkeypatch.setattr(rounds, "_seat", seat_while_the_other_starts)
    assert not rounds.start_round(tournament, 2)
    assert Session.objects.count() == 4


def test_a_swap_changes_two_places_and_a_second_tap_does_not_undo_it():
    tournament = tournament_of()
    (a, b, c, d), (e, *others) = seating(tournament)
    seen = tournament.revision
    for _ in range(2):
        rounds.swap(tournament, 1, a, e, seen=seen)
    assert code_of(rounds.swap, tournament, 1, b, c, seen=seen) == "changed_since"
    rounds.swap(tournament, 1, b, c, seen=tournament.revision)
    assert seating(tournament) == [[e, c, b, d], [a, *others]]


def test_someone_who_rests_can_be_swapped_in():
    tournament = tournament_of(5, "barbu")
    (resting,), seated = load_results(tournament).rounds[0].resting, seating(tournament)[0][2]
    rounds.swap(tournament, 1, resting.index, seated, seen=tournament.revision)
    assert seating(tournament)[0][2] == resting.index
    assert load_results(tournament).rounds[0].seated.resting == [seated]


def test_a_round_with_a_deal_is_not_undone():
    tournament = tournament_of()
    add_deal(session_at(tournament, 2))
    assert code_of(rounds.undo_round, tournament, 1) == "table_begun"


@pytest.mark.parametrize("other_table", [0, 1])
def test_in_an_old_round_scores_stay_with_the_seats_and_penalties_with_the_people(other_table):
    tournament = tournament_of(deals=1)
    taker, other = seating(tournament)[0][0], seating(tournament)[other_table][1]
    add_deal(session_at(tournament), {"manual": [-100, 0, 0, 0]})
    add_deal(session_at(tournament))
    hand_in_slips(tournament)
    rounds.start_round(tournament, 2)
    second = seating(tournament, 2)
    rounds.swap(tournament, 1, taker, other, seen=tournament.revision)
    after = rows(tournament)
    assert (after[taker].rounds[0], after[taker].penalty) == ([-62, -30][other_table], -100)
    assert (after[other].rounds[0], after[other].penalty) == (186, 0)
    assert (seating(tournament, 2), tournament.group.players.count()) == (second, 8)


def test_undoing_a_round_twice_takes_back_one_and_lets_a_latecomer_in():
    tournament = tournament_of()
    hand_in_slips(tournament)
    rounds.start_round(tournament, 2)
    assert code_of(rounds.undo_round, tournament, 1) == "round_over"
    entrants.add_entrant(tournament, "Zoé")
    for _ in range(2):
        rounds.undo_round(tournament, 2)
    assert len(load_results(tournament).rounds) == 1
    rounds.start_round(tournament, 2)
    assert [len(table) for table in seating(tournament, 2)] == [3, 3, 3]


def test_a_round_needs_enough_players_for_a_table():
    tournament = tournament_of(6, start=False)
    for index in range(4):
        entrants.set_status(tournament, index, "excused")
    assert code_of(rounds.start_round, tournament, 1) == "too_few_present"


def test_undoing_a_round_gives_back_the_one_before_and_keeps_its_own_tables():
    tournament = tournament_of(deals=1)
    add_deal(session_at(tournament))
    hand_in_slips(tournament)
    rounds.start_round(tournament, 2)
    undone = session_at(tournament, number=2)
    rounds.undo_round(tournament, 2)
    assert [session_at(tournament, table).is_closed for table in (1, 2)] == [False, True]
    assert Session.objects.get(pk=undone.pk).is_closed
    rounds.start_round(tournament, 2)
    assert session_at(tournament, number=2) == undone
    assert [session_at(tournament, number=n).is_closed for n in (1, 2)] == [True, False]


def test_a_table_left_open_is_scored_during_the_next_round():
    tournament = tournament_of(deals=1, rounds=2)
    add_deal(session_at(tournament, 2))
    assert code_of(rounds.start_round, tournament, 2) == "round_unfinished"
    rounds.start_round(tournament, 2, leave_open=True)
    assert [session_at(tournament, table).is_closed for table in (1, 2)] == [False, True]
    hand_in_slips(tournament, 2)
    assert not load_results(tournament).is_over
    assert code_of(rounds.finish, tournament) == "round_unfinished"
    add_deal(session_at(tournament))
    rounds.finish(tournament)
    assert (scores_at(tournament), session_at(tournament).is_closed) == ([186, -62, -62, -62], True)


def test_a_slip_stands_whatever_happens_to_the_deals_until_it_is_withdrawn():
    tournament = tournament_of(deals=1)
    stored = add_deal(session_at(tournament))
    tables.enter_totals(tournament, 1, 1, [300, -100, -100, -100])
    hand_in_slips(tournament)
    rounds.start_round(tournament, 2)
    deals.remove_deal(session_at(tournament), stored.id)
    assert load_results(tournament).left_open == []
    deals.restore_deal(session_at(tournament), stored.id)
    deals.correct_deal(session_at(tournament), stored.id, GARDE | {"taker": 1})
    assert scores_at(tournament) == [300, -100, -100, -100]
    tables.close(tournament, 1, 1, seen=None)
    assert scores_at(tournament) == [-62, 186, -62, -62]


def test_a_slip_leaves_the_penalty_that_was_given_on_the_sheet():
    tournament = tournament_of()
    add_deal(session_at(tournament), {"manual": [-100, 0, 0, 0]})
    assert scores_at(tournament) == [None] * 4
    tables.enter_totals(tournament, 1, 1, [300, -100, -100, -100])
    row = rows(tournament)[seating(tournament)[0][0]]
    assert (row.rounds, row.penalty, row.total) == ([300], -100, 200)


def test_new_rules_reach_a_table_whose_only_deal_was_removed():
    tournament = tournament_of()
    deals.remove_deal(session_at(tournament), add_deal(session_at(tournament)).id)
    add_deal(session_at(tournament, 2))
    setup.change_rules(tournament, {"misere": 10})
    assert [session_at(tournament, table).rules["misere"] for table in (1, 2)] == [10, 0]


def test_a_slip_typed_over_a_newer_deal_is_refused():
    tournament = tournament_of()
    add_deal(session_at(tournament))
    assert code_of(tables.enter_totals, tournament, 1, 1, [0] * 4, seen=0) == "table_changed"


def test_replacing_the_players_link_replaces_those_of_the_tables():
    tournament = tournament_of()
    old = links.live_link(session_at(tournament), Role.PLAY)
    successor = links.replace_link(links.live_link(tournament, Role.PLAY_TOURNAMENT))
    new = links.live_link(session_at(tournament), Role.PLAY)
    assert new != old
    assert new.parent == successor
