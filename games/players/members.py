"""A group's players, and who is playing."""

from collections import Counter
from dataclasses import dataclass
from datetime import date, timedelta

from django.db.models import Count, Max
from django.utils import timezone

from games.models import Entrant, Group, Participant
from games.parsing.text import letters_key
from games.rules import AnyGame

STILL_PLAYING = timedelta(hours=12)


@dataclass(frozen=True)
class Member:
    pk: int
    name: str
    retired: bool
    sessions: int
    last_played: date | None
    other_names: tuple[str, ...] = ()


def members(group: Group) -> list[Member]:
    """In alphabetical order, with É among the E. A tournament counts as one session."""
    seats = Participant.objects.filter(session__in=group.plain_sessions).values_list("player")
    entries = Entrant.objects.filter(tournament__in=group.live_tournaments).values_list("player")
    counts: Counter[int] = Counter()
    last: dict[int, date] = {}
    for pk, count, day in (
        *seats.annotate(Count("pk"), Max("session__played_on")),
        *entries.annotate(Count("pk"), Max("tournament__played_on")),
    ):
        counts[pk] += count
        last[pk] = max(day, last.get(pk, day))
    stored = group.players.values_list("pk", "name", "retired", "other_names")
    found = (
        Member(pk, name, retired, counts[pk], last.get(pk), tuple(other_names))
        for pk, name, retired, other_names in stored
    )
    return sorted(found, key=lambda member: (letters_key(member.name), member.name))


def at_a_table(group: Group) -> set[str]:
    """Who sits in a session in progress. One left open for days keeps nobody busy."""
    seats = Participant.objects.filter(
        session__group=group,
        session__finished_at=None,
        session__deleted_at=None,
        session__updated_at__gt=timezone.now() - STILL_PLAYING,
    ).values_list("player__name", "index", "session__seating")
    return {name for name, index, seating in seats if index in seating}


def last_table(group: Group, game: AnyGame) -> list[str]:
    """Who sat at the latest table, in order of play. If they cannot play this game, at its last."""
    for sessions in (group.plain_sessions, group.plain_sessions.filter(game=game.key)):
        if session := sessions.order_by("played_on", "pk").last():
            active = session.participants.filter(player__retired=False)
            names = dict(active.values_list("index", "player__name"))
            seated = [names[index] for index in session.seating if index in names]
            if game.sizes[0] <= len(seated) <= game.most_seated:
                return seated
    return []
