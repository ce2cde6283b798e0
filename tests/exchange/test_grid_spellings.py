"""Separators, encodings, numbers and dates."""

from datetime import date

import pytest

from tests.exchange.files import (
    DEALS,
    NAMES,
    NUMBERED,
    by_name,
    csv,
    read,
    refusal_of,
    scores_of,
)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("separator", [";", ",", "\t", "|", " ; "])
def test_separators_line_ends_and_encodings(separator, newline, encoding):
    data = csv([["Été; puis, l’hiver"], *NUMBERED], separator, encoding, newline)
    assert scores_of(read(data)) == by_name(DEALS)


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
@pytest.mark.parametrize(
    "name", ["Zoé", "Éa", "François", "Anaïs", "Lætitia", "Sœur Thérèse", "Ève-Noëlle"]
)
def test_accents_in_the_shortest_file(name, encoding):
    data = csv([[name, "Al"], [12, 7]], encoding=encoding)
    assert read(data, game="poker_joker").sessions[0].names == [name, "Al"]


def test_mac_roman_is_guessed_or_can_be_named():
    names = ["Hélène", "François", "Chloé", "André"]
    assert read(csv([names, *DEALS], encoding="mac_roman")).sessions[0].names == names
    data = csv([["Anaïs", "Al"], [12, 7]], encoding="mac_roman")
    assert read(data, game="poker_joker", encoding="mac_roman").sessions[0].names[0] == "Anaïs"
    assert refusal_of(data, encoding="utf_8") == ("file_encoding", "encoding")


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
def test_the_usual_encodings_are_not_taken_for_mac_roman(encoding):
    rows = [["Manche", "Joueur", "A", "Émile", "Commentaire"], ["Donne 1", "A", 52, "–89", None]]
    assert read(csv(rows, ",", encoding), game="poker_joker").totals == {"A": 52, "Émile": -89}


def test_excel_s_separator_line_is_not_a_title():
    assert read(b"sep=;\n" + csv(NUMBERED)).sessions[0].title == ""


def test_decimal_commas_do_not_pass_for_separators():
    data = b"Alice;Bruno\n12,0;7,0\n30,00;4,00"
    assert read(data, game="poker_joker").sessions[0].totals == [42, 11]


@pytest.mark.parametrize(
    ("cell", "score"),
    [
        ("+30", 30),
        ("12,0", 12),
        ("12.00", 12),
        ("−30", -30),
        ("– 30", -30),
        ("(30)", -30),
        ("30-", -30),
        ("'-30", -30),
        ("=-30", -30),
        ('"  30 "', 30),
        ("30 pts", 30),
        ("1 250", 1250),
        ("-1\u202f250", -1250),
        ("1\u00a0250,00", 1250),
        ("1'250", 1250),
        ("1,250.00", 1250),
        ("1.250,00", 1250),
        ("1.86E+02", 186),
        ("１８６", 186),
        ("0", 0),
    ],
)
def test_numbers(cell, score):
    assert (
        read(csv([NAMES, [cell, 1, 2, 3]]), unbalanced="keep", lines="deals").sessions[0].totals[0]
        == score
    )


def test_a_comma_marks_thousands_only_where_it_also_separates_cells():
    assert (
        read(csv([NAMES, ['"1,250"', 1, 2, 3]], ","), unbalanced="keep", lines="deals")
        .sessions[0]
        .totals[0]
        == 1250
    )
    assert refusal_of(csv([NAMES, ["1,250", 1, 2, 3]])) == ("grid_number_ambiguous", "rows.2")
    assert refusal_of(csv([NAMES, ["1.000", 1, 2, 3]])) == ("grid_number_ambiguous", "rows.2")


@pytest.mark.parametrize("cell", ["12 5", "3O", "#REF!", "14/03/2024", "inf", "--3", "?"])
def test_what_is_not_a_number(cell):
    assert refusal_of(csv([NAMES, DEALS[0], [cell, 1, 2, 3]])) == ("grid_not_a_number", "rows.3")


def test_a_quotation_mark_left_open_does_not_swallow_the_rest():
    rows = [[*NAMES, "Note"], DEALS[0], [*DEALS[1], '"oups'], DEALS[2]]
    assert refusal_of(csv(rows)) == ("grid_quote", "rows.3")


@pytest.mark.parametrize(
    "written",
    [
        "2024-03-14",
        "2024-03-14T20:30:00",
        "2024/3/14",
        "14/03/2024",
        "14/3/24 20:30",
        "14.03.2024",
        "14-03-24",
        "3/14/2024",
        "jeudi 14 mars 2024",
        "14-Mar-24",
        "March 14th, 2024",
        "45365",
        "20240314",
    ],
)
def test_dates(written):
    incoming = read(csv([["Date", *NAMES], [written, *DEALS[0]]]))
    assert incoming.sessions[0].played_on == date(2024, 3, 14)
    assert incoming.remarks == []


def test_a_date_that_reads_both_ways_is_never_guessed_silently():
    data = csv([["Date", *NAMES], ["01/02/2024", *DEALS[0]]])
    assert refusal_of(data) == ("grid_dates_needed", "dates")
    assert read(data, dates="day_first").sessions[0].played_on == date(2024, 2, 1)
    assert read(data, dates="month_first").sessions[0].played_on == date(2024, 1, 2)


def test_one_plain_date_settles_the_order_of_the_others():
    data = csv([["Date", *NAMES], ["01/02/2024", *DEALS[0]], ["01/16/2024", *DEALS[1]]])
    days = [session.played_on for session in read(data, lines="evenings").sessions]
    assert days == [date(2024, 1, 2), date(2024, 1, 16)]
