"""Joining two groups, which takes the running link of each.

The address holds that of the group that is kept. The other is among those the browser has opened.
"""

from django.contrib import messages
from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _

from games.clubs.forms.group import JoinLinkForm
from games.clubs.services import joining
from games.links import held
from games.links.access import GroupAccess, needs, open_group
from games.links.visitor import device_of, remember
from games.models import Role
from games.parsing import text
from games.players.matching import recognise, suggest
from games.players.members import members
from games.rules.outcome import Problem, Refused
from games.web.forms import Form
from games.web.requests import page_and_form
from games.web.statuses import status_of_form


@page_and_form
@needs(Role.RUN_GROUP)
def choose_group_to_join(request: HttpRequest, access: GroupAccess) -> HttpResponse:
    form = JoinLinkForm(request.POST if request.method == "POST" else None)
    if form.is_valid():
        try:
            other = _open_pasted(form.cleaned_data["link"], access)
            response = redirect(access.url("join_groups", other.group.pk))
            return remember(request, response, other.link)
        except Refused as refusal:
            form.add_refusal(refusal)
    others = [link for link in held.groups_run(device_of(request)) if link.group != access.group]
    context = {"access": access, "form": form, "others": others}
    return render(request, "clubs/join_choose.html", context, status=status_of_form(form))


@page_and_form
@needs(Role.RUN_GROUP)
def join_groups(request: HttpRequest, access: GroupAccess, group_id: int) -> HttpResponse:
    link = held.held_links(device_of(request)).filter(role=Role.RUN_GROUP, group=group_id).first()
    if not (link and link.group) or link.group == access.group:
        return redirect(access.url())  # as after the first tap of a double tap
    joined, arriving = link.group, members(link.group)
    names, known = [member.name for member in arriving], members(access.group)
    sure, likely = recognise(names, known, [names]), suggest(names, known, [names])
    same = [(member, sure[member.name]) for member in arriving if member.name in sure]
    # A player of the kept group is offered for one arriving player at most.
    offered = {likely[member.name][0]: member for member in arriving if member.name in likely}
    alike = [(member, own) for own, member in offered.items()]
    matched = {member for member, _ in same + alike}

    form = Form(request.POST if request.method == "POST" else None)
    if form.is_valid():
        ticked = [(a, b) for a, b in alike if f"{a.pk}-{b.pk}" in request.POST.getlist("same")]
        try:
            joining.join_groups(access.group, joined, {a.pk: b.pk for a, b in same + ticked})
        except Refused as refusal:
            form.add_refusal(refusal)
        else:
            messages.success(request, _("The two groups are now one."))
            return redirect(access.url())
    context = {
        "access": access,
        "form": form,
        "joined": joined,
        "sessions": joined.plain_sessions.count(),
        "tournaments": joined.live_tournaments.count(),
        "same": [member.name for member, _ in same],
        "alike": alike,
        "new": [member.name for member in arriving if member not in matched],
    }
    return render(request, "clubs/join.html", context, status=status_of_form(form))


def _open_pasted(pasted: str, access: GroupAccess) -> GroupAccess:
    try:
        other = open_group(text.secret_in(pasted), Role.RUN_GROUP)
    except (PermissionDenied, Http404):
        raise Refused(Problem("not_a_running_link", "link")) from None
    if other.group == access.group:
        raise Refused(Problem("same_group", "link"))
    return other
