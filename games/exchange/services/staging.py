"""Writes an import into a hidden group, a little at a time.

Its sessions seat the real group's players where it has them, and count as deleted until they move.
"""

import json
from collections.abc import Iterator, Sequence
from itertools import zip_longest

from django.db import transaction
from django.utils import timezone

from games.exchange.incoming import IncomingSession
from games.exchange.services.contents import Stored
from games.exchange.services.plan import KEEP, REPLACE, Plan
from games.exchange.services.tournaments import stage_tournament
from games.exchange.tournament_json import IncomingTournament
from games.models import Deal, Group, Import, Imported, Link, Participant, Player, Role, Session
from games.models.pace import MODELS_AT_ONCE, Pace

# Plain SQL, because the ORM would take ten times as long.
_ADD_DEAL = """
    INSERT INTO games_deal
        (session_id, uuid, fingerprint, place, dealer, lineup, facts, note, version, removed)
    VALUES
"""
_ADD_SCORE = "INSERT INTO games_score (deal_id, participant_id, points) VALUES"

Staged = list[tuple[Session, IncomingSession]]


def stage(plan: Plan, record: Import) -> list[Stored]:
    """Into the group of `record`. Returns a row for each of `plan.to_store`."""
    hidden, pace = record.group, Pace()
    for player in plan.new_players:
        player.group = hidden
    pace.create(Player, plan.new_players)
    sessions = iter(_stage_sessions(plan, hidden, pace))
    rows: list[Stored] = []
    for arriving in (content.source for content in plan.to_store):
        if isinstance(arriving, IncomingTournament):
            players = [plan.names.players[name] for name in arriving.names]
            tables = [next(sessions) for _ in arriving.tables]
            rows.append(stage_tournament(arriving, hidden, players, tables, pace))
        else:
            rows.append(next(sessions))
    plain = (row for row in rows if isinstance(row, Session))
    pace.create(Link, (Link(session=row, role=r) for row in plain for r in (Role.VIEW, Role.SCORE)))
    pace.create(Imported, _items(plan, record, rows))
    return rows


def _stage_sessions(plan: Plan, hidden: Group, pace: Pace) -> list[Session]:
    rows = pace.create(Session, (_session(hidden, session) for session in plan.sessions))
    staged = list(zip(rows, plan.sessions, strict=True))
    seats = (
        Participant(session_id=row.pk, player_id=plan.names.players[name].pk, index=index)
        for row, session in staged
        for index, name in enumerate(session.names)
    )
    seat_pks = {
        (seat.session_id, seat.index): seat.pk
        for batch in pace.batches(seats, MODELS_AT_ONCE)
        for seat in Participant.objects.bulk_create(batch)
    }
    pace.insert(_ADD_DEAL, _deal_rows(staged))
    deals = Deal.objects.filter(session__group=hidden).values_list("session", "place", "pk")
    deal_pks = {(session, place): pk for session, place, pk in deals.iterator()}
    scores = (
        (deal_pks[row.pk, place], seat_pks[row.pk, player], points)
        for row, session in staged
        for place, deal in enumerate(session.deals, 1)
        for player, points in zip(deal.lineup, deal.scores, strict=True)
    )
    pace.insert(_ADD_SCORE, scores)
    _point_at_deals(staged, deal_pks, pace)
    return rows


def _session(hidden: Group, session: IncomingSession) -> Session:
    return Session(
        group=hidden,
        game=session.game,
        rules=session.rules,
        title=session.title,
        lines=session.lines,
        played_on=session.played_on,
        seating=session.seating,
        playing=session.playing,
        chosen_dealer=session.chosen_dealer,
        dealer_in_doubt=session.dealer_in_doubt,
        end_deals=session.end_deals,
        end_rounds=session.end_rounds,
        end_score=session.end_score,
        finished_at=timezone.now() if session.finished else None,
        deleted_at=timezone.now(),
    )


def _deal_rows(staged: Staged) -> Iterator[tuple[int | str, ...]]:
    for row, session in staged:
        for place, (uuid, version, dealer, lineup, facts, note, _) in enumerate(session.deals, 1):
            yield (
                row.pk,
                uuid.hex,
                "",
                place,
                dealer,
                json.dumps(lineup),
                facts,
                note,
                version,
                False,
            )


def _point_at_deals(staged: Staged, deal_pks: dict[tuple[int, int], int], pace: Pace) -> None:
    """A file names deals by their number, and a session by their primary key."""
    pointing = [(row, one) for row, one in staged if one.chosen_after or one.earlier_tables]
    for row, session in pointing:
        row.chosen_after = deal_pks.get((row.pk, session.chosen_after), 0)
        row.earlier_tables = session.earlier_tables and [
            table | {"until": deal_pks[row.pk, table["until"]]} for table in session.earlier_tables
        ]
    for batch in pace.batches(pointing, MODELS_AT_ONCE):
        with transaction.atomic():
            for row, _ in batch:
                row.save(update_fields=["chosen_after", "earlier_tables"])


def _items(plan: Plan, record: Import, rows: Sequence[Stored]) -> Iterator[Imported]:
    for player in plan.new_players:
        yield Imported(source=record, player=player)
    stored = dict(zip(plan.to_store, rows, strict=True))
    for difference in plan.differences:
        if difference.decision == KEEP and not difference.was_settled:
            for content in difference.in_file:
                yield Imported(source=record, outcome=Imported.Outcome.KEPT, digest=content.digest)
        elif difference.decision == REPLACE:
            row = stored[difference.in_file[0]]
            # Each of the file's, and each of those that it replaces, is in one item at least.
            for content, old in zip_longest(difference.in_file, difference.here):
                row = stored.pop(content) if content else row
                old = (old or difference.here[-1]).source
                both = {_kind(row): row, f"previous_{_kind(old)}": old}
                digest = content.digest if content else ""
                yield Imported(
                    source=record, outcome=Imported.Outcome.REPLACED, digest=digest, **both
                )
    for content, row in stored.items():
        yield Imported(source=record, digest=content.digest, **{_kind(row): row})


def _kind(row: Stored) -> str:
    return "session" if isinstance(row, Session) else "tournament"
