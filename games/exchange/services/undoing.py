"""Taking an import out of its group, and bringing it back."""

from dataclasses import dataclass
from functools import reduce
from operator import or_
from typing import Any

from django.db.models import Exists, OuterRef, Q, QuerySet
from django.utils import timezone

from games.exchange.services import moving
from games.exchange.services.returning import WouldCountTwice, doubles
from games.ledger.writing import Conflict
from games.models import (
    Change,
    Entrant,
    Group,
    Import,
    Imported,
    LateDeal,
    Participant,
    TournamentChange,
    restorable_since,
)
from games.models.locking import locked, revise
from games.players.services import capacity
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
    not_restored: int = 0  # those that they had replaced, but that would now count twice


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
    return _live_items(record).filter(has_changed=True).exclude(digest="")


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
        # With those that a later import has replaced, which undoing that one must not put back.
        later = Imported.objects.filter(source__group=group, source__undone_at=None)
        is_replaced = Q(session__replacements__in=later) | Q(tournament__replacements__in=later)
        outdated = record.items.filter(is_replaced).exclude(outcome=Imported.Outcome.KEPT)
        outdated = outdated.exclude(pk__in=_live_items(record).values("pk"))
        _hand_on(outdated)
        for items in (going, outdated):
            for rows in moving.rows_of(group, items.values("session"), items.values("tournament")):
                revise(rows, group=hidden, deleted_at=now)
        gone = moving.items_in(record, hidden)
        restored, not_restored = _put_back(group, gone)
        _hide_players(record, hidden)
        _swap_settings(group, {name: (new, old) for name, (old, new) in record.settings.items()})
        record.undone_at, record.held_in = now, hidden
        record.save()
        left = 0 if changed == "remove" else count
        return Undone(gone.exclude(digest="").count(), restored, left, not_restored)


def _hand_on(outdated: QuerySet[Imported]) -> None:
    """What these had replaced is now replaced by their own successors."""
    for item in outdated.exclude(previous_session=None, previous_tournament=None):
        played = item.session or item.tournament
        for later in played.replacements.all() if played else ():
            later.pk, later.digest = None, ""
            later.previous_session_id = item.previous_session_id
            later.previous_tournament_id = item.previous_tournament_id
            later.save()


def _put_back(group: Group, gone: QuerySet[Imported]) -> tuple[int, int]:
    """Says how many of those that they replaced are back, and how many would count twice."""
    sessions, tournaments = moving.previous_of(gone, group)
    deleted = sessions.exclude(deleted_at=None), tournaments.exclude(deleted_at=None)
    count = deleted[0].filter(tournament_table=None).count() + deleted[1].count()
    twice = [content.source for one in doubles(group, *deleted) for content in one.arriving]
    staying = moving.listed(group, twice)
    returning = deleted[0].exclude(pk__in=staying[0]), deleted[1].exclude(pk__in=staying[1])
    moving.set_deleted(returning, None)
    if count:
        capacity.check_room(group, [])
        capacity.check_tournaments(group)
    return count - len(twice), len(twice)


def bring_back(record: Import, changed: str | None = None) -> None:
    """Where the group has another version, `changed` says to "keep" it or to "add" the import's."""
    group = record.group
    with locked(group):
        record.refresh_from_db()
        if not record.undone_at:
            return
        if not ((hidden := record.held_in) and can_bring_back(record)):
            raise Refused(Problem("import_gone"))
        sessions, tournaments = moving.previous_of(moving.items_in(record, hidden), group)
        held = hidden.sessions.all(), hidden.tournaments.all()
        found = [] if changed == "add" else doubles(group, *held, [*sessions, *tournaments])
        if found and changed != "keep":
            raise WouldCountTwice(found)
        moving.move_in(record, hidden, group, [c.source for one in found for c in one.arriving])
        _swap_settings(group, record.settings)


def can_bring_back(record: Import) -> bool:
    if not (record.held_in and record.undone_at and record.undone_at > restorable_since()):
        return False
    return not moving.has_namesakes(record.held_in, record.group)


def _hide_players(record: Import, hidden: Group) -> None:
    """Those that the import added, unless they have played anything else or joined the roster."""
    seats = Participant.objects.filter(player=OuterRef("pk")).exclude(session__group=hidden)
    entries = Entrant.objects.filter(player=OuterRef("pk")).exclude(tournament__group=hidden)
    added = record.group.players.filter(imported__source=record, added_by_hand=False)
    added.filter(~Exists(seats), ~Exists(entries)).update(group=hidden)


def _swap_settings(group: Group, changes: dict[str, tuple[object, object]]) -> None:
    """A setting that someone has changed since stays as they set it."""
    for name, (expected, wanted) in changes.items():
        if getattr(group, name) == expected:
            setattr(group, name, wanted)
    group.save()
