import pytest

from games.models import Role
from tests.factories import GARDE, SessionFactory, add_deal, sheet_url
from tests.reading import english_client, words_of

pytestmark = pytest.mark.django_db

# (25 + 6) × 1 = 31 a share, paid by the taker.
PRISE_DOWN = {"taker": 0, "contract": "prise", "bouts": 2, "points": 35}


def leaderboard(session):
    return words_of(english_client().get(sheet_url(session, Role.VIEW) + "leaderboard"))


@pytest.mark.parametrize("game", ["tarot", "barbu", "poker_joker"])
def test_nobody_is_ranked_before_the_first_deal(game):
    assert "– Alice 0 – Bruno 0" in leaderboard(SessionFactory(game=game))


def test_equal_totals_share_a_rank_and_the_gap_is_to_the_leader():
    session = SessionFactory()
    add_deal(session, {"manual": [-30, 20, 20, -10]})
    assert (
        "1st Bruno tied +20 1st Chloé tied +20 3rd David −10 30 behind 4th Alice −30 50 behind"
    ) in leaderboard(session)


def test_the_lowest_total_leads_where_the_rules_say():
    session = SessionFactory(game="barbu", rules={"lowest_wins": True})
    add_deal(session, {"manual": [30, 5, 20, 10]})
    assert "1st Bruno +5 2nd David +10 5 behind" in leaderboard(session)


def test_tarot_shows_takes_and_success():
    session = SessionFactory()
    for facts in (GARDE, GARDE, PRISE_DOWN, {"passed": "all_passed"}):
        add_deal(session, facts)
    words = leaderboard(session)
    assert "Takes Made Success Points Alice 3 2 67% +279 Bruno 0 – – –" in words
    assert "Prise Garde Alice 0/1 2/2" in words
    assert "average" not in words


def test_sitting_out_brings_deals_played_and_the_average():
    session = SessionFactory(players=5, playing=4)
    add_deal(session, GARDE)  # Alice deals; Bruno takes
    add_deal(session, PRISE_DOWN)  # Bruno deals; Alice takes
    add_deal(session, {"passed": "all_passed"})
    words = leaderboard(session)
    assert "Bruno 1 deal · average +186.0 +186" in words
    assert "Chloé tied 2 deals · average −15.5 −31" in words


def test_barbu_shows_points_by_contract():
    session = SessionFactory(game="barbu")
    add_deal(session, {"contract": "no_tricks", "tricks": [5, 4, 3, 1]})
    add_deal(session, {"contract": "no_tricks", "tricks": [1, 4, 3, 5]})
    add_deal(session, {"contract": "barbu", "king_of_hearts": 0})
    assert "Alice −12 – – −20 – – –" in leaderboard(session)


def test_poker_joker_shows_deals_won():
    session = SessionFactory(game="poker_joker")
    for paires in ((3, 1), (2, 2), (4, 0)):
        add_deal(session, {"hands": [{"combinations": {"paire": n}} for n in paires]})
    words = leaderboard(session)
    assert "Won Tied Lost Best Alice 2 1 0 8 Bruno 0 1 2 4" in words
    assert "Rangée Alice 9 0 0 0 0" in words
