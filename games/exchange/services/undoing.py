"""Taking an import out of its group, and bringing it back."""

from dataclasses import dataclass
from functools import reduce
from operator import or_
from typing import Any

from django.db.models import Exists, OuterRef, Q, QuerySet
from django.utils import timezone

from games.exchange.services.moving import has_namesakes, move_in, set_previous_deleted, with_tables
from games.ledger.writing import Conflict
from games.models import (
    Change,
    Entrant,
    Group,
    Import,
    Imported,
    LateDeal,
    Participant,
    Session,
    Tournament,
    TournamentChange,
    restorable_since,
)
from games.models.locking import locked, revise
from games.players.services import capacity
from games.players.services.capacity import check_room
from games.rules.outcome import Problem, Refused

CHOICES = ("keep", "remove")  # for what has changed since the import


class ChangedSince(Conflict):
    """Undoing would take away someone's work, or leave part of the import: the caller must say."""

    def __init__(self, count: int) -> None:
        super().__init__(Problem("import_changed_since", "changed", {"count": count}))


@dataclass(frozen=True)
class Undone:
    removed: int  # sessions and tournaments
    restored: int  # those that they had replaced
    left: int  # those that stay


def _live_items(record: Import) -> QuerySet[Any]:
    """What the import brought that is still in its group, and whether it `has_changed`."""
    group = record.group
    is_live = Q(session__in=group.live_sessions) | Q(tournament__in=group.live_tournaments)
    items = record.items.filter(is_live).exclude(outcome=Imported.Outcome.KEPT)
    tournament = OuterRef("tournament")
    signs = (
        Change.objects.filter(session=OuterRef("session")),
        Change.objects.filter(session__tournament_table__round__tournament=tournament),
        LateDeal.objects.filter(table__round__tournament=tournament),
        TournamentChange.objects.filter(tournament=tournament).exclude(kind="imported"),
    )
    # Once what it replaced has been erased, it is the only copy.
    is_only_copy = Q(outcome="replaced", previous_session=None, previous_tournament=None)
    return items.alias(has_changed=reduce(or_, map(Exists, signs), is_only_copy))


def changed_since(record: Import) -> QuerySet[Imported]:
    return _live_items(record).filter(has_changed=True)


def undo(record: Import, changed: str | None = None) -> Undone | None:
    """Returns None if it was already undone. `changed` is one of `CHOICES`."""
    group = record.group
    with locked(group):
        record.refresh_from_db()
        if record.undone_at:
            return None
        count = changed_since(record).count()
        if count and not changed:
            raise ChangedSince(count)
        going = _live_items(record)
        if changed != "remove":
            going = going.filter(has_changed=False)
        now = timezone.now()
        hidden = Group.objects.create(deleted_at=now)
        for rows in _rows(group, going):
            revise(rows, group=hidden, deleted_at=now)
        gone = record.items.filter(Q(session__group=hidden) | Q(tournament__group=hidden))
        restored = gone.exclude(previous_session=None, previous_tournament=None).count()
        set_previous_deleted(gone, group, None)
        if restored:
            check_room(group, [])
            capacity.check_tournaments(group)
        _hide_players(record, hidden)
        _swap_settings(group, {name: (new, old) for name, (old, new) in record.settings.items()})
        record.undone_at, record.held_in = now, hidden
        record.save()
        return Undone(gone.count(), restored, 0 if changed == "remove" else count)


def bring_back(record: Import) -> None:
    group = record.group
    with locked(group):
        record.refresh_from_db()
        if not record.undone_at:
            return
        if not (record.held_in and can_bring_back(record)):
            raise Refused(Problem("import_gone"))
        # Those made and undone in its absence may hold the same sessions.
        group.imports.filter(made_at__gt=record.undone_at).update(held_in=None)
        move_in(record, record.held_in, group)
        _swap_settings(group, record.settings)


def can_bring_back(record: Import) -> bool:
    """Not after a later import, which may have brought the same sessions again."""
    if not (record.held_in and record.undone_at and record.undone_at > restorable_since()):
        return False
    later = record.group.imports.filter(undone_at=None, made_at__gt=record.undone_at)
    return not (later.exists() or has_namesakes(record.held_in, record.group))


def _rows(
    group: Group, items: QuerySet[Imported]
) -> tuple[QuerySet[Session], QuerySet[Tournament]]:
    tournaments = group.tournaments.filter(pk__in=items.values("tournament"))
    return with_tables(group, items.values("session"), tournaments), tournaments


def _hide_players(record: Import, hidden: Group) -> None:
    """Those that the import added, unless they have played anything else."""
    seats = Participant.objects.filter(player=OuterRef("pk")).exclude(session__group=hidden)
    entries = Entrant.objects.filter(player=OuterRef("pk")).exclude(tournament__group=hidden)
    added = record.group.players.filter(imported__source=record)
    added.filter(~Exists(seats), ~Exists(entries)).update(group=hidden)


def _swap_settings(group: Group, changes: dict[str, tuple[object, object]]) -> None:
    """A setting that someone has changed since stays as they set it."""
    for name, (expected, wanted) in changes.items():
        if getattr(group, name) == expected:
            setattr(group, name, wanted)
    group.save()
