"""Who deals, who plays, and when the game ends, as deals come and go."""

import pytest

from games.ledger import Ledger
from games.models import Session
from games.services import deals, history, table
from games.services.sessions import set_finished
from tests.factories import SessionFactory, add_deal
from tests.services.refusals import refused

pytestmark = pytest.mark.django_db

PASSED = {"passed": "all_passed"}
KING = {"contract": "barbu", "king_of_hearts": 0}
HEARTS = {"hearts": [4, 3, 3, 3], "ace_of_hearts": 0}
LAST_TWO = {"second_last_trick": 1, "last_trick": 2}
TRICKS, QUEENS = {"tricks": [4, 3, 3, 3]}, {"queens": [1, 1, 1, 1]}
BARBU_CONTRACTS = [
    KING,
    {"contract": "no_tricks"} | TRICKS,
    {"contract": "no_hearts"} | HEARTS,
    {"contract": "no_queens"} | QUEENS,
    {"contract": "last_two"} | LAST_TWO,
    KING | {"contract": "salade"} | TRICKS | HEARTS | QUEENS | LAST_TWO,
    {"contract": "domino", "order": [0, 1, 2, 3]},
]


def next_dealer(session):
    return Ledger(session).next_turn.dealer


def test_the_deal_goes_round_the_table_also_when_all_pass():
    session = SessionFactory(players=3)
    assert [add_deal(session, PASSED).dealer for _ in range(4)] == [0, 1, 2, 0]


def test_free_scores_take_a_number_but_no_turn():
    session = SessionFactory()
    add_deal(session)
    add_deal(session, {"manual": [30, 0, 0, 0]})
    turn = Ledger(session).next_turn
    assert (turn.number, turn.dealer) == (3, 1)


def test_only_removing_the_last_deal_gives_its_turn_back():
    session = SessionFactory()
    _, middle, last = (add_deal(session) for _ in range(3))
    deals.remove_deal(session, middle.id)
    assert [stored.dealer for stored in Ledger(session).deals] == [0, 2]
    assert next_dealer(session) == 3
    deals.remove_deal(session, last.id)
    assert next_dealer(session) == 1


@pytest.mark.parametrize("playing", [5, 4])
def test_the_deal_goes_on_from_the_seat_of_a_dealer_who_has_left(playing):
    session = SessionFactory(players=5, playing=playing)
    add_deal(session, dealer=2)
    table.leave(session, 2, seen=session.revision)
    deals.remove_deal(session, add_deal(session).id)
    assert next_dealer(session) == 3
    assert Ledger(session).turns.at(2).dealer == 3


def test_the_dealer_sits_out_and_then_the_seat_before():
    session = SessionFactory(players=6, playing=4)
    lineups = [add_deal(session).lineup for _ in range(3)]
    assert lineups == [[1, 2, 3, 4], [2, 3, 4, 5], [0, 3, 4, 5]]
    assert Ledger(session).totals == [186, 186, 124, -186, -186, -124]


def test_a_dealer_who_sits_out_deals_again_after_a_passed_deal():
    session = SessionFactory(players=5, playing=4)
    add_deal(session, PASSED)
    assert [add_deal(session).dealer, next_dealer(session)] == [0, 1]


def test_a_named_dealer_brings_their_own_lineup():
    session = SessionFactory(players=5, playing=4)
    assert add_deal(session, dealer=3).lineup == [0, 1, 2, 4]
    assert next_dealer(session) == 4


def test_a_whole_game_of_barbu_ends_by_itself():
    session = SessionFactory(game="barbu")
    for facts in BARBU_CONTRACTS:
        for declarer in range(4):
            assert not session.finished_at
            assert add_deal(session, facts).facts["declarer"] == declarer
    assert session.finished_at
    assert sum(Ledger(session).totals) == -780
    with refused("session_finished"):
        add_deal(session, KING)


def test_removing_a_barbu_deal_resumes_the_game_with_its_declarer():
    session = SessionFactory(game="barbu", rules={"rounds": 1})
    played = [add_deal(session, KING) for _ in range(4)]
    removal = deals.remove_deal(session, played[2].id).change
    assert (session.finished_at, next_dealer(session)) == (None, 2)
    history.restore(session, removal.revision, seen=removal.revision)
    assert session.finished_at


def test_a_reopened_game_of_barbu_takes_a_penalty_and_stays_open():
    session = SessionFactory(game="barbu", rules={"rounds": 1})
    for _ in range(4):
        add_deal(session, KING)
    set_finished(session, False)
    add_deal(session, {"manual": [-10, 0, 0, 0]})
    assert (session.finished_at, Ledger(session).totals) == (None, [-90, 0, 0, 0])


def test_one_declarer_can_play_all_their_contracts_in_a_row():
    session = SessionFactory(game="barbu", rules={"rounds": 2, "rotation": "in_a_row"})
    assert [add_deal(session, KING).dealer for _ in range(5)] == [0, 0, 1, 1, 2]


@pytest.mark.parametrize(("end", "dealt"), [({"end_deals": 2}, 2), ({"end_rounds": 1}, 5)])
def test_an_agreed_end_does_not_count_a_deal_that_is_dealt_again(end, dealt):
    session = SessionFactory(players=5, playing=4)
    Session.objects.update(**end)
    add_deal(session, PASSED)
    for _ in range(dealt):
        assert not session.finished_at
        add_deal(session)
    assert session.finished_at


@pytest.mark.parametrize(("lowest_wins", "ranks"), [(False, [4, 1, 1, 1]), (True, [1, 2, 2, 2])])
def test_equal_totals_share_a_rank(lowest_wins, ranks):
    session = SessionFactory(game="barbu", rules={"lowest_wins": lowest_wins})
    add_deal(session, KING)
    assert [standing.rank for standing in Ledger(session).standings] == ranks
