"""Groups with known results, small and large."""

import uuid
from datetime import date, timedelta
from random import Random

from django.db import connection, transaction
from django.test import Client
from django.utils import timezone

from games.models import Deal, Entrant, Participant, Round, RoundScore, Session
from games.parsing import shapes
from games.players.services import groups, roster
from games.rules import GAMES
from games.table.services import sessions
from games.tournaments.reads.results import load_results
from games.tournaments.services import setup, tables
from games.tournaments.services.rounds import start_round, swap
from tests.factories import GARDE, NAMES, GroupFactory, SessionFactory, add_deal, view_url

DAY = date(2024, 10, 3)

# A garde with 2 bouts and 37 points is down 4: (25 + 4) × 2 = 58 a share.
FALLEN = {**GARDE, "points": 37}
FULL, ACE_ONLY = ["11111111"] * 4, ["10000000"] + ["00000000"] * 3


def play(group, *deals, finished=True, played_on=DAY, lines=None, **options):
    """A deal is its facts, or a list of free scores. Only lists make an imported sheet."""
    session = SessionFactory(group=group, played_on=played_on, **options)
    imported = "deals" if deals and all(isinstance(deal, list) for deal in deals) else ""
    Session.objects.filter(pk=session.pk).update(lines=imported if lines is None else lines)
    for deal in deals:
        add_deal(session, deal if isinstance(deal, dict) else {"manual": deal})
    sessions.set_finished(session, finished)
    return session


def play_tournament(group, *rounds, played_on=DAY, **options):
    """Six players on paper slips. A round is their totals, one table after the other."""
    names = list(rounds[0])
    options = {"rounds": len(rounds), "group": group, "played_on": played_on, **options}
    cup = setup.create_tournament(GAMES["tarot"], names, **options)
    for number, totals in enumerate(rounds, 1):
        start_round(cup, number)
        for place, name in enumerate(totals):
            if (seated := _seated(cup)[place]) != name:
                cup.refresh_from_db()
                swap(cup, number, names.index(name), names.index(seated), seen=cup.revision)
        scores = list(totals.values())
        tables.enter_totals(cup, number, 1, scores[:3])
        tables.enter_totals(cup, number, 2, scores[3:])
    return cup


def _seated(cup):
    return [player.name for table in load_results(cup).current.tables for player in table.players]


def player_page(group, name):
    return f"players/{group.players.get(name=name).pk}/"


def visit(group, page, language="en", **query):
    return Client().get(view_url(group, page), query, headers={"Accept-Language": language})


SAMPLE_DEALS = {
    "tarot": [{**deal, "taker": seat} for seat in range(4) for deal in (GARDE, FALLEN, GARDE)][:-1],
    "barbu": [
        {"contract": "barbu", "declarer": 0, "king_of_hearts": 1},
        {"contract": "no_tricks", "declarer": 1, "tricks": [5, 4, 3, 1]},
        {"contract": "domino", "declarer": 2, "order": [2, 0, 3, 1]},
    ],
    "poker_joker": [
        {"hands": [{"grid": FULL}, {"grid": ACE_ONLY}]},
        {"hands": [{"grid": ACE_ONLY}, {"grid": FULL}]},
    ],
}


@transaction.atomic
def bulk_group(session_count, deal_count=25, game_key="tarot"):
    """Four tables a day, with Alice at every one. Inserted in bulk, and so with no history."""
    game, group = GAMES[game_key], GroupFactory()
    seats, rules = list(range(game.usual_size)), game.standard_rules
    alice, *others = (groups.player_named(group, name) for name in NAMES)
    tables = Session.objects.bulk_create(
        Session(
            group=group,
            game=game.key,
            rules=shapes.written_out(rules),
            seating=seats,
            playing=len(seats),
            played_on=DAY - timedelta(days=number // 4),
            finished_at=timezone.now(),
        )
        for number in range(session_count)
    )
    seated = Participant.objects.bulk_create(
        Participant(session=table, index=i, player=others[(n + i) % len(others)] if i else alice)
        for n, table in enumerate(tables)
        for i in seats
    )
    samples = [
        (facts, game.settle(shapes.read_deal(game, facts), rules, len(seats)).scores)
        for facts in SAMPLE_DEALS[game.key]
    ]
    dealt = [samples[n % len(samples)] for n in range(session_count * deal_count)]
    deals = Deal.objects.bulk_create(
        Deal(
            session_id=tables[n // deal_count].pk,
            uuid=uuid.uuid4(),
            place=n % deal_count + 1,
            dealer=n % len(seats),
            lineup=seats,
            facts=facts,
        )
        for n, (facts, _) in enumerate(dealt)
    )
    scores = [
        (deals[n].pk, seated[n // deal_count * len(seats) + seat].pk, points)
        for n, (_, by_seat) in enumerate(dealt)
        for seat, points in enumerate(by_seat)
    ]
    with connection.cursor() as cursor:
        insert = "INSERT INTO games_score (deal_id, participant_id, points) VALUES (%s, %s, %s)"
        cursor.executemany(insert, scores)
    return group


@transaction.atomic
def results_lists(count, players):
    """Weekly tournaments known only by their totals, as an import of results lists stores them."""
    group, shuffled = GroupFactory(), Random(0)
    names = [f"Player {number}" for number in range(players)]
    roster.add_players(group, names)
    members = list(group.players.all())
    for week in range(count):
        day = DAY - timedelta(weeks=week)
        cup = setup.create_tournament(GAMES["tarot"], [], rounds=1, group=group, played_on=day)
        only = Round.objects.create(tournament=cup, number=1)
        entrants = Entrant.objects.bulk_create(
            Entrant(tournament=cup, player=player, index=index)
            for index, player in enumerate(members)
        )
        RoundScore.objects.bulk_create(
            RoundScore(round=only, entrant=entrant, points=shuffled.randint(-900, 900))
            for entrant in entrants
        )
    return group
