"""A group's players: adding, renaming, retiring, removing and merging them."""

from django.db.models import QuerySet

from games import limits
from games.models import Group, Player, Session
from games.parsing import text
from games.rules.outcome import Problem, Refused
from games.services.groups import changing, player_named, refresh_sheets


class SatTogether(Refused):
    """Two players who shared this session cannot be one person."""

    def __init__(self, session: Session) -> None:
        super().__init__(Problem("sat_together"))
        self.session = session


def add_player(group: Group, typed: str) -> Player:
    with changing(group):
        if group.players.count() >= limits.PLAYERS_IN_GROUP:
            raise Refused(Problem("too_many", "name", {"limit": limits.PLAYERS_IN_GROUP}))
        return player_named(group, free_name(group.players.all(), typed, "name"))


def rename_player(player: Player, typed: str) -> None:
    with changing(player.group):
        name = free_name(player.group.players.exclude(pk=player.pk), typed, "name")
        refresh_sheets(_sessions_of(player))
        Player.objects.filter(pk=player.pk).update(name=name, key=text.name_key(name))


def set_retired(player: Player, retired: bool) -> None:
    """A retired player keeps their scores, and is no longer offered for a new session."""
    Player.objects.filter(pk=player.pk).update(retired=retired)


def remove_player(player: Player) -> None:
    with changing(player.group):
        if player.participations.exists():
            raise Refused(Problem("has_played", params={"name": player.name}))
        Player.objects.filter(pk=player.pk).delete()


def check_merge(merged: Player, kept: Player) -> None:
    if merged == kept:
        raise Refused(Problem("same_player"))
    # Deleted sessions count, since they can come back.
    shared = _sessions_of(merged).filter(participants__player=kept)
    if session := shared.order_by("played_on", "pk").last():
        raise SatTogether(session)


def merge_players(merged: Player, kept: Player) -> None:
    """Gives all of `merged`'s sessions to `kept`. No score changes."""
    with changing(kept.group):
        if kept.group.players.filter(pk__in=[merged.pk, kept.pk]).count() < len({merged, kept}):
            raise Refused(Problem("changed_since"))
        refresh_sheets(_sessions_of(merged))
        check_merge(merged, kept)
        merged.participations.update(player=kept)
        Player.objects.filter(pk=kept.pk).update(retired=kept.retired and merged.retired)
        Player.objects.filter(pk=merged.pk).delete()


def free_name(others: QuerySet[Player], typed: str, field: str) -> str:
    return text.clean_name(typed, field, taken=list(others.values_list("name", flat=True)))


def _sessions_of(player: Player) -> QuerySet[Session]:
    return Session.objects.filter(participants__player=player)
