"""The health check."""

from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from games.web.damage import damage_found
from games.web.services.health import can_save


@require_safe
def healthz(request: HttpRequest) -> HttpResponse:
    text = "damaged" if damage_found.is_set() else "ok" if can_save() else "cannot save"
    status = 200 if text == "ok" else 503
    return HttpResponse(text, "text/plain", status, headers={"Cache-Control": "no-store"})
