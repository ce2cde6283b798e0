"""What the pages that edit a session's table and details share."""

from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import render

from games.links.access import SessionAccess
from games.models import Change
from games.rules.outcome import Refused
from games.table.forms.edit import EditForm
from games.table.reads.sheet import title
from games.web.statuses import status_of_form


def posted(request: HttpRequest) -> QueryDict | None:
    return request.POST if request.method == "POST" else None


def try_saving(form: EditForm) -> Change | None:
    """If the service refuses, the form takes the errors and its session is read again."""
    if form.is_valid():
        try:
            return form.save()
        except Refused as refusal:
            form.add_refusal(refusal)
            form.session.refresh_from_db()
    return None


def edit_page(
    request: HttpRequest, access: SessionAccess, template: str, form: EditForm, **context: object
) -> HttpResponse:
    page = {"access": access, "title": title(access.ledger), "form": form, **context}
    return render(request, template, page, status=status_of_form(form))
