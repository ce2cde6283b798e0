"""Who deals, who plays, and when the game ends, as deals come and go."""

import pytest

from games.ledger import Ledger
from games.models import Session
from games.table.services import deals, history, seats
from games.table.services.sessions import End, set_finished
from tests.factories import GARDE, SessionFactory, add_deal
from tests.refusals import refused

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
    seats.leave(session, 2, seen=session.revision)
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


def dealers(session):
    return [stored.dealer for stored in Ledger(session).deals]


def played_at(players, count, facts=GARDE, **options):
    session = SessionFactory(players=players, **options)
    return session, [add_deal(session, facts) for _ in range(count)]


@pytest.mark.parametrize("recorded", [True, False])
def test_an_inserted_deal_takes_the_table_as_it_was_then(recorded):
    session, played = played_at(4, 4)
    seats.arrive(session, "Émile", 3, seen=session.revision)
    played += [add_deal(session) for _ in range(4)]
    seats.leave(session, 1, seen=session.revision)
    played.append(add_deal(session))
    if not recorded:  # as in a session that was imported, or played before an upgrade
        Session.objects.update(earlier_tables=None)
    lineups = [add_deal(session, before=played[index].id).lineup for index in (2, 4, 8)]
    assert lineups == [[0, 1, 2, 3], [0, 1, 2, 3, 4], [0, 2, 3, 4]]


def test_dealers_follow_the_rotation_after_an_insertion_and_go_back_on_undo():
    session, played = played_at(4, 5)
    add_deal(session, before=played[2].id, redeal=True)
    assert (dealers(session), next_dealer(session)) == ([0, 1, 2, 3, 0, 1], 2)
    assert not Ledger(session).asks_dealer
    history.restore(session, session.revision, seen=session.revision)
    assert (dealers(session), next_dealer(session)) == ([0, 1, 2, 3, 0], 1)


def test_a_dealer_chosen_by_hand_stays_and_so_do_those_after_them():
    session, played = played_at(4, 3)
    add_deal(session, dealer=1)
    add_deal(session)
    deals.remove_deal(session, played[1].id, redeal=True)
    assert (dealers(session), Ledger(session).asks_dealer) == ([0, 1, 1, 2], False)


@pytest.mark.parametrize(("game", "players", "facts"), [("tarot", 6, GARDE), ("barbu", 4, KING)])
def test_the_table_is_asked_when_a_dealer_cannot_move_without_changing_the_deal(
    game, players, facts
):
    session, played = played_at(players, 5, facts, game=game)
    add_deal(session, facts, before=played[2].id, redeal=True)
    ledger = Ledger(session)
    assert [(one.dealer, one.lineup, one.scores) for one in ledger.deals[3:]] == [
        (one.dealer, one.lineup, one.scores) for one in played[2:]
    ]
    assert ledger.asks_dealer
    seats.choose_dealer(session, ledger.next_turn.dealer)
    assert not Ledger(session).asks_dealer


def test_correcting_the_dealer_changes_who_sits_out_unless_the_lineup_was_picked():
    turns = Ledger(played_at(6, 1)[0]).turns
    assert turns.lineup_after_change(1, 0, 3, [1, 2, 3, 4, 5]) == [0, 1, 2, 4, 5]
    assert turns.lineup_after_change(1, 0, 3, [0, 1, 2, 3, 4]) == [0, 1, 2, 3, 4]


def test_the_same_dealer_can_deal_again_after_a_passed_deal():
    session = SessionFactory(rules={"after_passed": "same_dealer"}, end=End(rounds=1))
    for facts in (PASSED, {"passed": "petit_sec"}, GARDE, PASSED, GARDE):
        add_deal(session, facts)
    assert (dealers(session), Ledger(session).turns.deals_left) == ([0, 0, 0, 1, 1], 2)


def test_whole_rounds_still_count_as_rounds_when_the_table_changes_size():
    session, _ = played_at(5, 10, end=End(rounds=3))
    seats.leave(session, 2, seen=session.revision)
    assert Ledger(session).turns.deals_left == 4


def test_a_negative_score_ends_the_session_when_a_total_falls_to_it():
    session, played = played_at(4, 2, KING, game="barbu", end=End(score=-40))
    assert session.finished_at
    deals.correct_deal(session, played[1].id, KING | {"king_of_hearts": 1})
    assert not session.finished_at


def test_only_the_deal_that_lacks_a_compulsory_double_is_marked():
    session = SessionFactory(game="barbu", rules={"doubling": True, "rotation": "in_a_row"})
    doubles = {"doubles": [[1, 0], [2, 0], [3, 0]]}
    for index, facts in enumerate(BARBU_CONTRACTS):
        add_deal(session, facts | doubles if index == 5 else facts)
    ledger = Ledger(session)
    assert [len(ledger.session_warnings(stored)) for stored in ledger.deals] == [0] * 6 + [3]
