from uuid import uuid4

import pytest

from games.ledger import Ledger
from games.links.services import links
from games.models import Role, Session, Tournament
from games.rules.outcome import Refused
from games.table.services import deals
from games.table.services.late_deals import keep_for_organiser
from games.tournaments.reads.results import SLIP_ID, load_results
from games.tournaments.services import entrants, rounds, tables
from tests.factories import GARDE, add_deal
from tests.tournaments.hall import hand_in_slips, rows, seating, session_at, tournament_of

pytestmark = pytest.mark.django_db


def code_of(action, *arguments, **options):
    with pytest.raises(Refused) as refusal:
        action(*arguments, **options)
    return refusal.value.problems[0].code


def send_late(session):
    deal_id = uuid4()
    link = links.live_link(Session.objects.get(pk=session.pk), Role.PLAY)
    with pytest.raises(Refused, match="deal_held"), keep_for_organiser(link, deal_id, GARDE):
        deals.add_deal(link.session, deal_id, GARDE)
    return deal_id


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


def test_seating_stays_once_a_deal_is_entered():
    tournament = tournament_of()
    (a, *_), (b, *_) = seating(tournament)
    add_deal(session_at(tournament, 2))
    assert code_of(rounds.swap, tournament, 1, a, b, seen=tournament.revision) == "table_begun"
    assert code_of(rounds.undo_round, tournament, 1) == "table_begun"


def test_undoing_a_round_twice_takes_back_one_and_lets_a_latecomer_in():
    tournament = tournament_of()
    hand_in_slips(tournament)
    rounds.start_round(tournament, 2)
    assert code_of(rounds.undo_round, tournament, 1) == "round_over"
    entrants.add_entrant(tournament, "Zoé")
    for _ in range(2):
        rounds.undo_round(tournament, 2)
    assert (tournament.rounds.count(), Session.objects.count()) == (1, 2)
    rounds.start_round(tournament, 2)
    assert [len(table) for table in seating(tournament, 2)] == [3, 3, 3]


def test_a_round_needs_enough_players_for_a_table():
    tournament = tournament_of(6, start=False)
    for index in range(4):
        entrants.set_status(tournament, index, "excused")
    assert code_of(rounds.start_round, tournament, 1) == "too_few_present"


def test_a_slip_keeps_the_deals_already_entered_and_can_be_corrected():
    tournament = tournament_of()
    session = session_at(tournament)
    add_deal(session)
    tables.enter_totals(tournament, 1, 1, [100, 0, -40, -60])
    tables.enter_totals(tournament, 1, 1, [10, 90, -40, -60])
    assert [stored.scores for stored in Ledger(session).deals] == [
        [186, -62, -62, -62],
        [-176, 152, 22, 2],
    ]


def test_a_slip_can_be_typed_again_after_it_was_removed():
    tournament = tournament_of()
    tables.enter_totals(tournament, 1, 1, [3, -1, -1, -1])
    deals.remove_deal(session_at(tournament), SLIP_ID)
    tables.enter_totals(tournament, 1, 1, [6, -2, -2, -2])
    assert Ledger(session_at(tournament)).totals == [6, -2, -2, -2]


def test_a_slip_typed_over_a_newer_deal_is_refused():
    tournament = tournament_of()
    add_deal(session_at(tournament))
    assert code_of(tables.enter_totals, tournament, 1, 1, [0] * 4, seen=0) == "table_changed"


def test_a_late_deal_counts_once_the_organiser_says_so():
    tournament = tournament_of(deals=1)
    add_deal(session_at(tournament))
    hand_in_slips(tournament)
    rounds.start_round(tournament, 2)
    deal_id, taker = send_late(session_at(tournament)), seating(tournament)[0][0]
    assert rows(tournament)[taker].total == 186
    for _ in range(2):
        tables.decide_late_deal(tournament, 1, 1, deal_id, counts=True)
    assert rows(tournament)[taker].total == 372
    assert session_at(tournament).finished_at


def test_a_late_deal_is_not_added_on_top_of_the_slip_that_covers_it():
    tournament = tournament_of()
    hand_in_slips(tournament)
    tables.decide_late_deal(tournament, 1, 1, send_late(session_at(tournament)), counts=True)
    ledger = Ledger(session_at(tournament))
    assert (len(ledger.past), ledger.totals) == (1, [90, -30, -30, -30])


def test_replacing_the_players_link_replaces_those_of_the_tables():
    tournament = tournament_of()
    old = links.live_link(session_at(tournament), Role.PLAY)
    successor = links.replace_link(links.live_link(tournament, Role.PLAY_TOURNAMENT))
    new = links.live_link(session_at(tournament), Role.PLAY)
    assert new != old
    assert new.parent == successor
