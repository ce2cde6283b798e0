"""Starting a session in a group, under the group's usual rules."""

from collections.abc import Sequence

from games.links.services import links
from games.models import Group, Link, Role
from games.models.locking import locked
from games.rules import AnyGame
from games.table.reads.usual_rules import rules_for
from games.table.services import sessions


def start_table(
    group: Group, game: AnyGame, names: Sequence[str], playing: int | None, role: Role = Role.SCORE
) -> Link:
    """Returns the new session's link in this role."""
    playing = min(len(names), playing or game.sizes[-1])
    with locked(group):
        rules = rules_for(group, game, playing)
        session = sessions.start_session(game, names, rules=rules, playing=playing, group=group)
        return links.live_link(session, role)
