"""Starting a session in a group, under the group's usual rules."""

from collections.abc import Sequence
from uuid import NAMESPACE_OID, uuid5

from games import shapes
from games.models import Group, Session
from games.rules import AnyGame
from games.rules.game import Json
from games.rules.table import Table
from games.services import sessions
from games.services.groups import changing


def start_table(
    group: Group, game: AnyGame, names: Sequence[str], playing: int | None, token: str
) -> Session:
    """The session's id follows from the form's token and content, so a double tap starts one."""
    playing = min(len(names), playing or game.sizes[-1])
    session_id = uuid5(NAMESPACE_OID, ascii((token, group.pk, game.key, list(names), playing)))
    with changing(group):
        earlier = Session.objects.filter(uuid=session_id).first()
        if earlier and not (earlier.finished_at or earlier.deleted_at):
            return earlier
        rules = rules_for(group, game, playing)
        session = sessions.start_session(game, names, rules=rules, playing=playing, group=group)
        if not earlier:
            session.uuid = session_id
            session.save()
        return session


def rules_for(group: Group, game: AnyGame, players: int) -> Json:
    """The usual rules, with whatever depends on the number of players fitted to this table."""
    presets = game.presets(players)
    first = next(iter(presets.values()))
    usual: Json | None = group.usual_rules.get(game.key)
    if usual is None:
        return first
    for size in (players, *game.sizes):
        for key, preset in game.presets(size).items():
            if shapes.merged(usual, preset) == usual:
                return shapes.merged(usual, presets[key])
    table = Table(tuple(range(players)), players)
    fits = not any(game.check_table(shapes.read_rules(game, usual), table))
    return usual if fits else shapes.merged(usual, first)
