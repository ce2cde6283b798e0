"""What a request is and holds, for any view."""

from collections.abc import Callable

from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_http_methods

from games.parsing import text

page_and_form = require_http_methods(["GET", "HEAD", "POST"])


def is_scripted(request: HttpRequest) -> bool:
    return bool(getattr(request, "htmx", False))


def integer_in(request: HttpRequest, field: str) -> int:
    return text.read_integer(request.POST.get(field, ""), field)


def seen_in(request: HttpRequest) -> int:
    """The revision that the page showed."""
    return integer_in(request, "seen")


def number_asked(request: HttpRequest, name: str) -> int:
    """From the query, or 0."""
    typed = request.GET.get(name, "")
    return int(typed) if typed.isascii() and typed.isdigit() and len(typed) < 10 else 0


View = Callable[..., HttpResponse]
