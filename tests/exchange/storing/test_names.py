"""Which of the group's players a file's names are taken for."""

import pytest
from django.http import QueryDict

from games.exchange.json_export import group_json, session_json
from games.exchange.services.plan import plan_for
from games.exchange.services.storing import carry_out
from games.ledger import Ledger
from games.parsing.text import name_key
from games.players.services import roster
from tests.exchange.files import DEALS, NUMBERED, RUNNING, TOTALS, csv, draft, read, turned
from tests.exchange.storing.files import (
    NAMES,
    evening,
    export,
    exported,
    imported,
    names_in,
    planned,
    refusal,
    stored,
)
from tests.factories import GroupFactory, SessionFactory, add_deal
from tests.tournaments.hall import tournament_of

pytestmark = pytest.mark.django_db

OTHERS = ["Alice", "Bruno", "David"]


def with_player(day, *names):
    return evening(day, day, names=[*names, *OTHERS])


def group_with(*names):
    return imported(export(with_player(1, *names))).group


@pytest.mark.parametrize(
    ("known", "written"),
    [
        ("Chloé", "CHLOE"),
        ("Jean-Paul", "Jean Paul"),
        ("N’Golo", "Ngolo"),
        ("Paul R.", "paul r"),
        ("DUPONT Jean", "Jean Dupont"),
    ],
)
def test_a_like_name_is_asked_about_and_the_match_is_remembered(known, written):
    group, data = group_with(known), export(with_player(7, written))
    assert refusal(imported, data, group) == "name_unsure"
    assert imported(data, group, **{f"player.{written}": known}).matched == {written: known}
    assert imported(data, group).skipped == 1
    assert names_in(group) == sorted([known, *OTHERS])


def test_the_offer_can_be_declined_and_is_then_not_made_again():
    group, data = group_with("Chloé"), export(with_player(7, "Chloe"))
    imported(data, group, **{"player.Chloe": "Chloe"})
    assert {"Chloe", "Chloé"} <= set(names_in(group))
    assert planned(data, group).names.rows == []


def test_any_new_name_can_be_matched_to_a_member_who_is_not_at_that_table():
    group, data = group_with("Chloé"), export(with_player(7, "Clo"))
    assert refusal(imported, data, group, **{"player.Clo": "Alice"}) == "matched_twice"
    assert refusal(imported, data, group, **{"player.Clo": "Personne"}) == "no_such_member"
    imported(data, group, **{"player.Clo": "Chloé"})
    assert names_in(group) == NAMES


def test_a_merged_name_does_not_come_back_with_the_next_import():
    group = imported(export(with_player(1, "Chloé"), with_player(7, "Clo"))).group
    roster.merge_players(group.players.get(name="Clo"), group.players.get(name="Chloé"))
    assert imported(export(with_player(7, "Clo"), with_player(14, "Clo")), group).added == 1
    assert names_in(group) == NAMES
    assert imported(group_json(group)).group.players.get(name="Chloé").other_names == ["Clo"]


def test_among_several_none_is_chosen_unasked():
    group, data = group_with("Chloé", "Chloë"), export(with_player(7, "Chloe"))
    assert refusal(imported, data, group) == "name_unsure"
    assert imported(data, group, **{"player.Chloe": "Chloë"}).matched == {"Chloe": "Chloë"}


@pytest.mark.parametrize("table", [["Chloe", "Chloé"], ["Chloe", "Chloë"]])
def test_two_names_at_one_table_are_two_people(table):
    answers = {f"player.{name}": name for name in table}
    (session,) = imported(export(with_player(7, *table)), group_with("Chloé"), **answers).sessions
    assert len(set(Ledger(session).names)) == 5


def test_two_spellings_in_one_file_are_joined_only_if_asked():
    data = export(with_player(7, "Chloé"), with_player(14, "Chloe"))
    assert refusal(imported, data) == "name_unsure"
    assert len(names_in(imported(data, **{"player.Chloe": "Chloe"}).group)) == 5
    assert names_in(imported(data, **{"player.Chloe": "Chloé"}).group) == NAMES


def listed(lines, odd, *, numbered=True):
    """A row for each player and score, with Alice's second under an `odd` spelling."""
    rows = [
        [number, odd if (number, name) == (2, "Alice") else name, score]
        for number, line in enumerate(lines, 1)
        for name, score in zip(NAMES, line, strict=True)
    ]
    return csv(row[not numbered :] for row in [["Donne", "Joueur", "Score"], *rows])


def totals_stored(data, answers="", group=None, **choices):
    outcome = carry_out(plan_for(draft(data, **choices), group, QueryDict(answers)))
    ledger = Ledger(*outcome.sessions)
    return dict(zip(ledger.names, ledger.totals, strict=True))


@pytest.mark.parametrize(
    ("data", "rows"),
    [
        (listed(DEALS, "Alice."), "deals"),
        (listed(DEALS, "Alice.", numbered=False), "deals"),
        (listed(RUNNING, "Alice."), "totals"),
        (csv([*NUMBERED[:3], [], ["Donne", "Alice.", *NAMES[1:]], *NUMBERED[3:]]), "deals"),
    ],
    ids=["numbered rows", "rows with no number", "running totals", "names given again"],
)
def test_a_second_spelling_in_one_session_is_asked_about(data, rows):
    (question,) = plan_for(draft(data, rows=rows), None).names.questions
    assert question.answers == ["Alice", "Alice."]
    totals = totals_stored(data, "player.Alice.=Alice", rows=rows)
    assert totals == dict(zip(NAMES, TOTALS, strict=True))


def test_a_second_spelling_in_one_session_may_be_someone_else():
    totals = totals_stored(listed(DEALS, "Alice."), "player.Alice.=Alice.")
    assert (totals["Alice"], totals["Alice."]) == (103, 30)


def test_a_second_spelling_in_one_session_is_remembered():
    group, data = GroupFactory(), listed(DEALS, "Alice.")
    totals_stored(data, "player.Alice.=Alice", group)
    assert carry_out(plan_for(draft(data), group)).skipped == 1


def test_full_width_letters_on_one_row_need_no_question():
    assert totals_stored(listed(DEALS, "Ａｌｉｃｅ")) == dict(zip(NAMES, TOTALS, strict=True))


def test_the_usual_spelling_is_the_one_offered():
    data = listed(DEALS, "Alice").replace(b"Alice", b"Alice.", 1)
    assert totals_stored(data, "player.Alice.=Alice") == dict(zip(NAMES, TOTALS, strict=True))


def test_two_columns_are_two_people():
    data = csv([["Donne", "Rene", "René", "Chloé", "David"], *NUMBERED[1:]])
    assert list(totals_stored(data).values()) == TOTALS
    assert refusal(totals_stored, data, "player.René=Rene") == "matched_twice"


@pytest.mark.parametrize("turn", [list, turned])
def test_a_merged_name_may_keep_its_own_column_or_row(turn):
    group = imported(export(with_player(1, "Chloé"), with_player(7, "Clo"))).group
    roster.merge_players(group.players.get(name="Clo"), group.players.get(name="Chloé"))
    rows = [
        ["Joueur" if turn is turned else "Date", *OTHERS, "Chloé", "Clo"],
        ["2024-03-14", 10, 20, 30, -60, None],
        ["2024-03-21", 11, 22, 33, None, -66],
    ]
    assert (
        carry_out(plan_for(draft(csv(turn(rows)), lines="evenings", rows="deals"), group)).added
        == 2
    )
    assert names_in(group) == NAMES


def test_a_name_that_looks_the_same_needs_no_question():
    plan = planned(export(with_player(7, "N'Golo")), group_with("N’Golo"))
    assert (plan.names.rows, plan.new_players) == ([], [])


@pytest.mark.parametrize(
    "names",
    [["\u200d", "\xad", "\u3164"], ["Léa", "Léa\u200e", "Lea"], ["N'Golo", "N’Golo", "N`Golo"]],
    ids=ascii,
)
def test_names_that_are_refused_today_survive_an_export(names):
    group = GroupFactory()
    for name in names:
        group.players.create(name=name, key=name_key(name))
    session = SessionFactory(group=group, names=[*names, "David"])
    add_deal(session)
    tournament = tournament_of(group=group, start=False)
    for entrant, name in zip(tournament.entrants.all(), names, strict=False):
        entrant.player = group.players.get(name=name)
        entrant.save()

    (copy,) = stored(read(session_json(Ledger(session)))).sessions
    assert Ledger(copy).names == [*names, "David"]
    assert exported(imported(group_json(group)).group) == exported(group)
    assert imported(group_json(group), group).record is None
