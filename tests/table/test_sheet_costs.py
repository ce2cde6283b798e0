"""What keeps the sheet quick, and that it always shows what is stored."""

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from games.links.services import links
from games.models import Deal, Player, Role, Score, Session
from games.quiet_polls import is_quiet_poll
from tests.clubs.statistics.club import SAMPLE_DEALS
from tests.factories import GARDE, GroupFactory, SessionFactory, add_deal, secret_of, sheet_url
from tests.reading import words

# A quiet poll tidies its connection, which would end a test's own transaction.
outside_a_transaction = pytest.mark.django_db(transaction=True)
pytestmark = pytest.mark.django_db


def sheet(client, session, language="en", role=Role.SCORE):
    return client.get(sheet_url(session, role), headers={"Accept-Language": language}).text


def rows(client, session, language="en"):
    return words(sheet(client, session, language).partition('id="rows"')[2].partition("</ol>")[0])


@outside_a_transaction
def test_a_poll_with_nothing_new_is_one_query(django_assert_num_queries):
    path = f"{sheet_url(SessionFactory())}poll"
    with django_assert_num_queries(1):
        assert is_quiet_poll(path, "revision=0")


@outside_a_transaction
def test_any_other_poll_is_left_to_the_views():
    group = GroupFactory()
    session = SessionFactory(group=group)
    path = f"{sheet_url(session)}poll"
    add_deal(session)
    assert not is_quiet_poll(path, "revision=0")
    assert is_quiet_poll(path, "revision=1")
    assert is_quiet_poll(f"/g/{secret_of(group, Role.VIEW_GROUP)}/poll", "revision=2")
    assert not is_quiet_poll(f"/g/{secret_of(session)}/poll", "revision=2")
    links.replace_link(links.live_link(session, Role.SCORE))
    assert not is_quiet_poll(path, "revision=1")


@pytest.mark.parametrize("game", SAMPLE_DEALS)
def test_more_deals_take_no_more_queries(client, game):
    counts = []
    for deals in (1, 27):
        session = SessionFactory(game=game)
        for _ in range(deals):
            add_deal(session, SAMPLE_DEALS[game][0])
        address = sheet_url(session)
        for _ in range(2):  # a visit is noted once the browser has sent its cookie back
            client.get(address)
        with CaptureQueriesContext(connection) as queries:
            assert client.get(address).status_code == 200
        counts.append(len(queries))
    assert counts[0] == counts[1]


def test_rows_follow_the_database_even_when_the_revision_does_not(client):
    session = SessionFactory()
    add_deal(session)
    assert "Alice · Garde · made by 6 Alice +186 Bruno −62" in rows(client, session)
    assert "faite de 6" in rows(client, session, "fr")

    Score.objects.filter(points=186).update(points=187)
    assert "Alice +187" in rows(client, session)
    Deal.objects.update(facts=GARDE | {"points": 48})
    assert "made by 7" in rows(client, session)
    Player.objects.filter(name="Alice").update(name="Alix")
    assert "Alix · Garde" in rows(client, session)
    Session.objects.update(seating=[1, 0, 2, 3])
    assert "Bruno −62 Alix +187" in rows(client, session)


def test_a_row_is_marked_once_a_later_deal_conflicts_with_it(client):
    session = SessionFactory(game="barbu")
    add_deal(session, SAMPLE_DEALS["barbu"][0])
    assert "to check" not in rows(client, session)
    add_deal(session, SAMPLE_DEALS["barbu"][0])
    assert rows(client, session).count("to check") == 2


def test_the_menu_follows_the_link_and_the_language(client):
    session = SessionFactory()
    assert "Session options" in sheet(client, session)
    assert "Session options" not in sheet(client, session, "fr")
    assert "Session options" not in sheet(client, session, role=Role.VIEW)
    assert secret_of(session) not in sheet(client, session, role=Role.VIEW)


def test_the_options_lead_to_the_group(client):
    session = SessionFactory()
    options, english = sheet_url(session) + "details", {"Accept-Language": "en"}
    assert "Keep in a group" in client.get(options, headers=english).text
    session.group.name = "Le mardi"
    session.group.save()
    assert "Le mardi" in client.get(options, headers=english).text
