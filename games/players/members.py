"""A group's players, and which of them a name from elsewhere stands for."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, timedelta

from django.db.models import Count, Max
from django.utils import timezone

from games.models import Entrant, Group, Participant, Player
from games.parsing.text import lookalike_key, name_key, unaccented
from games.rules import AnyGame

STILL_PLAYING = timedelta(hours=12)


@dataclass(frozen=True)
class Member:
    pk: int
    name: str
    retired: bool
    sessions: int
    last_played: date | None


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
    found = (
        Member(pk, name, retired, counts[pk], last.get(pk))
        for pk, name, retired in group.players.values_list("pk", "name", "retired")
    )
    return sorted(found, key=lambda member: (_letters(member.name), member.name))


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


def matching_names(names: Sequence[str], known: Sequence[Member]) -> dict[str, Member]:
    """The same name first; then, where only one is left, the same but for accents and hyphens."""
    matches: dict[str, Member] = {}
    for spelling in (name_key, lookalike_key, _letters):
        taken = {member.pk for member in matches.values()}
        free = defaultdict(list)
        for member in known:
            if member.pk not in taken:
                free[spelling(member.name)].append(member)
        for name in names:
            if name not in matches and len(alike := free[spelling(name)]) == 1:
                matches[name] = alike.pop()
    return matches


def suggested_matches(arriving: Sequence[Player], known: Sequence[Member]) -> dict[int, int]:
    """`matching_names`, from the id of a player of another group to a member's."""
    matches = matching_names([player.name for player in arriving], known)
    return {player.pk: matches[player.name].pk for player in arriving if player.name in matches}


def _letters(name: str) -> str:
    return "".join(filter(str.isalnum, unaccented(name_key(name)))) or name
