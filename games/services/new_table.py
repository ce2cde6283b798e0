"""Starting a session in a group, under the group's usual rules."""

from collections.abc import Sequence
from uuid import NAMESPACE_OID, uuid5

from games.models import Group, Session
from games.rules import AnyGame
from games.services import sessions
from games.services.groups import changing
from games.usual_rules import rules_for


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
