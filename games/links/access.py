"""Turns the secret in an address into the access that its link grants.

Every view behind a link goes through `needs`, except the polls, which check their own links.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import wraps
from typing import Any
from uuid import UUID

from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpRequest, HttpResponse
from django.urls import reverse
from django.utils.functional import cached_property

from games.ledger import Ledger
from games.models import (
    GROUP_ROLES,
    SESSION_ROLES,
    Change,
    Group,
    Link,
    Role,
    Session,
    Tournament,
    TournamentTable,
)
from games.models.locking import locked
from games.rules.game import Json
from games.rules.outcome import Problem
from games.web.requests import View


class UnknownLink(Http404):
    """No link of this kind has this secret."""


class LinkEnded(Http404):
    """The link was replaced, or what it opens was deleted."""


class TargetDeleted(LinkEnded):
    """What this link opens was deleted, which its holder may be able to undo."""

    def __init__(self, link: Link) -> None:
        super().__init__()
        self.link = link


class NotAllowed(PermissionDenied):
    """The link works, but not for this. `problem` says whose link would."""

    def __init__(self, code: str) -> None:
        super().__init__()
        self.problem = Problem(code)


@dataclass
class SessionAccess:
    link: Link
    session: Session

    @property
    def secret(self) -> str:
        return self.link.secret

    @property
    def can_score(self) -> bool:
        """Whether it can add, correct and remove deals."""
        return self.link.allows(Role.PLAY) and not self.is_closed

    @property
    def can_edit(self) -> bool:
        """Whether it can also change the players, rules and details, and enter free scores."""
        return self.link.allows(Role.EDIT)

    @property
    def can_manage(self) -> bool:
        """Whether it can also delete the session, move it and replace its links."""
        return self.link.allows(Role.SCORE)

    @property
    def tournament_table(self) -> TournamentTable | None:
        return getattr(self.session, "tournament_table", None)

    @property
    def is_closed(self) -> bool:
        """Whether this is a player's link to a table that only the organiser can still change."""
        is_open = self.session.is_fixed and not self.session.is_closed
        return self.link.role == Role.PLAY and not is_open

    def can_restore(self, change: Change) -> bool:
        if self.can_edit:
            return True
        return self.can_score and change.subject == "deal" and "manual" not in change.before["deal"]

    def check_restore(self, revision: int) -> None:
        change = self.session.changes.filter(revision=revision).first()
        if change and not self.can_restore(change):
            raise NotAllowed("organiser_only")

    def check_deal(self, facts: Json) -> None:
        """At a tournament, penalties and totals are the organiser's."""
        if "manual" in facts and not self.can_edit:
            raise NotAllowed("organiser_only")

    def check_stored_deal(self, deal_id: UUID) -> None:
        """A link that cannot enter a penalty cannot change one either."""
        if not self.can_edit and (stored := self.ledger.find(deal_id)):
            self.check_deal(stored.facts)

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
    def can_play(self) -> bool:
        """Whether it can start tables and score them."""
        return self.link.allows(Role.MEMBER_GROUP)

    @property
    def can_run(self) -> bool:
        return self.link.role == Role.RUN_GROUP

    def url(self, name: str = "group", *args: object, **query: Any) -> str:
        return reverse(name, args=[self.secret, *args], query=query)


@dataclass
class TournamentAccess:
    link: Link
    tournament: Tournament

    @property
    def secret(self) -> str:
        return self.link.secret

    @property
    def can_play(self) -> bool:
        return self.link.allows(Role.PLAY_TOURNAMENT)

    @property
    def can_run(self) -> bool:
        return self.link.allows(Role.RUN_TOURNAMENT)

    def url(self, name: str = "tournament", *args: object, **query: Any) -> str:
        return reverse(name, args=[self.secret, *args], query=query)


def open_session(
    secret: str, role: Role, *, even_deleted: bool = False, even_closed: bool = False
) -> SessionAccess:
    link = _live(secret, "session__group", "session__tournament_table")
    if not (session := link.session):
        raise UnknownLink
    access = SessionAccess(link, session)
    # A tournament's tables are deleted and brought back with it, never one by one.
    if session.group.deleted_at or (session.deleted_at and session.is_fixed):
        raise LinkEnded
    if session.deleted_at and not even_deleted:
        raise TargetDeleted(link)
    _check_role(link, role)
    if role == Role.PLAY and access.is_closed and not (even_closed and session.is_fixed):
        raise NotAllowed("table_closed")
    return access


def open_group(secret: str, role: Role, *, even_deleted: bool = False) -> GroupAccess:
    link = _live(secret, "group")
    if not (group := link.group):
        raise UnknownLink
    if group.deleted_at and not even_deleted:
        raise TargetDeleted(link)
    _check_role(link, role)
    return GroupAccess(link, group)


def open_tournament(secret: str, role: Role, *, even_deleted: bool = False) -> TournamentAccess:
    link = _live(secret, "tournament__group")
    if not (tournament := link.tournament):
        raise UnknownLink
    if tournament.group.deleted_at:
        raise LinkEnded
    if tournament.deleted_at and not even_deleted:
        raise TargetDeleted(link)
    _check_role(link, role)
    return TournamentAccess(link, tournament)


def check_live(link: Link) -> None:
    """Refuses if the link has ended, or what it opens has been deleted, since it was opened."""
    target = _live(link.secret).target
    if target.deleted_at or (not isinstance(target, Group) and target.group.deleted_at):
        raise LinkEnded


def _live(secret: str, *related: str) -> Link:
    try:
        link = Link.objects.select_related(*related).get(secret=secret)
    except Link.DoesNotExist:
        raise UnknownLink from None
    if link.revoked_at:
        raise LinkEnded
    return link


def _check_role(link: Link, role: Role) -> None:
    if link.allows(role):
        return
    if link.role in (Role.PLAY, Role.PLAY_TOURNAMENT):
        raise NotAllowed("organiser_only")
    if link.role in (Role.EDIT, Role.MEMBER_GROUP):
        raise NotAllowed("member_only")
    raise NotAllowed("view_only")


def needs(role: Role, *, locks: bool = True, **options: bool) -> Callable[[View], View]:
    """Gives a view, in place of the secret in its address, the access that the link grants.

    `role` is the weakest that may pass, and `options` are those of the functions above.

    A request that may write runs under its group's lock, and its link is checked there, so
    whatever the view checks still holds when it writes. A view with long work to do first sets
    `locks` to False, and calls `check_live` under the lock that it takes later.
    """
    opener: Callable[..., SessionAccess | GroupAccess | TournamentAccess] = open_tournament
    if role in SESSION_ROLES:
        opener = open_session
    elif role in GROUP_ROLES:
        opener = open_group

    def decorate(view: View) -> View:
        @wraps(view)
        def checked(request: HttpRequest, secret: str, **arguments: Any) -> HttpResponse:
            access = opener(secret, role, **options)
            if request.method in ("GET", "HEAD") or not locks:
                return view(request, access, **arguments)
            with locked(access.link.target):
                return view(request, opener(secret, role, **options), **arguments)

        return checked

    return decorate
