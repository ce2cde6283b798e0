"""Turns the secret in an address into the access that its link grants.

Every view behind a link goes through `needs`, except the polls: polling.py checks their links.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import wraps
from typing import Any

from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpRequest, HttpResponse
from django.urls import reverse
from django.utils.functional import cached_property

from games.ledger import Ledger
from games.models import Change, Group, Link, Role, Session

View = Callable[..., HttpResponse]


class UnknownLink(Http404):
    """No link of this kind has this secret."""


class LinkEnded(Http404):
    """The link was replaced, or what it opens was deleted."""


class TargetDeleted(LinkEnded):
    """What this link opens was deleted, which its holder may be able to undo."""

    def __init__(self, link: Link) -> None:
        super().__init__()
        self.link = link


@dataclass
class SessionAccess:
    link: Link
    session: Session

    @property
    def secret(self) -> str:
        return self.link.secret

    @property
    def can_score(self) -> bool:
        return self.link.role == Role.SCORE

    @cached_property
    def ledger(self) -> Ledger:
        return Ledger(self.session)

    def url(self, name: str = "sheet", *args: object, **query: Any) -> str:
        return reverse(name, args=[self.secret, *args], query=query)

    def url_after(self, change: Change | None) -> str:
        """The sheet, offering to undo the change if there was one."""
        return self.url(undo=change.revision) if change else self.url()


@dataclass
class GroupAccess:
    link: Link
    group: Group

    @property
    def secret(self) -> str:
        return self.link.secret

    @property
    def can_run(self) -> bool:
        return self.link.role == Role.RUN_GROUP

    def url(self, name: str = "group", *args: object, **query: Any) -> str:
        return reverse(name, args=[self.secret, *args], query=query)


def open_session(secret: str, role: Role, *, even_deleted: bool = False) -> SessionAccess:
    link = _live(secret)
    if not (session := link.session):
        raise UnknownLink
    if session.group.deleted_at:
        raise LinkEnded
    if session.deleted_at and not even_deleted:
        raise TargetDeleted(link)
    if link.role not in (role, Role.SCORE):
        raise PermissionDenied
    return SessionAccess(link, session)


def open_group(secret: str, role: Role, *, even_deleted: bool = False) -> GroupAccess:
    link = _live(secret)
    if not (group := link.group):
        raise UnknownLink
    if group.deleted_at and not even_deleted:
        raise TargetDeleted(link)
    if link.role not in (role, Role.RUN_GROUP):
        raise PermissionDenied
    return GroupAccess(link, group)


def _live(secret: str) -> Link:
    """With the session or the group that it opens."""
    try:
        link = Link.objects.select_related("session__group", "group").get(secret=secret)
    except Link.DoesNotExist:
        raise UnknownLink from None
    if link.revoked_at:
        raise LinkEnded
    return link


def needs(role: Role, *, even_deleted: bool = False) -> Callable[[View], View]:
    """Gives a view, in place of the secret in its address, the access that the link grants."""
    opener = open_session if role in (Role.VIEW, Role.SCORE) else open_group

    def decorate(view: View) -> View:
        @wraps(view)
        def checked(request: HttpRequest, secret: str, **arguments: Any) -> HttpResponse:
            return view(request, opener(secret, role, even_deleted=even_deleted), **arguments)

        return checked

    return decorate
