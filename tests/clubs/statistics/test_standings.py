"""Ratings are worked by hand from Weng and Lin's Bradley-Terry update, between newcomers.

With σ² = (25/3)² + (25/300)² and c² = 2σ² + 2(25/6)², each opponent beaten adds σ²/2c = 2.6354
to μ = 25, each one who wins takes as much away, and each takes 6.325% off σ². The rating is
1000 + 20(μ − 3σ): at four players σ becomes 7.5016, which gives 1208, 1103, 997 and 892.
"""

from datetime import date, timedelta

import pytest
from django.utils import timezone

from games.clubs.statistics.ratings import rating_histories
from games.clubs.statistics.results import Finish, Result
from games.models import Group
from games.table.services import deals
from games.table.services.deletion import delete_session
from tests.clubs.statistics.club import DAY, FALLEN, play, visit
from tests.factories import GARDE, GroupFactory, add_deal, view_url
from tests.reading import rows_of, words_of

pytestmark = pytest.mark.django_db

LOWEST_WINS = {"game": "barbu", "rules": {"lowest_wins": True}}


def table(group, **query):
    """Rank, name, deals, sessions, wins, total, average and rating."""
    return rows_of(visit(group, "standings", **{"sort": "rating"} | query))


def test_ranks_by_rating(group):
    play(group, [30, -10, 10, -30], [5, 0, 0, -5])
    assert table(group) == [
        "1 Alice 2 deals 1 1 +35 +17.5 1208",
        "2 Chloé 2 deals 1 0 +10 +5.0 1103",
        "3 Bruno 2 deals 1 0 −10 −5.0 997",
        "4 David 2 deals 1 0 −35 −17.5 892",
    ]


def test_joint_winners_both_win_and_stay_above_the_third(group):
    play(group, [20, 20, -10, -30])
    assert table(group) == [
        "1 Alice 1 deal 1 1 +20 +20.0 1155",
        "1 Bruno 1 deal 1 1 +20 +20.0 1155",
        "3 Chloé 1 deal 1 0 −10 −10.0 997",
        "4 David 1 deal 1 0 −30 −30.0 892",
    ]


def test_a_crowded_session_weighs_as_much_as_four_opponents():
    finishes = [Finish(player, -player, 1, -player, player) for player in range(1, 25)]
    histories = rating_histories([Result(None, "tarot", DAY, True, False, finishes)])
    # μ = 25 ± 4 × 2.6354, and σ = 8.3337 × √(1 − 4 × 0.06325) = 7.2028.
    assert (histories[1][1], histories[24][1]) == (1279, 857)


def test_sessions_are_rated_in_the_order_of_their_dates(group):
    play(group, [40, 30], game="poker_joker", played_on=DAY + timedelta(days=1))
    play(group, [30, 40], game="poker_joker")
    # With a win each, the later one was against the favourite, and so earns more.
    assert [row.split()[:2] for row in table(group)] == [["1", "Alice"], ["2", "Bruno"]]


def test_the_lowest_total_wins_where_the_rules_say_so(group):
    play(group, [20, 0, 6, 12], **LOWEST_WINS)
    assert table(group, sort="total")[0] == "1 Bruno 1 deal 1 1 −10 0.0 1208"  # the mean is 10
    assert table(group, sort="average")[-1] == "4 Alice 1 deal 1 0 +10 +20.0 892"


def test_among_other_sessions_lowest_wins_points_are_reversed(group):
    play(group, [20, 0, 6, 12], **LOWEST_WINS)
    play(group, [-10, -2, -6, -8], game="barbu")
    # Alice is 10 worse than the first mean, and 4 worse than the second.
    assert table(group, sort="total")[-1].startswith("4 Alice 2 deals 2 0 −14 −15.0")
    assert "sign reversed" in words_of(visit(group, "standings"))


@pytest.mark.parametrize(
    ("days_ago", "row"),
    [
        (0, "– Alice 1 deal 1 0 +186 +186.0 –"),
        (1, "– Alice 1 deal 1 0 +186 +186.0 –"),
        (2, "1 Alice 1 deal 1 1 +186 +186.0 1208"),
    ],
)
def test_an_unfinished_session_is_ranked_after_two_days(group, days_ago, row):
    play(group, GARDE, finished=False, played_on=timezone.localdate() - timedelta(days=days_ago))
    assert table(group)[0] == row


def test_passed_deals_and_penalties_are_not_deals_played(group):
    play(group, GARDE, {"passed": "all_passed"}, [-30, 10, 10, 10])
    play(group, {"passed": "petit_sec"})
    play(group)
    assert table(group)[0] == "1 Alice 1 deal 1 1 +156 +186.0 1208"


def test_someone_who_sat_out_is_not_in_the_table(group):
    play(group, GARDE, players=5, playing=4)
    assert [row.split()[1] for row in table(group)] == ["Bruno", "Chloé", "David", "Émile"]


def test_a_correction_a_removal_and_a_deletion_flow_in(group):
    session = play(group, finished=False)
    first, second = add_deal(session), add_deal(session)
    assert table(group)[0] == "1 Alice 2 deals 1 1 +372 +186.0 1208"
    deals.remove_deal(session, second.id)
    deals.correct_deal(session, first.id, FALLEN)
    assert table(group)[-1] == "4 Alice 1 deal 1 0 −174 −174.0 892"
    delete_session(session)
    assert table(group) == []


@pytest.mark.parametrize(
    ("sort", "first"),
    [("sessions", "Bruno"), ("wins", "Bruno"), ("total", "Chloé"), ("average", "Alice")],
)
def test_sorts(group, sort, first):
    play(group, [60, 0], names=["Alice", "Bruno"], game="poker_joker")
    for _ in range(2):
        play(group, [20, 19], [20, 19], names=["Bruno", "Chloé"], game="poker_joker")
    play(group, [30, 35], names=["Bruno", "Chloé"], game="poker_joker")
    assert table(group, sort=sort)[0].split()[1] == first


@pytest.mark.parametrize(
    ("month", "query", "total"),
    [
        (9, {}, "+1100"),
        (9, {"season": "2023"}, "+10"),
        (9, {"season": "2022"}, "+1"),
        (9, {"season": "all"}, "+1111"),
        (9, {"season": "soon", "game": "belote"}, "+1100"),
        (1, {}, "+1000"),
        (1, {"season": "2024"}, "+110"),
        (9, {"from": "31 août 2024", "to": "1/9/24"}, "+110"),
        (9, {"from": "", "to": "2024-08-31"}, "+11"),
        (9, {"from": "1.9.2024", "to": " "}, "+1100"),
    ],
)
def test_periods(group, month, query, total):
    Group.objects.update(season_month=month)
    days = [date(2023, 8, 31), date(2024, 8, 31), date(2024, 9, 1), date(2025, 8, 31)]
    for power, day in enumerate(days):
        play(group, [10**power, 0, 0, 0], played_on=day)
    assert table(group, **query)[0].split()[6] == total


@pytest.mark.parametrize("day", [date.min, date.max])
def test_seasons_at_the_ends_of_the_calendar(group, day):
    play(group, GARDE)
    group.sessions.update(played_on=day)  # the first release stored any date
    assert len(table(group)) == len(rows_of(visit(group, "standings"))) == 4


@pytest.mark.parametrize("month", [1, 9])
@pytest.mark.parametrize("season", ["0", "9999"])
def test_a_season_at_an_end_of_the_calendar_is_empty(group, month, season):
    play(group, GARDE)
    Group.objects.update(season_month=month)
    page = visit(group, "standings", season=season)
    assert (page.status_code, rows_of(page)) == (200, [])


def test_games_and_groups_are_kept_apart(group):
    play(group, GARDE)
    play(group, [40, 30], game="poker_joker")
    play(GroupFactory(), [70, 0], game="poker_joker")
    # Between two newcomers σ becomes 8.0659.
    assert table(group, game="poker_joker") == [
        "1 Alice 1 deal 1 1 +40 +40.0 1069",
        "2 Bruno 1 deal 1 0 +30 +30.0 963",
    ]


@pytest.mark.parametrize(
    ("first", "message"),
    [("31/2/2024", "no such date"), ("hier", "Type the day"), ("2/1/2025", "before the first")],
)
def test_a_bad_date_is_explained_and_kept(group, first, message):
    play(group, GARDE)
    response = visit(group, "standings", **{"from": first, "to": "1 janv. 2025"})
    assert response.status_code == 422
    assert message in words_of(response)
    assert f'value="{first}"' in response.text
    assert 'value="1 janv. 2025"' in response.text


def test_in_french(group):
    play(group, GARDE)
    response = visit(group, "standings", "fr", sort="rating")
    assert rows_of(response)[0] == "1 Alice 1 donne 1 1 +186 +186,0 1208"
    assert "Saison 2024–2025" in words_of(response)


@pytest.mark.parametrize("page", ["standings", "records", "evening"])
def test_names_stay_text(group, page):
    play(group, GARDE, names=["<i>Alice", "Bruno", "Chloé", "David"])
    html = visit(group, page).text
    assert "&lt;i&gt;Alice" in html
    assert "<i>" not in html


@pytest.mark.parametrize(
    ("page", "said"), [("standings", "first deal"), ("records", "No "), ("evening", "No ")]
)
def test_an_empty_group_and_the_wrong_method(client, group, page, said):
    assert said in words_of(visit(group, page))
    assert client.post(view_url(group, page)).status_code == 405
