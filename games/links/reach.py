"""Who can open some sessions without being handed their links."""

from collections.abc import Sequence
from dataclasses import dataclass

from games.models import Group, Session


@dataclass(frozen=True)
class Reach:
    groups: list[Group]  # the named ones, whose links lead to the sessions
    brought_into: list[Group]  # those that the sessions can be taken out of
    has_unnamed_group: bool  # whose running link is with whoever started the session


def reach_of(sessions: Sequence[Session]) -> Reach:
    holding = dict.fromkeys(session.group for session in sessions)
    return Reach(
        groups=[group for group in holding if group.name],
        brought_into=list(dict.fromkeys(s.group for s in sessions if s.brought)),
        has_unnamed_group=any(not group.name for group in holding),
    )
