"""A group's links. Each has a page of its own, so that a photograph of one misses the rest."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from games.links.access import GroupAccess, LinkEnded, needs
from games.links.services import links
from games.links.shared_links import shared_link
from games.links.visitor import remember
from games.models import GROUP_ROLES, Link, Role


@require_safe
@needs(Role.VIEW_GROUP)
def group_share(request: HttpRequest, access: GroupAccess) -> HttpResponse:
    return _page(request, access, Role.VIEW_GROUP)


@require_safe
@needs(Role.MEMBER_GROUP)
def group_share_member(request: HttpRequest, access: GroupAccess) -> HttpResponse:
    return _page(request, access, Role.MEMBER_GROUP)


@require_safe
@needs(Role.RUN_GROUP)
def group_share_running(request: HttpRequest, access: GroupAccess) -> HttpResponse:
    return _page(request, access, Role.RUN_GROUP)


@require_POST
@needs(Role.RUN_GROUP)
def replace_group_viewing_link(request: HttpRequest, access: GroupAccess) -> HttpResponse:
    _replace_if_shown(request, links.live_link(access.group, Role.VIEW_GROUP))
    return redirect(access.url("group_share"))


@require_POST
@needs(Role.RUN_GROUP)
def replace_member_link(request: HttpRequest, access: GroupAccess) -> HttpResponse:
    _replace_if_shown(request, links.live_link(access.group, Role.MEMBER_GROUP))
    return redirect(access.url("group_share_member"))


@require_POST
@needs(Role.RUN_GROUP)
def replace_running_link(request: HttpRequest, access: GroupAccess) -> HttpResponse:
    if not (successor := _replace(request, access.link)):
        raise LinkEnded
    return remember(request, redirect("group_share_running", successor.secret), successor)


def _replace_if_shown(request: HttpRequest, link: Link) -> None:
    """A stale page must not end a link that has just been handed out."""
    if request.POST.get("link") == link.secret:
        _replace(request, link)


def _replace(request: HttpRequest, link: Link) -> Link | None:
    weaker = GROUP_ROLES[: GROUP_ROLES.index(Role(link.role))]
    also = [role for role in weaker if role in request.POST.getlist("also")]
    with_sessions = "sessions" in request.POST
    if successor := links.replace_group_link(link, with_sessions=with_sessions, also=also):
        messages.success(request, _("Here is the new link. The old one no longer works."))
    return successor


def _page(request: HttpRequest, access: GroupAccess, role: Role) -> HttpResponse:
    shown = GroupAccess(links.live_link(access.group, role), access.group)
    context = {"access": access, "shown": shown, "link": shared_link(request, shown.url())}
    return remember(request, render(request, "clubs/share.html", context), access.link)
