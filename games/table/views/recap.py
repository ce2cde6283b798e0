"""The picture of a session for the family chat, and the page that offers it."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.http import content_disposition_header
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe

from games.links.access import SessionAccess, needs
from games.models import Role, Session
from games.table.reads.recap import as_text, recap_of


@require_safe
@needs(Role.VIEW)
def recap(request: HttpRequest, access: SessionAccess) -> HttpResponse:
    context = {
        "access": access,
        "recap": recap_of(access.ledger) if access.ledger.deals else None,
        "results": as_text(access.ledger),
        "file_name": _file_name(access.session),
    }
    return render(request, "table/recap.html", context)


@require_safe
@cache_control(private=True, no_cache=True)
@needs(Role.VIEW)
def recap_picture(request: HttpRequest, access: SessionAccess) -> HttpResponse:
    # Here, so that a server that draws no picture does not hold Pillow in memory.
    from games.table.picture import draw_recap

    disposition = content_disposition_header(False, _file_name(access.session))
    headers = {"Content-Type": "image/png", "Content-Disposition": disposition}
    return HttpResponse(draw_recap(recap_of(access.ledger)), headers=headers)


def _file_name(session: Session) -> str:
    return f"{session.game}-{session.played_on.isoformat()}.png"
