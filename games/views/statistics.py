"""A group's standings, players and records, each for one game over one period."""

import re
from http import HTTPStatus
from typing import Any
from urllib.parse import urlencode

from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_safe

from games.forms.period import read_date_range
from games.models import Role, Session
from games.rules import GAMES
from games.rules.outcome import Refused
from games.statistics import standings as table
from games.statistics.player import profile
from games.statistics.records import deal_records, session_records
from games.statistics.results import names_in, results
from games.statistics.scope import Calendar, Period, Scope, all_time, between, season
from games.views.access import GroupAccess, needs
from games.wording import problems

COLUMNS = {
    "sessions": _("Sessions"),
    "wins": _("Wins"),
    "total": _("Total"),
    "average": _("Per deal"),
    "rating": _("Rating"),
}


@require_safe
@needs(Role.VIEW_GROUP)
def standings(request: HttpRequest, access: GroupAccess) -> HttpResponse:
    choice = Choice(request, access, access.group.live_sessions, latest_season=True)
    sort = asked if (asked := request.GET.get("sort", "")) in COLUMNS else "rating"
    ranked = table.standings(results(choice.scope.sessions), names_in(access.group), sort)
    return choice.page("standings", standings=ranked, sort=sort, columns=COLUMNS)


@require_safe
@needs(Role.VIEW_GROUP)
def player(request: HttpRequest, access: GroupAccess, player_id: int) -> HttpResponse:
    person = get_object_or_404(access.group.players, pk=player_id)
    choice = Choice(request, access, access.group.live_sessions.filter(participants__player=person))
    return choice.page("player", player=person, profile=profile(choice.scope, person))


@require_safe
@needs(Role.VIEW_GROUP)
def records(request: HttpRequest, access: GroupAccess) -> HttpResponse:
    choice = Choice(request, access, access.group.live_sessions)
    return choice.page(
        "records", of_deals=deal_records(choice.scope), of_sessions=session_records(choice.scope)
    )


class Choice:
    """The game and period that the address asks for, and the others on offer among `sessions`."""

    def __init__(
        self,
        request: HttpRequest,
        access: GroupAccess,
        sessions: QuerySet[Session],
        latest_season: bool = False,
    ) -> None:
        self.request, self.access = request, access
        calendar = Calendar(sessions, access.group.season_month)
        game = GAMES.get(request.GET.get("game", "")) or GAMES[calendar.most_played]
        self.games = calendar.games
        self.periods = [*calendar.seasons(game.key), all_time()]
        self.problems: dict[str, str] = {}
        try:
            asked = self._asked_period()
        except Refused as refusal:
            asked, self.problems = None, problems.by_field(refusal.problems)
        self.scope = Scope(access.group, game, asked or self.periods[0 if latest_season else -1])
        self._asked_query = asked.query if asked else {}

    def _asked_period(self) -> Period | None:
        query = self.request.GET.dict()
        first, last = read_date_range(query)
        if first or last:
            return between(first, last)
        asked = query.get("season", "")
        if re.fullmatch("[0-9]{1,4}", asked):
            return season(int(asked), self.access.group.season_month)
        return all_time() if asked == "all" else None

    @property
    def game_links(self) -> list[tuple[str, str]]:
        """Only a period that was asked for is kept: each game has its own latest season."""
        return [(key, self._link({"game": key, **self._asked_query})) for key in self.games]

    @property
    def period_links(self) -> list[tuple[Period, str]]:
        game = self.scope.game.key
        return [(period, self._link({"game": game, **period.query})) for period in self.periods]

    @property
    def query(self) -> str:
        return urlencode(self.scope.query)

    def _link(self, query: dict[str, str]) -> str:
        sort = self.request.GET.get("sort", "")
        return "?" + urlencode(query | ({"sort": sort} if sort in COLUMNS else {}))

    def page(self, name: str, **context: Any) -> HttpResponse:
        status = HTTPStatus.UNPROCESSABLE_ENTITY if self.problems else HTTPStatus.OK
        context |= {"access": self.access, "choice": self}
        return render(self.request, f"statistics/{name}.html", context, status=status)
