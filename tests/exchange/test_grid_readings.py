"""Deals or running totals, one session or several, and which sheet."""

from datetime import date
from io import BytesIO
from zipfile import ZipFile

import pytest

from tests.exchange.files import (
    DEALS,
    NAMES,
    NUMBERED,
    RUNNING,
    TOTALS,
    by_name,
    csv,
    read,
    refusal_of,
    remarks_of,
    scores_of,
    xlsx,
)

DAYS = ["2024-03-14", None, "2024-03-21", None]


def dated(rows):
    return csv([["Date", *NAMES], *([day, *row] for day, row in zip(DAYS, rows, strict=True))])


def rewritten(data, old, new):
    """With a change to the XML of its sheet."""
    file = BytesIO()
    with ZipFile(BytesIO(data)) as source, ZipFile(file, "w") as copy:
        assert old in source.read("xl/worksheets/sheet1.xml")
        for name in source.namelist():
            copy.writestr(name, source.read(name).replace(old, new))
    return file.getvalue()


def test_running_totals_become_deals():
    data = csv([NAMES, [0] * 4, *RUNNING])
    assert scores_of(read(data, rows="totals")) == by_name(DEALS)


def test_a_running_total_carries_over_a_deal_sat_out():
    rows = [NAMES, [60, -30, -30, None], [None, 20, -55, -25], [10, None, -30, 0]]
    deals = [[60, -30, -30, None], [None, 50, -25, -25], [-50, None, 25, 25]]
    assert scores_of(read(csv(rows), rows="totals")) == by_name(deals)


@pytest.mark.parametrize(
    ("game", "rows"),
    [
        ("tarot", RUNNING),
        (
            "barbu",
            [[-10, -8, -6, -2], [-10, -28, -6, -2], [-22, -34, -12, -2], [-32, -34, -12, -22]],
        ),
        # No tricks, the Barbu, a Domino, and no queens.
        ("barbu", [[-10, -8, -6, -2], [-10, -28, -6, -2], [35, -8, -1, -7], [11, -8, -1, -7]]),
        ("poker_joker", [[38, 31], [64, 72], [101, 99]]),
    ],
)
def test_rows_that_look_like_running_totals_need_an_answer(game, rows):
    data = csv([NAMES[: len(rows[0])], *rows])
    assert refusal_of(data, game=game) == ("grid_rows_ambiguous", "rows")
    assert read(data, game=game, rows="totals").sessions[0].totals == rows[-1]
    assert len(scores_of(read(data, game=game, rows="deals"))) == len(rows)


def test_three_running_totals_of_one_taker_are_asked_about():
    data = csv([NAMES, *([3 * n, -n, -n, -n] for n in (30, 92, 162))])
    assert refusal_of(data) == ("grid_rows_ambiguous", "rows")


def test_even_losses_at_barbu_are_not_running_totals():
    tricks = [[3, 4, 3, 3], [4, 3, 2, 4], [2, 4, 4, 3], [3, 2, 5, 3], [4, 4, 1, 4], [3, 3, 4, 3]]
    data = csv([NAMES, *([-2 * count for count in deal] for deal in tricks)])
    assert read(data, game="barbu").totals["Alice"] == -38


def test_guests_who_join_two_regulars_do_not_make_running_totals():
    rows = [[15, 15], [23, 16], [12, 13], [7, 37], [13, 34, 19], [8, 26, 38, 30], [35, 10, 24, 41]]
    assert read(csv([NAMES, *rows]), game="poker_joker").totals["Alice"] == 113


def test_a_totals_row_settles_what_the_rows_are():
    data = csv([[None, *NAMES], *([None, *row] for row in RUNNING), ["Total", *TOTALS]])
    assert scores_of(read(data)) == by_name(DEALS)
    assert refusal_of(data, rows="deals") == ("grid_total_differs", "check_totals")


@pytest.mark.parametrize("label", ["{}", "Donne {}", "2024-03-1{}", "3/1{}/2024"])
def test_running_totals_with_the_newest_first_are_read_from_the_bottom(label):
    labelled = [[label.format(number), *line] for number, line in enumerate(RUNNING, 1)]
    data = csv([[None, *NAMES], *reversed(labelled)])
    assert refusal_of(data) == ("grid_rows_ambiguous", "rows")
    assert scores_of(read(data, rows="totals", lines="deals")) == by_name(DEALS[::-1])


def test_running_totals_go_on_from_december_to_january():
    days = ["20 décembre", "20 décembre", "10 janvier", "10 janvier"]
    data = csv([["Date", *NAMES], *([day, *line] for day, line in zip(days, RUNNING, strict=True))])
    assert scores_of(read(data, rows="totals", year=2023)) == by_name(DEALS)


def test_a_session_for_each_date():
    incoming = read(dated(DEALS))
    assert [(session.played_on, session.totals) for session in incoming.sessions] == [
        (date(2024, 3, 14), [216, -32, -152, -32]),
        (date(2024, 3, 21), [-83, 349, -83, -183]),
    ]
    assert read(dated(DEALS), split="none").sessions[0].totals == TOTALS


def test_running_totals_that_start_again_each_date():
    data = dated([*RUNNING[:2], DEALS[2], [-83, 349, -83, -183]])
    assert scores_of(read(data, rows="totals_by_date")) == by_name(DEALS)


def test_evenings_one_under_another_each_with_its_names_and_totals():
    others = ["Chloé", "Émile", "alice", "Fanny"]
    rows = [
        *(["14 mars 2024"], *NUMBERED, ["Total", *TOTALS], []),
        *(["21 mars 2024"], ["Donne", *others], [1, *DEALS[0]], ["Total", *DEALS[0]]),
    ]
    first, second = read(csv(rows), split="date").sessions
    assert (first.names, first.totals) == (NAMES, TOTALS)
    assert second.played_on == date(2024, 3, 21)
    assert dict(zip(second.names, second.totals, strict=True)) == {
        "Alice": -62,
        "Chloé": 186,
        "Émile": -62,
        "Fanny": -62,
    }


def test_a_grid_needs_its_game():
    assert refusal_of(csv(NUMBERED), game=None) == ("grid_game_needed", "game")


def test_the_one_sheet_with_scores_is_found():
    data = xlsx(Règles=[["On joue le jeudi"]], Vide=[], Scores=NUMBERED)
    assert read(data).sessions[0].totals == TOTALS


def test_a_workbook_opens_with_all_its_sheets_of_scores():
    data = xlsx(Mars=NUMBERED, Avril=[NAMES, [60, -20, -20, -20]])
    assert refusal_of(data, sheet="Mai") == ("grid_sheet_needed", "sheet")
    assert len(read(data).sessions) == 2
    assert read(data, sheet="Avril").sessions[0].totals == [60, -20, -20, -20]
    both = read(data, sheet="*").sessions
    assert [(s.title, s.totals) for s in both] == [("Mars", TOTALS), ("Avril", [60, -20, -20, -20])]


def test_a_merged_title():
    data = xlsx([["Jeudi soir"], *NUMBERED], lambda sheet: sheet.merge_cells("A1:E1"))
    (session,) = read(data).sessions
    assert (session.title, session.totals) == ("Jeudi soir", TOTALS)


def test_sums_that_were_never_computed_are_left_aside():
    rows = [[*NAMES, "Total"], *([*deal, f"=SUM(A{n}:D{n})"] for n, deal in enumerate(DEALS, 2))]
    incoming = read(xlsx([*rows, [f"=SUM({c}2:{c}5)" for c in "ABCD"]]))
    assert scores_of(incoming) == by_name(DEALS)
    assert remarks_of(incoming) == [("grid_column_aside", "rows.1"), ("grid_row_aside", "rows.6")]


def test_a_formula_counts_for_its_result():
    data = xlsx([NAMES, DEALS[0], [30, 30, "=-3*A3", 30]])
    assert refusal_of(data) == ("grid_formula", "rows.3")
    computed = rewritten(data, b"</f><v />", b"</f><v>-90.00000000000001</v>")
    assert scores_of(read(computed)) == by_name(DEALS[:2])
    all_zero = rewritten(data, b"</f><v />", b"</f><v>0</v>")  # and to be computed on opening
    assert refusal_of(all_zero) == ("grid_formula", "rows.3")
    empty_text = rewritten(data, b'<c r="C3">', b'<c r="C3" t="str">')
    assert scores_of(read(empty_text, unbalanced="keep"))[1] == {
        "Alice": 30,
        "Bruno": 30,
        "David": 30,
    }


@pytest.mark.parametrize("declared", [b"A1:A1", b"A1:XFD1048576"])
def test_the_size_that_a_sheet_declares_is_not_believed(declared):
    assert read(rewritten(xlsx(NUMBERED), b"A1:E5", declared)).sessions[0].totals == TOTALS


def test_a_sheet_formatted_to_its_far_edge_is_read():
    def format_last_column(sheet):
        for row in range(1, 20):
            sheet.cell(row, 16_384).number_format = "0.00"

    assert read(xlsx(NUMBERED, format_last_column)).sessions[0].totals == TOTALS


@pytest.mark.parametrize("corner", ["XFD1048576", "CQZ39000", "ZZ3"])
def test_a_stray_cell_far_from_the_scores_is_refused(corner):
    data = xlsx(NUMBERED, lambda sheet: sheet.__setitem__(corner, 1))
    assert refusal_of(data)[0] == "grid_too_large"


def test_a_row_beyond_any_spreadsheet_is_refused():
    data = rewritten(xlsx(NUMBERED), b'<row r="5"', b'<row r="99999999999"')
    assert refusal_of(data)[0] == "file_damaged"
