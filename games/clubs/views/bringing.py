"""Bringing a session into a group, which takes the scoring link of one and the running link of
the other. The address holds the group's; the session's is among those that the browser has opened.
"""

from uuid import UUID

from django.contrib import messages
from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import ngettext
from django.views.decorators.http import require_safe

from games.clubs.services import bringing
from games.links import held
from games.links.access import GroupAccess, SessionAccess, needs, open_session
from games.links.services import links
from games.links.visitor import device_of, remember
from games.models import Link, Player, Role, Session
from games.parsing import text
from games.players import matching, members
from games.rules.outcome import Problem, Refused, refuse_any
from games.table.reads.summaries import summaries
from games.web import problems
from games.web.labels import label
from games.web.requests import page_and_form
from games.web.statuses import status_of


@require_safe
def session_group(request: HttpRequest, session_id: UUID) -> HttpResponse:
    """From a sheet to its group, or to the groups that it could join."""
    device = device_of(request)
    link, session = _held(request, session_id)
    own = held.link_to_group(device, session)
    if own and session.group.name:
        return redirect("group", own.secret)
    access = SessionAccess(link, session)
    context = {"access": access, "own": own, "groups": held.groups_run(device)}
    return render(request, "clubs/choose.html", context)


@page_and_form
@needs(Role.RUN_GROUP)
def bring_session(request: HttpRequest, access: GroupAccess) -> HttpResponse:
    pasted, problem, status = request.POST.get("link", ""), "", 200
    if request.method == "POST":
        try:
            opened = _open_pasted(pasted)
            bringing.check_bringing(access.group, opened.session)
        except Refused as refusal:
            problem, status = problems.sentence(refusal.problems), status_of(refusal)
        else:
            response = redirect(access.url("match_names", opened.session.uuid))
            return remember(request, response, opened.link)
    context = {
        "access": access,
        "pasted": pasted,
        "problem": problem,
        "held": summaries(held.lone_sessions(device_of(request))),
    }
    return render(request, "clubs/bring.html", context, status=status)


@page_and_form
@needs(Role.RUN_GROUP)
def match_names(request: HttpRequest, access: GroupAccess, session_id: UUID) -> HttpResponse:
    link, session = _held(request, session_id)
    if link.role != Role.SCORE:
        raise PermissionDenied
    if session.group == access.group:  # sent twice
        return redirect(access.url())
    try:
        bringing.check_bringing(access.group, session)
    except Refused as refusal:
        refused = {"access": access, "problem": problems.sentence(refusal.problems)}
        return render(request, "clubs/bring.html", refused, status=status_of(refusal))

    rematches, known = _rematches(link, session), members.members(access.group)
    seated = Player.objects.filter(participations__session__in=[session, *rematches])
    arriving = dict(seated.order_by("pk").values_list("name", "pk"))
    is_sent = request.method == "POST"
    with_rematches = not is_sent or "rematches" in request.POST
    brought = [session, *rematches] if with_rematches else [session]
    rows = matching.read_matches(list(arriving), known, request.POST, [arriving])
    for row in rows:
        # Someone who joined the session since the form was shown has no name, so is asked about.
        row.new_name = request.POST.get(f"name.{row.field}", "") if is_sent else row.name
    refusals, status = {}, 200
    if is_sent:
        try:
            bringing.bring_sessions(access.group, brought, _chosen(rows, arriving))
        except Refused as refusal:
            refusals, status = problems.by_field(refusal.problems), status_of(refusal)
        else:
            done = ngettext(
                "The session is now in the group.",
                "The sessions are now in the group.",
                len(brought),
            )
            messages.success(request, done)
            return redirect(access.url())
    for row in rows:
        row.problem = refusals.get(f"player.{arriving[row.name]}", "")
    context = {
        "access": access,
        "label": label(session),
        "rows": rows,
        "known": known,
        "rematches": len(rematches),
        "with_rematches": with_rematches,
        "problem": refusals.get(""),
    }
    return render(request, "clubs/match.html", context, status=status)


def _chosen(rows: list[matching.Match], ids: dict[str, int]) -> dict[int, int | str]:
    refuse_any([Problem("required", f"player.{ids[row.name]}") for row in rows if row.is_open])
    return {ids[row.name]: row.member.pk if row.member else row.new_name for row in rows}


def _held(request: HttpRequest, session_id: UUID) -> tuple[Link, Session]:
    link = held.link_to_session(device_of(request), session_id)
    if not (link and link.session):
        raise Http404
    return link, link.session


def _open_pasted(pasted: str) -> SessionAccess:
    try:
        return open_session(text.secret_in(pasted), Role.SCORE)
    except PermissionDenied:
        raise Refused(Problem("viewing_link_given", "link")) from None
    except Http404:
        raise Refused(Problem("no_such_session", "link")) from None


def _rematches(link: Link, session: Session) -> list[Session]:
    """Those that this link leads to, and that are still outside any named group."""
    found = []
    while (offered := links.rematch_offered(link)) and offered.session:
        link = offered
        if offered.session.group_id == session.group_id:
            found.append(offered.session)
    return found
