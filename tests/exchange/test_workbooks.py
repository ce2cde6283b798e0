"""xlsx, xls and ods: merged cells, hidden rows, errors, and files that ask for too much memory."""

from pathlib import Path

import pytest

from tests.exchange.files import (
    DEALS,
    NAMES,
    NUMBERED,
    TOTALS,
    by_name,
    read,
    refusal_of,
    remarks_of,
    scores_of,
    turned,
    xlsx,
    zipped,
)

SPACES = {
    "office": "urn:oasis:names:tc:opendocument:xmlns:office:1.0",
    "table": "urn:oasis:names:tc:opendocument:xmlns:table:1.0",
    "text": "urn:oasis:names:tc:opendocument:xmlns:text:1.0",
    "calcext": "urn:org:documentfoundation:names:experimental:calc:xmlns:calcext:1.0",
}
WITHOUT_THE_THIRD = [241, -7, -127, -107]


def cell(value, attributes=""):
    if str(value).startswith("<"):
        return value
    kind = f'"float" office:value="{value}"' if isinstance(value, int) else '"string"'
    start = f"<table:table-cell office:value-type={kind} {attributes}>"
    return f"{start}<text:p>{value}</text:p></table:table-cell>"


def ods(rows, attributes=None):
    """`attributes` are those of rows, by their number."""
    attributes = attributes or {}
    spaces = " ".join(f'xmlns:{name}="{address}"' for name, address in SPACES.items())
    body = "".join(
        f"<table:table-row {attributes.get(n, '')}>{''.join(map(cell, row))}</table:table-row>"
        for n, row in enumerate(rows, 1)
    )
    content = (
        f"<office:document-content {spaces}><office:body><office:spreadsheet>"
        f'<table:table table:name="Jeudi">{body}</table:table>'
        "</office:spreadsheet></office:body></office:document-content>"
    )
    kind = "application/vnd.oasis.opendocument.spreadsheet"
    return zipped({"mimetype": kind, "META-INF/manifest.xml": "<m/>", "content.xml": content})


def hiding_row(number):
    return lambda sheet: setattr(sheet.row_dimensions[number], "hidden", True)


def test_an_xls_saved_by_libreoffice():
    sessions = read(Path(__file__).with_name("season.xls").read_bytes()).sessions
    assert [(s.played_on.isoformat(), s.totals) for s in sessions] == [
        ("2024-02-01", DEALS[0]),
        ("2024-02-08", DEALS[1]),
    ]


def test_an_ods_with_a_merged_score():
    merged = [cell(-62, 'table:number-columns-spanned="3"'), *["<table:covered-table-cell/>"] * 2]
    assert scores_of(read(ods([NAMES, [186, *merged], *DEALS[1:]]))) == by_name(DEALS)


@pytest.mark.parametrize("written", [-62, -186])
def test_a_merged_score_is_each_player_s_or_theirs_together(written):
    data = xlsx([NAMES, [186, written], *DEALS[1:]], lambda sheet: sheet.merge_cells("B2:D2"))
    incoming = read(data)
    assert scores_of(incoming) == by_name(DEALS)
    assert remarks_of(incoming) == [("grid_merged", "rows.2")]


def test_a_score_merged_down_the_side():
    rows = turned([["Nom", *NAMES], ["M1", 186, -62, None, None], ["M2", *DEALS[1]]])
    data = xlsx(rows, lambda sheet: sheet.merge_cells("B3:B5"))
    assert scores_of(read(data)) == by_name(DEALS[:2])


def test_a_deal_drawn_two_rows_high_counts_once():
    def merge(sheet):
        for column in "ABCD":
            sheet.merge_cells(f"{column}2:{column}3")

    assert scores_of(read(xlsx([NAMES, DEALS[0], [], *DEALS[1:]], merge))) == by_name(DEALS)


@pytest.mark.parametrize(
    "data",
    [xlsx(NUMBERED, hiding_row(4)), ods(NUMBERED, {4: 'table:visibility="collapse"'})],
    ids=["xlsx", "ods"],
)
def test_a_hidden_row_needs_an_answer(data):
    assert refusal_of(data) == ("grid_hidden_needed", "hidden")
    counted, skipped = read(data, hidden="count"), read(data, hidden="skip")
    assert counted.sessions[0].totals == TOTALS
    assert skipped.sessions[0].totals == WITHOUT_THE_THIRD
    assert remarks_of(skipped) == [("grid_row_aside", "rows.4")]


@pytest.mark.parametrize("totals", [TOTALS, WITHOUT_THE_THIRD])
def test_the_totals_say_whether_a_hidden_row_counts(totals):
    assert read(xlsx([*NUMBERED, ["Total", *totals]], hiding_row(4))).sessions[0].totals == totals


def test_a_hidden_row_with_no_score_needs_no_answer():
    rows = [*turned([["Nom", *NAMES], ["M1", *DEALS[0]], ["M2", *DEALS[1]]]), ["Émile", "-"]]
    assert scores_of(read(xlsx(rows, hiding_row(6)))) == by_name(DEALS[:2])


def test_an_xls_gives_up_its_hidden_rows_and_its_errors():
    data = Path(__file__).with_name("hidden.xls").read_bytes()  # Caché hides its third deal
    assert refusal_of(data, sheet="Caché") == ("grid_hidden_needed", "hidden")
    assert read(data, sheet="Caché", hidden="skip").sessions[0].totals == WITHOUT_THE_THIRD
    assert refusal_of(data, sheet="Erreur") == ("grid_not_a_number", "rows.3")


def test_a_hidden_sheet_is_left_aside_unless_asked_for():
    def hide(sheet):
        sheet.sheet_state = "hidden"

    data = xlsx(prepare=hide, Mars=NUMBERED, Essai=NUMBERED[:2])
    assert remarks_of(read(data)) == [("grid_sheet_aside", "sheet")]
    assert len(read(data, roles="2!:score").sessions) == 2


@pytest.mark.parametrize(
    ("write", "score", "code"),
    [
        (xlsx, "#REF!", "grid_not_a_number"),
        (ods, cell("#REF!", 'calcext:value-type="error"'), "grid_not_a_number"),
        (ods, '<table:table-cell table:formula="of:=-3*[.A3]"/>', "grid_formula"),
    ],
    ids=["xlsx error", "ods error", "ods formula"],
)
def test_a_cell_with_no_value_does_not_pass_for_sitting_out(write, score, code):
    assert refusal_of(write([NAMES, DEALS[0], [30, 30, score, 30]])) == (code, "rows.3")


def test_a_tiny_ods_that_stands_for_millions_of_cells_is_refused():
    wide = [cell(1, 'table:number-columns-repeated="500"')]
    data = ods([NAMES, wide], {2: 'table:number-rows-repeated="150000"'})
    assert refusal_of(data)[0] == "grid_too_large"
