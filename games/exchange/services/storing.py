"""Carries out a plan: a long write that nobody sees, then one short transaction that shows it."""

import shutil
from dataclasses import dataclass
from datetime import datetime, timedelta
from uuid import uuid4

from django.conf import settings
from django.db import IntegrityError, connection
from django.db.models import F
from django.utils import timezone

from games.clubs.services import deletion
from games.exchange.services.moving import has_namesakes, move_in
from games.exchange.services.plan import ADD, KEEP, REPLACE, Plan, history_of
from games.exchange.services.staging import stage
from games.ledger.writing import Conflict
from games.links.access import check_live
from games.links.services import links
from games.links.services.creation import create_once, was_created
from games.models import Group, Import, Link, Role, Session, Tournament, restorable_since
from games.models.locking import locked
from games.players.services import groups, roster
from games.refusals import TooLarge
from games.rules.outcome import Problem, Refused
from games.web.services.rate import check_rate

LONGEST_IMPORT = timedelta(hours=1)
ROWS_IN_A_CREATION = 1_000  # as the rate counts an import
BYTES_IN_A_ROW = 1_000  # of a deal with its scores, a seat or a result, with their indexes
BYTES_KEPT_FREE = 32 * 1024 * 1024  # so that tables can still save


class AlreadyImported(Refused):
    """This very confirmation has been carried out."""

    def __init__(self) -> None:
        super().__init__(Problem("already_imported"))


@dataclass(frozen=True)
class Outcome:
    """The numbers count sessions and tournaments, but not the tournaments' tables."""

    group: Group
    record: Import | None  # None if the group is as it was
    sessions: list[Session]
    tournaments: list[Tournament]
    deals: int
    added: int
    replaced: int
    kept: int
    skipped: int
    matched: dict[str, str]  # the file's names that were taken for another player's

    @property
    def link(self) -> Link:
        """The one that runs what was imported: a lone session or tournament, or the group."""
        if not self.group.name and len(self.sessions) + len(self.tournaments) == 1:
            if self.sessions:
                return links.live_link(self.sessions[0], Role.SCORE)
            return links.live_link(self.tournaments[0], Role.RUN_TOURNAMENT)
        return links.live_link(self.group, Role.RUN_GROUP)


def carry_out(
    plan: Plan,
    *,
    link: Link | None = None,
    filename: str = "",
    address: str | None = "",
    attempt: str = "",
) -> Outcome:
    """Call it outside any transaction.

    `link` is the group's, and `attempt` a token that a second tap sends again.
    """
    key = ("import", attempt or uuid4())
    if was_created(key):
        raise AlreadyImported
    plan.check_answered()
    plan.check_room()
    check_rate(address)
    clear_unfinished(timezone.now() - LONGEST_IMPORT)
    size = sum(len(session.names) + len(session.deals) for session in plan.sessions)
    size += sum(getattr(content.source, "result_count", 0) for content in plan.to_store)
    _check_disk(plan, size)
    hidden = Group.objects.create(deleted_at=restorable_since() + LONGEST_IMPORT)
    hidden_pk, cost = hidden.pk, 1 + size // ROWS_IN_A_CREATION
    try:
        record = Import.objects.create(group=hidden, filename=filename)
        rows = stage(plan, record)
        with locked(plan.group or hidden):
            if link:
                check_live(link)
            if not create_once(address, key, lambda: _publish(plan, record), cost=cost).is_new:
                raise AlreadyImported
    except IntegrityError:  # one of the group's players was merged or removed meanwhile
        raise _overtaken() from None
    finally:
        if unpublished := Group.objects.filter(pk=hidden_pk).first():
            deletion.erase_group(unpublished)
    for row in rows:
        row.group, row.deleted_at = record.group, None
    return Outcome(
        group=record.group,
        record=record if record.pk else None,
        sessions=[row for row in rows if isinstance(row, Session)],
        tournaments=[row for row in rows if isinstance(row, Tournament)],
        deals=sum(len(session.deals) for session in plan.sessions if session.lines != "evenings"),
        added=len(plan.new) + len(plan.decided(ADD)),
        replaced=len(plan.decided(REPLACE)),
        kept=len(plan.decided(KEEP)),
        skipped=plan.same,
        matched={name: player.name for name, player in plan.names.matched.items()},
    )


def clear_unfinished(begun_before: datetime | None = None) -> None:
    """Erases what imports had written when they were killed. The server calls it as it starts."""
    unfinished = Import.objects.filter(
        made_at__lte=begun_before or timezone.now(),
        group__links=None,
        group__deleted_at__lt=F("group__created_at"),
    )
    for pk, group_pk in list(unfinished.values_list("pk", "group")):
        # Another server may still be at work on it, and will now refuse to publish it.
        if Import.objects.filter(pk=pk, group=group_pk).update(undone_at=timezone.now()):
            for hidden in Group.objects.filter(pk=group_pk):
                deletion.erase_group(hidden)


def _check_disk(plan: Plan, rows: int) -> None:
    if connection.vendor != "sqlite":
        return
    with connection.cursor() as cursor:
        cursor.execute(
            "SELECT freelist_count * page_size FROM pragma_freelist_count, pragma_page_size"
        )
        (unused,) = cursor.fetchone()
    texts = (deal.facts + deal.note for session in plan.sessions for deal in session.deals)
    needed = rows * BYTES_IN_A_ROW + sum(len(text.encode()) for text in texts)
    if max(needed - unused, 0) + BYTES_KEPT_FREE > shutil.disk_usage(settings.DATA_DIR).free:
        raise TooLarge(Problem("import_no_room"))


def _publish(plan: Plan, record: Import) -> Link:
    named, hidden = plan.incoming.group, record.group
    group = plan.group or groups.start_group(named.name if named else "")
    # Another import may hold the same sessions, and someone may have scored in those replaced.
    if (
        history_of(group) != plan.history
        or has_namesakes(hidden, group)
        or _has_changed(plan, group)
    ):
        raise _overtaken()
    if not Import.objects.filter(pk=record.pk, undone_at=None).update(group=group):
        raise _overtaken()
    for name, value in plan.settings_for(group).items():
        record.settings[name] = [getattr(group, name), value]
        setattr(group, name, value)
    group.save()
    move_in(record, hidden, group)
    roster.remember_names(
        group, {name: one.pk for name, one in plan.names.matched.items() if one.pk}
    )
    if not (record.settings or record.items.exists()):
        record.delete()
    return links.live_link(group, Role.RUN_GROUP)


def _has_changed(plan: Plan, group: Group) -> bool:
    seen = {(content.source.uuid, content.source.revision) for content in plan.replaced}
    rows = (group.sessions, group.tournaments) if seen else ()
    return not seen <= {pair for one in rows for pair in one.values_list("uuid", "revision")}


def _overtaken() -> Conflict:
    return Conflict(Problem("import_overtaken"))
