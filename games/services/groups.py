"""Making a group, changing its settings, and what every write to a group shares."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import asdict

from django.db import transaction
from django.db.models import F, Q, QuerySet

from games import limits
from games.models import Deal, Group, Link, Player, Role, Session
from games.parsing import shapes, text
from games.rules import AnyGame
from games.rules.checks import check_range
from games.rules.game import Json
from games.rules.outcome import Problem, Refused, refuse_any
from games.services import capacity, links
from games.statistics.ranking import read_ranking


@transaction.atomic
def start_group(name: str = "") -> Group:
    group = Group.objects.create(name=text.clean(name, "name", limits.TITLE_LENGTH))
    roles = (Role.VIEW_GROUP, Role.RUN_GROUP)
    Link.objects.bulk_create(Link(group=group, role=role) for role in roles)
    return group


def find_player(group: Group, name: str) -> Player | None:
    """The group's player of this name, or of one that looks the same."""
    if exact := group.players.filter(key=text.name_key(name)).first():
        return exact
    known = {player.name: player for player in group.players.order_by("pk")}
    return known.get(text.find_name(name, known) or "")


def player_named(group: Group, name: str) -> Player:
    """The group's player of this clean name; a new one if need be."""
    if player := find_player(group, name):
        return player
    key = text.name_key(name)
    with transaction.atomic():
        player, _ = Player.objects.get_or_create(group=group, key=key, defaults={"name": name})
        capacity.check_players(group)
    return player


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


def set_ranking(group: Group, choices: Json) -> None:
    """Applies to every season, since standings are worked out on each visit."""
    ranking = read_ranking(choices)
    with changing(group):
        group.championship = asdict(ranking)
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


def check_room(group: Group, arriving: Sequence[Session] | QuerySet[Session]) -> None:
    """Keeps a group small enough for its export to be imported again."""
    pks = arriving if isinstance(arriving, QuerySet) else [session.pk for session in arriving]
    held = Session.objects.filter(Q(group=group, deleted_at=None) | Q(pk__in=pks))
    if held.count() > limits.SESSIONS_IN_IMPORT:
        raise Refused(Problem("too_many_sessions", params={"limit": limits.SESSIONS_IN_IMPORT}))
    if Deal.objects.filter(session__in=held, removed=False).count() > limits.DEALS_IN_GROUP:
        raise limits.group_full()


def refresh_sheets(shown: QuerySet[Session]) -> None:
    """Makes the phones that show these sessions load them again."""
    shown.update(revision=F("revision") + 1)


def _clean_name(typed: str) -> str:
    if name := text.clean(typed, "name", limits.TITLE_LENGTH):
        return name
    raise Refused(Problem("name_empty", "name"))
