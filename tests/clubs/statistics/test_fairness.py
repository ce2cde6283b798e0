"""Playing less gains nothing at Barbu, and an evening's total is not a deal."""

from datetime import timedelta
from uuid import uuid4

import pytest

from games.clubs.statistics.ratings import latest, rating_histories
from games.clubs.statistics.results import Finish, Result
from games.models import Session
from tests.clubs.statistics.club import DAY, play, visit
from tests.factories import GARDE, NAMES, GroupFactory, add_deal
from tests.reading import rows_of, words_of

pytestmark = pytest.mark.django_db

GUEST = [*NAMES[:3], "Zoé"]


@pytest.mark.parametrize(("page", "days_apart"), [("standings", 7), ("evening", 0)])
def test_at_barbu_someone_who_comes_once_and_is_last_does_not_lead(page, days_apart):
    group = GroupFactory()
    for week, names in enumerate([NAMES[:4], NAMES[:4], GUEST]):
        day = DAY + timedelta(days_apart * week)
        play(group, [-150, -180, -200, -250], game="barbu", names=names, played_on=day)
    # The mean is −195, so each session gives +45, +15, −5 and −55.
    rows = [row.split() for row in rows_of(visit(group, page))]
    assert [(row[1], row[4]) for row in rows] == [
        ("Alice", "+135"),
        ("Bruno", "+45"),
        ("Chloé", "−15"),
        ("Zoé", "−55"),
        ("David", "−110"),
    ]


@pytest.mark.parametrize("lines", ["evenings", "rounds", ""])
def test_a_total_counts_in_the_standings_but_in_no_average(lines):
    group = GroupFactory()
    play(group, [1016, -16, -400, -600], lines=lines)
    play(group, GARDE)
    first = rows_of(visit(group, "standings", sort="total"))[0]
    assert first.startswith("1 Alice 1 deal 2 2 +1202 +186.0")
    assert "1016" not in words_of(visit(group, "records")).partition("Over whole sessions")[0]


@pytest.mark.parametrize("lines", ["deals", "evenings"])
def test_a_real_deal_on_an_imported_sheet_drops_nobody(lines):
    group = GroupFactory()
    session = play(group, [40, 30, 20, 10, -100], names=NAMES[:5], lines=lines, finished=False)
    Session.objects.update(playing=4)
    session.refresh_from_db()
    add_deal(session, GARDE)
    assert len(rows_of(visit(group, "standings"))) == 5


def test_ratings_follow_the_ranks_of_a_large_hall():
    ranks = [1, 2, 2, *range(4, 41)]
    finishes = [Finish(player, 0, 0, 0, rank) for player, rank in enumerate(ranks)]
    histories = rating_histories([Result(uuid4(), "tarot", DAY, True, False, finishes)])
    ratings = [latest(histories[player]) for player in range(40)]
    assert ratings == sorted(ratings, reverse=True)
    assert ratings[1] == ratings[2]
    assert len(set(ratings)) == 39
