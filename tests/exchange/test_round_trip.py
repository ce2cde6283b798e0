"""Export then import gives back what went out, in every game."""

import json
from datetime import date
from random import Random
from uuid import uuid4

import pytest
from django.utils import translation
from hypothesis import Phase, example, given, settings
from hypothesis import strategies as st

from games.clubs.services.settings import change_settings, set_usual_rules
from games.demo import plausible_deal
from games.exchange.csv_export import group_csv, session_csv
from games.exchange.json_export import group_json, session_json, tournament_json
from games.ledger import Ledger
from games.ledger.document import session_document
from games.parsing import text
from games.players.services import groups
from games.rules import GAMES
from games.table.services import deals, sessions
from games.tournaments.csv_results import results_csv
from games.tournaments.services import entrants, rounds
from tests.exchange.files import read, scores_of, tapped
from tests.exchange.storing.files import stored
from tests.factories import GroupFactory, SessionFactory, add_deal
from tests.tournaments.hall import hand_in_slips, rows, session_at, tournament_of

pytestmark = pytest.mark.django_db
quick = settings(
    derandomize=True, deadline=None, max_examples=20, phases=[Phase.explicit, Phase.generate]
)

AWKWARD = [
    "Total",
    "Note",
    "007",
    "=1+1",
    "+33",
    "-",
    "@x",
    "'tit Paul",
    "3 mars",
    "a,=b;c",
    '"Bob"',
]
WORDS = st.sampled_from(AWKWARD) | st.text(st.characters(categories="LNPS"), min_size=1, max_size=8)


@st.composite
def evenings(draw):
    return {
        "names": draw(st.lists(WORDS, min_size=7, max_size=7, unique_by=text.lookalike_key)),
        "notes": draw(st.lists(st.just("") | WORDS, max_size=6)),
        "title": draw(st.just("") | WORDS),
        "seed": draw(st.integers(0, 10_000)),
    }


AWKWARD_EVENING = {"names": AWKWARD[:7], "notes": AWKWARD, "title": "Total", "seed": 1}


def play(key, names, notes, title, seed, group=None):
    """A deal for each note, at a table of any size, under any preset."""
    game, random = GAMES[key], Random(seed)
    seated = random.randint(game.sizes[0], game.most_seated)
    playing = seated
    if game.most_sitting_out:
        playing = random.choice([size for size in game.sizes if 0 <= seated - size <= 2])
    session = SessionFactory(
        game=key,
        names=names[:seated],
        playing=playing,
        rules=random.choice(list(game.presets(playing).values())),
        title=title,
        played_on=date(2024, random.randint(1, 12), random.randint(1, 28)),
        group=group,
    )
    for note in notes:
        free = {"manual": [random.randint(-2000, 2000) for _ in range(playing)]}
        facts = free if random.random() < 0.2 else plausible_deal(random, Ledger(session))
        added = add_deal(session, facts, note=note)
        if random.random() < 0.1:
            deals.remove_deal(session, added.id)
    past = Ledger(session).past
    session.chosen_dealer = random.choice([None, *session.seating])
    session.chosen_after = past[-1].pk if past else 0
    session.end_deals, session.end_rounds = random.choice([(None, None), (30, None), (None, 9)])
    random.shuffle(session.seating)
    session.save()
    sessions.set_finished(session, random.random() < 0.5)
    return session


def described(session):
    session.refresh_from_db()
    return session_document(Ledger(session)) | {"revision": None}


def scores_in(ledger):
    return [dict(zip(ledger.names_of(e.lineup), e.scores, strict=True)) for e in ledger.deals]


@pytest.mark.parametrize("game", GAMES)
@quick
@given(evening=evenings())
@example(evening=AWKWARD_EVENING)
def test_json_gives_back_the_same_session(game, evening):
    session = play(game, **evening)
    incoming = read(session_json(Ledger(session)), game=None)
    (copy,) = stored(incoming).sessions
    assert described(copy) == described(session)
    assert incoming.remarks == []


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("language", ["fr", "en"])
@quick
@given(evening=evenings())
@example(evening=AWKWARD_EVENING)
def test_csv_gives_back_the_same_scores_and_notes(game, language, evening):
    ledger = Ledger(play(game, **evening))
    with translation.override(language):
        data = session_csv(ledger)
    (session,) = stored(read(data, game=None)).sessions
    copy = Ledger(session)
    assert (session.game, copy.names, copy.totals) == (game, ledger.names, ledger.totals)
    assert scores_in(copy) == scores_in(ledger)
    assert [deal.note for deal in copy.deals] == [deal.note for deal in ledger.deals]


@settings(quick, max_examples=8)
@given(evening=evenings())
def test_json_gives_back_the_same_group(evening):
    group = GroupFactory()
    change_settings(group, "Le club", 1)
    set_usual_rules(group, GAMES["tarot"], {"misere": 10})
    for game in GAMES:
        play(game, **evening, group=group)
    groups.player_named(group, "Jamais venue")
    group.players.filter(name="Jamais venue").update(retired=True)

    copy = stored(read(group_json(group))).group
    before, after = (json.loads(group_json(each)) for each in (group, copy))
    for session in before["sessions"] + after["sessions"]:
        del session["revision"]
    assert after == before
    assert [one["name"] for one in after["players"] if one["retired"]] == ["Jamais venue"]
    assert (after["season_month"], after["usual_rules"]["tarot"]["misere"]) == (1, 10)


@pytest.mark.parametrize("game", GAMES)
def test_a_group_s_csv_gives_back_its_sessions(game):
    group = GroupFactory()
    played = [play(game, **AWKWARD_EVENING | {"seed": seed}, group=group) for seed in range(3)]
    played.sort(key=lambda session: session.played_on)
    incoming = read(group_csv(group, GAMES[game]), game=None)
    assert scores_of(incoming) == [deal for s in played for deal in scores_in(Ledger(s))]
    assert [(s.title, s.played_on) for s in incoming.sessions] == [
        (s.title, s.played_on) for s in played
    ]


@pytest.mark.parametrize(("game", "count"), [("tarot", 9), ("barbu", 9), ("poker_joker", 5)])
@pytest.mark.parametrize("language", ["fr", "en"])
def test_every_file_of_a_tournament_adds_up_to_its_standings(game, count, language):
    group = GroupFactory()
    tournament = tournament_of(count, game, group=group, played_on=date(2024, 3, 14))
    table = session_at(tournament, 1, 1)
    add_deal(table, plausible_deal(Random(1), Ledger(table)))
    hand_in_slips(tournament)
    entrants.add_entrant(tournament, "En retard")
    entrants.give_penalty(tournament, uuid4(), 1, 50, "A parlé")
    rounds.start_round(tournament, 2, seed=1)
    hand_in_slips(tournament, 2)
    totals = {row.entrant.name: row.total for row in rows(tournament).values()}
    with translation.override(language):
        all_deals, results = group_csv(group, GAMES[game]), results_csv(tournament)
    assert ";Manche;Table;" in all_deals.decode() or ",Round,Table," in all_deals.decode()
    for data in (all_deals, tournament_json(tournament)):
        assert read(data, game=None, date=None).totals == totals
        assert stored(read(data, game=None), group).record is None
    assert read(results, game=game, date=None).totals == totals


def test_a_group_s_csv_from_before_it_gave_rounds_and_tables_is_still_known():
    group = GroupFactory()
    add_deal(SessionFactory(group=group))
    with translation.override("fr"):
        lines = [line.split(";") for line in group_csv(group, GAMES["tarot"]).decode().splitlines()]
    older = "\n".join(";".join(line[:2] + line[4:]) for line in lines).encode()
    assert list(read(older, game=None).totals.values()) == [186, -62, -62, -62]


def test_an_export_survives_being_worked_on_in_a_spreadsheet():
    session = SessionFactory()
    for _ in range(3):
        add_deal(session)
    with translation.override("fr"):
        header, *rows = session_csv(Ledger(session)).decode("utf-8-sig").splitlines()
    lines = ["Jeudi", f"{header};Total;Avis", *(f"{row};0;bien" for row in rows)]
    lines.append(f"Total{';' * 15}558;-186;-186;-186;0")
    (copy,) = tapped("\n".join(lines).encode("cp1252"))[0].sessions
    assert (copy.names, copy.totals) == (Ledger(session).names, [558, -186, -186, -186])
