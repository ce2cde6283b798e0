"""A new session that counts with an earlier one, whoever sits at it."""

from collections.abc import Sequence
from typing import Any

from django.core.exceptions import PermissionDenied
from django.http import Http404

from games.links.access import SessionAccess, open_session
from games.links.services import links
from games.models import Link, Role
from games.models.locking import locked
from games.rules import AnyGame
from games.table.services.sessions import start_session


def start_in_series(secret: str, game: AnyGame, names: Sequence[str], **options: Any) -> Link:
    """Starts in the group of the session that `secret` opens, and gives a link in the same role.

    With no such session it starts alone, since its deals may already be waiting on a phone.
    `options` are those of `start_session`.
    """
    if earlier := _open(secret):
        with locked(earlier.session):
            if _open(secret):
                session = start_session(game, names, group=earlier.session.group, **options)
                session.brought = earlier.session.brought
                session.save(update_fields=["brought"])
                return links.live_link(session, Role(earlier.link.role))
    return links.live_link(start_session(game, names, **options), Role.SCORE)


def _open(secret: str) -> SessionAccess | None:
    try:
        access = open_session(secret, Role.EDIT) if secret else None
    except (Http404, PermissionDenied):
        return None
    return access if access and not access.session.is_fixed else None
