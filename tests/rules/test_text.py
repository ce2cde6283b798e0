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
