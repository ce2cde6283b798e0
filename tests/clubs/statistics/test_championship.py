"""A season of three evenings, ranked in each way that a group can choose.

        3 Oct   10 Oct        7 Nov      By place
Alice     +90   −60 and −40    +300      4  1  4
Bruno     +30   +100 and −20   −100      3  5  2
Chloé     −20   −10            −150      2  3  1
David    −100   −30             −50      1  2  3
Émile           +60                         4
"""

from datetime import date, timedelta
from uuid import uuid4

import pytest
from django.http import HttpResponse
from django.utils import timezone

from games.clubs.services.settings import change_settings, set_ranking
from games.clubs.statistics import season
from games.models import Entrant
from games.players.services import roster
from games.tournaments.services import entrants
from games.tournaments.services.deletion import delete_tournament
from tests.clubs.statistics.club import DAY, play, play_tournament, player_page, visit
from tests.factories import GARDE, run_url
from tests.reading import rows_of, words_of

pytestmark = [pytest.mark.django_db, pytest.mark.usefixtures("in_english")]

SECOND, THIRD = date(2024, 10, 10), date(2024, 11, 7)


@pytest.fixture
def club(group):
    play(group, [90, 30, -20, -100])
    play(group, [-60, 100, -10, -30], played_on=SECOND)
    play(group, [-40, -20, 60], played_on=SECOND, names=["Alice", "Bruno", "Émile"])
    play(group, [300, -100, -150, -50], played_on=THIRD)
    return group


def ranking(group, **query):
    rows = visit(group, "standings", **query).context["season"].table.rows
    return ", ".join(f"{row.rank or '-'} {row.name} {row.total}" for row in rows)


def printed(group):
    """The printout's rows, with a struck result in brackets."""
    page = visit(group, "standings/print").text.replace("<s>", "[").replace("</s>", "]")
    return [row.replace(" (does not count)", "") for row in rows_of(HttpResponse(page))]


@pytest.mark.parametrize(
    ("choices", "expected"),
    [
        ({}, "1 Alice 290, 2 Émile 60, 3 Bruno 10, 4 Chloé -180, 4 David -180"),
        ({"worth": "places"}, "1 Bruno 10, 2 Alice 9, 3 Chloé 6, 3 David 6, 5 Émile 4"),
        ({"best": 2}, "1 Alice 390, 2 Bruno 110, 3 Émile 60, 4 Chloé -30, 5 David -80"),
        ({"best": 15}, "1 Alice 290, 2 Émile 60, 3 Bruno 10, 4 Chloé -180, 4 David -180"),
        ({"attendance": 50}, "1 Alice 440, 2 Bruno 160, 3 Émile 110, 4 Chloé -30, 4 David -30"),
        ({"least_evenings": 3}, "1 Alice 290, 2 Bruno 10, 3 Chloé -180, 3 David -180, - Émile 60"),
        (
            {"worth": "places", "best": 2, "attendance": 1, "least_evenings": 2},
            "1 Alice 11, 1 Bruno 11, 3 Chloé 8, 3 David 8, - Émile 5",
        ),
    ],
)
def test_the_standings_open_on_the_groups_choice(client, club, choices, expected):
    reply = client.post(run_url(club, "championship"), {"worth": "total", **choices})
    assert reply.url == run_url(club, "standings")
    assert ranking(club) == expected


def test_a_first_evening_is_ranked_by_total_while_it_is_played(group):
    play(group, GARDE, finished=False, played_on=timezone.localdate())
    assert ranking(group) == "1 Alice 186, 2 Bruno -62, 2 Chloé -62, 2 David -62"
    assert "may still change" in words_of(visit(group, "standings"))


def test_a_row_has_one_total_and_the_latest_evening_first(group):
    play(group, [90, 30, -20, -100])
    assert rows_of(visit(group, "standings"))[0] == "1 Alice 1 evening +90"
    play(group, [-60, 100, -10, -30], played_on=THIRD)
    assert rows_of(visit(group, "standings"))[0] == "1 Bruno 2 evenings +130 +100 +30"


def test_a_long_name_is_given_whole(group):
    play(group, [10, -4, -6], names=["Françoise de La Tour", "Françoise Dupont", "Inès"])
    assert rows_of(visit(group, "standings"))[0].startswith("1 Françoise de La Tour 1 evening")
    assert "Winner: Françoise de La Tour +10" in words_of(visit(group, ""))


def test_dropped_results_are_struck_out(club):
    set_ranking(club, {"best": 2})
    assert printed(club) == [
        "1 Alice 3 evenings +90 [−100] +300 +390",
        "2 Bruno 3 evenings +30 +80 [−100] +110",
        "3 Émile 1 evening +60 +60",
        "4 Chloé 3 evenings −20 −10 [−150] −30",
        "5 David 3 evenings [−100] −30 −50 −80",
    ]
    page = visit(club, "standings")
    assert page.text.count("<s>") == 4
    assert "best 2 evenings" in words_of(page)


def test_those_who_tie_in_an_evening_share_the_higher_place(group):
    set_ranking(group, {"worth": "places"})
    play(group, [50, 50, -20, -80])
    assert ranking(group) == "1 Alice 4, 1 Bruno 4, 3 Chloé 2, 4 David 1"


def test_where_the_lowest_total_wins_the_highest_is_dropped_and_attending_still_helps(group):
    set_ranking(group, {"best": 1, "attendance": 5})
    for day, scores in ((DAY, [10, 20, 30, 40]), (SECOND, [70, 15, 5, 45])):
        play(group, scores, game="barbu", rules={"lowest_wins": True}, played_on=day)
    # From the means, 25 and 34, the best evenings are −15, −19, −29 and +11.
    assert ranking(group) == "1 Chloé -39, 2 Bruno -29, 3 Alice -25, 4 David 1"
    set_ranking(group, {"worth": "places"})  # 4 + 1, 3 + 3, 2 + 4 and 1 + 2
    assert ranking(group) == "1 Bruno 6, 1 Chloé 6, 3 Alice 5, 4 David 3"


def test_a_month_is_ranked_alone_and_asks_for_no_least_number_of_evenings(club):
    set_ranking(club, {"least_evenings": 3})
    assert "month=2024-11" in visit(club, "standings").text
    october = "1 Bruno 110, 2 Émile 60, 3 Alice -10, 4 Chloé -30, 5 David -130"
    assert ranking(club, month="2024-10") == october


def test_the_best_evenings_are_chosen_within_each_season(club):
    change_settings(club, club.name, 11)
    set_ranking(club, {"best": 1})
    play(club, [400, -200, -100, -100], played_on=date(2024, 10, 31))
    play(club, [10, 0, -4, -6], played_on=date(2024, 11, 1))
    assert ranking(club) == "1 Alice 300, 2 Bruno 0, 3 Chloé -4, 4 David -6"
    assert ranking(club, season="2023").startswith("1 Alice 400, 2 Bruno 80, 3 Émile 60")


def test_a_session_dated_years_ahead_does_not_hide_this_season(club):
    play(club, GARDE, played_on=timezone.localdate() + timedelta(days=800))
    assert ranking(club).startswith("1 Alice 290")


def test_two_names_merged_have_one_row_and_one_place_in_an_evening(club):
    set_ranking(club, {"worth": "places"})
    roster.merge_players(club.players.get(name="Émile"), club.players.get(name="David"))
    # On 10 October David now has −30 + 60, and is second of four: Bruno 4, David 3, Chloé 2.
    assert ranking(club) == "1 Alice 9, 1 Bruno 9, 3 David 7, 4 Chloé 5"


def test_a_retired_player_keeps_their_rank(club):
    roster.set_retired(club.players.get(name="Alice"), True)
    assert ranking(club).startswith("1 Alice 290")


class TestWithATournament:
    """Six players at two tables of three, for one round on paper slips."""

    TOTALS = {"Alice": 100, "Bruno": -40, "Chloé": -60, "David": 20, "Émile": 10, "Fanny": -30}

    @pytest.fixture
    def cup(self, group):
        return play_tournament(group, self.TOTALS)

    def test_it_is_one_evening_beside_the_sessions_of_its_date(self, group, cup):
        play(group, GARDE)
        assert printed(group)[0] == "1 Alice 2 evenings +186 +100 +286"

    def test_its_penalties_count(self, group, cup):
        entrants.give_penalty(cup, uuid4(), 0, 100, "Late")
        assert ranking(group).startswith("1 David 20, 2 Émile 10, 3 Alice 0, 4 Fanny -30")

    def test_whoever_abandons_has_the_last_place(self, group, cup):
        set_ranking(group, {"worth": "places"})
        entrants.set_status(cup, 0, Entrant.Status.ABANDONED)
        assert ranking(group) == "1 David 6, 2 Émile 5, 3 Fanny 4, 4 Bruno 3, 5 Chloé 2, 6 Alice 1"

    def test_a_slip_is_in_the_total_but_is_no_deal(self, group, cup):
        figures = rows_of(visit(group, "standings", sort="total"))
        assert figures[0].startswith("1 Alice 1 1 +100 – ")
        play(group, GARDE)
        figures = rows_of(visit(group, "standings", sort="total"))
        assert figures[0].startswith("1 Alice 1 deal 2 2 +286 +186.0 ")
        records = words_of(visit(group, "records"))
        assert "Best tournament Alice" in records

    def test_a_slip_is_no_record_of_one_deal(self, group, cup):
        assert visit(group, "records").context["of_deals"] == []

    def test_once_deleted_it_no_longer_counts(self, group, cup):
        play(group, GARDE)
        delete_tournament(cup)
        assert ranking(group) == "1 Alice 186, 2 Bruno -62, 2 Chloé -62, 2 David -62"

    def test_the_groups_page_names_its_winner(self, group, cup):
        assert "Tarot · 6 players · 1 round Winner: Alice +100" in words_of(visit(group, ""))

    def test_the_list_of_players_counts_it_once(self, group):
        play_tournament(group, self.TOTALS, self.TOTALS)
        assert "Alice 1 session, on 3 Oct. 2024" in words_of(visit(group, "players/"))


def test_a_players_page_gives_their_rank_in_the_latest_season(club):
    set_ranking(club, {"worth": "places"})
    page = words_of(visit(club, player_page(club, "Alice")))
    assert "Season 2024–2025 2nd of 5 9" in page


def test_the_spreadsheet_has_every_evening_and_says_what_is_dropped(club, monkeypatch):
    monkeypatch.setattr(season, "MOST_COLUMNS", 2)
    set_ranking(club, {"worth": "places", "best": 2, "attendance": 1, "least_evenings": 2})
    roster.rename_player(club.players.get(name="Émile"), "=Émile")
    reply = visit(club, "standings.csv", language="fr")
    rows = [line.split(";") for line in reply.content.decode("utf-8-sig").splitlines()]
    assert [" ".join(row[:4] + row[5:]) for row in rows] == [
        "Rang Joueur Total Soirées Total (Novembre 2024) Présence 2024-10-03 2024-10-10 2024-11-07",
        "1 Alice 11 3 5 3 4 non retenu (1) 4",
        "1 Bruno 11 3 3 3 3 5 non retenu (2)",
        "3 Chloé 8 3 2 3 2 3 non retenu (1)",
        "3 David 8 3 4 3 non retenu (1) 2 3",
        " '=Émile 5 1  1  4 ",
    ]
    assert "The last 2 evenings are shown" in words_of(visit(club, "standings"))


def test_the_picture_has_the_chosen_ranking(club, written):
    set_ranking(club, {"worth": "places"})
    assert visit(club, "standings/recap.png")["Content-Type"] == "image/png"
    texts = " ".join(text for text, *_ in written)
    assert "Tarot · Season 2024–2025" in texts
    assert "Bruno 3 evenings 1 3 5 2 10 Alice 3 evenings 2 4 1 4 9" in texts


@pytest.mark.parametrize("page", ["standings/print", "standings/recap"])
def test_with_nothing_played_the_outputs_say_so(group, page):
    assert "deal" in words_of(visit(group, page))
    assert "<table" not in visit(group, page).text


@pytest.mark.parametrize("page", ["standings.csv", "standings/print", "standings/recap.png"])
def test_a_bad_date_is_never_taken_for_the_season(club, page):
    assert visit(club, page, to="31/11/2024").status_code == 422


@pytest.mark.parametrize(
    ("field", "typed", "cause"),
    [
        ("best", "0", "between 1 and 999"),
        ("best", "quinze", "not a number"),
        ("attendance", "-5", "between 0 and"),
        ("least_evenings", "1000", "between 1 and 999"),
    ],
)
def test_a_bad_choice_is_explained_and_kept(client, club, field, typed, cause):
    reply = client.post(run_url(club, "championship"), {"worth": "places", field: typed})
    assert reply.status_code == 422
    assert cause in " ".join(reply.context["form"].errors[field])
    assert f'value="{typed}"' in reply.text
    assert ranking(club).startswith("1 Alice 290")


def test_only_whoever_runs_the_group_is_offered_the_choice(client, club):
    assert "/championship" in client.get(run_url(club, "standings"), follow=True).text
    assert "/championship" not in visit(club, "standings").text
