"""The share screen. Each link has its own page, so that a photograph of one misses the rest."""

from http import HTTPStatus

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _

from games.links.access import GroupAccess, LinkEnded, SessionAccess, TournamentAccess
from games.links.held import groups_run
from games.links.kinds import Kind, shared_by
from games.links.reach import reach_of
from games.links.services import links, replacing
from games.links.services.leaving import take_out
from games.links.shared_links import path_of, shared_link
from games.links.visitor import device_of, remember
from games.models import Group, Link, Role
from games.web.labels import label
from games.web.requests import is_scripted

Access = SessionAccess | GroupAccess | TournamentAccess


def show(request: HttpRequest, access: Access, role: Role) -> HttpResponse:
    response = _page(request, access, _kind_asked(request, access, role))
    return response if is_scripted(request) else remember(request, response, access.link)


def replace(request: HttpRequest, access: Access, role: Role) -> HttpResponse:
    kind = _kind_asked(request, access, role)
    link = links.live_link(access.link.target, kind.role)
    # A stale page must not end a link that has just been handed out.
    if link != access.link and request.POST.get("link") != link.secret:
        messages.info(request, _("That link had already been replaced. Here is the new one."))
        return redirect(access.url() + kind.page)
    answer = request.POST.get("take_out")
    if not answer and _must_choose(request, link):
        return _page(request, access, kind, unanswered=True)

    keep = request.POST.get("keep", "")
    if keep not in [weaker.role for weaker in _weaker_than(link)]:
        keep = ""
    if kind.role == Role.SCORE and answer and answer != "no":
        new = take_out(link, keep)
    else:
        new = [successor] if (successor := replacing.replace(link, keep)) else []
    if not new:
        raise LinkEnded
    _announce(request, new[0])
    if link != access.link:
        return redirect(access.url() + kind.page)
    return remember(request, redirect(path_of(new[0]) + kind.page), *new)


def _kind_asked(request: HttpRequest, access: Access, role: Role) -> Kind:
    offered = shared_by(access.link)
    page = f"share?link={request.GET.get('link')}"
    if access.link.tournament_id:
        return next((kind for kind in offered if kind.page == page), offered[0])
    return next(kind for kind in offered if kind.role == role)


def _weaker_than(link: Link) -> list[Kind]:
    weaker = [kind for kind in shared_by(link) if kind.role != link.role]
    return sorted(weaker, key=lambda kind: replacing.rank_of(kind.role))


def _must_choose(request: HttpRequest, link: Link) -> bool:
    """Whoever took a leaked scoring link may have brought the session into a group of theirs."""
    if link.role != Role.SCORE:
        return False
    own = {running.group for running in groups_run(device_of(request))}
    return not own.issuperset(reach_of(link).brought_into)


def _announce(request: HttpRequest, new: Link) -> None:
    if names := [group.name for group in reach_of(new).groups]:
        text = _("The old link no longer works, but the group “%(name)s” is given this new one.")
        messages.success(request, text % {"name": ", ".join(names)})
    else:
        messages.success(request, _("Here is the new link. The old one no longer works."))


def _page(
    request: HttpRequest, access: Access, kind: Kind, *, unanswered: bool = False
) -> HttpResponse:
    target = access.link.target
    shown = links.live_link(target, kind.role)
    kinds = shared_by(access.link)
    feature = "table" if shown.session_id else "tournaments" if shown.tournament_id else "clubs"
    context = {
        "access": access,
        "title": target.name if isinstance(target, Group) else label(target),
        "kinds": kinds,
        "kind": kind,
        "shown": shown,
        "link": shared_link(request, path_of(shown)),
        "can_replace": kinds[-1].is_key,
        "weaker": _weaker_than(shown),
        "reach": reach_of(shown),
        "must_choose": _must_choose(request, shown),
        "unanswered": unanswered,
        "keep": request.POST.get("keep", ""),
        "entries": f"{feature}/to_share.html",
    }
    status = HTTPStatus.UNPROCESSABLE_ENTITY if unanswered else HTTPStatus.OK
    return render(request, "links/share.html", context, status=status)
