"""A waiting deal is for the people whom it names."""

import pytest

from games.models import LateDeal, Role, Session
from games.table.services import names, seats, sessions
from games.tournaments.services import rounds
from tests.factories import GARDE, add_deal
from tests.queue.test_runs import PASSED, dealers, garde, ledger_of, takers
from tests.tournaments import hall


def totals(session):
    ledger = ledger_of(session)
    return dict(zip(ledger.names, ledger.totals, strict=True))


def rematch():
    return Session.objects.latest("pk")


@pytest.fixture
def swapped(browsers):
    """A phone that holds +186 for the first seat, whose player then changes tables."""
    tournament = hall.tournament_of(deals=8)
    session, (here, there) = hall.session_at(tournament), hall.seating(tournament)
    phone = browsers.phone(session, Role.PLAY)
    phone.enter()
    tournament.refresh_from_db()
    rounds.swap(tournament, 1, here[0], there[0], seen=tournament.revision)
    phone.send()
    assert (phone.card, takers(session)) == ("people", [])
    return phone, session, f"Player {here[0]}", f"Player {there[0]}"


def test_a_deal_for_someone_who_was_swapped_away_goes_to_the_organiser(swapped):
    phone, session, leaving, _ = swapped
    phone.answer("named")
    phone.send()
    late = LateDeal.objects.get()
    assert (late.names[late.lineup[0]], phone.card, takers(session)) == (leaving, "kept", [])


def test_two_phones_hand_the_organiser_one_copy_of_such_a_deal(browsers):
    tournament = hall.tournament_of(deals=8)
    session, (here, there) = hall.session_at(tournament), hall.seating(tournament)
    phone, other = (browsers.phone(session, Role.PLAY) for _ in range(2))
    phone.enter()
    other.enter(dealer=1)
    tournament.refresh_from_db()
    rounds.swap(tournament, 1, here[0], there[0], seen=tournament.revision)
    phone.send()
    phone.answer("named")
    phone.send()
    other.send()
    assert (other.card, LateDeal.objects.count()) == ("sameHands", 1)


def test_a_pass_counts_once_behind_a_hand_that_is_with_the_organiser(browsers):
    tournament = hall.tournament_of(deals=8)
    session, (here, there) = hall.session_at(tournament), hall.seating(tournament)
    phones = [browsers.phone(session, Role.PLAY) for _ in range(2)]
    tournament.refresh_from_db()
    rounds.swap(tournament, 1, here[0], there[0], seen=tournament.revision)
    for phone in phones:
        phone.enter()
    phones[0].send()
    phones[0].answer("named")
    phones[0].send()
    add_deal(Session.objects.get(pk=session.pk), PASSED)
    phones[1].enter(PASSED)
    phones[1].send()
    assert (phones[1].card, phones[1].view["waiting"]) == ("sameHands", 0)
    assert (takers(session), LateDeal.objects.count()) == ([None], 1)


def test_the_newcomer_gets_a_waiting_deal_only_if_the_scorer_says_so(swapped):
    phone, session, _, arriving = swapped
    phone.answer("seated")
    phone.send()
    assert totals(session)[arriving] == 186


@pytest.fixture
def phone(browsers, session):
    """With no network, it has finished, started the rematch, and given Alice a garde in it."""
    phone = browsers.phone(session)
    phone.push("finish")
    phone.rematch()
    phone.enter()
    return phone


@pytest.mark.parametrize("is_started", [False, True])
def test_a_rematch_finds_players_who_were_renamed_and_changed_seats(phone, session, is_started):
    names.rename(session, 0, "Alicia", seen=session.revision)
    seats.reorder(session, [3, 1, 0, 2], seen=session.revision)
    if is_started:
        sessions.start_rematch(session)
    phone.send()
    assert totals(rematch()) == {"Alicia": 186, "Bruno": -62, "Chloé": -62, "David": -62}
    assert phone.call("waitingIds") == []


@pytest.mark.parametrize("is_started", [False, True])
def test_a_newcomer_takes_no_part_in_a_deal_played_without_them(phone, session, is_started):
    seats.arrive(session, "Émile", 0, seen=session.revision)
    if is_started:
        sessions.start_rematch(session)
    phone.send()
    assert {"Émile": 0} | totals(rematch()) == {
        "Alice": 186,
        "Bruno": -62,
        "Chloé": -62,
        "David": -62,
        "Émile": 0,
    }


@pytest.mark.parametrize(("choice", "taker"), [("named", "Alice"), ("seated", "Émile")])
def test_a_rematch_started_without_a_player_asks_who_played(phone, session, choice, taker):
    seats.arrive(session, "Émile", 0, replacing=True, seen=session.revision)
    sessions.start_rematch(session)
    phone.send()
    assert phone.card == "people"
    phone.answer(choice)
    phone.send()
    assert (totals(rematch())[taker], sum(totals(rematch()).values())) == (186, 0)


def test_the_same_hand_is_known_with_the_seats_in_another_order(browsers, session):
    phone = browsers.phone(session)
    phone.enter(GARDE)
    seats.reorder(session, [1, 0, 2, 3], seen=session.revision)
    add_deal(session, garde(1))
    phone.send()
    assert (phone.card, totals(session)["Alice"]) == ("sameHands", 186)


def test_a_deal_from_before_a_change_of_players_belongs_to_the_earlier_table(browsers, session):
    add_deal(session)
    seats.arrive(session, "Émile", 3, seen=session.revision)
    phone = browsers.phone(session)
    phone.enter(dealer=1, lineup=[0, 1, 2, 3], ownDealer=True, earlierTable=True)
    shown = phone.view["deals"][1]["table"]
    phone.send()
    assert (ledger_of(session).turns.table_at(2).playing, shown["playing"], dealers(session)) == (
        4,
        4,
        [0, 1],
    )
