"""The dealers are right after deals are removed, brought back and inserted, in any order."""

from itertools import permutations
from uuid import uuid4

import pytest

from games.table.services import deals, history
from tests.api import api_url, call
from tests.factories import GARDE, SessionFactory, add_deal
from tests.queue.test_runs import KING, dealers, garde, ledger_of

pytestmark = pytest.mark.django_db


@pytest.mark.parametrize("removed", [(1, 3), (3, 1), (1, 2), (0, 5), (4, 5, 0)])
def test_removed_deals_come_back_in_any_order(removed):
    for order in permutations(range(len(removed))):
        session = SessionFactory()
        played = [add_deal(session) for _ in range(6)]
        changes = [deals.remove_deal(session, played[at].id, redeal=True).change for at in removed]
        for at in order:
            history.restore(session, changes[at].revision, seen=session.revision)
        assert dealers(session) == [0, 1, 2, 3, 0, 1]


def test_undoing_a_correction_leaves_the_dealer_where_the_rotation_has_put_it():
    session = SessionFactory()
    first, second = add_deal(session), add_deal(session)
    corrected = deals.correct_deal(session, second.id, garde(1)).change
    deals.remove_deal(session, first.id, redeal=True)
    history.restore(session, corrected.revision, seen=session.revision)
    assert dealers(session) == [0]


@pytest.mark.parametrize(("game", "players", "facts"), [("tarot", 6, GARDE), ("barbu", 4, KING)])
def test_removing_an_inserted_deal_settles_who_deals(browsers, game, players, facts):
    session = SessionFactory(game=game, players=players)
    played = [add_deal(session, facts) for _ in range(3)]
    add_deal(session, facts, before=played[1].id, redeal=True)
    phone = browsers.phone(session)
    assert phone.view["askDealer"]
    phone.remove(2)
    assert not phone.view["askDealer"]
    phone.send()
    assert not ledger_of(session).asks_dealer


def test_through_the_api_later_dealers_follow_by_default():
    session = SessionFactory()
    played = [add_deal(session) for _ in range(3)]
    inserted = {"id": str(uuid4()), "deal": GARDE, "before": str(played[1].id)}
    call("POST", f"{api_url(session)}/deals", inserted)
    assert dealers(session) == [0, 1, 2, 3]
    call("DELETE", f"{api_url(session)}/deals/{played[0].id}")
    assert dealers(session) == [0, 1, 2]
