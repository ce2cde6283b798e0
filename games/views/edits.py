"""What the pages that edit a session's table and details share."""

from collections.abc import Collection

from django.http import HttpRequest

from games.rules.outcome import Refused
from games.services.writing import Conflict
from games.views.access import SessionAccess
from games.wording.problems import by_field, sentence


def refusal_context(
    request: HttpRequest, access: SessionAccess, refusal: Refused, fields: Collection[str] = ()
) -> dict[str, object]:
    """For showing a form again. Problems stand beside `fields`, or else above the form."""
    access.session.refresh_from_db()
    context: dict[str, object] = {
        "typed": request.POST.dict(),
        "problems": by_field(problem for problem in refusal.problems if problem.field in fields),
        "reason": sentence(problem for problem in refusal.problems if problem.field not in fields),
    }
    # Keep the revision that the form was opened with, so that a conflict is still found.
    if not isinstance(refusal, Conflict) and request.POST.get("seen", "").isdecimal():
        context["seen"] = request.POST["seen"]
    return context
