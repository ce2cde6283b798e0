"""Choosing a file, seeing what was understood of it, and confirming."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from games.models import Role
from games.views.access import GroupAccess, needs


@require_safe
def import_alone(request: HttpRequest) -> HttpResponse:
    return render(request, "exchange/import.html")


@require_safe
@needs(Role.RUN_GROUP)
def import_into_group(request: HttpRequest, access: GroupAccess) -> HttpResponse:
    return render(request, "exchange/import.html", {"access": access})
