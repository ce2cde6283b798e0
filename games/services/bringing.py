"""Bringing sessions that were started on their own into a group, and taking them out again."""

from collections.abc import Collection, Mapping, Sequence

from django.db import transaction
from django.db.models import QuerySet

from games.models import Change, Group, Imported, Link, Participant, Player, Role, Session
from games.rules.outcome import Problem, Refused, refuse_any
from games.services import groups, links, players
from games.services.tournaments.guards import check_outside_tournament

SUBJECT = "group"


def check_bringing(group: Group, session: Session) -> None:
    check_outside_tournament(session)
    if not group.name:
        raise Refused(Problem("group_unnamed"))
    if session.group == group:
        raise Refused(Problem("already_in_group"))
    if session.group.name:
        raise Refused(Problem("in_another_group", params={"name": session.group.name}))


def bring_sessions(
    group: Group, brought: Sequence[Session], matches: Mapping[int, int | str]
) -> None:
    """Moves sessions of one unnamed group. Their links keep working.

    `matches` gives, by the id of each of their players, the id of one of the group's players or
    the name of a new one.
    """
    source = brought[0].group
    with groups.changing(group, source):
        check_bringing(group, brought[0])
        moving = source.sessions.filter(pk__in=[session.pk for session in brought], deleted_at=None)
        groups.refresh_sheets(moving)
        seats = Participant.objects.filter(session__in=brought)
        arriving = set(seats.values_list("player", flat=True))
        if moving.count() < len(brought) or not arriving <= matches.keys():
            raise Refused(Problem("changed_since"))
        groups.check_room(group, brought)

        chosen = {pk: match for pk, match in matches.items() if pk in arriving}
        for pk, player in _players_for(group, chosen).items():
            seats.filter(player=pk).update(player=player)
        _log_move(moving, group, joined=True)
        moving.update(group=group, brought=True)
        source.players.filter(pk__in=arriving, participations=None, entries=None).delete()
        # An import that was undone still seats the players of its group.
        undone = source.imports.exclude(held_in=None)
        if not (source.sessions.exists() or source.tournaments.exists() or undone.exists()):
            source.delete()


@transaction.atomic
def take_out(session: Session, link: Link, also: Collection[str] = ()) -> list[Link]:
    """Replaces a scoring link, and takes what it opens out of the groups that it was brought into.

    Returns the new link, then the running links of the unnamed groups that hold the sessions
    from here on. Returns none if someone else has just replaced the link.
    """
    brought = [opened for opened in links.sessions_opened(link) if opened.brought]
    left = {opened.group for opened in brought}
    with groups.changing(*left):
        if not (successor := links.replace_session_link(session, link, also)):
            return []
        leaving = Session.objects.filter(pk__in=[opened.pk for opened in brought])
        return [successor, *(_leave(group, leaving.filter(group=group)) for group in left)]


def _leave(group: Group, moving: QuerySet[Session]) -> Link:
    """The group keeps its players, and the sessions get their own under the same names."""
    home = groups.start_group()
    groups.refresh_sheets(moving)
    seats = Participant.objects.filter(session__in=moving)
    for player in group.players.filter(participations__in=seats).distinct():
        namesake = home.players.create(name=player.name, key=player.key)
        seats.filter(player=player).update(player=namesake)
    _log_move(moving, group, joined=False)
    moving.update(group=home, brought=False)
    return links.live_link(home, Role.RUN_GROUP)


def _log_move(moving: QuerySet[Session], group: Group, *, joined: bool) -> None:
    """Under the revision that `refresh_sheets` has just given each session."""
    Change.objects.bulk_create(
        Change(
            session=session,
            revision=session.revision,
            subject=SUBJECT,
            kind="moved",
            before={},
            after={"name": group.name, "joined": joined},
        )
        for session in moving.all()
    )
    # Undoing an import in the group that they leave must not reach them.
    Imported.objects.filter(session__in=moving).delete()


def _players_for(group: Group, matches: Mapping[int, int | str]) -> dict[int, Player]:
    found: dict[int, Player] = {}
    problems: list[Problem] = []
    for pk, match in matches.items():
        field = f"player.{pk}"
        try:
            player = _player_for(group, match, field)
        except Refused as refusal:
            problems += refusal.problems
            continue
        if player in found.values():
            problems.append(Problem("matched_twice", field, {"name": player.name}))
        found[pk] = player
    refuse_any(problems)
    return found


def _player_for(group: Group, match: int | str, field: str) -> Player:
    if isinstance(match, str):
        return groups.player_named(group, players.free_name(group.players.all(), match, field))
    if player := group.players.filter(pk=match).first():
        return player
    raise Refused(Problem("changed_since", field))
