import subprocess
import sys

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from tests.clubs.statistics.club import bulk_group, player_page, visit
from tests.reading import rows_of


def query_counts(group):
    counts = {}
    for page in ("standings", "records", "evening", "poll", "player"):
        path = player_page(group, "Alice") if page == "player" else page
        with CaptureQueriesContext(connection) as queries:
            assert visit(group, path, season="all").status_code == 200
        counts[page] = len(queries)
    return counts


@pytest.mark.django_db
@pytest.mark.parametrize(
    ("game", "sessions"), [("tarot", 1000), ("barbu", 40), ("poker_joker", 40)]
)
def test_a_large_group_takes_no_more_queries(game, sessions):
    small, large = bulk_group(1, game_key=game), bulk_group(sessions, game_key=game)
    assert query_counts(large) == query_counts(small)
    first = rows_of(visit(large, "standings", season="all", sort="sessions"))[0]
    assert first.startswith(f"1 Alice {25 * sessions} deals {sessions} ")


def test_the_server_starts_without_pillow():
    script = (
        "import sys, django; django.setup(); import games.urls; print({'PIL'} & set(sys.modules))"
    )
    loaded = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert loaded.stdout == "set()\n"
