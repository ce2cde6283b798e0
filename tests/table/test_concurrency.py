"""Twenty requests at one instant, each on its own connection to SQLite or PostgreSQL."""

from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from threading import Barrier
from uuid import uuid4

import pytest
from django.db import connection

from games.clubs.services import new_table
from games.clubs.services.settings import create_group
from games.ledger import Ledger
from games.links.services import links
from games.links.services.creation import create_once
from games.models import Group, Role, Session
from games.rules import GAMES
from games.table.services import sessions
from tests.api import api_url, call
from tests.factories import GARDE, NAMES, add_deal

pytestmark = pytest.mark.django_db(transaction=True)

PHONES = 20


def at_once(action):
    start = Barrier(PHONES)

    def run(phone):
        start.wait()
        try:
            return action(phone)
        finally:
            connection.close()

    with ThreadPoolExecutor(PHONES) as pool:
        return list(pool.map(run, range(PHONES)))


def statuses(method, url, body_of):
    return Counter(at_once(lambda phone: call(method, url, body_of(phone)).status_code))


@pytest.fixture
def url(session):
    return f"{api_url(session)}/deals"


def test_twenty_posts_of_one_deal_store_one(session, url):
    body = {"id": str(uuid4()), "deal": GARDE, "number": 1}
    assert statuses("POST", url, lambda _: body) == {201: 1, 200: 19}
    assert Ledger(session).totals == [186, -62, -62, -62]


def test_twenty_different_deals_store_twenty(session, url):
    assert statuses("POST", url, lambda _: {"id": str(uuid4()), "deal": GARDE}) == {201: 20}
    session.refresh_from_db()
    ledger = Ledger(session)
    assert [stored.dealer for stored in ledger.deals] == [0, 1, 2, 3] * 5
    assert (session.revision, ledger.totals) == (20, [20 * 186, *[20 * -62] * 3])


def test_twenty_entries_of_the_same_hand_store_one(session, url):
    counts = statuses("POST", url, lambda _: {"id": str(uuid4()), "deal": GARDE, "number": 1})
    assert (counts, session.deals.count()) == ({201: 1, 409: 19}, 1)


def test_of_twenty_corrections_to_one_version_one_is_kept(session, url):
    deal_url = f"{url}/{add_deal(session).id}"
    counts = statuses("PUT", deal_url, lambda n: {"deal": GARDE, "version": 1, "note": str(n)})
    assert (counts, session.deals.get().version) == ({200: 1, 409: 19}, 2)


def test_twenty_rematches_are_one(session):
    rematches = at_once(lambda _: sessions.start_rematch(Session.objects.get(pk=session.pk)))
    assert (len(set(rematches)), Session.objects.count()) == (1, 2)


def test_twenty_replacements_of_a_link_are_one(session):
    link = links.live_link(session, Role.SCORE)
    successors = at_once(lambda _: links.replace_link(link))
    assert set(successors) == {None, links.live_link(session, Role.SCORE)}


def test_the_creation_rate_holds_in_a_burst(settings):
    settings.CREATE_RATE = "3/h"
    body = {"game": "tarot", "players": NAMES[:4]}
    assert statuses("POST", "/api/v1/sessions", lambda _: body) == {201: 3, 429: 17}


def test_twenty_taps_make_one_group_and_start_one_table():
    def create(key, make):
        return set(at_once(lambda phone: create_once("127.0.0.1", key, make).link))

    (link,) = create(("group",), lambda: create_group("Le club"))
    (started,) = create(
        ("table",), lambda: new_table.start_table(Group.objects.get(), GAMES["tarot"], NAMES[:4], 4)
    )
    assert started.session == link.group.sessions.get()
