"""Writes a tournament that was read from a file into an import's hidden group."""

from collections.abc import Sequence

from django.utils import timezone

from games.exchange.tournament_json import IncomingTournament, table_scores
from games.models import (
    Deal,
    Entrant,
    Group,
    Penalty,
    Player,
    Round,
    Session,
    Tournament,
    TournamentTable,
)
from games.models.pace import MODELS_AT_ONCE, Pace
from games.tournaments.reads.results import SLIP_ID
from games.tournaments.services.changing import log
from games.tournaments.services.rounds import TABLE_ROLES, add_table_links
from games.tournaments.services.setup import add_links

_ADD_SCORE = "INSERT INTO games_roundscore (round_id, entrant_id, points) VALUES"


def stage_tournament(
    incoming: IncomingTournament,
    group: Group,
    players: Sequence[Player],
    tables: Sequence[Session],
    pace: Pace,
) -> Tournament:
    """`players` follow the incoming names, and `tables`, already stored, the incoming tables."""
    record = incoming.record
    tournament = Tournament.objects.create(
        group=group,
        game=record.game,
        rules=record.rules,
        title=record.title,
        played_on=record.played_on,
        round_count=record.round_count,
        deals=record.deals,
        minutes=record.minutes,
        seating=record.seating,
        leftover=record.leftover,
        fee=record.fee,
        prizes=record.prizes,
        finished_at=timezone.now() if record.finished else None,
        deleted_at=timezone.now(),
    )
    entrants = pace.create(
        Entrant,
        (
            Entrant(
                tournament=tournament,
                player=player,
                index=(entrant.number or 1) - 1,
                status=entrant.status,
                paid=entrant.paid,
            )
            for player, entrant in zip(players, record.players, strict=True)
        ),
    )
    rounds = pace.create(
        Round,
        (
            Round(tournament=tournament, number=number, seating=played.seating)
            for number, played in enumerate(record.rounds, 1)
        ),
    )
    stored = list(zip(rounds, record.rounds, strict=True))
    slips = {
        place: table_scores(table)
        for place, table in enumerate(incoming.tables)
        if any(deal.id == SLIP_ID for deal in table.deals)
    }
    for batch in pace.batches((tables[place] for place in slips), MODELS_AT_ONCE):
        Deal.objects.filter(session__in=batch, uuid=SLIP_ID).delete()
    pace.create(
        TournamentTable,
        (
            TournamentTable(
                round=row,
                number=number,
                session=tables[place],
                slip=slips.get(place),
                closed=record.finished
                or place in slips
                or (row is not rounds[-1] and incoming.tables[place].finished),
            )
            for row, played in stored
            for number, place in enumerate(played.tables, 1)
        ),
    )
    pace.insert(
        _ADD_SCORE,
        (
            (row.pk, entrants[index].pk, points)
            for row, played in stored
            for index, points in (
                *((listed.player, listed.points) for listed in played.scores),
                *((index, None) for index in played.resting),
            )
        ),
    )
    pace.create(
        Penalty,
        (
            Penalty(entrant=entrants[one.player], uuid=one.id, points=one.points, note=one.note)
            for one in record.penalties
        ),
    )
    add_links(tournament)
    for batch in pace.batches(tables, MODELS_AT_ONCE // len(TABLE_ROLES)):
        add_table_links(tournament, batch)
    log(tournament, "imported")
    return tournament
