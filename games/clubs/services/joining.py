"""Making one group of two."""

from collections.abc import Mapping

from games.models import Group, Player
from games.models.locking import locked, revise
from games.players.services import capacity, roster
from games.players.services.capacity import check_room
from games.rules.outcome import Problem, Refused


def join_groups(kept: Group, joined: Group, same: Mapping[int, int]) -> None:
    """Moves all that `joined` holds into `kept`, and erases it with its links.

    `same` gives, by id, the players of `joined` who are already in `kept`. The links of sessions
    and tournaments keep working.
    """
    if not kept.name:
        raise Refused(Problem("group_unnamed"))
    with locked(kept, joined):
        own, arriving = kept.players.in_bulk(), joined.players.in_bulk()
        taken = {player.key for player in own.values()}
        if (
            kept == joined
            or kept.deleted_at
            or joined.deleted_at
            or not (same.keys() <= arriving.keys() and set(same.values()) <= own.keys())
            or any(player.key in taken for pk, player in arriving.items() if pk not in same)
        ):
            raise Refused(Problem("changed_since"))
        check_room(kept, joined.live_sessions)

        revise(joined.sessions.all(), group=kept)
        revise(joined.tournaments.all(), group=kept)
        joined.imports.update(group=kept)
        for pk, own_pk in same.items():
            roster.hand_over(arriving[pk], own[own_pk])
        Player.objects.filter(group=joined).update(group=kept)
        known_as = {pk: [*arriving[pk].other_names, arriving[pk].name] for pk in same}
        roster.remember_names(kept, {name: same[pk] for pk in same for name in known_as[pk]})
        capacity.check_players(kept)
        capacity.check_tournaments(kept)
        kept.usual_rules = joined.usual_rules | kept.usual_rules
        kept.championship = kept.championship or joined.championship
        kept.save()
        joined.delete()
