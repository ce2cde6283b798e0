"""Whatever a group is allowed to grow to, its export imports again."""

import json
from itertools import permutations
from uuid import uuid4

import pytest

from games import limits
from games.clubs.services import joining
from games.exchange import json_parsing
from games.exchange.json_export import group_json
from games.models import Player
from games.table.services import sessions
from games.tournaments.services import entrants, rounds
from games.tournaments.services.deletion import delete_tournament, undelete_tournament
from tests.exchange.storing.files import evening, export, exported, imported, refusal, results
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


def longest(length, number=0):
    """Each character takes four bytes, which is the most."""
    return chr(0x1F600 + number) * length


def largest_parts():
    """The largest of each thing that an export lists, and how many of them a group can hold."""
    players = [{"name": longest(limits.NAME_LENGTH, n)} for n in range(limits.PLAYERS_IN_SESSION)]
    seats, note, title = list(range(17, 24)), longest(limits.NOTE_LENGTH), longest(80)
    points = dict.fromkeys(["trick", "heart", "queen", "king_of_hearts"], -10_000)
    rules = {"doubling": True, "points": points | {"domino": [-10_000] * 7}}
    salade = {
        "contract": "salade",
        **dict.fromkeys(["tricks", "hearts"], (13, 0, 0, 0, 0, 0, 0)),
        "queens": [4, 0, 0, 0, 0, 0, 0],
        **dict.fromkeys(["ace_of_hearts", "king_of_hearts", "second_last_trick", "last_trick"], 0),
        "doubles": list(permutations(range(7), 2)),
    }
    deal = {"dealer": 23, "lineup": seats, "deal": salade, "note": note, "version": 10**9}
    session = {"game": "barbu", "title": title, "rules": rules, "players": players}
    session |= {"seating": seats, "deals": [deal], "end": {"score": -1_000_000}}
    tournament = results(7, *[[]] * limits.ROUNDS_IN_TOURNAMENT, names=[players[0]["name"]])
    tournament |= {"game": "barbu", "title": title, "rules": {"points": points}}
    tournament["penalties"] = [{"player": 0, "points": -limits.PENALTY_POINTS, "note": note}]

    group = exported(imported(export(session, tournaments=[tournament])).group)
    (session,), (tournament,) = group["sessions"], group["tournaments"]
    for player in session["players"]:
        player |= {"total": -(10**10), "rank": 24}
    earlier_table = {"until": 2_000, "seating": seats, "playing": 7}
    return [
        ([session.pop("deals"), earlier_table], limits.DEALS_IN_GROUP),
        (session, limits.SESSIONS_IN_IMPORT),
        (group["players"][0], limits.PLAYERS_AND_GUESTS),
        (tournament.pop("players")[0], limits.RESULTS_IN_GROUP),
        (tournament.pop("penalties")[0], limits.PENALTIES_IN_GROUP),
        (tournament, limits.TOURNAMENTS_IN_GROUP),
    ]


def test_a_group_at_all_its_limits_is_within_those_of_an_export():
    size = values = containers = 0
    for part, count in largest_parts():
        written = json.dumps(part, ensure_ascii=False, separators=(",", ":")).encode() + b",\n"
        size += count * len(written)
        values += count * written.count(b",")
        containers += count * (written.count(b"[") + written.count(b"{"))
    assert size <= limits.EXPORT_BYTES
    assert values <= json_parsing.MOST_VALUES
    assert containers <= json_parsing.MOST_CONTAINERS


def test_commas_and_brackets_count_only_outside_the_text(monkeypatch):
    monkeypatch.setattr(json_parsing, "MOST_VALUES", 50)
    assert imported(export(evening(7, 10, title='\\",' * 26), name="," * 80)).added == 1
    assert refusal(imported, export(evening(7, *range(10)))) == "group_full"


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
