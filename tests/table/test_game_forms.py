"""Each game's form and its part of the sheet, as the server draws them."""

import re
import uuid

import pytest

from games.ledger import Ledger
from games.table.services import sessions
from tests.factories import GARDE, SessionFactory, add_deal, sheet_url
from tests.reading import english_client, words_of

pytestmark = pytest.mark.django_db

KING = {"contract": "barbu", "king_of_hearts": 1}


def get(session, page="", **query):
    return english_client().get(sheet_url(session) + page, query)


def control(response, name, value):
    return re.search(rf'<\w+ [^>]*name="{name}" value="{value}"[^>]*>', response.text)[0]


def test_the_dock_asks_who_takes_among_those_who_play():
    session = SessionFactory(players=6)
    sheet = get(session)
    assert "Who takes?" in words_of(sheet)
    assert "hidden" in control(sheet, "taker", 0)
    assert "hidden" not in control(sheet, "taker", 1)
    assert "checked" in control(get(session, "deals/new", taker=1), "taker", 1)


@pytest.mark.parametrize(
    ("chelem", "taker_scores"),
    [
        ({"chelem": "announced_made"}, 1680),  # ((25 + 55) × 2 + 400) × 3
        ({"chelem": "made"}, 1080),
        ({"chelem": "announced_failed"}, None),
    ],
)
def test_a_chelems_points_are_not_saved_as_a_failure_without_a_warning(chelem, taker_scores):
    session = SessionFactory()
    fields = {"id": uuid.uuid4(), "dealer": 0, "lineup": [0, 1, 2, 3], **GARDE, **chelem}
    reply = english_client().post(
        sheet_url(session) + "deals/new", fields | {"bouts": 3, "points": 91}
    )
    saved = [deal.scores[0] for deal in Ledger(session).deals]
    if taker_scores:
        assert saved == [taker_scores]
    else:
        assert (reply.status_code, saved) == (422, [])
        assert "These are a chelem’s points" in words_of(reply)


def test_a_correction_shows_a_lone_taker_as_alone():
    session = SessionFactory(players=5)
    form = get(session, f"deals/{add_deal(session).id}/correct")
    assert "checked" in control(form, "partner", "alone")
    assert "checked" not in control(form, "partner", 0)


def test_a_played_contract_is_offered_only_in_a_correction():
    session = SessionFactory(game="barbu")
    for _ in range(4):
        add_deal(session, KING)
    assert "disabled" in control(get(session, "deals/new"), "contract", "barbu")
    assert "disabled" not in control(get(session, "deals/new"), "contract", "salade")

    later = add_deal(session, {"contract": "no_queens", "queens": [4, 0, 0, 0]})
    assert "disabled" not in control(get(session, f"deals/{later.id}/correct"), "contract", "barbu")


def test_the_result_says_that_a_contract_was_chosen_twice():
    session = SessionFactory(game="barbu")
    for _ in range(5):
        add_deal(session, KING)
    sessions.set_finished(session, True)
    assert "Alice chose “The Barbu” more than once, in deals 1, 5." in words_of(get(session))


def test_a_compulsory_double_is_said_before_the_cards_are_played():
    session = SessionFactory(game="barbu", rules={"doubling": True, "rounds": 3})
    add_deal(session, KING | {"doubles": [[1, 0]]})
    for _ in range(3):
        add_deal(session, KING)
    assert "Alice chooses Compulsory double: Chloé, David" in words_of(get(session))


def test_a_poker_joker_error_names_the_player():
    session = SessionFactory(game="poker_joker")
    fields = {"id": uuid.uuid4(), "dealer": 0, "lineup": [0, 1], "full_0": 1, "counted_1": 1}
    words = words_of(english_client().post(sheet_url(session) + "deals/new", fields))
    assert "Bruno: Type how many there are of each combination" in words


def test_without_javascript_barbu_offers_legal_doubles_and_marks_those_that_are_compulsory():
    session = SessionFactory(game="barbu", rules={"doubling": True, "rounds": 1})
    domino, tricks = (get(session, "deals/new", contract=key) for key in ("domino", "no_tricks"))
    assert "disabled" in control(domino, "doubles.1", 2)
    assert "disabled" not in control(domino, "doubles.1", 0)
    assert "disabled" not in control(tricks, "doubles.1", 2)
    assert "Bruno doubles Alice compulsory Chloé David" in words_of(tricks)
    assert "Alice redoubles Bruno Chloé David" in words_of(tricks)
