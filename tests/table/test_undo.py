import pytest

from games import limits
from games.ledger import Ledger
from games.models import Session
from games.table.services import deals, history, sessions
from tests.factories import GARDE, SessionFactory, add_deal
from tests.refusals import refused

pytestmark = pytest.mark.django_db

PRISE = GARDE | {"contract": "prise"}


@pytest.fixture
def session():
    return SessionFactory()


def facts_of(session):
    return [stored.facts for stored in Ledger(session).deals]


def test_each_write_is_one_revision_and_a_restore_is_one_too(session):
    stored = add_deal(session)
    deals.correct_deal(session, stored.id, PRISE)
    deals.remove_deal(session, stored.id)
    sessions.set_finished(session, True)
    sessions.set_finished(session, True)
    history.restore(session, 4, seen=4)
    assert list(session.changes.order_by("pk").values_list("revision", "kind")) == list(
        enumerate(["added", "corrected", "removed", "finished", "restored"], 1)
    )
    assert (session.revision, session.finished_at) == (5, None)


def test_an_undone_save_can_be_redone(session):
    add_deal(session)
    history.restore(session, 1, seen=1)
    assert Ledger(session).totals == [0, 0, 0, 0]
    history.restore(session, 2, seen=2)
    assert Ledger(session).totals == [186, -62, -62, -62]


def test_an_undone_correction_brings_back_all_of_the_deal(session):
    stored = add_deal(session, note="Belle main")
    deals.correct_deal(session, stored.id, PRISE, dealer=2, lineup=[1, 2, 3], note="")
    history.restore(session, 2, seen=2)
    (restored,) = Ledger(session).deals
    assert (restored.facts, restored.dealer, restored.note) == (GARDE, 0, "Belle main")
    assert (restored.version, restored.scores) == (3, [186, -62, -62, -62])


def test_a_removed_deal_comes_back_to_its_place(session):
    deals.remove_deal(session, add_deal(session).id)
    add_deal(session, PRISE)
    history.restore(session, 2, seen=2)
    assert facts_of(session) == [GARDE, PRISE]


def test_restoring_twice_restores_once(session):
    add_deal(session)
    for _ in range(2):
        history.restore(session, 1, seen=1)
    assert (session.revision, facts_of(session)) == (2, [])


def test_a_change_that_was_not_seen_is_not_overwritten(session):
    deals.correct_deal(session, add_deal(session).id, PRISE)
    with refused("changed_since"):
        history.restore(session, 1, seen=1)
    assert facts_of(session) == [PRISE]


def test_an_old_save_undone_twice_is_undone_once(session):
    deals.correct_deal(session, add_deal(session).id, PRISE)
    for _ in range(2):
        history.restore(session, 1, seen=2)
    assert (session.revision, facts_of(session)) == (3, [])


def test_a_deal_that_can_no_longer_be_scored_is_not_restored():
    session = SessionFactory(rules={"misere": 10})
    deals.remove_deal(session, add_deal(session, GARDE | {"miseres": [1]}).id)
    Session.objects.update(rules=session.rules | {"misere": 0})
    with refused("misere_off"):
        history.restore(session, 2, seen=2)
    assert facts_of(session) == []


def test_a_deal_is_not_restored_into_a_full_session(session, monkeypatch):
    monkeypatch.setattr(limits, "DEALS_IN_SESSION", 1)
    deals.remove_deal(session, add_deal(session).id)
    add_deal(session)
    with refused("session_full"):
        history.restore(session, 2, seen=3)


@pytest.mark.parametrize("revision", [1, 2])
def test_a_rematch_or_an_unknown_change_cannot_be_restored(session, revision):
    sessions.start_rematch(session)
    with refused("unknown_change"):
        history.restore(session, revision, seen=1)
