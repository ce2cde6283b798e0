import pytest

from games.models import Role, Session
from games.table.services import sessions
from tests.factories import GARDE, GroupFactory, SessionFactory, add_deal, run_url, sheet_url
from tests.reading import english_client, words_of

pytestmark = pytest.mark.django_db


def read(session, role=Role.SCORE, **query):
    return words_of(english_client().get(sheet_url(session, role), query))


def test_rows_are_captioned_newest_first():
    session = SessionFactory()
    add_deal(session, note="Belle main")
    add_deal(session, {"passed": "petit_sec"})
    page = read(session)
    assert page.index("2 · Petit sec") < page.index("1 · Alice · Garde · made by 6 Belle main")
    assert "Deal 3 Chloé deals" in page


def test_a_viewing_link_gets_no_form():
    session = SessionFactory()
    assert "Who takes?" in read(session)
    assert "Who takes?" not in read(session, Role.VIEW)


def test_each_table_gets_its_own_form_in_its_own_language(client):
    first, second = SessionFactory(), SessionFactory(names=["Wanda", "Xavier", "Yann", "Zoé"])
    assert "Taker Alice" in read(first)
    assert "Taker Wanda" in read(second)
    assert "Preneur Wanda" in words_of(client.get(sheet_url(second)))


def test_the_sheet_says_when_the_rules_differ():
    assert "has house rules" in read(SessionFactory(rules={"misere": 10}))
    assert "has house rules" not in read(SessionFactory())


def test_equal_totals_share_the_win():
    session = SessionFactory()
    add_deal(session)
    add_deal(session, GARDE | {"taker": 1})
    english_client().post(f"{sheet_url(session)}finish")
    assert "Alice and Bruno share the win 1st Alice +124 1st Bruno +124 3rd Chloé" in read(session)


def test_the_winners_names_stay_text():
    session = SessionFactory(names=["<i>Ana", "Bo & Co", "Cy"])
    add_deal(session, {"passed": "petit_sec"})
    english_client().post(f"{sheet_url(session)}finish")
    page = english_client().get(sheet_url(session)).text
    assert ">&lt;i&gt;Ana, Bo &amp; Co and Cy share the win</h2>" in page


def test_an_agreed_number_of_rounds_ends_a_barbu():
    session = SessionFactory(game="barbu", rules={"rounds": 1})
    for seat in (0, 0, 1, 2):
        assert not session.finished_at
        add_deal(session, {"contract": "barbu", "king_of_hearts": seat})
    assert "David wins" in read(session)


def test_a_rematch_asked_twice_is_one_session_with_the_same_rules(client):
    session = SessionFactory(rules={"misere": 10})
    sessions.set_finished(session, True)
    addresses = {client.post(f"{sheet_url(session)}rematch").url for _ in range(2)}
    rematch = Session.objects.exclude(pk=session.pk).get()
    assert addresses == {sheet_url(rematch)}
    assert (rematch.rules, rematch.group) == (session.rules, session.group)


def test_the_poll_says_when_there_is_something_new(client):
    session = SessionFactory()
    address = f"{sheet_url(session, Role.VIEW)}poll?revision=0"
    assert client.get(address).status_code == 204
    add_deal(session)
    assert client.get(address).status_code == 200


def test_the_calculator_settles_from_its_address():
    query = {"contract": "garde_sans", "bouts": 2, "points": 45, "petit_au_bout": "defence"}
    page = words_of(english_client().get("/calculator", query))
    assert "Taker +228 Each defender −76" in page
    assert not Session.objects.exists()


def test_back_leads_to_the_club_only_for_a_browser_that_has_opened_it():
    club, browser = GroupFactory(), english_client()
    session = SessionFactory(group=club)
    address, back = sheet_url(session), f"/sessions/{session.uuid}/group"
    assert '<a class="tool" href="/"' in browser.get(address).text
    browser.get(run_url(club))
    assert f'<a class="tool" href="{back}"' in browser.get(address).text
    assert browser.get(back).url == run_url(club)


def test_the_french_is_that_of_the_card_table(client):
    address, french = sheet_url(SessionFactory(players=6)), {"accept-language": "fr"}
    sheet = words_of(client.get(address, headers=french))
    assert "Mort : Alice" in sheet
    assert "Prise Petite" in sheet
    assert "Nombre de donnes" in words_of(client.get(address + "details", headers=french))
