from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from games.models import Role
from games.views.access import SessionAccess, needs


@needs(Role.VIEW)
def sheet(request: HttpRequest, access: SessionAccess) -> HttpResponse:
    return render(request, "session/page.html", {"access": access})
