"""The health check."""

from django.db import connection
from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from games.web.damage import damage_found


@require_safe
def healthz(request: HttpRequest) -> HttpResponse:
    with connection.cursor() as cursor:
        cursor.execute("SELECT 1")
    text, status = ("damaged", 503) if damage_found.is_set() else ("ok", 200)
    return HttpResponse(text, "text/plain", status, headers={"Cache-Control": "no-store"})
