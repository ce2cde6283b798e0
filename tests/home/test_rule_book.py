import re

import pytest
from django.test import Client

from games.models import Role
from games.rules import GAMES
from games.rules.barbu.deal import PARTS
from tests.factories import SessionFactory, secret_of, sheet_url
from tests.reading import english_client, words_of

pytestmark = pytest.mark.django_db


def standard(game, **query):
    return words_of(english_client().get(f"/rules/{game}", query))


def of_session(game="tarot", **options):
    session = SessionFactory(game=game, **options)
    return words_of(english_client().get(sheet_url(session, Role.VIEW) + "rules"))


@pytest.mark.parametrize(
    ("game", "players"), [(key, size) for key, game in GAMES.items() for size in game.sizes]
)
def test_every_game_is_explained_in_both_languages_for_any_table(game, players):
    assert "How to score" in standard(game, players=players)
    french = Client(headers={"accept-language": "fr"}).get(f"/rules/{game}", {"players": players})
    assert f"Les règles à {players} joueurs" in french.text
    assert "Arbitrage" in words_of(french)
    assert " the " not in words_of(french)


@pytest.mark.parametrize("players", ["9", "four", ""])
def test_another_number_of_players_gives_the_usual_table(players):
    assert standard("tarot", players=players) == standard("tarot", players=4)


def test_standard_tarot():
    words = standard("tarot")
    assert "Deal 18 cards each, and leave 6 face down" in words
    assert "Simple 10 20 Double 13 30 Triple 15 40" in words
    assert "Alice +318 Bruno −106" in words
    assert not any(option in words for option in ("Pousse", "Misères", "rounded", "partner"))


def test_tarot_at_five_has_a_partner_and_smaller_poignees():
    words = of_session(players=5)
    assert "Deal 15 cards each, and leave 3 face down" in words
    assert "Simple 8 20 Double 10 30 Triple 13 40" in words
    assert "Alice +212 Bruno −106 Chloé +106" in words
    assert "more people than places" not in words
    assert "more people than places" in of_session(players=6)


def test_tarot_under_house_rules():
    words = of_session(rules=GAMES["tarot"].presets(4)["fft_misere_pousse"] | {"rounding": 5})
    assert "Garde, multiplier: 4 instead of 2" in words
    assert "Prise 25 × 1 Pousse 25 × 2 Garde 25 × 4" in words
    assert "rounded to the nearest 5" in words
    assert "gives you 10" in words
    assert "Alice +600 Bruno −200" in words  # (25 + 10) × 4 + 10 × 4 + 20


def test_standard_barbu():
    words = standard("barbu")
    for fact in ("after 28 deals", "The Salade −130 in all", "comes to −22", "add up to −780"):
        assert fact in words
    assert not any(option in words for option in ("Doubling", "trump suit, which", "lowest total"))


@pytest.mark.parametrize(
    ("preset", "players", "pack", "opener"),
    [
        ("classic", 4, "52 cards, from the 2 up to the ace. Deal 13", "A seven opens"),
        ("classic", 6, "take out 2♣, 2♦, 2♠ and 3♣. Deal 8", "A seven opens"),
        ("32_cards", 4, "32 cards, from the 7 up to the ace. Deal 8", "A jack opens"),
        ("32_cards", 3, "take out 7♣ and 7♦. Deal 10", "A jack opens"),
    ],
)
def test_barbu_keeps_the_cards_that_score_or_open_the_domino(preset, players, pack, opener):
    words = of_session("barbu", players=players, rules=GAMES["barbu"].presets(players)[preset])
    assert pack in words
    assert opener in words


@pytest.mark.parametrize(
    ("game", "facts"),
    [
        ("tarot", ["dealer’s right leads", "Prise (Petite)"]),
        ("barbu", ["clockwise", "The declarer leads", "The declarer starts", "can play must"]),
        ("poker_joker", ["empty place, there is nothing to pick up, and the turn passes"]),
    ],
)
def test_a_newcomer_is_told_who_plays_when(game, facts):
    words = standard(game)
    assert [fact for fact in facts if fact not in words] == []


@pytest.mark.parametrize("game", GAMES)
def test_each_game_is_one_tap_from_the_others(game):
    for address in (f"/rules/{game}", sheet_url(SessionFactory(game=game)) + "rules"):
        page = english_client().get(address).text
        assert all(f'href="/rules/{other}"' in page for other in GAMES)


def test_tarot_says_how_the_table_rounds_and_who_deals_after_a_pass():
    words = of_session(rules={"share_rounding": 10, "after_passed": "same_dealer"})
    assert "the share is rounded to the nearest 10" in words
    assert "the same player then deals again" in words
    assert "Alice +330 Bruno −110" in words  # 106 becomes 110


def test_barbu_shows_only_the_options_in_force():
    rules = GAMES["barbu"].presets(4)["club"] | {"rounds": 2, "lowest_wins": True}
    words = of_session("barbu", rules=rules)
    for fact in ("makes 8 deals", "Trumps +65 in all", "Redouble: ", "the lowest total wins"):
        assert fact in words
    assert "count together" not in words
    assert "add up to" not in words


@pytest.mark.parametrize("contract", PARTS)
@pytest.mark.parametrize("players", [3, 7])
def test_barbu_has_an_example_under_the_smallest_rules(contract, players):
    rules = {
        "contracts": [contract],
        "in_play": {"tricks": 2, "hearts": 2, "queens": 1},
        "points": {"domino": list(range(players))},
        "doubling": True,
    }
    assert "Redouble: " in of_session("barbu", players=players, rules=rules)


def test_poker_joker_points_to_adjacency_and_follows_it():
    apart = standard("poker_joker")
    assert "The house rule “Cards in a column must touch”" in apart
    assert "you would have 72" in apart
    assert "Alice +38 Bruno +27" in apart
    # Alice's columns become 3, 2, 1, 4, 3, 3, 2 and 1 touching cards.
    assert "Alice +32" in of_session("poker_joker", rules={"adjacent": True})


def test_only_a_scoring_link_is_offered_the_settings():
    session = SessionFactory(game="poker_joker")
    assert "house-rules" in english_client().get(sheet_url(session) + "rules").text
    viewed = english_client().get(sheet_url(session, Role.VIEW) + "rules").text
    assert "house-rules" not in viewed
    assert secret_of(session) not in viewed


def test_the_rules_are_only_read():
    assert english_client().post("/rules/tarot").status_code == 405
    assert english_client().get("/rules/belote").status_code == 404


def test_a_rule_book_leads_to_a_session_of_its_game():
    client = english_client()
    assert 'href="/?game=barbu#start"' in client.get("/rules/barbu").text
    home = client.get("/?game=barbu").text
    assert re.findall(r'name="game" value="(\w+)"[^>]* checked', home) == ["barbu"]


def test_barbu_keeps_its_limits_on_hearts_and_says_how_trumps_are_played():
    french = words_of(Client(headers={"accept-language": "fr"}).get("/rules/barbu"))
    assert "On n’entame pas à cœur au premier pli." in french
    club = of_session("barbu", rules=GAMES["barbu"].presets(4)["club"])
    assert "If you cannot follow suit you must play a trump" in club


def test_tarot_says_whom_a_poignee_counts_for():
    assert "The winners of the deal get it" in standard("tarot")
    words = of_session(rules={"poignee_to": "holder"})
    assert "settled with its holder alone" in words
    assert "Alice, simple poignée: 20 from each +60" in words
