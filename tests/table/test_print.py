import pytest

from games.models import Role
from games.table.services import deals
from tests.factories import GARDE, SessionFactory, add_deal, sheet_url
from tests.reading import english_client, words_of

pytestmark = pytest.mark.django_db


def printout(session):
    return english_client().get(sheet_url(session, Role.VIEW) + "print")


def test_deals_come_oldest_first_with_running_totals_and_notes():
    session = SessionFactory(players=5, playing=4)
    add_deal(session, note="<i>close</i>")
    deals.remove_deal(session, add_deal(session, note="mistake").id)
    add_deal(session, GARDE)
    words = words_of(printout(session))
    assert "Dealer: Alice <i>close</i> – 0 +186 +186 −62 −62 −62 −62 −62 −62 2 · Alice" in words
    assert "Dealer: Bruno +186 +186 – +186 −62 −124" in words
    assert words.endswith("Total +186 1st +186 1st −124 3rd −124 3rd −124 3rd")
    assert "mistake" not in words


def test_house_rules_are_stated():
    assert "House rules" in words_of(printout(SessionFactory(rules={"misere": 10})))
    assert "House rules" not in words_of(printout(SessionFactory()))


@pytest.mark.parametrize("page", ["print", "history"])
def test_a_bonus_says_whose_it_was_and_how_large(page):
    session = SessionFactory()
    add_deal(session, GARDE | {"petit_au_bout": "defence", "poignees": [{"size": "double"}]})
    words = words_of(english_client().get(sheet_url(session, Role.VIEW) + page))
    assert "defence’s petit au bout · double poignée" in words
