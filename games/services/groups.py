"""Making a group, changing its settings, and what every write to a group shares."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from django.db import transaction
from django.db.models import F, Q, QuerySet

from games import limits
from games.models import Deal, Group, Link, Player, Role, Session
from games.parsing import shapes, text
from games.rules import AnyGame
from games.rules.checks import check_range
from games.rules.game import Json
from games.rules.outcome import Problem, Refused, refuse_any
from games.services import links


@transaction.atomic
def start_group(name: str = "") -> Group:
    group = Group.objects.create(name=text.clean(name, "name", limits.TITLE_LENGTH))
    roles = (Role.VIEW_GROUP, Role.RUN_GROUP)
    Link.objects.bulk_create(Link(group=group, role=role) for role in roles)
    return group


def player_named(group: Group, name: str) -> Player:
    """The group's player of this clean name, case and spaces aside; a new one if need be."""
    key = text.name_key(name)
    return Player.objects.get_or_create(group=group, key=key, defaults={"name": name})[0]


def create_group(name: str) -> Link:
    """Makes a named group, and returns its running link."""
    return links.live_link(start_group(_clean_name(name)), Role.RUN_GROUP)


def change_settings(group: Group, name: str, season_month: int) -> None:
    """Naming an unnamed group makes it a real one."""
    name = _clean_name(name)
    refuse_any(check_range("season_month", season_month, 1, 12))
    with changing(group):
        if name != group.name:
            refresh_sheets(group.sessions.all())
        group.name, group.season_month = name, season_month
        group.save()


def set_usual_rules(group: Group, game: AnyGame, changes: Json) -> None:
    """For the sessions to come: each session keeps its own rules."""
    rules = shapes.full_rules(game, changes)
    with changing(group):
        group.usual_rules[game.key] = rules
        group.save()


@contextmanager
def changing(*groups: Group) -> Iterator[None]:
    """One transaction, in which writers to these groups take turns. Brings them up to date."""
    with transaction.atomic():
        for group in sorted(groups, key=lambda group: group.pk):
            if not Group.objects.filter(pk=group.pk).update(name=F("name")):
                raise Refused(Problem("changed_since"))
            group.refresh_from_db()
        yield


def check_room(group: Group, arriving: Sequence[Session]) -> None:
    held = Q(session__group=group, session__deleted_at=None) | Q(session__in=arriving)
    if group.name and Deal.objects.filter(held, removed=False).count() > limits.DEALS_IN_GROUP:
        raise limits.group_full()


def refresh_sheets(shown: QuerySet[Session]) -> None:
    """Makes the phones that show these sessions load them again."""
    shown.update(revision=F("revision") + 1)


def _clean_name(typed: str) -> str:
    if name := text.clean(typed, "name", limits.TITLE_LENGTH):
        return name
    raise Refused(Problem("name_empty", "name"))
