"""What a line is, and the date of each evening."""

from datetime import date

import pytest

from tests.exchange.files import DEALS, NAMES, NUMBERED, csv, read, refusal_of, turned, xlsx

EVENINGS = [[133, 317, -235, -215], [-25, -305, 135, 195], [410, -122, -90, -198]]


def lines(corner, labels, rows=EVENINGS):
    return [[corner, *NAMES], *([label, *row] for label, row in zip(labels, rows, strict=False))]


def dates_in(data, **choices):
    return [session.played_on.isoformat() for session in read(data, date=None, **choices).sessions]


def test_a_missing_date_is_asked_for():
    assert refusal_of(csv(NUMBERED), date=None) == ("grid_date_missing", "date")
    assert read(csv(NUMBERED), date=date(2021, 5, 4)).sessions[0].played_on == date(2021, 5, 4)


def test_the_day_on_which_the_file_was_made_is_no_evening_s():
    made = ["Exporté le 20/08/2025"]
    assert refusal_of(csv([made, *NUMBERED]), date=None) == ("grid_date_missing", "date")
    assert dates_in(csv([["Soirée du 14/03/2024"], made, *NUMBERED])) == ["2024-03-14"]


@pytest.mark.parametrize(
    "days", [("28/12", "18/01"), ("28 déc.", "jeudi 18 janvier"), ("28.12", "18.01")]
)
def test_a_missing_year_is_asked_for_and_turns_after_december(days):
    data = csv(lines("Date", days))
    assert refusal_of(data) == ("grid_year_missing", "year")
    assert dates_in(data, year=2023) == ["2023-12-28", "2024-01-18"]


def test_a_row_for_each_date_is_an_evening_unless_it_could_be_a_deal():
    days = ["2023-09-14", "2024-10-03", "2025-11-13"]
    assert dates_in(csv(lines("Date", days))) == days
    assert {session.lines for session in read(csv(lines("Date", days))).sessions} == {"evenings"}
    assert refusal_of(csv(lines("Date", days, DEALS))) == ("grid_lines_needed", "lines")


def test_rows_that_cannot_be_deals_of_tarot_are_asked_about():
    assert refusal_of(csv([NAMES, *EVENINGS])) == ("grid_lines_needed", "lines")


def test_each_sheet_s_dates_are_in_the_season_that_it_names():
    newer, older = (turned(lines("Joueur", ["19/09", "16/01"], EVENINGS[n:])) for n in (0, 1))
    data = xlsx(**{"Saison 25-26": newer, "24-25": older})
    assert dates_in(data) == ["2025-09-19", "2026-01-16", "2024-09-19", "2025-01-16"]


@pytest.mark.parametrize("layout", [list, turned])
def test_each_month_is_an_evening_on_a_day_that_is_asked_for(layout):
    data = csv([["Challenge 2023-2024"], *layout(lines(None, ["Décembre", "Janvier", "Février"]))])
    assert refusal_of(data, date=None) == ("grid_day_missing", "day")
    assert dates_in(data, day="last") == ["2023-12-31", "2024-01-31", "2024-02-29"]


def test_evenings_with_no_date_each_ask_for_their_own():
    data = csv([["Classement au 14/03/2024"], *turned(lines("Nom", ["Soirée 1", "Soirée 2"]))])
    assert refusal_of(data, date=None) == ("grid_own_date_missing", "date.1")
    own = {1: date(2024, 2, 1), 2: date(2024, 3, 7)}
    assert dates_in(data, own_dates=own) == ["2024-02-01", "2024-03-07"]


def test_zeros_for_the_absent_are_asked_about_despite_one_empty_cell():
    rows = [[*EVENINGS[0], 0, 0], [0, None, *EVENINGS[1]], [0, *EVENINGS[2], 0]]
    dated = [[f"2024-03-{14 + n}", *row] for n, row in enumerate(rows)]
    data = csv([["Date", *NAMES, "Émile", "Fanny"], *dated])
    assert refusal_of(data) == ("grid_zeros_needed", "zeros")
    assert [len(one.names) for one in read(data, zeros="absent").sessions] == [4, 4, 4]
    assert [len(one.names) for one in read(data, zeros="played").sessions] == [6, 5, 6]
