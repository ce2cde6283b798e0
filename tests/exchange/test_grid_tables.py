"""Several tables in a file, figures that would count twice, and what the totals vouch for."""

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
    turned,
    verdict_of,
    xlsx,
)

OTHERS = ["Émile", "Fanny", "Gaston", "Hugo"]
LATER = [[-40, -40, 120, -40], [70, -210, 70, 70], [-55, -55, -55, 165]]
LATER_TOTALS = [-25, -305, 135, 195]
SEASON = [108, 12, -100, -20]


def numbered(names, deals):
    return [["Donne", *names], *([n, *deal] for n, deal in enumerate(deals, 1))]


def beside(left, right, gap=1):
    width = max(map(len, left)) + gap
    left = left + [[]] * (len(right) - len(left))
    right = right + [[]] * (len(left) - len(right))
    return [[*a, *[None] * (width - len(a)), *b] for a, b in zip(left, right, strict=True)]


SECOND = numbered(OTHERS, LATER)
TWO_TABLES = {
    "stacked": [*NUMBERED, [], *SECOND],
    "stacked with no gap or numbers": [NAMES, *DEALS, OTHERS, *LATER],
    "stacked with titles": [
        ["Au salon"],
        *NUMBERED,
        ["Total", *TOTALS],
        [],
        ["En cuisine"],
        *SECOND,
    ],
    "side by side": beside(NUMBERED, SECOND),
    "side by side with no gap": beside(NUMBERED, SECOND, gap=0),
    "side by side with no numbers": beside([NAMES, *DEALS], [OTHERS, *LATER]),
    "side by side with titles and totals": beside(
        [["Table 1"], *NUMBERED, ["Total", *TOTALS]],
        [["Table 2"], *SECOND, ["Total", *LATER_TOTALS]],
    ),
    "side by side, one lower": beside(NUMBERED, [[], [], *SECOND]),
    "a column of tables": [
        ["Table", *NAMES, *OTHERS],
        *([1, *deal] for deal in DEALS),
        *([2, *[None] * 4, *deal] for deal in LATER),
    ],
    "stacked, down the side": [*turned(NUMBERED), [], *turned(SECOND)],
    "side by side, down the side": beside(turned(NUMBERED), turned(SECOND)),
    "one across and one down": [
        *NUMBERED,
        [],
        ["Joueur", "M1", "M2", "M3"],
        *turned([OTHERS, *LATER]),
    ],
}


@pytest.mark.parametrize("layout", TWO_TABLES)
def test_each_table_is_a_session(layout):
    sessions = read(csv(TWO_TABLES[layout])).sessions
    assert [(s.names, s.totals) for s in sessions] == [(NAMES, TOTALS), (OTHERS, LATER_TOTALS)]


def test_four_tables_in_a_square():
    again = beside(
        numbered(NAMES[:2] + OTHERS[:2], DEALS[:2]), numbered(NAMES[2:] + OTHERS[2:], LATER)
    )
    sessions = read(csv([*beside(NUMBERED, SECOND), [], *again])).sessions
    assert sorted(s.totals for s in sessions) == sorted([TOTALS, RUNNING[1], *[LATER_TOTALS] * 2])


def slip(names, marks=None):
    def sides(deal):
        return [x for score in deal for x in ((score, None) if score > 0 else (None, -score))]

    rows = [[None, *names], *([["Contrat", *marks * 4]] if marks else [])]
    return rows + [[n, *sides(deal)] for n, deal in enumerate(DEALS, 1)]


SPACED = [cell for name in NAMES for cell in (name, None)]
SLIPS = {
    "signs": slip(SPACED, ["+", "−"]),
    "words": slip(SPACED, ["Gain", "Perte"]),
    "names twice": slip([name for name in NAMES for _ in "+-"], ["+", "-"]),
    "signs after the names": slip([f"{name} {sign}" for name in NAMES for sign in "+-"]),
    "totals": [
        *slip(SPACED, ["+", "-"]),
        ["Totaux", 241, 108, 379, 62, 25, 260, 30, 245],
        ["Solde", 133, None, 317, None, None, 235, -215],
    ],
}


@pytest.mark.parametrize("layout", SLIPS)
def test_a_slip_has_two_columns_for_each_player(layout):
    assert scores_of(read(csv(SLIPS[layout]))) == by_name(DEALS)


MARCH, APRIL = NUMBERED, numbered(NAMES, LATER)
SUMMARIES = {
    "by evening": [["Soir", *NAMES], ["A", *TOTALS], ["B", *LATER_TOTALS]],
    "running": [["Soir", *NAMES], ["A", *TOTALS], ["B", *SEASON]],
    "totals alone": [NAMES, SEASON],
    "a ranking": [["Rang", "Joueur", "Points"], *zip(range(1, 5), NAMES, SEASON, strict=True)],
    "down the side": [
        ["Nom", "Mars", "Avril", "Total"],
        *turned([NAMES, TOTALS, LATER_TOTALS, SEASON]),
    ],
}


@pytest.mark.parametrize("summary", SUMMARIES)
def test_a_summary_is_not_added_and_is_asked_about(summary):
    incoming, asked = tapped(xlsx(Feuil1=SUMMARIES[summary], Mars=MARCH, Avril=APRIL))
    assert [s.totals for s in incoming.sessions] == [TOTALS, LATER_TOTALS]
    assert asked == ["grid_table_repeated"]


@pytest.mark.parametrize("summary", [name for name in SUMMARIES if name != "running"])
def test_a_summary_that_is_named_so_is_checked_without_a_question(summary):
    data = xlsx(Récap=SUMMARIES[summary], Mars=MARCH, Avril=APRIL)
    assert [s.totals for s in read(data).sessions] == [TOTALS, LATER_TOTALS]
    assert verdict_of(data).agree


def test_a_ranking_beside_the_deals_is_their_totals():
    ranking = [["Joueur", "Total"], *zip(NAMES, TOTALS, strict=True)]
    for rows in (beside(NUMBERED, ranking), [*NUMBERED, [], *ranking]):
        assert scores_of(read(csv(rows))) == by_name(DEALS)
        assert verdict_of(csv(rows)).agree


def test_running_totals_beside_the_deals_are_not_added():
    assert scores_of(tapped(csv(beside(NUMBERED, [NAMES, *RUNNING])))[0]) == by_name(DEALS)


def test_a_summary_with_a_slip_in_it_is_asked_about_and_still_not_added():
    data = xlsx(Mars=MARCH, Avril=APRIL, Feuil3=[NAMES, [108, 12, -100, -25]])
    incoming, asked = tapped(data)
    assert (list(incoming.totals.values()), asked) == (SEASON, ["grid_table_repeated"])


def test_a_summary_that_lacks_the_last_evening_does_not_vouch_for_it():
    data = xlsx(Récap=[NAMES, TOTALS], Mars=MARCH, Avril=APRIL)
    incoming, asked = tapped(data)
    assert (list(incoming.totals.values()), asked) == (SEASON, ["grid_summary_differs"])
    assert verdict_of(data).unchecked == NAMES


def test_a_summary_with_an_evening_that_no_sheet_has_is_refused():
    summary = [["Date", *NAMES], ["07/03/2024", *LATER_TOTALS], ["14/03/2024", *TOTALS]]
    assert refusal_of(xlsx(Récap=summary, Mars=MARCH))[0] == "grid_summary_differs"


def test_the_final_results_beside_a_sheet_for_each_round_are_not_added():
    first, second = ([["Nom", "Score"], *turned([NAMES, deal])] for deal in DEALS[:2])
    final = [["Nom", "M1", "M2"], *turned([NAMES, *DEALS[:2]])]
    assert list(tapped(xlsx(Un=first, Deux=second, Fin=final))[0].totals.values()) == RUNNING[1]


@pytest.mark.parametrize(
    "other",
    [
        [["Nom", "Cotisation"], *([name, 20] for name in NAMES)],
        [["Contrat", "Base", "Facteur", "Maxi"], ["Prise", 25, 1, 80], ["Garde", 25, 2, 160]],
        [[None, *NAMES], ["Prises", 1, 1, 1, 1], ["Réussies", 1, 1, 0, 0]],
    ],
)
def test_a_sheet_of_other_figures_is_not_counted_and_is_pointed_out(other):
    incoming, _ = tapped(xlsx(Scores=NUMBERED, Autre=other))
    assert scores_of(incoming) == by_name(DEALS)
    assert remarks_of(incoming) == [("grid_sheet_aside", "sheet")]


def test_a_word_under_the_deals_needs_an_answer():
    data = csv([*NUMBERED, [], ["À payer", 13, 32, -24, -21]])
    assert refusal_of(data) == ("grid_row_unsure", "roles")
    assert read(data, roles="7:aside").sessions[0].totals == TOTALS


def test_a_sheet_can_be_given_its_role():
    data = xlsx(Récap=[NAMES, TOTALS], Mars=MARCH)
    both = read(data, roles="1!:score,1!2:score,2!:score", lines="deals")
    assert [s.title for s in both.sessions] == [
        "Récap",
        "Mars",
    ]
    assert len(read(data, roles="2!:aside", lines="evenings").sessions[0].deals) == 1


@pytest.mark.parametrize("copy", [MARCH, [*MARCH[:-1], [4, 30, 30, 30, -90]]])
def test_a_copy_of_a_sheet_is_asked_about(copy):
    incoming, asked = tapped(xlsx(Mars=MARCH, Copie=copy))
    assert (scores_of(incoming), asked) == (by_name(DEALS), ["grid_table_repeated"])


@pytest.mark.parametrize("label", ["Report", "Solde précédent", "Brought forward", "Avant", None])
def test_carried_totals_are_no_deal(label):
    second = [["21/03/2024"], APRIL[0], [label, *TOTALS], *APRIL[1:], ["Total", *SEASON]]
    data = csv([["14/03/2024"], *MARCH, ["Total", *TOTALS], [], *second])
    incoming, asked = tapped(data)
    assert scores_of(incoming) == by_name(DEALS + LATER)
    assert asked == (["grid_row_like_total"] if label in ("Avant", None) else [])


@pytest.mark.parametrize("repeated", [[], [TOTALS]])
def test_running_totals_go_on_from_one_sheet_to_the_next(repeated):
    later = [*repeated, [93, 277, -115, -255], [163, 67, -45, -185], SEASON]
    data = xlsx(Mars=[NAMES, *RUNNING], Avril=[NAMES, *later])
    assert refusal_of(data, rows="totals") == ("grid_carry_needed", "carry")
    assert scores_of(read(data, rows="totals", carry="true")) == by_name(DEALS + LATER)


def test_running_totals_go_on_from_what_is_carried():
    rows = [["N°", *NAMES], ["Report", *RUNNING[1]], [1, *RUNNING[2]], [2, *RUNNING[3]]]
    assert scores_of(tapped(csv(rows), rows="totals")[0]) == by_name(DEALS[2:])


def test_totals_carried_from_outside_the_file_are_asked_about():
    data = csv([APRIL[0], ["Report", *TOTALS], *APRIL[1:], ["Total", *SEASON]])
    incoming, asked = tapped(data)
    assert (incoming.sessions[0].totals, asked) == (LATER_TOTALS, ["grid_carried_in"])
    assert read(data, roles="2:score").sessions[0].totals == SEASON


def test_a_subtotal_under_any_word_is_no_deal():
    data = csv([*NUMBERED[:3], ["Mi-temps", *RUNNING[1]], *NUMBERED[3:]])
    assert scores_of(tapped(data)[0]) == by_name(DEALS)


@pytest.mark.parametrize(
    ("rows", "unchecked"),
    [
        ([*NUMBERED[:3], ["Total", *RUNNING[1]], *NUMBERED[3:]], NAMES),
        ([*NUMBERED, ["Total", *TOTALS[:3]]], ["David"]),
        ([*NUMBERED, ["Total", *TOTALS], [], *SECOND], OTHERS),
        ([*NUMBERED, ["Total", *TOTALS]], []),
    ],
)
def test_totals_agree_only_if_they_cover_every_score(rows, unchecked):
    verdict = verdict_of(csv(rows))
    assert (verdict.unchecked, verdict.agree) == (unchecked, not unchecked)


def test_figures_in_no_table_are_shown():
    incoming = read(xlsx(Scores=NUMBERED, Caisse=[[12, 30], [4, 5]]))
    assert remarks_of(incoming) == [("grid_sheet_aside", "sheet")]


def test_zeros_all_evening_are_absence_unless_told():
    data = csv([[*NAMES, "Émile"], *([*deal, 0] for deal in DEALS)])
    assert read(data).sessions[0].names == NAMES
    assert read(data, zeros="played").sessions[0].totals == [*TOTALS, 0]


def test_a_running_total_that_stands_still_all_evening_is_absence():
    days = ["14/03/2024", None, "21/03/2024", None]
    rows = [[60, -20, -20, -20], [30, -50, 70, -50], [30, 10, 40, -80], [30, -10, 20, -40]]
    data = csv([["Date", *NAMES], *([day, *row] for day, row in zip(days, rows, strict=True))])
    assert [s.names for s in read(data, rows="totals", zeros="absent").sessions] == [
        NAMES,
        NAMES[1:],
    ]


def test_a_zero_in_barbu_is_a_score():
    deals = [[-20, 0, 0, 0], [0, -12, -14, 0]]
    assert scores_of(read(csv([NAMES, *deals]), game="barbu")) == by_name(deals)
