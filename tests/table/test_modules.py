import pytest
from django.contrib.staticfiles import finders

from games.table.modules import sheet_modules
from tests.factories import SessionFactory, sheet_url


@pytest.mark.django_db
def test_a_sheet_preloads_what_its_own_form_imports_at_any_depth(client):
    page = client.get(sheet_url(SessionFactory(game="barbu"))).text
    for name in ("games/barbu/deal.js", "table/session/turns.js", "table/sheet/editor.js"):
        assert f'<link rel="modulepreload" href="/static/js/{name}">' in page
    assert "games/tarot/" not in page


def test_modules_that_are_rarely_needed_are_left_for_later():
    assert "js/table/sheet/new-session.js" not in sheet_modules("tarot")


def test_every_file_that_is_fetched_early_exists(client):
    addresses = client.get("/sheet-files").json()["files"]
    assert "/static/js/games/poker_joker/scoring.js" in addresses
    assert all(finders.find(address.removeprefix("/static/")) for address in addresses)
