import pytest

from games.models import Role
from games.table.services import sessions
from tests.factories import SessionFactory, add_deal, secret_of, sheet_url
from tests.reading import english_client, words_of

pytestmark = pytest.mark.django_db


def display(session):
    return english_client().get(sheet_url(session, Role.VIEW) + "display")


def test_it_shows_totals_dealer_and_the_last_deal():
    session = SessionFactory()
    add_deal(session)
    add_deal(session)
    words = words_of(display(session))
    assert "1 Alice Last deal +186 Total +372" in words
    assert "2 Chloé Dealer Last deal −62 Total −124" in words
    assert words.endswith("Last deal Alice · Garde · made by 6")


def test_it_names_those_who_sit_out():
    words = words_of(display(SessionFactory(players=7)))
    assert "Alice Dealer" in words
    assert "Gaspard sits out" in words


def test_a_finished_session_shows_the_winner_and_offers_the_rematch_in_the_same_role():
    session = SessionFactory()
    add_deal(session)
    sessions.set_finished(session, True)
    rematch = sessions.start_rematch(session)
    reply = display(session)
    assert "Alice Wins" in words_of(reply)
    assert "Dealer" not in words_of(reply)
    assert sheet_url(rematch, Role.VIEW) + "display" in reply.text
    assert secret_of(rematch) not in reply.text


@pytest.mark.parametrize("page", ["display", "print"])
@pytest.mark.parametrize("role", [Role.SCORE, Role.EDIT])
def test_a_page_for_showing_moves_to_the_viewing_link_and_back_leads_to_ones_own(page, role):
    session, client = SessionFactory(), english_client()
    client.get(sheet_url(session, role))
    reply = client.get(sheet_url(session, role) + page, follow=True)
    assert reply.redirect_chain == [(sheet_url(session, Role.VIEW) + page, 302)]
    assert secret_of(session, role) not in reply.text
    back = reply.context["back_url"]
    assert client.get(back).url == sheet_url(session, role)
    assert english_client().get(back).url == "/"
