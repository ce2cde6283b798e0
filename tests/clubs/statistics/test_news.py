"""What a sheet announces. A garde at 47 gives its taker +186, and a garde sans +372."""

from datetime import date, timedelta

import pytest

from games.clubs.services.settings import set_ranking
from games.models import Role
from games.rules import GAMES
from games.table.services import deals, sessions
from games.tournaments.services import rounds, setup
from games.tournaments.services.changing import sessions_of
from tests.clubs.statistics.club import DAY, play, play_tournament
from tests.factories import GARDE, NAMES, add_deal, sheet_url
from tests.reading import english_client, words

pytestmark = [pytest.mark.django_db, pytest.mark.usefixtures("in_english")]

NEXT_WEEK = DAY + timedelta(days=7)
GARDE_SANS = {**GARDE, "contract": "garde_sans"}


def news(session):
    return words(english_client().get(f"{sheet_url(session, Role.VIEW)}news").text)


@pytest.fixture
def tonight(group):
    """After an evening that left Alice on +186 and the three others on −62."""
    play(group, GARDE)
    return play(group, played_on=NEXT_WEEK, finished=False)


def test_a_first_session_and_a_session_outside_a_group_have_no_news(group):
    assert news(play(group, GARDE)) == news(play(None, GARDE)) == ""


def test_an_ordinary_deal_is_no_news(tonight):
    add_deal(tonight, GARDE)  # equals the record, and moves nobody
    assert news(tonight) == ""


def test_a_record_and_the_ranks_that_it_changes(tonight):
    add_deal(tonight, {**GARDE_SANS, "taker": 1})
    # Bruno has −62 + 372, Alice 186 − 124, and the other two −62 − 124.
    said = news(tonight)
    assert "Group record · Best deal · Bruno +372" in said
    assert said.endswith("Bruno 2nd → 1st Alice 1st → 2nd Chloé 2nd → 3rd David 2nd → 3rd")


def test_a_deal_that_sets_two_records_is_announced_once(tonight):
    add_deal(tonight, {**GARDE_SANS, "bouts": 0, "points": 62})  # also the best without a bout
    assert news(tonight) == "Group record · Best deal · Alice +372"


def test_the_news_goes_with_the_deal(tonight):
    deals.remove_deal(tonight, add_deal(tonight, {**GARDE_SANS, "taker": 1}).id)
    assert news(tonight) == ""


def test_ranks_follow_the_groups_choice(group, tonight):
    set_ranking(group, {"best": 1})
    add_deal(tonight, {**GARDE, "taker": 1})  # each now has one +186 to count
    assert news(tonight) == "In the season Bruno 2nd → 1st Chloé 2nd → 3rd David 2nd → 3rd"


def test_someone_who_reaches_the_least_number_of_evenings_enters_the_ranking(group, tonight):
    set_ranking(group, {"least_evenings": 2})
    add_deal(tonight, GARDE)
    assert news(tonight) == "In the season Alice 1st Bruno 2nd Chloé 2nd David 2nd"


def test_a_new_season_keeps_the_records_but_not_the_ranks(group):
    play(group, GARDE, played_on=date(2024, 8, 31))
    said = news(play(group, {**GARDE_SANS, "taker": 1}, played_on=date(2024, 9, 1)))
    assert "Best deal · Bruno +372" in said
    assert "In the season" not in said


def test_a_record_of_a_whole_session_waits_for_its_end(group):
    play(group, GARDE)
    session = play(group, GARDE, GARDE, played_on=NEXT_WEEK, finished=False)
    assert "Best session" not in news(session)
    sessions.set_finished(session, True)
    assert "Best session · Alice +372" in news(session)


def test_a_tournaments_table_announces_a_record(client, group):
    play(group, GARDE)
    cup = setup.create_tournament(GAMES["tarot"], [*NAMES, "Hugo"], rounds=1, group=group)
    rounds.start_round(cup, 1)
    table = sessions_of(cup, 1).first()
    add_deal(table, GARDE_SANS)
    assert "Group record · Best deal" in news(table)
    assert f"{sheet_url(table)}news" in client.get(sheet_url(table)).text


def test_a_tournament_moves_the_season_on_the_sheets_of_its_last_round(group):
    play(group, GARDE)
    totals = {"Alice": -150, "Bruno": 100, "Chloé": 50, "David": 0, "Émile": 10, "Fanny": -10}
    cup = play_tournament(group, totals, totals, played_on=NEXT_WEEK)
    # Bruno 138, Chloé 38, Émile 20, Fanny −20, David −62, Alice −114.
    first, last = (sessions_of(cup, number).get(tournament_table__number=1) for number in (1, 2))
    assert news(first) == ""
    assert news(last) == "In the season Bruno 2nd → 1st Alice 1st → 6th"
