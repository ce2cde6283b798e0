"""Which of the group's players a file's names are taken for."""

import pytest

from games.exchange.json_export import group_json, session_json
from games.ledger import Ledger
from games.parsing.text import name_key
from games.players.services import roster
from tests.exchange.files import read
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
