"""The total of a series, fair ranks at Barbu, and results in a message."""

import pytest

from games.ledger import Ledger
from games.models import Role, Session
from games.table.reads.summaries import summaries
from games.table.services import seats, sessions
from tests.factories import GARDE, NAMES, GroupFactory, SessionFactory, add_deal, sheet_url
from tests.reading import english_client, words_of

pytestmark = pytest.mark.django_db


def page(session, name="", role=Role.VIEW):
    return english_client().get(sheet_url(session, role) + name)


def series_on(session, name="leaderboard"):
    series = page(session, name).context["series"]
    return series and [(place.name, place.total) for place in series.places]


def rematch_won_by_bruno(first):
    add_deal(first)
    rematch = sessions.start_rematch(first)
    add_deal(rematch, GARDE | {"taker": 1})
    add_deal(rematch, GARDE | {"taker": 1})
    sessions.set_finished(rematch, True)
    return rematch


@pytest.mark.parametrize("name", ["", "leaderboard"])
def test_the_result_and_the_leaderboard_add_up_the_series(name):
    first = SessionFactory()
    rematch = rematch_won_by_bruno(first)
    expected = "The series: 2 sessions 1st Bruno +310 2nd Alice +62 3rd Chloé −186 3rd David −186"
    assert expected in words_of(page(rematch, name))
    assert series_on(first) is None


def test_in_a_club_only_rematches_make_a_series():
    club = GroupFactory()
    add_deal(SessionFactory(group=club))
    rematch = rematch_won_by_bruno(SessionFactory(group=club))
    assert series_on(rematch)[:2] == [("Bruno", 310), ("Alice", 62)]
    assert series_on(SessionFactory(group=club)) is None


def test_at_barbu_coming_once_and_losing_does_not_win_the_series():
    first = SessionFactory(game="barbu")
    add_deal(first, {"manual": [-150, -195, -205, -230]})
    second = SessionFactory(game="barbu", group=first.group, names=[*NAMES[:3], "Zoé"])
    add_deal(second, {"manual": [-150, -195, -205, -230]})
    expected = [("Alice", 90), ("Bruno", 0), ("Chloé", -20), ("David", -35), ("Zoé", -35)]
    assert series_on(second) == expected


@pytest.fixture
def barbu_with_a_latecomer():
    """Zoé takes David's seat for the last deal, and the king of hearts with it."""
    session = SessionFactory(game="barbu")
    for tricks in ([3, 3, 3, 4], [3, 3, 3, 4], [3, 3, 3, 4], [2, 4, 4, 3]):
        add_deal(session, {"contract": "no_tricks", "tricks": tricks})
    session.refresh_from_db()
    seats.arrive(session, "Zoé", 3, replacing=True, seen=session.revision)
    add_deal(session, {"contract": "barbu", "king_of_hearts": 3})
    sessions.set_finished(session, True)
    return Session.objects.get(pk=session.pk)


def test_nobody_wins_at_barbu_for_having_played_less(barbu_with_a_latecomer):
    session = barbu_with_a_latecomer
    # Zoé missed four deals with a mean of −6.5, and David one of −5.
    ranking = [(one.name, one.total, one.counted) for one in Ledger(session).ranking]
    assert ranking[0] == ("Alice", -22, -22)
    assert ranking[-2:] == [("David", -30, -35), ("Zoé", -20, -46)]
    assert summaries([session])[0].winners == ["Alice"]
    assert "5th Zoé counts as −46 −20" in words_of(page(session))


def test_nor_are_they_paid_for_it(barbu_with_a_latecomer):
    # The counted totals are −22, −26, −26, −35 and −46, with a mean of −31.
    assert "Zoé pays Alice" in words_of(page(barbu_with_a_latecomer, "settle-up?value=1"))


def test_the_results_as_text():
    session = SessionFactory(title="<Noël>")
    add_deal(session)
    reply = page(session, "recap")
    assert "<pre>&lt;Noël&gt;\n" in reply.text
    assert "\n1. Alice +186\n2. Bruno −62\n2. Chloé −62\n2. David −62</pre>" in reply.text


@pytest.mark.parametrize("name", ["", "leaderboard"])
def test_only_a_viewing_link_has_a_preview(name):
    session = SessionFactory()
    add_deal(session)
    assert 'og:description" content="1. Alice +186 · 2. Bruno −62' in page(session, name).text
    assert "og:" not in page(session, name, Role.SCORE).text


def test_a_screen_reader_hears_what_the_last_deal_was():
    session = SessionFactory()
    add_deal(session)
    announced = page(session).text.partition('id="announcer"')[2].partition("</p>")[0]
    assert "Last deal · Alice · Garde · made by 6. Alice +186." in announced
