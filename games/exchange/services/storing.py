"""Carries out a plan: a long write that nobody sees, then one short transaction that shows it."""

from dataclasses import dataclass
from datetime import timedelta
from uuid import uuid4

from django.db import IntegrityError
from django.utils import timezone

from games.clubs.services import deletion
from games.exchange.sentences.imports import describe_import
from games.exchange.services.matching import ADD, KEEP, REPLACE
from games.exchange.services.moving import has_namesakes, move_in
from games.exchange.services.plan import Plan, history_of
from games.exchange.services.staging import stage
from games.ledger.writing import Conflict
from games.links.services import links
from games.links.services.creation import create_once, was_created
from games.models import Group, Import, Link, Role, Session, Tournament, restorable_since
from games.models.locking import locked
from games.players.services import groups
from games.rules.outcome import Problem, Refused
from games.web.services.rate import check_rate

# If the server is killed meanwhile, the hidden group is erased with whatever else has expired.
LONGEST_IMPORT = timedelta(hours=1)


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
    matched: dict[str, str]  # the file's names that were taken for another spelling

    @property
    def sentence(self) -> str:
        return describe_import(
            deals=self.deals,
            tournaments=len(self.tournaments),
            replaced=self.replaced,
            skipped=self.skipped + self.kept,
        )


def carry_out(
    plan: Plan, *, filename: str = "", address: str | None = "", attempt: str = ""
) -> Outcome:
    """Call it outside any transaction. `attempt` is a token that a second tap sends again."""
    key = ("import", attempt or uuid4())
    if was_created(key):
        raise AlreadyImported
    plan.check_decided()
    plan.check_room()
    check_rate(address)
    hidden_pk = Group.objects.create(deleted_at=restorable_since() + LONGEST_IMPORT).pk
    try:
        record = Import.objects.create(group_id=hidden_pk, filename=filename)
        rows = stage(plan, record)
        if not create_once(address, key, lambda: _publish(plan, record)).is_new:
            raise AlreadyImported
    except IntegrityError:  # one of the group's players was merged or removed meanwhile
        raise _overtaken() from None
    finally:
        if unpublished := Group.objects.filter(pk=hidden_pk).first():
            deletion.erase_group(unpublished)
    for row in rows:
        row.group, row.deleted_at = record.group, None
    decisions = [match.decision for match in plan.matches]
    return Outcome(
        group=record.group,
        record=record if record.pk else None,
        sessions=[row for row in rows if isinstance(row, Session)],
        tournaments=[row for row in rows if isinstance(row, Tournament)],
        deals=sum(len(session.deals) for session in plan.sessions),
        added=len(plan.new) + decisions.count(ADD),
        replaced=decisions.count(REPLACE),
        kept=decisions.count(KEEP),
        skipped=len(plan.same),
        matched={one.name: one.chosen.name for one in plan.name_matches if one.chosen},
    )


def clear_unfinished() -> None:
    """Erases what imports had written when the server was stopped. It runs at each start."""
    unfinished = Import.objects.filter(group__deleted_at__isnull=False, group__links=None)
    for pk, group_pk in list(unfinished.values_list("pk", "group")):
        # Another server may still be at work on it, and will now refuse to publish it.
        if Import.objects.filter(pk=pk, group=group_pk).update(undone_at=timezone.now()):
            deletion.erase_group(Group.objects.get(pk=group_pk))


def _publish(plan: Plan, record: Import) -> Link:
    named = plan.incoming.group
    group = plan.group or groups.start_group(named.name if named else "")
    with locked(group):
        # Another import may hold the same sessions.
        if history_of(group) != plan.history or has_namesakes(record.group, group):
            raise _overtaken()
        if not Import.objects.filter(pk=record.pk, undone_at=None).update(group=group):
            raise _overtaken()
        for name, value in plan.settings_for(group).items():
            record.settings[name] = [getattr(group, name), value]
            setattr(group, name, value)
        group.save()
        move_in(record, record.group, group)
        if not (record.settings or record.items.exists()):
            record.delete()
    return links.live_link(group, Role.RUN_GROUP)


def _overtaken() -> Conflict:
    return Conflict(Problem("import_overtaken"))
