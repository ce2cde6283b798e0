"""A group's standings, players and records, each for one game over one period."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.utils import translation
from django.views.decorators.http import require_safe

from games.clubs.statistics import standings as table
from games.clubs.statistics.player import profile
from games.clubs.statistics.records import deal_records, session_records
from games.clubs.statistics.results import names_in
from games.clubs.statistics.season import Season
from games.clubs.views.scopes import Choice
from games.clubs.views.showing import shown
from games.links.access import GroupAccess, needs
from games.models import Role
from games.tournaments.boards.replies import picture_reply
from games.web.downloads import csv_file, download, language_asked
from games.web.embedding import embeddable


@shown
@embeddable
def standings(request: HttpRequest, access: GroupAccess) -> HttpResponse:
    """The championship, or with `sort` everyone's figures in the order of one of them."""
    choice = Choice(request, access, latest_season=True)
    if (sort := request.GET.get("sort", "")) not in table.COLUMNS:
        season = Season(choice.scope, choice.scope.results())
        choice.offer(season.month)
        return choice.page("embedded" if "embed" in request.GET else "championship", season=season)
    ranked = table.standings(choice.scope.results(), names_in(access.group), sort)
    return choice.page("figures", standings=ranked, sort=sort, columns=table.COLUMNS)


@require_safe
@needs(Role.VIEW_GROUP)
def standings_csv(request: HttpRequest, access: GroupAccess) -> HttpResponse:
    with translation.override(language_asked(request)):
        season = _season(request, access)
        name = f"{season.board.title} {season.board.subtitle}"
        return download(csv_file(*season.spreadsheet), name, "csv")


@shown
def standings_print(request: HttpRequest, access: GroupAccess) -> HttpResponse:
    season = _season(request, access)
    board = season.board
    context = {
        "back": access.url("standings", **season.scope.query),
        "board": board,
        "boards": [board] if board.rows else [],
        "notes": [season.method, *season.notes],
    }
    return render(request, "clubs/statistics/print.html", context)


@shown
def standings_recap(request: HttpRequest, access: GroupAccess) -> HttpResponse:
    season = _season(request, access)
    context = {
        "back": access.url("standings", **season.scope.query),
        "board": season.board,
        "picture_url": access.url("standings_picture", **season.scope.query),
    }
    return render(request, "tournaments/boards/picture.html", context)


@require_safe
@needs(Role.VIEW_GROUP)
def standings_picture(request: HttpRequest, access: GroupAccess) -> HttpResponse:
    return picture_reply(_season(request, access).board)


def _season(request: HttpRequest, access: GroupAccess) -> Season:
    """For what has no form in which to show a bad date."""
    choice = Choice(request, access, latest_season=True)
    if choice.refusal:
        raise choice.refusal
    return Season(choice.scope, choice.scope.results())


@shown
def player(request: HttpRequest, access: GroupAccess, player_id: int) -> HttpResponse:
    person = get_object_or_404(access.group.players, pk=player_id)
    choice = Choice(request, access, person)
    return choice.page("player", player=person, profile=profile(choice.scope, person))


@shown
def records(request: HttpRequest, access: GroupAccess) -> HttpResponse:
    choice = Choice(request, access)
    return choice.page(
        "records", of_deals=deal_records(choice.scope), of_sessions=session_records(choice.scope)
    )
