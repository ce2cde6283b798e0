from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

# Every address that holds a secret, should one be posted where a crawler finds it.
RULES = "User-agent: *\nDisallow: /s/\nDisallow: /g/\nDisallow: /api/\nDisallow: /t/\n"


@require_safe
def robots(request: HttpRequest) -> HttpResponse:
    return HttpResponse(RULES, content_type="text/plain")
