from decimal import Decimal

import pytest

from games.parsing import text
from tests.rules.outcomes import refusals


@pytest.mark.parametrize(
    ("typed", "number"),
    [
        ("47,5", "47.5"),
        (" 47.5 ", "47.5"),
        ("47½", "47.5"),
        ("47 ½", "47.5"),
        ("½", "0.5"),
        ("−20", "-20"),
        ("– 20", "-20"),
        ("+20", "20"),
        ("1\u202f000", "1000"),
    ],
)
def test_numbers_as_phones_send_them(typed, number):
    assert text.read_number(typed, "n") == Decimal(number)


@pytest.mark.parametrize(
    "typed", ["abc", "-", "--2", "1e3", "NaN", "1_000", "4,7,5", "²", "9" * 13]
)
def test_what_is_not_a_number(typed):
    assert refusals(text.read_number, typed, "n") == [("not_a_number", "n")]


@pytest.mark.parametrize(("typed", "number"), [("007", 7), ("12,0", 12), ("-12.00", -12)])
def test_whole_numbers(typed, number):
    assert text.read_integer(typed, "n") == number


@pytest.mark.parametrize(
    ("typed", "code"),
    [
        (" ", "required"),
        ("2,5", "not_whole"),
        ("1,000", "ambiguous_number"),
        ("1.500", "ambiguous_number"),
    ],
)
def test_what_is_not_a_whole_number(typed, code):
    assert refusals(text.read_integer, typed, "n") == [(code, "n")]


def test_a_name_has_one_spelling():
    assert text.clean_name(" \u200bChloe\u0301 \t B.\n", "name") == "Chloé B."


def test_a_name_is_measured_once_clean():
    assert text.clean_name("e\u0301" * 30 + "  ", "name") == "é" * 30
    assert refusals(text.clean_name, "é" * 31, "name") == [("too_long", "name")]


@pytest.mark.parametrize("typed", ["A\x00", "A\x7f", "A\ud800", "\u202eA"])
def test_unprintable_names_are_refused(typed):
    assert refusals(text.clean_name, typed, "name") == [("unprintable", "name")]


def test_every_empty_or_repeated_name_is_reported():
    names = ["Marie Ange", " ", "MARIEANGE", "Chloé", "chloe\u0301", "Chloe"]
    assert refusals(text.clean_names, names) == [
        ("name_empty", "players.1"),
        ("name_taken", "players.2"),
        ("name_taken", "players.4"),
    ]


def test_too_many_names_are_refused_at_once():
    assert refusals(text.clean_names, [""] * 25) == [("too_many", "players")]


@pytest.mark.parametrize(
    "typed", ["\u200d", "\xad", "\u3164", "\u2800", "\ufe0f \u200c", "\u200e\U000e0041", "\uffa0"]
)
def test_text_that_shows_nothing_is_empty(typed):
    assert refusals(text.clean_name, typed, "name") == [("name_empty", "name")]
    assert text.clean(typed, "title", 80) == ""


def test_a_pasted_name_loses_its_stray_marks():
    assert text.clean_name("\u200eLe\xad\u0301a \u3164", "name") == "Léa"


SCOTLAND = "🏴\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f"
WALES = "🏴\U000e0067\U000e0062\U000e0077\U000e006c\U000e0073\U000e007f"
LOOKALIKES = [
    ["Léa", "Léa\u200e"],
    ["Léa", "Lé\u200da"],
    ["N'Golo", "n’golo"],
    ["Jean-Luc", "Jean\u2011Luc"],
    ["Zoé ❤", "Zoé ❤\ufe0f"],
    ["Sofia", "Ｓofia"],
]


def test_names_that_look_different_are_kept_as_typed():
    names = ["Marie 👩\u200d🍳", "Marie 🌻", "Marie", "علی\u200cرضا", "N’Golo", SCOTLAND, WALES]
    assert text.clean_names(names) == names


@pytest.mark.parametrize("names", LOOKALIKES)
def test_names_that_look_alike_are_one_name(names):
    assert refusals(text.clean_names, names) == [("name_taken", "players.1")]
    assert refusals(text.clean_names, names, "players", names[1:]) == [("name_taken", "players.1")]
    assert text.find_name(names[0], ["Bob", names[1]]) == names[1]


@pytest.mark.parametrize("names", [*LOOKALIKES, ["\u200d", "\u3164"]])
def test_stored_names_stay_as_they_are(names):
    assert text.clean_names(names, stored=names) == names
    assert [text.find_name(name, names) for name in names] == names


def test_a_stored_name_still_takes_one_seat_only():
    names = ["Léa", "LÉA"]
    assert refusals(text.clean_names, names, "players", names) == [("name_taken", "players.1")]
