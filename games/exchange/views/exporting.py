"""The export pages, and the files that they and the API offer."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import timezone, translation
from django.views.decorators.http import require_safe

from games.exchange import csv_export, json_export
from games.links.access import GroupAccess, SessionAccess, TournamentAccess, needs
from games.models import Group, Role, Session, Tournament
from games.rules import GAMES
from games.tournaments.csv_results import results_csv
from games.web.downloads import download, language_asked


@require_safe
@needs(Role.VIEW)
def export(request: HttpRequest, access: SessionAccess) -> HttpResponse:
    return render(request, "exchange/export.html", {"access": access})


@require_safe
@needs(Role.VIEW)
def session_json(request: HttpRequest, access: SessionAccess) -> HttpResponse:
    return download(json_export.session_json(access.ledger), _played_name(access.session), "json")


@require_safe
@needs(Role.VIEW)
def session_csv(request: HttpRequest, access: SessionAccess) -> HttpResponse:
    with translation.override(language_asked(request)):
        content = csv_export.session_csv(access.ledger)
    return download(content, _played_name(access.session), "csv")


@require_safe
@needs(Role.VIEW_GROUP)
def group_export(request: HttpRequest, access: GroupAccess) -> HttpResponse:
    rows = (access.group.live_sessions, access.group.live_tournaments)
    played = {game for some in rows for game in some.values_list("game", flat=True).distinct()}
    context = {"access": access, "games": [key for key in GAMES if key in played]}
    return render(request, "exchange/group_export.html", context)


@require_safe
@needs(Role.VIEW_GROUP)
def group_json(request: HttpRequest, access: GroupAccess) -> HttpResponse:
    content = json_export.group_json(access.group, with_paid=access.can_run)
    return download(content, _group_name(access.group), "json")


@require_safe
@needs(Role.VIEW_GROUP)
def group_csv(request: HttpRequest, access: GroupAccess, game: str) -> HttpResponse:
    with translation.override(language_asked(request)):
        content = csv_export.group_csv(access.group, GAMES[game])
    return download(content, f"{game} {_group_name(access.group)}", "csv")


@require_safe
@needs(Role.VIEW_TOURNAMENT)
def tournament_json(request: HttpRequest, access: TournamentAccess) -> HttpResponse:
    content = json_export.tournament_json(access.tournament, with_paid=access.can_run)
    return download(content, _played_name(access.tournament), "json")


@require_safe
@needs(Role.VIEW_TOURNAMENT)
def tournament_csv(request: HttpRequest, access: TournamentAccess) -> HttpResponse:
    with translation.override(language_asked(request)):
        content = results_csv(access.tournament)
    return download(content, _played_name(access.tournament), "csv")


def _played_name(played: Session | Tournament) -> str:
    return f"{played.game} {played.title} {played.played_on}"


def _group_name(group: Group) -> str:
    return f"{group.name or 'scorekeeper'} {timezone.localdate()}"
