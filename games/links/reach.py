"""The groups that can open a session or a tournament without being handed its link."""

from dataclasses import dataclass

from games.links.services.links import sessions_opened
from games.models import Group, Link


@dataclass(frozen=True)
class Reach:
    groups: list[Group]  # the named ones, whose links lead to this link
    brought_into: list[Group]  # those that its sessions can be taken out of
    has_unnamed_group: bool  # whose running link is with whoever started the session


def reach_of(link: Link) -> Reach:
    sessions = sessions_opened(link) if link.session_id else []
    played = [link.tournament] if link.tournament else sessions
    holding = dict.fromkeys(one.group for one in played)
    return Reach(
        groups=[group for group in holding if group.name],
        brought_into=list(dict.fromkeys(s.group for s in sessions if s.brought)),
        has_unnamed_group=bool(sessions) and any(not group.name for group in holding),
    )
