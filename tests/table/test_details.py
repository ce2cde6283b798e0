from datetime import date

import pytest

from games.models import Role
from tests.factories import SessionFactory, add_deal, sheet_url
from tests.reading import english_client, words_of

pytestmark = pytest.mark.django_db


@pytest.fixture
def session():
    return SessionFactory(played_on=date(2024, 3, 9))


def save(session, **data):
    form = {"seen": session.revision, "title": "", "played_on": "2024-03-09"} | data
    reply = english_client().post(sheet_url(session) + "details", form)
    session.refresh_from_db()
    return reply


def test_title_and_date_are_saved_told_and_undone(session):
    reply = save(session, title=" Chez  Mamie ", played_on="2023-12-24")
    assert reply.url == sheet_url(session) + "?undo=1"
    assert (session.title, session.played_on) == ("Chez Mamie", date(2023, 12, 24))
    client = english_client()
    words = words_of(client.get(sheet_url(session) + "history"))
    assert "Before No title Date: March 9, 2024 After Title: Chez Mamie" in words
    client.post(sheet_url(session) + "history/1/restore", {"seen": 1})
    session.refresh_from_db()
    assert (session.title, session.played_on) == ("", date(2024, 3, 9))


def test_saving_no_change_logs_nothing(session):
    assert save(session).url == sheet_url(session)
    assert session.revision == 0


@pytest.mark.parametrize(("unit", "end", "deals"), [("deals", 2, 2), ("rounds", 1, 4)])
def test_the_session_ends_as_agreed_and_goes_on_when_extended(session, unit, end, deals):
    save(session, end_unit=unit, end=end)
    for _ in range(deals):
        assert not session.finished_at
        add_deal(session)
    assert session.finished_at
    save(session, end_unit=unit, end=end + 1)
    assert not session.finished_at


@pytest.mark.parametrize(
    ("data", "message"),
    [
        ({"played_on": "2024-02-30"}, "Give a whole date"),
        ({"played_on": "0024-03-09"}, "between 1900 and 2999"),
        ({"end_unit": "deals", "end": ""}, "This is missing"),
        ({"end_unit": "deals", "end": "0"}, "between 1 and 2000"),
        ({"end_unit": "rounds", "end": "501"}, "between 1 and 500"),
        ({"end_unit": "deals", "end": "2,5"}, "whole number"),
        ({"end_unit": "deals", "end": "4"}, "give 5 or more"),
        ({"end_unit": "rounds", "end": "1"}, "give 2 or more"),
    ],
)
def test_a_refusal_says_why_and_keeps_what_was_typed(session, data, message):
    for _ in range(5):
        add_deal(session)
    reply = save(session, title="Noël", **data)
    assert (reply.status_code, session.title) == (422, "")
    assert message in words_of(reply)
    assert 'value="Noël"' in reply.text


def test_a_stale_page_shows_what_the_other_saved_even_after_a_typo(session):
    save(session, title="Theirs")
    assert 'name="seen" value="0"' in save(session, title="Mine", played_on="", seen=0).text
    reply = save(session, title="Mine", seen=0)
    assert (reply.status_code, session.title) == (409, "Theirs")
    assert "Title: Theirs" in reply.text
    assert 'value="Mine"' in reply.text


def test_barbu_points_to_its_house_rules():
    reply = english_client().get(sheet_url(SessionFactory(game="barbu")) + "details")
    assert "after 28 deals" in reply.text
    assert "end_unit" not in reply.text


def test_a_viewing_link_is_refused(client, session):
    assert client.post(sheet_url(session, Role.VIEW) + "details").status_code == 403


def test_the_session_ends_with_the_deal_that_brings_someone_to_the_score(session):
    save(session, end_unit="score", end="372")
    assert 'value="372"' in english_client().get(sheet_url(session) + "details").text
    add_deal(session)
    assert not session.finished_at
    add_deal(session)  # twice 186
    assert session.finished_at
    assert "already reached 300" in save(session, end_unit="score", end="300").text
    assert "Everyone starts at 0" in save(session, end_unit="score", end="0").text
    save(session, end_unit="score", end="500")
    assert not session.finished_at


def test_a_number_left_in_the_hidden_field_is_ignored(session):
    assert save(session, title="Noël", end_unit="", end="many").status_code == 302
    assert (session.end_deals, session.end_rounds, session.end_score) == (None, None, None)
