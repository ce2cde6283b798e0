from uuid import uuid4

import pytest

from games import limits
from games.ledger import Ledger
from games.models import Score
from games.rules.outcome import Refused
from games.table.services import deals
from games.table.services.sessions import set_finished
from tests.factories import GARDE, GroupFactory, SessionFactory, add_deal
from tests.refusals import refused

pytestmark = pytest.mark.django_db

PRISE = GARDE | {"contract": "prise"}  # half a garde: 31 a share


@pytest.fixture
def session():
    return SessionFactory()


def test_the_same_deal_sent_twice_is_stored_once(session):
    deal_id = uuid4()
    first = deals.add_deal(session, deal_id, GARDE)
    respelt = dict(reversed(GARDE.items())) | {"points": 47.0}
    again = deals.add_deal(session, deal_id, respelt)
    assert (first.change.revision, again.change, again.stored) == (1, None, first.stored)
    assert (session.revision, Ledger(session).totals) == (1, [186, -62, -62, -62])


@pytest.mark.parametrize(
    "other", [{"facts": PRISE}, {"note": "!"}, {"dealer": 1}, {"lineup": [0, 1, 2]}]
)
def test_an_id_cannot_be_used_for_other_content(session, other):
    stored = add_deal(session)
    with refused("id_reused") as conflict:
        deals.add_deal(session, stored.id, **{"facts": GARDE} | other)
    assert conflict.value.stored == stored


def test_it_is_the_content_first_received_that_counts(session):
    stored = add_deal(session)
    deals.correct_deal(session, stored.id, PRISE)
    assert deals.add_deal(session, stored.id, GARDE).stored.facts == PRISE
    with refused("id_reused"):
        deals.add_deal(session, stored.id, PRISE)


def test_an_id_is_only_unique_within_its_session(session):
    stored = add_deal(SessionFactory())
    assert deals.add_deal(session, stored.id, PRISE).stored.scores == [93, -31, -31, -31]


def test_an_inserted_deal_renumbers_the_later_ones_and_changes_nothing_else(session):
    first, third = add_deal(session), add_deal(session, dealer=2)
    missed = add_deal(session, PRISE, before=third.id, number=2)
    ledger = Ledger(session)
    assert [
        (stored.id, stored.number, stored.dealer, stored.version) for stored in ledger.deals
    ] == [
        (first.id, 1, 0, 1),
        (missed.id, 2, 1, 1),
        (third.id, 3, 2, 1),
    ]
    assert [totals[0] for totals in ledger.running_totals] == [0, 186, 279, 465]
    assert ledger.next_turn.dealer == 3


def test_a_deal_can_be_inserted_before_one_removed_meanwhile(session):
    removed, last = add_deal(session), add_deal(session)
    deals.remove_deal(session, removed.id)
    missed = add_deal(session, before=removed.id)
    assert [stored.id for stored in Ledger(session).deals] == [missed.id, last.id]


def test_scores_follow_the_lineup(session):
    add_deal(session, lineup=[3, 0, 1])
    assert Ledger(session).totals == [-62, -62, 0, 124]


def test_a_correction_replaces_the_scores(session):
    stored = add_deal(session, note="Belle main")
    corrected = deals.correct_deal(session, stored.id, PRISE, version=1, lineup=[1, 2, 3], note="")
    assert (corrected.stored.version, corrected.stored.note) == (2, "")
    assert Ledger(session).totals == [0, 62, -31, -31]
    assert Score.objects.count() == 3


def test_a_correction_that_changes_nothing_is_no_change(session):
    stored = add_deal(session)
    assert deals.correct_deal(session, stored.id, GARDE).change is None
    assert session.revision == 1


def test_a_refused_correction_leaves_the_deal(session):
    stored = add_deal(session)
    with refused("unknown_seat"):
        deals.correct_deal(session, stored.id, GARDE | {"taker": 3}, lineup=[0, 1, 2])
    assert Ledger(session).deals == [stored]


def test_a_removed_deal_is_hidden_and_scores_nothing(session):
    first, second = add_deal(session), add_deal(session, PRISE)
    deals.remove_deal(session, first.id)
    ledger = Ledger(session)
    assert [(stored.id, stored.number) for stored in ledger.deals] == [(second.id, 1)]
    assert ledger.totals == [93, -31, -31, -31]
    assert (session.deals.count(), Score.objects.count()) == (2, 4)


def test_a_finished_session_takes_no_deal_but_can_be_put_right(session):
    stored = add_deal(session)
    set_finished(session, True)
    with refused("session_finished"):
        add_deal(session)
    deals.correct_deal(session, stored.id, PRISE)
    deals.remove_deal(session, stored.id)
    assert session.finished_at
    assert Ledger(session).deals == []


def test_a_failure_halfway_leaves_nothing(session, monkeypatch):
    later = add_deal(session)
    before = list(session.deals.values())

    def fail(*arguments):
        raise Refused

    monkeypatch.setattr(deals, "store_scores", fail)
    with pytest.raises(Refused):
        add_deal(session, before=later.id)
    assert list(session.deals.values()) == before


def test_a_full_session_takes_a_deal_once_another_is_removed(session, monkeypatch):
    monkeypatch.setattr(limits, "DEALS_IN_SESSION", 2)
    first, _ = add_deal(session), add_deal(session)
    with refused("session_full"):
        add_deal(session)
    assert deals.add_deal(session, first.id, GARDE).stored == first
    deals.remove_deal(session, first.id)
    assert add_deal(session).number == 2


def test_a_group_is_full_across_its_sessions(monkeypatch):
    monkeypatch.setattr(limits, "DEALS_IN_GROUP", 2)
    group = GroupFactory()
    for _ in range(2):
        add_deal(SessionFactory(group=group))
    with refused("group_full"):
        add_deal(SessionFactory(group=group))
    assert add_deal(SessionFactory(group=GroupFactory())).number == 1
