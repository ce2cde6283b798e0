import pytest
from django.test import Client

from games.models import Role
from tests.factories import SessionFactory, add_deal, sheet_url
from tests.reading import english_client, words_of

pytestmark = pytest.mark.django_db


@pytest.fixture
def session():
    session = SessionFactory()
    add_deal(session)
    return session


def settle(session, value, client=None):
    url = sheet_url(session, Role.VIEW) + "settle-up"
    return (client or english_client()).get(url, {"value": value})


@pytest.mark.parametrize(
    ("value", "amount"),
    [
        *((five, "€3.10") for five in ("0,05", ".05", "5 c", "5C", " 5 centimes ", "5 cts")),
        *((five, "€3.10") for five in ("0.05 €", "€0,05", "0€05", "0,05\u00a0euro", "0,05 EUR")),
        ("1€50", "€93.00"),
        ("½ c", "€0.31"),
        ("1/2 centime", "€0.31"),
        ("$1", "$62.00"),
        ("0.10 CHF", "CHF6.20"),
        ("1 000", "€62,000.00"),
    ],
)
def test_a_value_is_read_as_people_type_it(session, value, amount):
    assert f"Bruno pays Alice {amount} Chloé pays Alice {amount}" in words_of(
        settle(session, value)
    )


@pytest.mark.parametrize("value", ["five", "1€5", "5 c €", "1e3", "NaN", "\0", "9" * 5000, "€"])
def test_what_is_not_an_amount_is_refused(session, value):
    reply = settle(session, value)
    assert reply.status_code == 422
    assert "This is not an amount" in reply.text


@pytest.mark.parametrize("value", ["0", "−1", "1001"])
def test_an_amount_out_of_range_is_refused_and_kept(session, value):
    reply = settle(session, value)
    assert "more than 0, and at most 1000" in reply.text
    assert f'value="{value}"' in reply.text


def test_amounts_are_written_the_french_way(session):
    assert "Bruno doit à Alice 3,10 €" in words_of(settle(session, "5 c", Client()))


def test_without_a_value_the_page_only_asks(session):
    assert "pays" not in words_of(settle(session, ""))


def test_the_lowest_total_is_paid_against_the_mean():
    session = SessionFactory(game="barbu", rules={"lowest_wins": True})
    add_deal(session, {"manual": [10, 20, 20, 30]})
    words = words_of(settle(session, "1"))
    assert "a point David pays Alice €10.00 Player" in words
    assert "the table’s mean, 20." in words


def test_a_level_table_owes_nothing():
    assert "Nobody owes anything" in settle(SessionFactory(), "1").text
