"""A group's list of players, and what its organiser can do to each."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.text import Truncator
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from games.links.access import GroupAccess, needs
from games.links.visitor import remember
from games.models import Player, Role
from games.players.forms import RenameForm, RosterForm
from games.players.members import members
from games.players.pasted import PastedList, read_list
from games.players.services import roster
from games.rules.outcome import Refused
from games.web import problems
from games.web.labels import label
from games.web.requests import page_and_form
from games.web.statuses import status_of, status_of_form

_OTHER_ACTIONS = ("retire", "bring_back", "remove", "forget")  # than renaming


@require_safe
@needs(Role.VIEW_GROUP)
def group_players(request: HttpRequest, access: GroupAccess) -> HttpResponse:
    return remember(request, _list(request, access, RosterForm()), access.link)


@require_POST
@needs(Role.RUN_GROUP)
def add_player(request: HttpRequest, access: GroupAccess) -> HttpResponse:
    form = RosterForm(request.POST)
    pasted = read_list(request.POST.get("name", ""), request.POST, members(access.group))
    if form.is_valid() and not pasted.to_check:
        try:
            new, known = roster.add_players(access.group, pasted.names)
        except Refused as refusal:
            form.add_refusal(refusal)
        else:
            return _done(request, access, _describe_additions(new, known))
    return _list(request, access, form, pasted)


@page_and_form
@needs(Role.RUN_GROUP)
def edit_player(request: HttpRequest, access: GroupAccess, player_id: int) -> HttpResponse:
    action = request.POST.get("action")
    if action == "remove" and _is_gone(access, player_id):
        return redirect(access.url("group_players"))
    player = get_object_or_404(access.group.players, pk=player_id)
    data = {"name": player.name} if action in _OTHER_ACTIONS else request.POST
    form = RenameForm(data if request.method == "POST" else None, initial={"name": player.name})
    if form.is_valid():
        try:
            return _done(request, access, _edit(player, action, form.cleaned_data["name"]))
        except Refused as refusal:
            form.add_refusal(refusal)
    context = {
        "access": access,
        "player": player,
        "form": form,
        "has_played": player.participations.exists() or player.entries.exists(),
        "others": [member for member in members(access.group) if member.pk != player.pk],
    }
    return render(request, "players/edit_player.html", context, status=status_of_form(form))


@page_and_form
@needs(Role.RUN_GROUP)
def merge_players(
    request: HttpRequest, access: GroupAccess, player_id: int, kept_id: int
) -> HttpResponse:
    if _is_gone(access, player_id):
        return redirect(access.url("group_players"))
    merged = get_object_or_404(access.group.players, pk=player_id)
    kept = get_object_or_404(access.group.players, pk=kept_id)
    context: dict[str, object] = {"access": access, "merged": merged, "kept": kept}
    status = 200
    try:
        if request.method == "POST":
            roster.merge_players(merged, kept)
            names = {"merged": merged.name, "kept": kept.name}
            return _done(request, access, _("%(merged)s is now %(kept)s.") % names)
        roster.check_merge(merged, kept)
    except Refused as refusal:
        context["problem"] = problems.sentence(refusal.problems)
        if isinstance(refusal, roster.SatTogether):
            context |= {"shared": refusal.session, "shared_label": label(refusal.session)}
        status = status_of(refusal) if request.method == "POST" else 200
    return render(request, "players/merge.html", context, status=status)


def _is_gone(access: GroupAccess, player_id: int) -> bool:
    """As after the first tap of a double tap."""
    return not access.group.players.filter(pk=player_id).exists()


def _edit(player: Player, action: str | None, name: str) -> str:
    """Does what the button says, and says what was done."""
    match action:
        case "retire":
            roster.set_retired(player, True)
            done = _("%(name)s will no longer be offered for new sessions.")
        case "bring_back":
            roster.set_retired(player, False)
            done = _("%(name)s is back.")
        case "remove":
            roster.remove_player(player)
            done = _("%(name)s has been removed.")
        case "forget":
            roster.forget_names(player)
            done = _("The other names of %(name)s have been forgotten.")
        case _:
            roster.rename_player(player, name)
            done = _("The name has been changed on every sheet.")
    return done % {"name": player.name}


def _done(request: HttpRequest, access: GroupAccess, message: str) -> HttpResponse:
    messages.success(request, message)
    return redirect(access.url("group_players"))


def _describe_additions(new: list[str], known: list[str]) -> str:
    sentences = []
    if len(new) == 1:
        sentences.append(_("%(name)s has been added.") % {"name": new[0]})
    elif new:
        sentences.append(_("%(count)s players have been added.") % {"count": len(new)})
    if known:
        # A message travels in a cookie, which a long list would overflow.
        names = Truncator(", ".join(known)).chars(200)
        sentences.append(_("Already in the group: %(names)s.") % {"names": names})
    return " ".join(sentences)


def _list(
    request: HttpRequest, access: GroupAccess, form: RosterForm, pasted: PastedList | None = None
) -> HttpResponse:
    everyone = members(access.group)
    context = {
        "access": access,
        "form": form,
        "pasted": pasted,
        "active": [member for member in everyone if not member.retired],
        "retired": [member for member in everyone if member.retired],
    }
    return render(request, "players/players.html", context, status=status_of_form(form))
