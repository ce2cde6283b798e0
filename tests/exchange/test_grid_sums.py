"""Totals, and totals carried forward, whose label could be a deal's."""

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
    scores_of,
    tapped,
    turned,
    xlsx,
)

LAST_TWO = [-83, 349, -83, -183]  # deals 3 and 4
DATES = ["14/03/2024", "21/03/2024", "14/04/2024", "21/04/2024"]


def labelled(labels):
    return [[label, *deal] for label, deal in zip(labels, DEALS, strict=True)]


def across(lines):
    return [[None, *NAMES], *lines]


def down(lines):
    return turned([["Joueur", *NAMES], *lines])


def listed(lines):
    scores = ([label, *pair] for label, *line in lines for pair in zip(NAMES, line, strict=True))
    return [["Donne", "Joueur", "Score"], *scores]


def gains_and_losses(lines):
    return [
        ["Joueur", *(cell for label, *_ in lines for cell in (label, None))],
        [None, *["+", "-"] * len(lines)],
        *(
            [name, *(x for s in scores for x in ((s, None) if s > 0 else (None, -s)))]
            for name, *scores in turned([NAMES, *(line[1:] for line in lines)])
        ),
    ]


def losses_and_gains(lines):
    header, *rows = gains_and_losses(lines)
    swapped = [0, *(column + step for column in range(1, len(header), 2) for step in (1, 0))]
    return [header, *([row[column] for column in swapped] for row in rows)]


PAIRS = [gains_and_losses, losses_and_gains]
ROUNDS = labelled(["Donne 1", "Donne 2", "Donne 3", "Donne 4"])
LINES = {
    "last": [*ROUNDS, ["Soirée 1", *TOTALS]],
    "first": [["Soirée 1", *TOTALS], *ROUNDS],
    "first and last": [["Soirée 1", *TOTALS], *ROUNDS, ["Soirée 1", *TOTALS]],
    "first and on the way": [
        ["Soirée 1", *TOTALS],
        *ROUNDS[:2],
        ["Manche 1", *RUNNING[1]],
        *ROUNDS[2:],
        ["Manche 2", *LAST_TWO],
    ],
    "after plain numbers": [*NUMBERED[1:], ["Manche 1", *TOTALS]],
    "on the way": [*ROUNDS[:2], ["Manche 1", *RUNNING[1]], *ROUNDS[2:], ["Manche 2", *LAST_TWO]],
    "so far": [*ROUNDS[:2], ["Manche 1", *RUNNING[1]], *ROUNDS[2:], ["Manche 2", *TOTALS]],
    "after contracts": [*labelled(["Plis", "Cœurs", "Dames", "Barbu"]), ["Tour 1", *TOTALS]],
    "after letters": [*labelled([f"Séquence {c}" for c in "ABCD"]), ["Soirée 1", *TOTALS]],
    "of one deal, and of three": [
        *ROUNDS[:3],
        ["Manche 1", *RUNNING[2]],
        ROUNDS[3],
        ["Manche 2", *DEALS[3]],
    ],
}


@pytest.mark.parametrize("layout", [across, down, listed])
@pytest.mark.parametrize("lines", LINES)
@pytest.mark.parametrize("step", [1, -1], ids=["in order", "latest first"])
def test_a_sum_under_another_kind_of_label_is_asked_about(lines, layout, step):
    incoming, asked = tapped(csv(layout(LINES[lines][::step])))
    assert scores_of(incoming) == by_name(DEALS[::step])
    assert asked


@pytest.mark.parametrize("layout", [across, down, listed])
@pytest.mark.parametrize("step", [1, -1], ids=["in order", "latest first"])
def test_sums_of_rounds_within_sums_of_evenings(layout, step):
    lines, deals = [], []
    for evening in (1, 2, 3):
        for pair, subtotal in (DEALS[:2], RUNNING[1]), (DEALS[2:], LAST_TWO):
            for deal in pair:
                deals.append([evening * score for score in deal])
                lines.append([f"Donne {len(deals)}", *deals[-1]])
            lines.append([f"Manche {len(deals) // 2}", *(evening * score for score in subtotal)])
        lines.append([f"Soirée {evening}", *(evening * score for score in TOTALS)])
    assert scores_of(tapped(csv(layout(lines[::step])))[0]) == by_name(deals[::step])


def test_a_grand_total_that_skips_the_first_round_is_refused():
    rounds = [*ROUNDS[:2], ["Total", *RUNNING[1]], *ROUNDS[2:], ["Total", *LAST_TWO]]
    rounds += [["Donne 5", *DEALS[0]], ["Donne 6", *DEALS[1]], ["Total", *RUNNING[1]]]
    data = csv(across([*rounds, ["Total général", *TOTALS]]))  # deals 3 to 6
    assert refusal_of(data)[0] == "grid_total_differs"


@pytest.mark.parametrize("label", ["Soirée du 5", "Fin partie 1", "Après 4 donnes", "1re manche"])
def test_whatever_the_label_says(label):
    assert tapped(csv([*NUMBERED, [label, *TOTALS]]))[0].sessions[0].totals == TOTALS


@pytest.mark.parametrize("layout", [across, down])
def test_a_sum_among_dates_is_not_an_evening(layout):
    incoming, _ = tapped(csv(layout([*labelled(DATES), ["Tournoi 2024", *TOTALS]])))
    assert scores_of(incoming) == by_name(DEALS)


@pytest.mark.parametrize("layout", PAIRS)
def test_gains_and_losses_make_one_deal_in_either_order(layout):
    incoming = read(csv(layout(ROUNDS)))
    assert scores_of(incoming) == by_name(DEALS)
    assert not incoming.remarks


@pytest.mark.parametrize("layout", PAIRS)
def test_a_sum_in_gains_and_losses_is_left_out_whole(layout):
    incoming, asked = tapped(csv(layout(LINES["last"])))
    assert (scores_of(incoming), asked) == (by_name(DEALS), ["grid_column_like_total"])


def test_a_slip_in_such_a_sum_is_asked_about():
    data = csv([*NUMBERED, ["Soirée 1", TOTALS[0] + 10, *TOTALS[1:]]])
    assert tapped(data)[1] == ["grid_row_like_total", "grid_total_differs"]


@pytest.mark.parametrize(
    "row",
    [["4 bis", *DEALS[3]], ["4 bis", 60, -20, -20, -20]],
    ids=str,
)
def test_a_deal_stays_a_deal(row):
    assert scores_of(read(csv([*NUMBERED, row]))) == by_name([*DEALS, row[1:]])


LIKE_DEALS = {
    "the next number": [*ROUNDS, ["Donne 5", *TOTALS]],
    "the number before": [["Donne 0", *TOTALS], *ROUNDS],
    "at both ends": [["Donne 0", *TOTALS], *ROUNDS, ["Donne 5", *TOTALS]],
    "on the way": [*ROUNDS[:3], ["Donne 4", *RUNNING[2]], ["Donne 5", *DEALS[3]]],
    "another date": [*labelled(DATES), ["28/04/2024", *TOTALS]],
}


@pytest.mark.parametrize("layout", [across, down, listed, *PAIRS])
@pytest.mark.parametrize("lines", LIKE_DEALS)
def test_a_sum_labelled_like_the_deals_is_asked_about(lines, layout):
    data, as_written = csv(layout(LIKE_DEALS[lines])), [line[1:] for line in LIKE_DEALS[lines]]
    code = "grid_row_like_total" if layout in (across, listed) else "grid_column_like_total"
    for answer, deals in enumerate((DEALS, as_written)):
        incoming, asked = tapped(data, answer, rows="deals", lines="deals")
        assert (scores_of(incoming), set(asked)) == (by_name(deals), {code})


def test_such_a_sum_is_no_doubt_where_the_files_totals_count_it():
    twice = [2 * total for total in TOTALS]
    assert not read(csv([*NUMBERED, [5, *TOTALS], ["Total", *twice]])).remarks


@pytest.mark.parametrize("layout", [across, down, listed])
def test_such_a_sum_may_start_after_a_total(layout):
    first = [["Donne 1", *DEALS[0]], ["Donne 2", *DEALS[3]], ["Total", 211, -37, -37, -137]]
    second = [*labelled([f"Donne {n}" for n in range(3, 7)]), ["Donne 7", *TOTALS]]
    code, _ = refusal_of(csv(layout(first + second)))
    assert code.endswith("_like_total")


def test_sums_with_no_label_at_both_ends_are_asked_about_once():
    incoming, asked = tapped(csv([NAMES, TOTALS, *DEALS, TOTALS]))
    assert (scores_of(incoming), asked) == (by_name(DEALS), ["grid_row_like_total"])


@pytest.mark.parametrize("layout", [across, down, listed])
def test_one_tap_counts_what_was_carried_forward(layout):
    carried = [100, -50, 20, -70]
    data = csv(layout([["Report", *carried], *ROUNDS]))
    assert scores_of(tapped(data)[0]) == by_name(DEALS)
    assert scores_of(tapped(data, 1)[0]) == by_name([carried, *DEALS])


def test_another_contract_is_not_another_kind_of_label():
    deals = [[180, -60, -60, -60], [-150, 50, 50, 50], [30, -10, -10, -10], *DEALS[2:]]
    contracts = ["Garde", "Garde", "Prise", "Garde", "Garde"]
    lines = [[contract, *deal] for contract, deal in zip(contracts, deals, strict=True)]
    assert scores_of(tapped(csv(across(lines)), 1)[0]) == by_name(deals)


@pytest.mark.parametrize(("layout", "roles"), [(across, "6:score"), (down, "F:score")])
def test_the_user_has_the_last_word(layout, roles):
    incoming = read(csv(layout(LINES["last"])), roles=roles)
    assert scores_of(incoming) == by_name([*DEALS, TOTALS])


@pytest.mark.parametrize("layout", [across, down, listed, *PAIRS])
@pytest.mark.parametrize("label", ["Donne 0", "Avant", "Soirée 2"])
def test_totals_carried_to_the_next_sheet_are_not_a_deal(label, layout):
    later = [[60, -20, -20, -20], [-40, 120, -40, -40], [10, 10, -30, 10]]
    second = [[label, *TOTALS], *([f"Donne {n}", *deal] for n, deal in enumerate(later, 1))]
    incoming, asked = tapped(xlsx(A=layout(ROUNDS), B=layout(second)))
    assert scores_of(incoming) == by_name(DEALS + later)
    assert len(asked) == 1


@pytest.mark.parametrize("layout", PAIRS)
def test_a_heading_carries_forward_both_gains_and_losses(layout):
    data = csv(layout([["Report", 100, -50, 20, -70], *ROUNDS]))
    incoming, asked = tapped(data)
    assert (scores_of(incoming), asked) == (by_name(DEALS), ["grid_column_carried_in"])
    assert scores_of(tapped(data, 1)[0]) == by_name([[100, -50, 20, -70], *DEALS])


@pytest.mark.parametrize("layout", PAIRS)
def test_a_total_in_gains_and_losses_is_never_a_deal(layout):
    assert scores_of(read(csv(layout([*ROUNDS, ["Total", *TOTALS]])))) == by_name(DEALS)
    data = csv(layout([*ROUNDS, ["Total", 100, 300, -200, -200]]))
    assert refusal_of(data)[0] == "grid_total_differs"


@pytest.mark.parametrize("layout", PAIRS)
def test_a_slip_among_the_losses_of_a_total_is_refused(layout):
    data = csv(layout([*ROUNDS, ["Total", *TOTALS[:3], TOTALS[3] + 10]]))
    assert refusal_of(data)[0] == "grid_total_differs"
