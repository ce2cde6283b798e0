"""Stores a checked file, all of it or nothing, in a few statements."""

import json
from collections.abc import Iterator, Sequence

from django.db import connection, transaction
from django.utils import timezone

from games import limits
from games.exchange.incoming import Incoming, IncomingGroup, IncomingSession
from games.models import Group, Link, Participant, Player, Role, Session
from games.parsing import text
from games.rules.outcome import Problem, Refused
from games.services.groups import changing, start_group

# Plain SQL, because the ORM would hold the write lock ten times as long.
_ADD_DEAL = """
    INSERT INTO games_deal
        (session_id, uuid, fingerprint, place, dealer, lineup, facts, note, version, removed)
    VALUES (%s, %s, '', %s, %s, %s, %s, %s, %s, FALSE)
"""
_ADD_SCORE = "INSERT INTO games_score (deal_id, participant_id, points) VALUES (%s, %s, %s)"


@transaction.atomic
def store(incoming: Incoming, into: Group | None = None) -> tuple[Group, list[Session]]:
    group = into or start_group(incoming.group.name if incoming.group else "")
    with changing(group):
        check_room(incoming, group)
        if incoming.group:
            _take_settings(group, incoming.group, is_new=into is None)
        players = _players(group, incoming)
        sessions = [_session(group, session) for session in incoming.sessions]
        Session.objects.bulk_create(sessions)
        roles = (Role.VIEW, Role.SCORE)
        Link.objects.bulk_create(Link(session=row, role=role) for row in sessions for role in roles)
        seats = [
            [
                Participant(session=row, player=players[text.name_key(name)], index=index)
                for index, name in enumerate(session.names)
            ]
            for row, session in zip(sessions, incoming.sessions, strict=True)
        ]
        Participant.objects.bulk_create(seat for table in seats for seat in table)
        for row, session, table in zip(sessions, incoming.sessions, seats, strict=True):
            _add_deals(row, session, [participant.pk for participant in table])
    return group, sessions


def check_room(incoming: Incoming, group: Group | None) -> None:
    keys, deals = set(map(text.name_key, set(incoming.names))), incoming.deal_count
    if group:
        keys.update(group.players.values_list("key", flat=True))
        deals += group.live_deals.count()
    if deals > limits.DEALS_IN_GROUP:
        raise limits.group_full()
    if len(keys) > limits.PLAYERS_IN_GROUP:
        raise Refused(Problem("too_many_names", params={"limit": limits.PLAYERS_IN_GROUP}))


def _take_settings(group: Group, imported: IncomingGroup, *, is_new: bool) -> None:
    """A group that exists keeps its own."""
    group.usual_rules = imported.usual_rules | group.usual_rules
    if is_new and imported.season_month:
        group.season_month = imported.season_month
    group.save()


def _players(group: Group, incoming: Incoming) -> dict[str, Player]:
    """By key: the group's own where the names match, and new ones for the rest."""
    players = {player.key: player for player in group.players.all()}
    retired = incoming.group.players if incoming.group else {}
    for name in dict.fromkeys(incoming.names):
        if (key := text.name_key(name)) not in players:
            players[key] = Player(group=group, name=name, key=key, retired=retired.get(name, False))
    Player.objects.bulk_create(player for player in players.values() if player.pk is None)
    return players


def _session(group: Group, session: IncomingSession) -> Session:
    return Session(
        group=group,
        game=session.game,
        rules=session.rules,
        title=session.title,
        played_on=session.played_on,
        seating=session.seating,
        playing=session.playing,
        chosen_dealer=session.chosen_dealer,
        end_deals=session.end_deals,
        end_rounds=session.end_rounds,
        finished_at=timezone.now() if session.finished else None,
    )


def _add_deals(row: Session, session: IncomingSession, participants: Sequence[int]) -> None:
    if not session.deals:
        return
    with connection.cursor() as cursor:
        cursor.executemany(_ADD_DEAL, list(_deal_rows(row.pk, session)))
        cursor.execute("SELECT id FROM games_deal WHERE session_id = %s ORDER BY place", [row.pk])
        pks = [pk for (pk,) in cursor.fetchall()]
        scores = [
            (pk, participants[player], points)
            for pk, deal in zip(pks, session.deals, strict=True)
            for player, points in zip(deal.lineup, deal.scores, strict=True)
        ]
        cursor.executemany(_ADD_SCORE, scores)
    if session.chosen_after:
        row.chosen_after = pks[session.chosen_after - 1]
        row.save(update_fields=["chosen_after"])


def _deal_rows(session_pk: int, session: IncomingSession) -> Iterator[tuple[int | str, ...]]:
    for place, (uuid, version, dealer, lineup, facts, note, _) in enumerate(session.deals, 1):
        yield session_pk, uuid.hex, place, dealer, json.dumps(lineup), facts, note, version
