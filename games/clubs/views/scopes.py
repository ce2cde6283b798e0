"""The game and period that the address of a statistics page asks for."""

import re
from datetime import date
from http import HTTPStatus
from typing import Any
from urllib.parse import urlencode

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import timezone

from games.clubs.forms.period import read_date_range
from games.clubs.statistics.scope import Calendar, Period, Scope, all_time, between, month, season
from games.clubs.statistics.standings import COLUMNS
from games.clubs.views.showing import way_back
from games.links.access import GroupAccess
from games.models import Player
from games.rules import GAMES
from games.rules.outcome import Refused
from games.web import problems


class Choice:
    """With the others on offer: those in which the group has played, or one `player` of it."""

    def __init__(
        self,
        request: HttpRequest,
        access: GroupAccess,
        player: Player | None = None,
        latest_season: bool = False,
    ) -> None:
        self.request, self.access = request, access
        calendar = Calendar(access.group, player)
        game = GAMES.get(request.GET.get("game", "")) or GAMES[calendar.most_played]
        self.games = calendar.games
        self.periods = [*calendar.seasons(game.key), all_time()]
        self.refusal: Refused | None = None
        try:
            asked = self._asked_period()
        except Refused as refusal:
            asked, self.refusal = None, refusal
        usual = self._latest_season() if latest_season else all_time()
        self.scope = Scope(access.group, game, asked or usual)
        self._asked_query = asked.query if asked else {}

    def offer(self, period: Period | None) -> None:
        if period:
            self.periods.insert(0, period)

    def _latest_season(self) -> Period:
        """Among those that have begun, since a session's year can be mistyped."""
        return next(period for period in self.periods if period.days[0] <= timezone.localdate())

    def _asked_period(self) -> Period | None:
        query = self.request.GET.dict()
        first, last = read_date_range(query)
        if first or last:
            return between(first, last)
        if found := re.fullmatch("([1-9][0-9]{3})-(0[1-9]|1[0-2])", query.get("month", "")):
            return month(date(int(found[1]), int(found[2]), 1))
        asked = query.get("season", "")
        if re.fullmatch("[0-9]{1,4}", asked):
            return season(int(asked), self.access.group.season_month)
        return all_time() if asked == "all" else None

    @property
    def problems(self) -> dict[str, str]:
        return problems.by_field(self.refusal.problems) if self.refusal else {}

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
        return self.scope.query_string

    def _link(self, query: dict[str, str]) -> str:
        sort = self.request.GET.get("sort", "")
        return "?" + urlencode(query | ({"sort": sort} if sort in COLUMNS else {}))

    def page(self, name: str, **context: Any) -> HttpResponse:
        status = HTTPStatus.UNPROCESSABLE_ENTITY if self.refusal else HTTPStatus.OK
        context |= {"access": self.access, "choice": self} | way_back(self.request, self.access)
        return render(self.request, f"clubs/statistics/{name}.html", context, status=status)
