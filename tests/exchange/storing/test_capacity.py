"""Whatever a group is allowed to grow to, its export imports again."""

from uuid import uuid4

import pytest

from games import limits
from games.clubs.services import joining
from games.exchange import json_parsing
from games.exchange.json_export import group_json
from games.exchange.services.command import import_file
from games.models import Player
from games.table.services import sessions
from games.tournaments.services import entrants, rounds
from games.tournaments.services.deletion import delete_tournament, undelete_tournament
from tests.exchange.files import read
from tests.exchange.storing.files import evening, export, imported, refusal, results
from tests.factories import GroupFactory, SessionFactory, add_deal
from tests.tournaments.hall import tournament_of

pytestmark = pytest.mark.django_db


def test_a_full_roster_and_a_guest_import_again():
    group = GroupFactory()
    roster = (
        Player(group=group, name=f"P{n}", key=f"p{n}") for n in range(limits.PLAYERS_IN_GROUP)
    )
    Player.objects.bulk_create(roster)
    SessionFactory(group=group, names=["P1", "P2", "Invitée"])
    assert imported(group_json(group)).group.players.count() == 1_001


def test_an_export_may_be_larger_than_a_spreadsheet(client):
    data = export(evening(7, 10)) + b" " * limits.IMPORT_BYTES
    assert client.post("/api/v1/import", data, "application/json").status_code == 201


def test_the_command_takes_an_export_past_the_limit_of_the_web(tmp_path, monkeypatch, settings):
    settings.CREATE_RATE = "0/h"
    monkeypatch.setattr(limits, "EXPORT_BYTES", 10)
    (file := tmp_path / "club.json").write_bytes(export(evening(7, 10)))
    assert import_file(file).group.sessions.count() == 1


def test_commas_and_brackets_count_only_outside_the_text(monkeypatch):
    monkeypatch.setattr(json_parsing, "MOST_MEMORY", 8_000)
    assert read(export(evening(7, 10, title="[{," * 26), name="{" * 80)).sessions
    assert refusal(read, export(evening(7, *range(10)))) == "export_too_large"


def test_rematches_cannot_take_an_unnamed_group_past_its_deals(monkeypatch):
    monkeypatch.setattr(limits, "DEALS_IN_GROUP", 1)
    session = SessionFactory()
    add_deal(session)
    assert refusal(add_deal, sessions.start_rematch(session)) == "group_full"


def test_guests_have_a_limit_however_they_come(monkeypatch):
    monkeypatch.setattr(limits, "PLAYERS_AND_GUESTS", 4)
    group, guests = SessionFactory(group=GroupFactory()).group, ["E", "F", "G"]
    other = SessionFactory(group=GroupFactory(), names=guests).group
    assert refusal(SessionFactory, group=group, names=guests) == "too_many_guests"
    assert refusal(joining.join_groups, group, other, {}) == "too_many_guests"
    assert refusal(imported, group_json(other), group) == "too_many_names"
    assert group.players.count() == 4


def test_tournaments_have_a_limit_however_they_come(monkeypatch):
    monkeypatch.setattr(limits, "TOURNAMENTS_IN_GROUP", 1)
    group, listed = GroupFactory(), export(tournaments=[results(7, [1, 2, 3, 4])])
    deleted = tournament_of(group=group, start=False)
    delete_tournament(deleted)
    tournament_of(group=group, start=False)
    assert refusal(tournament_of, group=group) == "too_many_tournaments"
    assert refusal(undelete_tournament, deleted) == "too_many_tournaments"
    assert refusal(imported, listed, group) == "too_many_tournaments"
    assert refusal(joining.join_groups, group, imported(listed).group, {}) == "too_many_tournaments"
    assert group.live_tournaments.count() == 1


def test_results_and_penalties_have_a_limit(monkeypatch):
    monkeypatch.setattr(limits, "RESULTS_IN_GROUP", 3)
    monkeypatch.setattr(limits, "PENALTIES_IN_GROUP", 0)
    tournament = tournament_of(3, "poker_joker", start=False)  # one of the three rests
    assert refusal(entrants.add_entrant, tournament, "En retard") == "too_many_results"
    assert refusal(rounds.start_round, tournament, 1) == "too_many_results"
    assert refusal(entrants.give_penalty, tournament, uuid4(), 0, 10) == "too_many_penalties"
    assert refusal(imported, export(tournaments=[results(7, [1, 2, 3, 4])])) == "too_many_results"
