"""How writers take turns, and how they tell open pages that something has changed."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.core.exceptions import ObjectDoesNotExist
from django.db import transaction
from django.db.models import F, QuerySet

from games.models import Group, Session, Tournament
from games.rules.outcome import Problem, Refused


@contextmanager
def locked(*rows: Group | Session | Tournament) -> Iterator[None]:
    """One transaction, in which nobody else writes to these rows' groups. Reads the rows again.

    The group is the only thing that is ever locked, so two writers cannot take a table and its
    tournament in opposite orders. SQLite ignores the lock: its transactions run one at a time.
    """
    with transaction.atomic():
        held: set[int] = set()
        # A row may have moved to another group while this waited.
        while wanted := {_group_id(row) for row in rows} - held:
            groups = Group.objects.filter(pk__in=wanted).order_by("pk")
            list(groups.select_for_update(no_key=True).values_list("pk"))
            held |= wanted
            try:
                for row in rows:
                    row.refresh_from_db()
            except ObjectDoesNotExist:
                raise Refused(Problem("changed_since")) from None
        yield


def _group_id(row: Group | Session | Tournament) -> int:
    return row.pk if isinstance(row, Group) else row.group_id


def revise(
    target: Session | Tournament | QuerySet[Session] | QuerySet[Tournament], **changes: object
) -> None:
    """Raises the revision that open pages poll. A single row is saved, and must be locked."""
    if isinstance(target, QuerySet):
        target.update(revision=F("revision") + 1, **changes)
        return
    for name, value in {"revision": target.revision + 1, **changes}.items():
        setattr(target, name, value)
    target.save()
