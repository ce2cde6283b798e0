"""Importing again never counts anything twice."""

import pytest
from django.http import QueryDict
from django.urls import reverse

from games.exchange.csv_export import group_csv
from games.exchange.json_export import group_json
from games.exchange.services.plan import plan_for
from games.exchange.services.storing import carry_out
from games.exchange.services.undoing import undo
from games.ledger import Ledger
from games.models import Group, Role
from games.players.services import roster
from games.rules import GAMES
from games.table.services import deals
from games.table.services.deletion import delete_session, undelete_session
from tests.exchange.files import csv, read
from tests.exchange.storing.files import (
    NAMES,
    evening,
    export,
    exported,
    first_totals,
    imported,
    names_in,
    planned,
    refusal,
    results,
    stored,
)
from tests.factories import GroupFactory, SessionFactory, add_deal, secret_of
from tests.tournaments.hall import hand_in_slips, tournament_of

pytestmark = pytest.mark.django_db

MARCH = export(evening(7, 10, 20), evening(14, 30))  # Alice has 90 each evening


@pytest.fixture
def group():
    return imported(MARCH).group


def test_the_same_export_twice_changes_nothing(group):
    again = imported(MARCH, group)
    assert (again.added, again.skipped, again.record) == (0, 2, None)
    assert first_totals(group) == [90, 90]
    assert Group.objects.count() == group.imports.count() == 1


def test_each_week_a_spreadsheet_brings_only_its_new_evening():
    group, rows = GroupFactory(), [["Date", *NAMES]]
    for week in (1, 2, 3):
        rows += [[f"2024-03-{7 * week:02}", 3 * n, -n, -n, -n] for n in (10, -23 * week)]
        outcome = stored(read(csv(rows), rows="deals"), group)
        assert (outcome.added, outcome.skipped) == (1, week - 1)
    assert first_totals(group) == [-39, -108, -177]


def test_a_group_s_own_exports_bring_nothing():
    group = GroupFactory()
    add_deal(SessionFactory(group=group))
    hand_in_slips(tournament_of(group=group))
    before = exported(group)
    for data in (group_json(group), group_csv(group, GAMES["tarot"])):
        assert stored(read(data, game=None), group).record is None
    assert exported(group) == before


def test_the_order_of_the_columns_does_not_matter(group):
    reordered = evening(14, names=NAMES[::-1])
    reordered["deals"] = [
        {"dealer": 0, "lineup": [0, 1, 2, 3], "deal": {"manual": [-30] * 3 + [90]}}
    ]
    assert imported(export(reordered), group).skipped == 1


def test_two_like_sessions_of_one_file_are_both_kept(group):
    twice = export(evening(14, 30), evening(14, 30))
    assert [imported(twice, group).added for _ in range(2)] == [1, 0]


def test_another_table_of_the_same_evening_is_new_unless_it_shares_a_player(group):
    other = evening(14, 50, names=["Alice", "Inès", "Jules", "Karim"])
    assert refusal(imported, export(other), group) == "import_changed"
    assert imported(export(evening(14, 40, names=OTHERS)), group).added == 1


@pytest.mark.parametrize(
    "changed",
    [
        evening(14, 31),
        evening(14, 30, 5),
        evening(15, 30),
        evening(14, 30, game="barbu"),
        evening(14, 30, names=["A", "B", "C", "D"]),
        evening(14, 31, names=[*NAMES, "Émile"]),
    ],
    ids=["a score", "one more deal", "the date", "the game", "the names", "one more player"],
)
def test_a_changed_session_is_a_question_and_nothing_is_stored_meanwhile(group, changed):
    assert refusal(imported, export(changed, evening(21, 1)), group) == "import_changed"
    assert first_totals(group) == [90, 90]


@pytest.mark.parametrize(
    ("answer", "totals"), [("keep", [90, 90]), ("replace", [90, 120]), ("add", [90, 90, 120])]
)
def test_the_answer_decides_and_is_not_asked_for_again(group, answer, totals):
    data = export(evening(7, 10, 20), evening(14, 40))
    imported(data, group, changed=answer)
    assert imported(data, group).record is None
    assert first_totals(group) == totals


def test_a_session_s_own_answer_beats_the_one_for_all(group):
    data = export(evening(7, 1), evening(14, 2))
    first, _ = planned(data, group).changed
    imported(data, group, changed="replace", **{first.field: "keep"})
    assert first_totals(group) == [90, 6]


def test_an_answer_lapses_if_the_session_has_changed_since_it_was_shown(group):
    data = export(evening(14, 40))
    (match,) = planned(data, group).changed
    add_deal(match.here[0].source, reopen=True)
    assert refusal(imported, data, group, **{match.field: "replace"}) == "import_changed"


def test_a_correction_made_in_the_group_outlives_the_old_file(group):
    session = group.sessions.latest("played_on")
    deals.correct_deal(session, Ledger(session).deals[0].id, {"manual": [3, -1, -1, -1]})
    imported(MARCH, group, changed="replace")
    assert first_totals(group) == [90, 3]


def test_a_player_renamed_in_the_group_does_not_come_back(group):
    roster.rename_player(group.players.get(name="Alice"), "Alix")
    assert imported(MARCH, group).record is None
    assert names_in(group) == ["Alix", "Bruno", "Chloé", "David"]


SEASON = export(evening(7, *range(1, 11)))
EVENINGS = export(evening(7, *range(1, 6)), evening(14, *range(6, 11)))


@pytest.mark.parametrize(
    ("first", "second"), [(SEASON, EVENINGS), (EVENINGS, SEASON)], ids=["cut", "joined"]
)
def test_the_same_deals_split_in_another_way_are_neither_doubled_nor_lost(first, second):
    group = imported(first).group
    assert refusal(imported, second, group) == "import_changed"
    for _ in range(2):
        imported(second, group, changed="replace")
        assert sum(first_totals(group)) == 3 * 55


OTHERS = ["Émile", "Fanny", "Gaspard", "Hugo"]
TABLES = export(evening(7, 10), evening(7, 20, names=OTHERS))
LISTED = export(
    tournaments=[results(7, [30, -10, -10, -10, 60, -20, -20, -20], names=NAMES + OTHERS)]
)


@pytest.mark.parametrize(
    ("first", "second"), [(TABLES, LISTED), (LISTED, TABLES)], ids=["list", "tables"]
)
def test_an_evening_s_results_list_and_its_tables_do_not_both_count_unasked(first, second):
    group = imported(first).group
    before = exported(group)
    assert refusal(imported, second, group) == "import_changed"
    imported(second, group, changed="replace")
    assert exported(group) == before


def test_a_results_list_is_skipped_or_replaced_like_a_session():
    data = export(tournaments=[results(7, [30, 10, -10, -30])])
    group = imported(data).group
    assert imported(data, group).skipped == 1
    corrected = export(tournaments=[results(7, [40, 10, -10, -40])])
    assert refusal(imported, corrected, group) == "import_changed"
    imported(corrected, group, changed="replace")
    (tournament,) = exported(group)["tournaments"]
    assert tournament["rounds"][0]["scores"][0]["points"] == 40


def test_a_tournament_s_table_is_never_replaced():
    group = GroupFactory()
    hand_in_slips(tournament_of(group=group))
    (table, _) = exported(group)["tournaments"][0]["tables"]
    table["deals"] = evening(1, 7)["deals"]
    assert imported(export(table), group, changed="replace").kept == 1
    assert group.live_sessions.count() == 2


UNDATED = csv([NAMES, [30, -10, -10, -10]])


def test_tonight_s_table_is_asked_about_only_once_it_has_scores():
    tonight = SessionFactory(group=GroupFactory())
    incoming = read(UNDATED, date=tonight.played_on)
    assert plan_for(incoming, tonight.group).differences == []
    add_deal(tonight)
    (difference,) = plan_for(incoming, tonight.group).differences
    assert [content.source for content in difference.here] == [tonight]


def test_the_same_scores_under_another_date_are_asked_about():
    group = imported(export(evening(7, 10))).group
    assert refusal(stored, read(UNDATED), group) == "import_changed"


def test_a_season_of_evenings_in_one_session_is_known_evening_by_evening():
    rows = [[f"2024-03-{day}", 3 * day, -day - 2, -day + 2, -day] for day in range(13, 20)]
    data, group = csv([["Date", *NAMES], *rows]), GroupFactory()
    stored(read(data, split="none", rows="deals"), group)
    by_date = read(data, rows="deals", lines="evenings")
    (difference,) = plan_for(by_date, group).differences
    assert (len(difference.in_file), len(difference.here)) == (7, 1)
    record = carry_out(plan_for(by_date, group, QueryDict(f"{difference.field}=replace"))).record
    assert first_totals(group) == [3 * day for day in range(13, 20)]
    undo(record)
    assert first_totals(group) == [3 * sum(range(13, 20))]


def test_evenings_that_an_earlier_release_stored_as_deals_with_zeros_are_known_too():
    rows = [[f"2024-03-{day}", 200 + day, 300 - day, 0] for day in range(13, 20)]
    data, group = csv([["Date", *NAMES[:3]], *rows]), GroupFactory()
    said = {"game": "poker_joker", "rows": "deals"}
    stored(read(data, **said, split="none", lines="deals", zeros="played"), group)
    assert plan_for(read(data, **said, lines="evenings", zeros="absent"), group).new == []


@pytest.mark.parametrize("erased", [False, True])
def test_what_was_deleted_does_not_return_unasked(group, erased):
    session = group.sessions.latest("played_on")
    delete_session(session)
    if erased:
        session.delete()
    assert imported(MARCH, group, changed="add").added == 0
    (difference,) = planned(MARCH, group).settled
    assert imported(MARCH, group, **{difference.field: "add"}).added == 1


def test_another_version_of_what_was_deleted_is_asked_about_and_so_is_its_return(client, group):
    session, data = group.sessions.latest("played_on"), export(evening(14, 40))
    delete_session(session)
    assert refusal(imported, data, group) == "import_deleted"
    imported(data, group, changed="add")
    url = reverse("group_undelete_session", args=[secret_of(group, Role.RUN_GROUP), session.uuid])
    asked = client.post(url)
    assert (asked.status_code, 'name="anyway"' in asked.text) == (409, True)
    assert first_totals(group) == [90, 120]
    client.post(url, {"anyway": "true"})
    assert first_totals(group) == [90, 90, 120]


def test_one_of_two_sessions_of_an_evening_comes_back_without_a_question():
    outcome = imported(export(evening(7, 10), evening(7, 20)))
    delete_session(outcome.sessions[0])
    undelete_session(outcome.sessions[0])
    assert first_totals(outcome.group) == [30, 60]
