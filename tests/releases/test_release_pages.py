"""Pages that a phone still has open from release 1.0, whose scripts and styles are not today's."""

from uuid import uuid4

import pytest

from tests.factories import GARDE, SessionFactory, run_url, sheet_url

pytestmark = pytest.mark.django_db

# With the address, or a page whose form is open (#new) would stay as it is.
RELOAD = '<meta http-equiv="refresh" content="0; url='
FROM_THE_RELEASE = {"HX-Request": "true"}
FROM_HTMX = FROM_THE_RELEASE | {"HX-Current-URL": "http://table.test/"}


def test_only_a_page_from_the_release_is_made_to_reload(client):
    session = SessionFactory()
    pages = [sheet_url(session) + page for page in ("", "leaderboard", "display", "share")]
    for url in (*pages, run_url(session.group)):
        assert f'{RELOAD}{url}"' in client.get(url, headers=FROM_THE_RELEASE).text
        assert RELOAD not in client.get(url, headers=FROM_HTMX).text
        assert RELOAD not in client.get(url).text


def test_its_waiting_deal_is_saved_before_it_reloads(client):
    session = SessionFactory()
    fields = {"id": uuid4(), "number": 1, "dealer": 0, "lineup": range(4), "waited": 1, **GARDE}

    reply = client.post(f"{sheet_url(session)}deals/new", fields, headers=FROM_THE_RELEASE)

    assert (reply.status_code, session.deals.count()) == (200, 1)
    assert f'{RELOAD}{sheet_url(session)}"' in reply.text
    assert 'id="toast"' in reply.text
