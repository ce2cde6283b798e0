from uuid import uuid4

import pytest
from django.core.management import CommandError, call_command

from games.ledger import Ledger
from games.models import Deal, Score, Session
from games.rules import GAMES
from games.table.services import deals, house_rules, sessions
from games.table.services.recompute import recompute
from tests.hosting.site import GARDE, GARDE_SCORES, NAMES

pytestmark = pytest.mark.django_db


@pytest.fixture
def session():
    session = sessions.start_session(GAMES["tarot"], NAMES)
    removed = deals.add_deal(session, uuid4(), GARDE).stored
    deals.remove_deal(session, removed.id)
    deals.add_deal(session, uuid4(), {"manual": [30, -10, -10, -10]})
    deals.add_deal(session, uuid4(), GARDE)
    return session


def test_right_scores_are_left_alone(session, capsys):
    call_command("recompute", write=True)

    assert capsys.readouterr().out == "Sessions checked: 1. Deals put right: 0.\n"
    session.refresh_from_db()
    assert session.revision == 4


def test_a_wrong_score_is_reported_and_stays_until_asked(session, capsys):
    Score.objects.filter(points=186).update(points=168)

    with pytest.raises(CommandError, match="--write"):
        call_command("recompute")

    assert "deal 2: Alice has 168, should have 186\n" in capsys.readouterr().out
    assert Ledger(session).deals[1].scores[0] == 168


def test_writing_restores_the_scores_and_tells_open_phones(session):
    Score.objects.filter(points=186).update(points=168)

    call_command("recompute", write=True)

    session.refresh_from_db()
    assert Ledger(session).deals[1].scores == GARDE_SCORES
    assert session.revision == 5


def test_a_score_on_a_removed_deal_is_dropped(session, capsys):
    alice = session.participants.get(index=0)
    Score.objects.create(deal=Deal.objects.get(removed=True), participant=alice, points=5)

    call_command("recompute", write=True)

    assert "a removed deal: Alice has 5, should have no score" in capsys.readouterr().out
    assert not Score.objects.filter(deal__removed=True).exists()


def test_a_missing_score_is_put_back():
    session = sessions.start_session(GAMES["barbu"], NAMES)
    deals.add_deal(session, uuid4(), {"contract": "barbu", "king_of_hearts": 2})
    Score.objects.filter(points=-20).delete()

    call_command("recompute", write=True)

    assert Ledger(session).totals == [0, 0, -20, 0]


def test_a_deal_that_cannot_be_scored_keeps_its_scores(session, capsys):
    Deal.objects.filter(place=3).update(facts=GARDE | {"bouts": 9})

    with pytest.raises(CommandError, match="cannot be scored: 1"):
        call_command("recompute", write=True)

    assert "deal 2: cannot be scored (bouts" in capsys.readouterr().out
    assert Ledger(session).deals[1].scores == GARDE_SCORES


def test_a_change_made_since_the_session_was_read_is_no_difference(session):
    read_earlier = Session.objects.get()
    house_rules.change_rules(session, {"rounding": 5}, seen=session.revision)

    assert recompute(read_earlier, write=True) == []
    # The margin of 6 is rounded to 5: (25 + 5) × 2 from each defender, after the free scores.
    assert Ledger(session).totals == [30 + 180, -10 - 60, -10 - 60, -10 - 60]
