"""A group's players: adding, renaming, retiring, removing and merging them."""

from collections.abc import Mapping, Sequence

from django.db.models import Q, QuerySet

from games import limits
from games.models import Group, Player, Session, Tournament
from games.models.locking import locked, revise
from games.parsing import text
from games.rules.outcome import Problem, Refused

MOST_OTHER_NAMES = 20


class SatTogether(Refused):
    """Two players who shared this session cannot be one person."""

    def __init__(self, session: Session) -> None:
        super().__init__(Problem("sat_together"))
        self.session = session


def add_player(group: Group, typed: str) -> Player:
    [name], _ = add_players(group, [typed])
    return group.players.get(key=text.name_key(name))


def add_players(group: Group, typed_names: Sequence[str]) -> tuple[list[str], list[str]]:
    """Adds all the new names or none. Returns them, and those that the group already had."""
    too_many = Refused(Problem("too_many", "name", {"limit": limits.PLAYERS_IN_GROUP}))
    if len(typed_names) > limits.PLAYERS_IN_GROUP:
        raise too_many
    names = _clean_roster(typed_names)
    with locked(group):
        stored = list(group.players.values_list("name", flat=True))
        known = set(map(text.lookalike_key, stored))
        new = [name for key, name in names.items() if key not in known]
        if len(names) == 1 and not new:
            raise Refused(Problem("name_taken", "name", {"name": typed_names[0]}))
        if new and len(stored) + len(new) > limits.PLAYERS_IN_GROUP:
            raise too_many
        Player.objects.bulk_create(
            Player(group=group, name=name, key=text.name_key(name), added_by_hand=True)
            for name in new
        )
        listed = [name for name in stored if text.lookalike_key(name) in names]
        group.players.filter(name__in=listed).update(added_by_hand=True)
    return new, [name for key, name in names.items() if key in known]


def _clean_roster(typed_names: Sequence[str]) -> dict[str, str]:
    """By their `lookalike_key`. Among several names, a refusal says which is at fault."""
    names: dict[str, str] = {}
    for typed in typed_names or [""]:
        try:
            name = text.clean_name(typed, "name")
        except Refused:
            if len(typed_names) < 2:
                raise
            params = {"name": typed[:60], "limit": limits.NAME_LENGTH}
            raise Refused(Problem("bad_name_in_list", "name", params)) from None
        if (key := text.lookalike_key(name)) in names:
            raise Refused(Problem("listed_twice", "name", {"name": name}))
        names[key] = name
    return names


def rename_player(player: Player, typed: str) -> None:
    with locked(player.group):
        name = free_name(player.group.players.exclude(pk=player.pk), typed, "name")
        revise(_sessions_of(player))
        revise(Tournament.objects.filter(entrants__player=player))
        Player.objects.filter(pk=player.pk).update(name=name, key=text.name_key(name))
        remember_names(player.group, {player.name: player.pk})


def remember_names(group: Group, matches: Mapping[str, int]) -> None:
    """Stores the player, by id, that each name stands for in the next file or list."""
    with locked(group):
        keys = set(map(text.lookalike_key, matches))
        for player in group.players.filter(Q(pk__in=matches.values()) | ~Q(other_names=[])):
            own = text.lookalike_key(player.name)
            names = [name for name in player.other_names if text.lookalike_key(name) not in keys]
            names += [name for name, pk in matches.items() if pk == player.pk]
            names = [name for name in names if text.lookalike_key(name) != own]
            if names != player.other_names:
                player.other_names = names[-MOST_OTHER_NAMES:]
                player.save(update_fields=["other_names"])


def forget_names(player: Player) -> None:
    with locked(player.group):
        Player.objects.filter(pk=player.pk).update(other_names=[])


def remove_unused(players: QuerySet[Player]) -> None:
    """Of these, removes those who came only with sessions or tournaments that have gone."""
    players.filter(participations=None, entries=None, added_by_hand=False).delete()


def set_retired(player: Player, retired: bool) -> None:
    """A retired player keeps their scores, and is no longer offered for a new session."""
    with locked(player.group):
        Player.objects.filter(pk=player.pk).update(retired=retired)


def remove_player(player: Player) -> None:
    with locked(player.group):
        if player.participations.exists() or player.entries.exists():
            raise Refused(Problem("has_played", params={"name": player.name}))
        Player.objects.filter(pk=player.pk).delete()


def check_merge(merged: Player, kept: Player) -> None:
    if merged == kept:
        raise Refused(Problem("same_player"))
    check_entries_merge(merged, kept)
    # Deleted sessions count, since they can come back.
    shared = _sessions_of(merged).filter(participants__player=kept)
    if session := shared.order_by("played_on", "pk").last():
        raise SatTogether(session)


def merge_players(merged: Player, kept: Player) -> None:
    """Gives all of `merged`'s sessions and tournaments to `kept`. No score changes."""
    with locked(kept.group):
        if kept.group.players.filter(pk__in=[merged.pk, kept.pk]).count() < len({merged, kept}):
            raise Refused(Problem("changed_since"))
        revise(_sessions_of(merged))
        revise(Tournament.objects.filter(entrants__player=merged))
        check_merge(merged, kept)
        hand_over(merged, kept)
        remember_names(kept.group, dict.fromkeys([*merged.other_names, merged.name], kept.pk))


def hand_over(merged: Player, kept: Player) -> None:
    """The merge itself, for a caller that has locked the group and checked it."""
    merged.participations.update(player=kept)
    merged.entries.update(player=kept)
    Player.objects.filter(pk=kept.pk).update(
        retired=kept.retired and merged.retired,
        added_by_hand=kept.added_by_hand or merged.added_by_hand,
    )
    Player.objects.filter(pk=merged.pk).delete()


def free_name(others: QuerySet[Player], typed: str, field: str) -> str:
    return text.clean_name(typed, field, taken=list(others.values_list("name", flat=True)))


def _sessions_of(player: Player) -> QuerySet[Session]:
    return Session.objects.filter(participants__player=player)


def check_entries_merge(merged: Player, kept: Player) -> None:
    if merged.entries.filter(tournament__entrants__player=kept).exists():
        raise Refused(Problem("entered_together"))
