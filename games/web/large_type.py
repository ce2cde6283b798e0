"""The menu's large-type switch, which base.html reads from its cookie."""

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.http import url_has_allowed_host_and_scheme
from django.views.decorators.http import require_POST


@require_POST
def large_type(request: HttpRequest) -> HttpResponse:
    """The server sets the cookie, because Safari erases a script's after a week."""
    page = request.POST.get("next", "")
    is_ours = page.startswith("/") and url_has_allowed_host_and_scheme(page, allowed_hosts=None)
    response = redirect(page if is_ours and page.isprintable() else "home")
    chosen = "1" if request.POST.get("large") == "1" else "0"
    response.set_cookie("large_type", chosen, max_age=settings.LANGUAGE_COOKIE_AGE, samesite="Lax")
    return response
