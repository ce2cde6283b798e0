"""Everything that a group holds survives its JSON export."""

import json
import re
from contextlib import suppress
from datetime import date
from pathlib import Path
from random import Random
from uuid import uuid4

import pytest

from games.clubs.services.settings import set_ranking, set_usual_rules
from games.demo import plausible_deal
from games.exchange.json_export import group_json, session_json
from games.exchange.json_import import read_export
from games.ledger import Ledger
from games.ledger.document import session_document
from games.rules import GAMES
from games.rules.outcome import Refused
from games.table.services import deals, seats
from games.table.services.sessions import End
from games.tournaments.services import entrants, rounds
from tests.exchange.storing.files import evening, export, exported, imported, refusal, results
from tests.factories import NAMES, GroupFactory, SessionFactory, add_deal
from tests.releases.test_releases import assert_holds
from tests.tournaments.hall import hand_in_slips, rows, session_at, tournament_of

pytestmark = pytest.mark.django_db

TESTS = Path(__file__).parents[2]
REFERENCE = (TESTS.parent / "docs/reference/json.md").read_text(encoding="utf-8")


def copy_of(session):
    session.refresh_from_db()
    return imported(session_json(Ledger(session))).sessions[0]


def state(session):
    """With the table as it stood at each turn."""
    session.refresh_from_db()
    ledger = Ledger(session)
    tables = [ledger.tables[stored.pk] for stored in ledger.past]
    return session_document(ledger) | {"revision": None}, session.dealer_in_doubt, tables


def standings_of(tournament):
    return {row.entrant.name: (row.rank, row.total) for row in rows(tournament).values()}


@pytest.mark.parametrize("example", re.findall(r"```json(.*?)```", REFERENCE, re.DOTALL))
def test_the_reference_s_examples_import(example):
    assert read_export(example.encode()).remarks == []


def test_a_group_of_the_first_release_is_written_back_as_it_was():
    data = (TESTS / "releases/1.0.0/group.json").read_bytes()
    released = json.loads(re.sub(rb'"revision": ?\d+,', b"", data))
    assert_holds(exported(imported(data).group), released)


@pytest.mark.parametrize(("version", "lines"), [(2, "deals"), (3, "")])
def test_free_scores_alone_are_deals_in_the_formats_that_cannot_say(version, lines):
    (session,) = imported(export(evening(7, 10), format=version)).sessions
    assert session.lines == lines


def test_what_a_line_is_survives():
    (session,) = imported(export(evening(7, 10, lines="evenings"), format=3)).sessions
    assert copy_of(session).lines == "evenings"


@pytest.mark.parametrize(
    "options",
    [
        {"rules": {"misere": 10}, "end": End(deals=20)},
        {"rules": {"share_rounding": 10}},
        {"rules": {"after_passed": "same_dealer"}},
        {"end": End(score=-500)},
    ],
)
def test_a_session_s_settings_survive(options):
    session = SessionFactory(**options)
    add_deal(session)
    assert state(copy_of(session)) == state(session)


@pytest.mark.parametrize(
    "change",
    [
        lambda group: set_usual_rules(group, GAMES["tarot"], {"misere": 10}),
        lambda group: set_usual_rules(group, GAMES["tarot"], {"share_rounding": 5}),
        lambda group: set_ranking(group, {}),
        lambda group: set_ranking(group, {"worth": "places", "best": 8}),
        lambda group: tournament_of(group=group, start=False),
    ],
)
def test_a_group_s_settings_survive(change):
    group = GroupFactory()
    change(group)
    copy = imported(group_json(group)).group
    assert exported(copy) == exported(group)
    assert copy.usual_rules == group.usual_rules


def test_a_table_that_the_lineups_do_not_show_survives():
    session = SessionFactory(players=6, playing=4)
    sitting_out = set(range(6)) - {*add_deal(session).lineup, Ledger(session).deals[0].dealer}
    seats.leave(session, sitting_out.pop(), seen=1)
    document = json.loads(session_json(Ledger(session)))
    assert document["tables"] == [{"until": 1, "seating": [0, 1, 2, 3, 4, 5], "playing": 4}]
    assert state(copy_of(session)) == state(session)


def test_a_dealer_in_doubt_survives():
    session = SessionFactory(players=5, playing=4)  # whoever dealt sat out, so no dealer can move
    _, second, _ = (add_deal(session) for _ in range(3))
    deals.remove_deal(session, second.id, redeal=True)
    assert copy_of(session).dealer_in_doubt


def upset(session, random):
    """One of the things that happen at a table, unless it is refused."""
    session.refresh_from_db()
    ledger, seen = Ledger(session), {"seen": session.revision}
    seated = random.sample(session.seating, len(session.seating))
    some_deal = random.choice([stored.id for stored in ledger.deals] or [uuid4()])
    changes = [
        lambda: seats.arrive(session, random.choice(NAMES), seated[0], **seen),
        lambda: seats.arrive(session, random.choice(NAMES), seated[0], replacing=True, **seen),
        lambda: seats.leave(session, seated[0], **seen),
        lambda: seats.reorder(session, seated, **seen),
        lambda: seats.choose_dealer(session, seated[0], **seen),
        lambda: deals.remove_deal(session, some_deal, redeal=True),
        lambda: add_deal(session, plausible_deal(random, ledger), before=some_deal),
        lambda: add_deal(session, {"manual": [5] * session.playing}),
        *[lambda: add_deal(session, plausible_deal(random, ledger))] * 6,
    ]
    with suppress(Refused):
        random.choice(changes)()


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("seed", range(4))
def test_after_any_evening_the_copy_goes_on_as_the_original_does(game, seed):
    session, random = SessionFactory(game=game), Random(seed)
    for _ in range(16):
        upset(session, random)
    copy = copy_of(session)
    assert state(copy) == state(session)
    with suppress(Refused):
        facts, deal_id = plausible_deal(random, Ledger(session)), uuid4()
        for each in (session, copy):
            deals.add_deal(each, deal_id, facts)
    assert state(copy) == state(session)


@pytest.mark.parametrize(("game", "count"), [("tarot", 11), ("barbu", 9), ("poker_joker", 5)])
def test_a_tournament_under_way_survives_and_can_be_played_on(game, count):
    tournament = tournament_of(count, game, title="Open", played_on=date(2024, 3, 7))
    hand_in_slips(tournament)
    entrants.set_status(tournament, 0, "abandoned")
    entrants.add_entrant(tournament, "En retard")
    entrants.give_penalty(tournament, uuid4(), 1, 50, "A parlé")
    rounds.start_round(tournament, 2)
    first = session_at(tournament, 1, 2)
    add_deal(first, plausible_deal(Random(1), Ledger(first)))

    outcome = imported(group_json(tournament.group))
    (copy,) = outcome.tournaments
    assert exported(outcome.group) == exported(tournament.group)
    for each in (tournament, copy):
        hand_in_slips(each, 2)
        rounds.start_round(each, 3, seed=1)
    assert standings_of(copy) == standings_of(tournament)


@pytest.mark.parametrize(
    ("change", "code"),
    [
        ({"rounds": [{"tables": [0]}]}, "tables_mismatch"),
        ({"rounds": [{"resting": [9]}]}, "unknown_player"),
        ({"rounds": [{"resting": [1, 1]}]}, "entrant_twice"),
        ({"rounds": [{}, {}]}, "too_many"),
        ({"players": [{"name": "Léa"}, {"name": "léa"}]}, "name_taken"),
        ({"players": [{"name": f"P{n}"} for n in range(401)]}, "entrant_count"),
        ({"penalties": [{"player": 4, "points": 1}]}, "out_of_range"),
        ({"tables": 3}, "wrong_type"),
    ],
)
def test_a_faulty_tournament_is_refused(change, code):
    assert refusal(read_export, export(tournaments=[results(7, [1, 2, 3, 4]) | change])) == code
