"""The running link as a card to keep, since nothing else can open a group whose phone is lost."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from games.clubs.services.settings import note_key_kept
from games.links.access import GroupAccess, needs
from games.links.shared_links import shared_link
from games.models import Role
from games.web.requests import page_and_form


@page_and_form
@needs(Role.RUN_GROUP)
def group_key(request: HttpRequest, access: GroupAccess) -> HttpResponse:
    if request.method == "POST":
        note_key_kept(access.group, access.link)
        return redirect(access.url())
    context = {"access": access, "link": shared_link(request, access.url())}
    return render(request, "clubs/key.html", context)
