"""Making a group, and finding its players by name."""

from django.db import transaction

from games import limits
from games.models import Group, Link, Player, Role
from games.parsing import text
from games.players.services import capacity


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
