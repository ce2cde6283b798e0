"""Whatever is brought back goes through the same rule as a file."""

from collections.abc import Sequence

from django.db.models import QuerySet
from django.dispatch import receiver

from games.exchange.services.contents import Stored, stored_contents
from games.exchange.services.matching import Overlap, overlaps, take_same
from games.ledger.writing import Conflict
from games.models import Group, Imported, Session, Tournament
from games.models.imports import bringing_back
from games.rules.outcome import Problem
from games.web.labels import label


class WouldCountTwice(Conflict):
    def __init__(self, found: Sequence[Overlap[Stored]]) -> None:
        super().__init__(
            Problem("would_count_twice", params={"name": label(found[0].here[0].source)})
        )


def doubles(
    group: Group,
    sessions: QuerySet[Session],
    tournaments: QuerySet[Tournament],
    leaving: Sequence[Stored] = (),
) -> list[Overlap[Stored]]:
    """Where these would count twice, if they came back as those `leaving` go."""
    if not (sessions.exists() or tournaments.exists()):
        return []
    gone = set(leaving)
    live = stored_contents(group.live_sessions, group.live_tournaments)
    if not (live := [content for content in live if content.source not in gone]):
        return []
    returning = stored_contents(sessions, tournaments)
    items = Imported.objects.filter(source__group=group).exclude(outcome=Imported.Outcome.KEPT)
    import_of = dict(items.values_list("session__uuid", "source"))
    import_of |= dict(items.values_list("tournament__uuid", "source"))

    # Those that came in one file, or were all scored here, are known to be different.
    same, others, rest = take_same(returning, live)
    found = [*same, *overlaps(others, rest)]
    return [
        one
        for one in found
        if one.here and len({import_of.get(c.source.uuid) for c in one.arriving + one.here}) > 1
    ]


@receiver(bringing_back)
def refuse_a_double(target: Stored, **_: object) -> None:
    sessions = Session.objects.filter(uuid=target.uuid)
    others = Tournament.objects.filter(uuid=target.uuid)
    if target.group.imports.exists() and (found := doubles(target.group, sessions, others)):
        raise WouldCountTwice(found)
