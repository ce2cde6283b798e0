"""A session's title, date and end."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from games.ledger import snapshots
from games.links.access import SessionAccess, needs
from games.models import Role
from games.table.forms.details import DetailsForm
from games.table.sentences import changes
from games.table.views.edits import edit_page, posted, try_saving
from games.web.requests import page_and_form


@page_and_form
@needs(Role.EDIT)
def details(request: HttpRequest, access: SessionAccess) -> HttpResponse:
    form = DetailsForm(access.session, posted(request))
    change = try_saving(form)
    if form.is_valid():
        return redirect(access.url_after(change))
    ledger = access.ledger
    return edit_page(
        request,
        access,
        "table/details.html",
        form,
        length=ledger.game.length(ledger.rules, ledger.table),
        theirs=changes.details(snapshots.of_details(access.session)) if form.is_stale else (),
    )
