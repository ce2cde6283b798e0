"""The same four deals, laid out as people lay them out."""

from datetime import date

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
    tapped,
    xlsx,
)

PLAIN = [NAMES, *DEALS]
TOTAL_ROW = ["Total", *TOTALS]


def before(heading, cells, rows=PLAIN):
    return [[cell, *row] for cell, row in zip([heading, *cells], rows, strict=True)]


def after(heading, cells, rows=PLAIN):
    return [[*row, cell] for cell, row in zip([heading, *cells], rows, strict=True)]


def interleaved(first, second):
    return [cell for pair in zip(first, second, strict=True) for cell in pair]


LAYOUTS = {
    "plain": PLAIN,
    "numbered": NUMBERED,
    "numbered under no heading": before(None, [1, 2, 3, 4]),
    "numbered under #": before("#", [1, 2, 3, 4]),
    "numbered under N°": before("N° de donne", [7, 8, 9, 10]),
    "numbered under another word": before("Runde", [1, 2, 3, 4]),
    "numbered in words": before(None, ["Donne 1", "Donne 2", "Donne 3", "Donne 4"]),
    "dated": before("Date", ["14/03/2024"] * 4),
    "dated once, under no heading": before(None, [date(2024, 3, 14), None, None, None]),
    "a title": [["Tarot du jeudi, chez Paul"], [], *PLAIN],
    "a title in several cells": [["Club de Lyon", "Saison", 2024], ["Chez", "Paul"], *NUMBERED],
    "a phone number in the title": [["Tarot, au 06.45.78.12.90"], *PLAIN],
    "empty rows": [[], [None] * 4, NAMES, [], *DEALS[:2], [None] * 4, *DEALS[2:], [], []],
    "empty columns": [[None, None, *row[:2], None, *row[2:], None] for row in PLAIN],
    "numbered rows not yet played": [*NUMBERED, [5], [6, None, None]],
    "totals below": [*NUMBERED, [], TOTAL_ROW],
    "totals in capitals": [*NUMBERED, ["TOTAUX :", *TOTALS]],
    "totals under the names": [NUMBERED[0], TOTAL_ROW, *NUMBERED[1:]],
    "totals over the names": [TOTAL_ROW, *NUMBERED],
    "totals with no label": [*PLAIN, TOTALS],
    "totals with no label, first": [NAMES, TOTALS, *DEALS],
    "totals with no number": [*NUMBERED, [None, *TOTALS]],
    "totals labelled on the right": [*PLAIN, [*TOTALS, "Total"]],
    "totals announced": [*PLAIN, ["Total"], TOTALS],
    "subtotals": [
        *NUMBERED[:3],
        ["Sous-total", *RUNNING[1]],
        *NUMBERED[3:],
        ["Sous-total", -83, 349, -83, -183],
        ["Total général", *TOTALS],
    ],
    "totals after each deal": [
        NUMBERED[0],
        *interleaved(NUMBERED[1:], [["Cumul", *r] for r in RUNNING]),
    ],
    "figures under the totals": [
        *NUMBERED,
        TOTAL_ROW,
        ["Rang", 2, 1, 4, 3],
        ["Euros", 1.3, 3.2, -2.4, -2.1],
    ],
    "a word at the end": [*PLAIN, [], ["Bravo Bruno !"]],
    "a heading on the way": [*PLAIN[:3], ["Après le dîner"], *PLAIN[3:]],
    "the names again": [*PLAIN[:3], NAMES, *PLAIN[3:]],
    "the names again in another order": [*PLAIN[:3], *(r[::-1] for r in [NAMES, *DEALS[2:]])],
    "a total column": after("Total", [0] * 4),
    "a total column with no heading": after(None, [0] * 4),
    "a notes column": after("Commentaires", ["belle garde", None, 3, None]),
    "a text column under any heading": after("Ambiance", ["calme", None, "tendue", None]),
    "the facts": before(
        "Preneur", NAMES, before("Bouts", [2, 1, 3, 0], before("Points", [47, 46, 38, 56]))
    ),
    "a running total beside each score": [
        interleaved(NAMES, [None] * 4),
        ["Score", "Cumul"] * 4,
        *map(interleaved, DEALS, RUNNING),
    ],
    "running totals under the players' names": [
        [*NAMES, *(f"{name} cumulé" for name in NAMES)],
        *([*deal, *running] for deal, running in zip(DEALS, RUNNING, strict=True)),
    ],
    "totals after each deal, with no label": [NAMES, *interleaved(DEALS, RUNNING)],
    "subtotals among dates": before(
        "Date",
        ["14/03/2024", "21/03/2024", "Mars", "14/04/2024", "21/04/2024"],
        [NAMES, *DEALS[:2], RUNNING[1], *DEALS[2:]],
    ),
    "a count under an unknown word": after("Jetons", [7, 9, 6, 8]),
    "seats under the names": [NAMES, ["Nord", "Est", "Sud", "Ouest"], *DEALS],
    "the taker under “Joueur”": before("Joueur", NAMES),
    "someone who never came": after("Émile", [None] * 4),
}

# No label says what these figures are, so only arithmetic points to them.
ASKED = {
    "numbered under another word",
    "totals with no label",
    "totals with no label, first",
    "totals after each deal, with no label",
    "subtotals among dates",
    "a count under an unknown word",
}


@pytest.mark.parametrize("layout", LAYOUTS)
def test_every_layout_gives_the_same_deals(layout):
    incoming, asked = tapped(csv(LAYOUTS[layout]))
    assert bool(asked) == (layout in ASKED)
    assert incoming.sessions[0].names == NAMES
    assert scores_of(incoming) == by_name(DEALS)
    remarks_of(incoming)


def test_every_layout_gives_the_same_deals_in_a_workbook():
    sheets = {
        f"Feuil{n}": rows for n, (name, rows) in enumerate(LAYOUTS.items()) if name not in ASKED
    }
    incoming = read(xlsx(**sheets), roles=",".join(f"{n + 1}!:score" for n in range(len(sheets))))
    assert [session.names for session in incoming.sessions] == [NAMES] * len(sheets)
    assert scores_of(incoming) == by_name(DEALS) * len(sheets)


def test_what_is_left_aside_is_said():
    rows = [*after("Émile", [None] * 4, after("Total", [0] * 4, NUMBERED)), ["Rang", 2, 1, 4, 3]]
    assert remarks_of(read(csv(rows))) == [
        ("grid_column_aside", "rows.1"),
        ("grid_column_empty", "rows.1"),
        ("grid_row_aside", "rows.6"),
    ]
    assert remarks_of(read(csv([["Jeudi"], *NUMBERED, TOTAL_ROW]))) == []


def test_the_title_its_date_and_the_text_columns_are_kept():
    rows = before(
        "Contrat", ["Garde", "Prise", None, None], after("Note", ["ouf", None, "=1+1", None])
    )
    (session,) = read(csv([["Tarot du 14 mars 2024"], *rows])).sessions
    assert (session.title, session.played_on) == ("Tarot du 14 mars 2024", date(2024, 3, 14))
    assert [deal.note for deal in session.deals] == ["Garde · ouf", "Prise", "=1+1", ""]


@pytest.mark.parametrize(
    "names", [["Total", "Note", "007", "Bob", "Eve"], ["Max", "Jeu", "X", "Bob", "Eve"]]
)
def test_players_named_like_a_column_or_a_number(names):
    deals = [[120, -30, -30, -30, -30], [25, 25, -100, 25, 25], [-40, 160, -40, -40, -40]]
    assert scores_of(read(csv([names, *deals]), roles="A:score,B:score,C:score")) == by_name(
        deals, names
    )


def test_names_with_an_initial_n_are_not_deal_numbers():
    names, deals = ["N", "Pierre N.", "N. Petit", "Eve"], [[-20, 0, 0, 0], [-10, -8, -6, -2]]
    data = csv([names, *deals])
    assert scores_of(tapped(data, game="barbu", rows="deals")[0]) == by_name(deals, names)


def test_a_barbu_sheet_by_contract():
    contracts = ["Minimum de plis", "Cœurs", "La totale", "Réussite"]
    (session,) = read(csv(before("Manche", contracts)), game="barbu").sessions
    assert [deal.note for deal in session.deals] == contracts


def test_a_row_that_starts_with_its_taker_max_is_a_deal():
    rows = [["Preneur", "Max", "Bob", "Eve"], ["Max", 60, -30, -30], ["Eve", 25, 25, -50]]
    assert read(csv(rows)).sessions[0].totals == [85, -5, -80]


def test_scores_of_1_2_3_are_not_taken_for_deal_numbers():
    rows = [NAMES[:3], [1, 4, -5], [2, -9, 7], [3, 20, -23]]
    assert read(csv(rows), rows="deals").sessions[0].totals == [6, 15, -21]


@pytest.mark.parametrize("out", [None, "-", "—", "x", "abs", "/", "Mort"])
def test_whoever_sits_out_is_not_in_the_lineup(out):
    (session,) = read(csv([[*NAMES, "Émile"], [out, *DEALS[0]], [*DEALS[1], out]])).sessions
    assert [deal.lineup for deal in session.deals] == [(1, 2, 3, 4), (0, 1, 2, 3)]
    assert (session.seating, session.playing) == ([0, 1, 2, 3, 4], 4)


def test_a_club_s_sheet_keeps_everyone_and_seats_the_last_to_play():
    names = [f"Joueur {letter}" for letter in "ABCDEFGHIJKL"]
    deals = [[None] * skip + DEALS[0] + [None] * (8 - skip) for skip in (0, 4, 8)]
    (session,) = read(csv([names, *deals])).sessions
    assert (session.names, session.totals) == (names, DEALS[0] * 3)
    assert (session.seating, session.playing) == ([4, 5, 6, 8, 9, 10, 11], 4)


def test_barbu_for_five_gets_rules_for_five():
    (session,) = read(csv([[*NAMES, "Émile"], [-20, 0, 0, 0, 0]]), game="barbu").sessions
    assert len(session.rules["points"]["domino"]) == 5


@pytest.mark.parametrize(
    ("rows", "code", "field"),
    [
        (DEALS, "grid_no_names", ""),
        ([NAMES], "grid_no_names", ""),
        ([["Alice", 30, 25], ["Bruno", -30, -25]], "grid_too_few_players", "game"),
        ([["Alice", "Bruno", "ALICE "], [1, 2, -3]], "grid_name_repeated", "rows.1"),
        ([["Alice", "Bruno", "é" * 31], [1, 2, -3]], "grid_name_invalid", "rows.1"),
        ([["Alice", None, "Chloé", "David"], *DEALS], "grid_column_unnamed", "roles"),
        ([[None, *NAMES[1:]], *DEALS], "grid_column_unnamed", "roles"),
        ([*PLAIN, [1, 2, 3, 4, 5]], "grid_column_unnamed", "roles"),
        ([NAMES, [30, -10, "abc", -10]], "grid_not_a_number", "rows.2"),
        (before("Émile", ["12k", "30k", "45k", "7k"]), "grid_not_a_number", "rows.2"),
        ([NAMES, [30, -10, -10, "abc"]], "grid_not_a_number", "rows.2"),
        ([*PLAIN, [], [30, "-1O", -10, -10]], "grid_not_a_number", "rows.7"),
        ([*PLAIN, ["un", "deux", "trois", "quatre"]], "grid_not_a_number", "rows.6"),
        ([*PLAIN, [30, "12,3", -10, -10]], "grid_not_whole", "rows.6"),
        ([*PLAIN, [2_000_000, 0, 0, 0]], "grid_score_too_large", "rows.6"),
        ([*NUMBERED, ["Total", 133, 317, -235, -214]], "grid_total_differs", "check_totals"),
        ([*NUMBERED, [None, 133, 317, -230, -210]], "grid_row_unsure", "roles"),
        ([*PLAIN, [133, 317, -235, -214]], "grid_row_like_total", "roles"),
        ([*PLAIN[:3], RUNNING[1]], "grid_rows_ambiguous", "rows"),
        ([NAMES[:2], [30, -30]], "grid_too_few_players", "game"),
        (before("Date", ["14/03/2024", "21/O3/2024", None, None]), "grid_date_invalid", "rows.3"),
        ([*NUMBERED, TOTAL_ROW, ["Belle", *DEALS[0]]], "grid_row_unsure", "roles"),
        (before("Date", ["31/02/2024"] * 4), "grid_date_invalid", "rows.2"),
        (before("Date", ["13/02/2024", "02/14/2024", None, None]), "grid_dates_mixed", "rows.3"),
    ],
)
@pytest.mark.parametrize("write", [csv, xlsx])
def test_a_broken_grid_gets_its_row_and_cause(write, rows, code, field):
    assert refusal_of(write(rows)) == (code, field)


def test_wrong_totals_can_be_ignored_and_are_then_a_remark():
    incoming = read(csv([*NUMBERED, ["Total", 1, 2, 3, 4]]), check_totals=False)
    assert incoming.sessions[0].totals == TOTALS
    assert remarks_of(incoming) == [("grid_total_differs", "rows.6")] * len(NAMES)


def test_a_last_deal_that_equals_the_sum_before_it_can_be_kept():
    incoming, asked = tapped(csv([*NUMBERED, [5, *TOTALS]]), 1)
    assert (len(scores_of(incoming)), asked) == (5, ["grid_row_like_total"])


def test_a_penalty_among_the_deals_counts_without_a_question():
    data = csv([*NUMBERED[:3], ["Pénalité", -20], *NUMBERED[3:]])
    assert read(data).sessions[0].totals == [113, *TOTALS[1:]]


def test_a_slip_of_the_finger_is_asked_about_and_can_be_mended():
    data = csv([*PLAIN, [300, -10, -10, -10]])
    assert refusal_of(data) == ("grid_row_unbalanced", "unbalanced")
    assert scores_of(read(data, unbalanced="mend"))[-1]["Alice"] == 30
    assert scores_of(read(data, unbalanced="keep"))[-1]["Alice"] == 300


@pytest.mark.parametrize(
    ("heading", "cells"),
    [
        ("Revanche", ["VRAI", "FAUX", "FAUX", "VRAI"]),
        ("Solo", [None, "Bruno", None, None]),
        (None, ["2P", None, 7, "pab"]),
        (None, [None, None, 7, None]),
        ("Nombre de tours", [11, 16, 8, 8]),
        ("Temps", ["00:12:10", "00:09:40", "00:11:00", "00:08:30"]),
    ],
)
def test_a_column_between_the_players_need_not_be_a_player(heading, cells):
    rows = [[*row[:2], cell, *row[2:]] for row, cell in zip(PLAIN, [heading, *cells], strict=True)]
    assert scores_of(read(csv(rows))) == by_name(DEALS)


def test_the_value_of_each_deal_is_asked_about_and_is_no_fifth_player():
    data = csv(after("Enjeu", [62, 30, 108, 25], [NAMES, *RUNNING]))
    incoming, asked = tapped(data)
    assert (scores_of(incoming), asked) == (
        by_name(DEALS),
        ["grid_rows_ambiguous", "grid_player_unsure"],
    )


def test_half_points_are_rounded_so_that_no_total_drifts():
    data = csv([NAMES, *[["76,5", "-25,5", "-25,5", "-25,5"], [30, 30, -90, 30]] * 4])
    assert refusal_of(data) == ("grid_halves", "halves")
    assert read(data, halves="round").sessions[0].totals == [426, 18, -462, 18]
