"""Captions, arithmetic, problems and house rules in words, in both languages."""

import ast
import re
from pathlib import Path

import pytest
from django.utils import translation

import games
from games.base import numbers
from games.parsing import shapes
from games.rules import GAMES
from games.rules.outcome import Problem
from games.table.reads.arithmetic import Explained
from games.table.sentences.house_rules import departures, differences
from games.web import problems
from games.web.captions import words_for
from tests.factories import GARDE, NAMES

SOURCE = Path(games.__file__).parent
QUEENS = {"contract": "no_queens", "queens": [1, 0, 1, 2]}
DOUBLED = {**QUEENS, "doubles": [[1, 0], [0, 1]]}
HOUSE_RULES = {"tarot": {"misere": 10}, "barbu": {"doubling": True, "sweep": True}}


def explained(key, facts, players=4, rules=None):
    game = GAMES[key]
    rules = shapes.read_rules(game, rules or HOUSE_RULES.get(key))
    deal = shapes.read_deal(game, facts)
    return Explained(game, rules, deal, NAMES[:players], game.settle(deal, rules, players))


def in_both(words):
    """In English and in French, with plain spaces."""
    found = []
    for language in ("en", "fr"):
        with translation.override(language):
            found.append(re.sub("[\u00a0\u202f]", " ", str(words())))
    return tuple(found)


@pytest.fixture(autouse=True)
def english():
    with translation.override("en"):
        yield


@pytest.mark.parametrize(
    ("key", "facts", "players", "english", "french"),
    [
        ("tarot", GARDE, 4, "Alice · Garde · made by 6", "Alice · Garde · faite de 6"),
        (
            "tarot",
            GARDE | {"points": 40.5, "partner": 2, "petit_au_bout": "attack"},
            5,
            "Alice + Chloé · Garde · down 1 · attack’s petit au bout",
            "Alice + Chloé · Garde · chutée de 1 · petit au bout de l’attaque",
        ),
        (
            "tarot",
            GARDE | {"petit_au_bout": "defence", "poignees": [{"size": "double"}], "miseres": [3]},
            4,
            "Alice · Garde · made by 6 · defence’s petit au bout · double poignée · misère (David)",
            "Alice · Garde · faite de 6 · petit au bout de la défense · double poignée · "
            "misère (David)",
        ),
        (
            "tarot",
            GARDE | {"points": 41, "chelem_announced": True},
            5,
            "Alice alone · Garde · just made · failed chelem",
            "Alice en solo · Garde · juste faite · chelem manqué",
        ),
        ("tarot", {"passed": "all_passed"}, 4, "All passed", "Tous passent"),
        ("tarot", {"manual": [1, 2, 3]}, 3, "Free scores", "Scores libres"),
        ("barbu", QUEENS | {"declarer": 1}, 4, "Bruno · No queens", "Bruno · Pas de dames"),
        (
            "barbu",
            QUEENS | {"doubles": [[1, 0], [2, 0]]},
            4,
            "Alice · No queens · with doubles",
            "Alice · Pas de dames · avec contres",
        ),
        (
            "barbu",
            DOUBLED,
            4,
            "Alice · No queens · with a redouble",
            "Alice · Pas de dames · avec surcontre",
        ),
    ],
)
def test_captions(key, facts, players, english, french):
    assert in_both(lambda: explained(key, facts, players).caption) == (english, french)


def test_details_use_the_readers_decimal_mark():
    assert in_both(lambda: explained("tarot", GARDE | {"bouts": 1, "points": 47.5}).details) == (
        "47.5 points with 1 bout, for 51 needed",
        "47,5 points avec 1 bout, pour 51 à faire",
    )


def test_a_tarot_summary_is_seen_from_the_winners():
    facts = {"points": 34, "petit_au_bout": "attack", "poignees": [{"size": "simple"}]}
    deal = explained("tarot", GARDE | facts | {"contract": "prise", "miseres": [1]})
    assert in_both(lambda: f"{deal.headline} · {deal.summary}") == (
        "Down 7 · (25 + 7) × 1 − petit 10 + poignée 20 = 42 · misère 10",
        "Chutée de 7 · (25 + 7) × 1 − petit 10 + poignée 20 = 42 · misère 10",
    )
    assert [(text, amount) for _, text, amount in deal.lines] == [
        ("Prise, down 7 · (25 + 7) × 1", -32),
        ("Petit au bout for the attack · 10 × 1", 10),
        ("Simple poignée", -20),
        ("One share (the taker has 3)", -42),
        ("Bruno, misère: 10 from each", 30),
    ]


@pytest.mark.parametrize(("points", "result"), [(43, "made by 2"), (39, "down 2")])
def test_a_rounded_margin_is_named_as_it_was_played(points, result):
    deal = explained("tarot", GARDE | {"points": points}, rules={"rounding": 5})
    assert deal.lines[0][1] == f"Garde, {result} · (25 + 0) × 2"
    assert (deal.headline.text, deal.summary) == (result.capitalize(), "(25 + 0) × 2 = 50")


@pytest.mark.parametrize(
    ("points", "text", "margin"),
    [(46, "46 − 41", 5), (40.5, "40.5 − 41 · the half point goes to the winners", -1)],
)
def test_the_arithmetic_starts_from_the_points_needed(points, text, margin):
    step = explained("tarot", GARDE | {"points": points}).first_step
    assert step == (f"Points won less points needed · {text}", margin)


def test_a_rounded_share_is_shown_before_and_after():
    deal = explained("tarot", GARDE, rules={"share_rounding": 10})
    assert deal.summary == "(25 + 6) × 2 = 62 ≈ 60"
    assert deal.lines[1][1:] == ("62 rounded to the nearest 10", -2)


def test_a_poignee_settled_with_its_holder_stands_apart_from_the_share():
    facts = GARDE | {"poignees": [{"size": "simple", "by": 0}, {"size": "simple", "by": 1}]}
    deal = explained("tarot", facts, rules={"poignee_to": "holder"})
    assert deal.summary == "(25 + 6) × 2 = 62 · poignée 20 · poignée 20"
    assert [(text, amount) for _, text, amount in deal.lines[2:]] == [
        ("Alice, simple poignée: 20 from each", 60),
        ("Bruno, simple poignée: 20 to each", -60),
    ]


def test_the_later_of_two_doubles_is_called_a_redouble():
    assert explained("barbu", DOUBLED).details.endswith(
        "Bruno doubles Alice · Alice redoubles Bruno"
    )


def test_barbu_shows_each_payment():
    deal = explained("barbu", DOUBLED)
    assert in_both(lambda: deal.lines[-1][1]) == (
        "Redouble: Alice pays Bruno 2 × 6",
        "Surcontre : Alice paie à Bruno 2 × 6",
    )
    assert deal.parts == [("Queens", [-6, 0, -6, -12]), ("Doubles", [-12, 12, 0, 0])]


def test_a_salade_is_a_grid_of_players_and_penalties():
    counts = {"tricks": [5, 4, 3, 1], "hearts": [6, 3, 2, 2], "queens": [1, 1, 2, 0]}
    cards = {"ace_of_hearts": 0, "king_of_hearts": 1, "second_last_trick": 2, "last_trick": 2}
    assert explained("barbu", {"contract": "salade", **counts, **cards}).parts == [
        ("Tricks", [-10, -8, -6, -2]),
        ("Hearts", [-16, -6, -4, -4]),
        ("Queens", [-6, -6, -12, 0]),
        ("Barbu", [0, -20, 0, 0]),
        ("Last two", [0, 0, -30, 0]),
    ]
    assert explained("barbu", QUEENS).parts == []


def test_barbu_says_why_a_sweep_gains():
    deal = explained("barbu", QUEENS | {"queens": [0, 4, 0, 0]})
    assert [(text, amount) for _, text, amount in deal.lines] == [
        ("Bruno · Queens 4 × −6", -24),
        ("Bruno took them all: the sign is reversed", 48),
    ]


def test_poker_joker_lists_each_players_combinations():
    hands = [{"grid": ["11111111"] * 4}, {"combinations": {"paire": 2}}]
    lines = explained("poker_joker", {"hands": hands}, players=2).lines
    assert [text for _, text, _ in lines] == [
        "Alice · Carré 8 × 4",
        "Alice · Rangée 4 × 10",
        "Bruno · Paire 2 × 2",
    ]


def test_a_problem_names_the_player_or_else_the_seat():
    problem = Problem("too_few_hearts", "ace_of_hearts", {"seat": 1})
    assert in_both(lambda: problems.message(problem, NAMES)) == (
        "Bruno has too few hearts to hold this card.",
        "Bruno n’a pas assez de cœurs pour avoir cette carte.",
    )
    assert problems.message(problem).startswith("Seat 1 has")


def test_every_problem_of_the_rules_has_a_sentence():
    source = "".join(path.read_text("utf-8") for path in (SOURCE / "rules").rglob("*.py"))
    codes = set(re.findall(r'Problem\(\s*"(\w+)"', source))
    assert "half_point" in codes
    assert codes <= set(problems.MESSAGES)


def test_no_message_hides_in_an_f_string():
    """Debian 12’s xgettext does not look there, so it would stay in English."""
    hidden = [
        f"{path.name}:{call.lineno}"
        for path in SOURCE.rglob("*.py")
        for node in ast.walk(ast.parse(path.read_text("utf-8")))
        if isinstance(node, ast.JoinedStr)
        for call in ast.walk(node)
        if isinstance(call, ast.Call) and re.search("^_$|gettext", ast.unparse(call.func))
    ]
    assert hidden == []


def test_numbers():
    assert [numbers.signed(score) for score in (5, 0, -5)] == ["+5", "0", "−5"]
    assert in_both(lambda: numbers.plain(-73.5)) == ("−73.5", "−73,5")
    assert in_both(lambda: " ".join(map(numbers.ordinal, (1, 2, 3, 4, 11, 12, 21)))) == (
        "1st 2nd 3rd 4th 11th 12th 21st",
        "n° 1 2e 3e 4e 11e 12e 21e",
    )
    assert (numbers.tone(-5), numbers.tone(-5, lowest_wins=True)) == ("loss", "gain")


def test_differences_between_house_rules():
    after = {"points": {"trick": -5}, "doubling": True}
    assert in_both(lambda: "; ".join(differences(GAMES["barbu"], {}, after))) == (
        "Doubles and redoubles: yes; Each trick: −5 instead of −2",
        "Contres et surcontres : oui; Chaque pli : −5 au lieu de −2",
    )


def test_a_rule_in_words_is_stated_without_the_words_that_it_replaces():
    after = {"rounding": 5, "after_passed": "same_dealer"}
    assert in_both(lambda: "; ".join(differences(GAMES["tarot"], {}, after)))[1] == (
        "Marge : arrondie à 5; Après une donne passée : le même joueur redistribue"
    )


def test_a_rule_switched_on_comes_with_its_value_and_one_switched_off_without():
    assert differences(GAMES["tarot"], {}, {"misere": 10}) == [
        "Misères: yes",
        "A misère, from each player: 10",
    ]
    assert differences(GAMES["tarot"], {"misere": 10}, {}) == ["Misères: no"]


def test_the_usual_rules_for_five_at_barbu_are_no_departure():
    five = GAMES["barbu"].presets(5)["classic"]
    assert departures(GAMES["barbu"], five, 5) == []
    assert "Tricks in a deal: 10 instead of 13" in differences(GAMES["barbu"], {}, five)


def single_changes(rules):
    """For every value in the rules, a change to it alone."""
    for key, value in rules.items():
        if isinstance(value, dict):
            yield from ({key: change} for change in single_changes(value))
        elif isinstance(value, list):
            yield {key: value[1:] if key == "contracts" else value[::-1]}
        elif isinstance(value, bool):
            yield {key: not value}
        elif isinstance(value, str):
            others = {"rotation": "in_a_row", "after_passed": "same_dealer", "poignee_to": "holder"}
            yield {key: others[key]}
        else:
            yield {key: value + 1 if value else 5}


@pytest.mark.parametrize("language", ["en", "fr"])
@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_no_change_of_rules_goes_unsaid(game, language):
    with translation.override(language):
        for change in single_changes(shapes.written_out(game.standard_rules)):
            assert differences(game, {}, change), change


def test_every_preset_has_a_name():
    for game in GAMES.values():
        assert set(game.presets(4)) == set(words_for(game).presets)
