"""Reads a session's players and deals from the database."""

from itertools import groupby
from operator import itemgetter
from typing import NamedTuple

from games.ledger.deals import StoredDeal
from games.models import Deal, Participant, Session
from games.rules import GAMES

_COLUMNS = ("pk", "uuid", "version", "removed", "dealer", "lineup", "facts", "note")


class Member(NamedTuple):
    pk: int
    name: str
    person: int
    player_id: int


def load_participants(session: Session) -> list[Member]:
    """By index."""
    participants = Participant.objects.filter(session=session).order_by("index")
    rows = participants.values_list("pk", "player__name", "person", "player")
    return [Member(*row) for row in rows]


def load_deals(session: Session) -> list[StoredDeal]:
    """Oldest first, removed ones included."""
    # One query, so that a correction cannot land between reading a deal and reading its scores.
    rows = (
        Deal.objects.filter(session=session)
        .order_by("place")
        .values(*_COLUMNS, "scores__participant__index", "scores__points")
    )
    deals, number = [], 1
    for _, group in groupby(rows, itemgetter("pk")):
        scores = list(group)
        points = {score["scores__participant__index"]: score["scores__points"] for score in scores}
        row = scores[0]
        deals.append(
            StoredDeal(
                GAMES[session.game],
                row["dealer"],
                row["lineup"],
                row["facts"],
                row["note"],
                pk=row["pk"],
                id=row["uuid"],
                number=number,
                version=row["version"],
                scores=[] if row["removed"] else [points[player] for player in row["lineup"]],
                removed=row["removed"],
            )
        )
        number += not row["removed"]
    return deals
