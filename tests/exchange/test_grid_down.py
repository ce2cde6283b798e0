"""Players down the side: an evening, a season, a tournament's results, a row for each score."""

from datetime import date

import pytest

from tests.exchange.files import (
    DEALS,
    NAMES,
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
)

BY_PLAYER = turned([NAMES, *DEALS])
ROUNDS = ["M1", "M2", "M3", "M4"]


def down(headings, before=lambda n: [], after=lambda n: []):
    return [headings, *([*before(n), *row, *after(n)] for n, row in enumerate(BY_PLAYER))]


def total(n):
    return [TOTALS[n]]


EVENINGS = {
    "rounds": down(["Joueur", *ROUNDS]),
    "no heading over the names": down([None, "Donne 1", "Donne 2", "Donne 3", "Donne 4"]),
    "numbers": down(["Nom", 1, 2, 3, 4]),
    "numbers alone": down([None, 1, 2, 3, 4]),
    "ordinals": down(["Qui", "1ère manche", "2e manche", "3e manche", "4e manche"]),
    "English": down(["Player", "Round 1", "Round 2", "Round 3", "Round 4", "Sum"], after=total),
    "unknown words": down(["Spieler", "Eins", "Zwei", "Drei", "Vier"]),
    "unknown words and their sum": down(
        ["Nom", "Un", "Deux", "Trois", "Quatre", "Général"], after=total
    ),
    "contracts": down([None, "Plis", "Cœurs", "Dames", "Barbu"]),
    "no headings": BY_PLAYER,
    "a title": [["Tarot du jeudi", "chez Paul", "à Lyon"], [], *down(["Joueur", *ROUNDS])],
    "the total first": [
        ["Nom", "Total", *ROUNDS],
        *([name, TOTALS[n], *scores] for n, (name, *scores) in enumerate(BY_PLAYER)),
    ],
    "places and licences": down(
        ["Clt", "N° de licence", "Nom", *ROUNDS, "Points", "Participations", "Moyenne"],
        lambda n: [n + 1, 70_110 + n],
        lambda n: [TOTALS[n], 4, TOTALS[n] / 4],
    ),
    "a count under an unknown word": down(["Nom", *ROUNDS, "Jetons"], after=lambda n: [n + 3]),
    "points for the championship": down(
        ["Nom", *ROUNDS, "Total", "Points"], after=lambda n: [TOTALS[n], 10 - n]
    ),
    "a place after each round": [
        ["Nom", *(word for n in range(1, 5) for word in (f"Partie {n}", f"Place {n}"))],
        *([name, *(x for score in scores for x in (score, 2))] for name, *scores in BY_PLAYER),
    ],
    "sums under the rounds": [
        *down(["Joueur", *ROUNDS]),
        ["Contrôle", 0, 0, 0, 0],
        [None, 0, 0, 0, 0],
    ],
    "facts under the rounds": [*down(["Joueur", *ROUNDS]), ["Bouts", 2, 1, 3, 0]],
    "the kitty under the list": [*down(["Nom", *ROUNDS]), [], ["Cagnotte", 40], ["Arbitre", "Luc"]],
    "gains and losses": [
        ["Joueur", "Donne 1", None, "Donne 2", None, "Donne 3", None, "Donne 4"],
        [None, *["+", "-"] * 4],
        *(
            [name, *(x for s in scores for x in ((s, None) if s > 0 else (None, -s)))]
            for name, *scores in BY_PLAYER
        ),
    ],
    "running totals": [
        ["Joueur", *ROUNDS, "Total"],
        *([*row, row[-1]] for row in turned([NAMES, *RUNNING])),
    ],
}
SCORES = [
    (n, name, s) for n, deal in enumerate(DEALS, 1) for name, s in zip(NAMES, deal, strict=True)
]
LISTS = {
    "a list": [["Round", "Player", "Points"], *SCORES],
    "a list in another order": [["Score", "Nom", "Manche"], *([s, who, n] for n, who, s in SCORES)],
    "a list by player": [["Donne", "Joueur", "Score"], *sorted(SCORES, key=lambda row: row[1])],
    "a list with no deal numbers": [["Joueur", "Score"], *(row[1:] for row in SCORES)],
    "a list by player with no deal numbers": [
        ["Joueur", "Score"],
        *(row[1:] for row in sorted(SCORES, key=lambda row: row[1])),
    ],
    "a list with ids": [
        ["id", "game_id", "round", "player_id", "player_name", "score"],
        *([i, 7, n, NAMES.index(who), who, s] for i, (n, who, s) in enumerate(SCORES)),
    ],
    "a list with each number once": [
        ["Donne", "Joueur", "Score"],
        *([n if who == "Alice" else None, who, s] for n, who, s in SCORES),
    ],
    "a list with running totals": [
        ["Donne", "Joueur", "Score", "Cumul"],
        *([n, who, s, RUNNING[n - 1][NAMES.index(who)]] for n, who, s in SCORES),
    ],
    "a list with card points": [
        ["Donne", "Joueur", "Points", "Score"],
        *([n, who, 40 + n, s] for n, who, s in SCORES),
    ],
    "a list and its totals": [
        ["Donne", "Joueur", "Score"],
        *SCORES,
        *(["Total", *row] for row in zip(NAMES, TOTALS, strict=True)),
    ],
}
ASKED = {"unknown words and their sum", "a count under an unknown word", "a list with card points"}


@pytest.mark.parametrize("layout", EVENINGS | LISTS)
def test_every_layout_gives_the_same_deals(layout):
    told = {"players": "down"} if layout == "unknown words" else {}
    incoming, asked = tapped(csv((EVENINGS | LISTS)[layout]), **told)
    assert bool(asked) == (layout in ASKED)
    assert [session.names for session in incoming.sessions] == [NAMES]
    assert scores_of(incoming) == by_name(DEALS)
    remarks_of(incoming)


def test_a_bonus_counts_and_is_no_round_of_its_own():
    (session,) = read(csv(down(["Nom", "M1", "M2", "M3", "Bonus", "Total"], after=total))).sessions
    assert (session.totals, len(session.deals), session.lines) == (TOTALS, 3, "rounds")


def test_a_table_that_reads_both_ways_needs_an_answer():
    data = csv(
        [[None, "Lyon", "Nice", "Metz"], ["Ana", 5, 8, 2], ["Bob", 7, 1, 9], ["Eve", 3, 3, 4]]
    )
    assert refusal_of(data) == ("grid_players_needed", "players")
    assert read(data, players="down", game="poker_joker").totals == {
        "Ana": 15,
        "Bob": 17,
        "Eve": 10,
    }
    assert read(data, players="across", game="poker_joker").totals == {
        "Lyon": 15,
        "Nice": 12,
        "Metz": 15,
    }


def test_figures_that_may_be_scores_need_an_answer():
    data = csv(down(["Nom", *ROUNDS, "Extra"], after=lambda n: [-10 * n]))
    assert refusal_of(data) == ("grid_column_unsure", "roles")
    assert read(data, roles="F:aside").sessions[0].totals == TOTALS
    assert read(data, roles="F:score", unbalanced="keep").sessions[0].totals == [
        133,
        307,
        -255,
        -245,
    ]


@pytest.mark.parametrize("written", [100, -100])
def test_the_total_says_that_a_penalty_is_taken_away(written):
    rows = down(["Nom", *ROUNDS, "Pénalité", "Total"], after=lambda n: [None, TOTALS[n]])
    rows[2][-2:] = [written, 217]
    assert read(csv(rows)).sessions[0].totals == [133, 217, -235, -215]
    assert verdict_of(csv(rows)).agree


def test_a_wrong_total_names_its_player_s_row():
    rows = down(["Nom", *ROUNDS, "Total"], after=lambda n: [TOTALS[n] + (n == 2)])
    assert refusal_of(csv(rows)) == ("grid_total_differs", "check_totals")
    assert remarks_of(read(csv(rows), check_totals=False)) == [("grid_total_differs", "rows.4")]


def test_names_and_scores_in_pairs_are_refused():
    header = ["Joueur 1", "Score 1", "Joueur 2", "Score 2"]
    data = csv([header, ["Ana", 30, "Bob", 12], ["Eve", 7, "Ana", 21], ["Bob", 9, "Eve", 40]])
    assert refusal_of(data, game="poker_joker")[0] == "grid_names_again"


def test_scores_beside_no_name_are_refused():
    rows = down(["Nom", *ROUNDS])
    rows[2][0] = None
    assert refusal_of(csv(rows)) == ("grid_row_unnamed", "roles")


def test_a_season_has_a_session_for_each_date_and_only_those_who_came():
    rows = [
        ["Saison 2023-2024"],
        ["Joueur", "21/12", "04/01", "11/01", "Total"],
        ["Max", 90, 0, 0, 90],
        ["Bob", -30, 60, 0, 30],
        ["Eve", -30, -20, 0, -50],
        ["Zoé", -30, -20, 0, -50],
        ["Luc", 0, -20, 0, -20],
    ]
    assert [(s.played_on, s.names) for s in read(csv(rows), zeros="absent").sessions] == [
        (date(2023, 12, 21), ["Max", "Bob", "Eve", "Zoé"]),
        (date(2024, 1, 4), ["Bob", "Eve", "Zoé", "Luc"]),
    ]


def test_dates_over_the_headings():
    rows = [
        [None, "14/03/2024", None, "21/03/2024"],
        ["Nom", "Points", "Place", "Points", "Place"],
        *([name, first, 1, second, 2] for name, first, second, *_ in BY_PLAYER),
    ]
    sessions = read(csv(rows)).sessions
    assert [(s.played_on.day, s.totals) for s in sessions] == [(14, DEALS[0]), (21, DEALS[1])]


def results(count):
    """Pairs of players with opposite scores, so that each round sums to zero."""
    rows = [["Rang", "Licence", "NOM", "Prénom", "Club", "Position 1", "Position 2", "TOTAL"]]
    for n in range(count):
        first, second = (10 + n // 2) * (-1) ** n, 4 * (-1) ** (n + 1)
        surname = "".join(chr(65 + int(digit)) for digit in f"{n:03}")
        rows.append(
            [n + 1, 880_000 + n, f"LE{surname}", "Zoé", "Albi", first, second, first + second]
        )
    return rows


def test_a_list_of_400_results_is_a_finished_tournament():
    incoming = read(csv([["Grand prix du 9 mars 2024"], *results(400)]))
    (tournament,) = incoming.tournaments
    assert (incoming.sessions, tournament.record.finished) == ([], True)
    assert (tournament.played_on, len(tournament.names)) == (date(2024, 3, 9), 400)
    assert (tournament.names[:2], tournament.totals[:2]) == (["LEAAA Zoé", "LEAAB Zoé"], [6, -6])
    assert refusal_of(csv(results(402)))[0] == "entrant_count"


def test_results_may_give_only_the_total_and_a_zero_is_then_a_score():
    rows = [[row[0], row[2], row[-1]] for row in results(10)] + [[11, "Nul", 0]]
    (tournament,) = read(csv(rows)).tournaments
    assert tournament.totals == [6, -6, 7, -7, 8, -8, 9, -9, 10, -10, 0]


def test_two_entrants_of_one_name_are_refused():
    rows = results(12)
    rows[9][2] = rows[2][2]
    assert refusal_of(csv(rows)) == ("grid_name_repeated", "rows.10")


def test_a_list_of_results_is_one_tournament_unless_its_tables_are_marked():
    rows = [[(n + 3) // 4 if n else "Table", *row[2:]] for n, row in enumerate(results(8))]
    assert [(s.title, s.totals) for s in read(csv(rows), roles="A:table").sessions] == [
        ("Table 1", [6, -6, 7, -7]),
        ("Table 2", [8, -8, 9, -9]),
    ]
    assert len(read(csv(rows)).tournaments[0].names) == 8


A_ROW_A_SCORE = [
    [number, name, score]
    for number, deal in enumerate(DEALS, 1)
    for name, score in zip(NAMES, deal, strict=True)
]


def test_dashes_under_the_headings_do_not_make_scores_of_the_deals_numbers():
    rows = [["Donne", "Joueur", "Score"], ["-", None, "-"], *A_ROW_A_SCORE]
    assert read(csv(rows)).sessions[0].totals == TOTALS


def test_spare_rows_and_a_draw_leave_each_player_with_both_names():
    names = [["COLIN", "Alice"], ["COLIN", "Bruno"], ["FAURE", "Chloé"], ["DUMAS", "David"]]
    rows = [["0,4", *name, *row[1:]] for name, row in zip(names, BY_PLAYER, strict=True)]
    spare = [["0,7", "libre", *[None] * 5, 0]] * 9
    (session,) = read(csv([["Hasard", "Nom", "Prénom", *ROUNDS, "Total"], *rows, *spare])).sessions
    assert (session.names, session.totals) == ([" ".join(name) for name in names], TOTALS)


def test_namesakes_in_a_results_list_are_never_added_together():
    surnames = ["Colin", "Faure", "Colin", "Dumas", "Faure", "Colin", "Faure", "Colin"]
    rounds = [[30 - 10 * place, 5 * place] for place in range(8)]
    rows = [["Nom", "M1", "M2"], *([name, *r] for name, r in zip(surnames, rounds, strict=True))]
    assert refusal_of(csv(rows)) == ("grid_name_repeated", "rows.4")


@pytest.mark.parametrize(
    "rows",
    [
        [["Score", "Nom", "Donne"], *(row[::-1] for row in A_ROW_A_SCORE)],
        [["Partie", "Qui", "Valeur"], *A_ROW_A_SCORE],
        [[*ROUNDS, "Joueur"], *([*scores, name] for name, *scores in BY_PLAYER)],
    ],
)
def test_a_headed_column_of_names_may_stand_anywhere(rows):
    assert scores_of(read(csv(rows))) == by_name(DEALS)


def test_a_last_column_that_says_who_took_is_not_the_players():
    rows = [[*NAMES, "Joueur"], *([*deal, name] for deal, name in zip(DEALS, NAMES, strict=True))]
    assert scores_of(read(csv(rows))) == by_name(DEALS)
