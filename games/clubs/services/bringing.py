"""Bringing sessions that were started on their own into a group."""

from collections.abc import Mapping, Sequence

from games.links.services.leaving import log_move
from games.models import Group, Participant, Player, Session
from games.models.locking import locked, revise
from games.players.services import groups, roster
from games.players.services.capacity import check_room
from games.rules.outcome import Problem, Refused, refuse_any
from games.table.services.fixed import check_not_fixed


def check_bringing(group: Group, session: Session) -> None:
    check_not_fixed(session)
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
    with locked(group, source):
        check_bringing(group, brought[0])
        moving = source.sessions.filter(pk__in=[session.pk for session in brought], deleted_at=None)
        revise(moving)
        seats = Participant.objects.filter(session__in=brought)
        arriving = set(seats.values_list("player", flat=True))
        if moving.count() < len(brought) or not arriving <= matches.keys():
            raise Refused(Problem("changed_since"))
        check_room(group, brought)

        chosen = {pk: match for pk, match in matches.items() if pk in arriving}
        players = _players_for(group, chosen)
        for pk, player in players.items():
            seats.filter(player=pk).update(player=player)
        names = source.players.filter(pk__in=arriving).values_list("pk", "name")
        roster.remember_names(group, {name: players[pk].pk for pk, name in names})
        log_move(moving, group, joined=True)
        moving.update(group=group, brought=True)
        source.players.filter(pk__in=arriving, participations=None, entries=None).delete()
        # An import that was undone still seats the players of its group.
        undone = source.imports.exclude(held_in=None)
        if not (source.sessions.exists() or source.tournaments.exists() or undone.exists()):
            source.delete()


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
        return groups.player_named(group, roster.free_name(group.players.all(), match, field))
    if player := group.players.filter(pk=match).first():
        return player
    raise Refused(Problem("changed_since", field))
