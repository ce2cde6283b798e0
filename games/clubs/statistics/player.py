"""One player in one game: rating, form, head to head, and how they play."""

import json
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache
from itertools import chain

from django.db.models import OuterRef, Subquery, Sum, TextField
from django.db.models.functions import Cast

from games.base.figures import Panel
from games.base.statistics import Played
from games.clubs.statistics import championship
from games.clubs.statistics.ratings import ratings_chart
from games.clubs.statistics.results import Finish, Result, names_in
from games.clubs.statistics.scope import Scope, all_time, season_of
from games.clubs.statistics.season import Season
from games.clubs.statistics.standings import Row, standings
from games.models import Participant, Player, Score
from games.parsing import shapes
from games.registry import definition_of
from games.rules.free_scores import FreeScores
from games.table.reads.chart import Chart

FORM_LENGTH = 10


@dataclass
class Duel:
    """The sessions and tournaments that two players shared, by who finished higher."""

    player_id: int
    name: str
    ahead: int = 0
    level: int = 0
    behind: int = 0

    @property
    def sessions(self) -> int:
        return self.ahead + self.level + self.behind

    @property
    def ahead_width(self) -> int:
        return round(100 * self.ahead / self.sessions)

    @property
    def behind_start(self) -> int:
        return round(100 * (self.ahead + self.level) / self.sessions)


@dataclass(frozen=True)
class Profile:
    row: Row
    season: Season
    rated_players: int
    lowest_wins: bool
    decided: list[Result]
    form: list[tuple[Result, Finish | None]]
    duels: list[Duel]
    panels: list[Panel]

    @property
    def chart(self) -> Chart | None:
        row = self.row
        return (
            ratings_chart({str(row.rating): row.history}, [row.colour], 120)
            if row.history
            else None
        )

    @property
    def season_row(self) -> championship.Row:
        return next(row for row in self.season.table.rows if row.player_id == self.row.player_id)

    @property
    def peak(self) -> int:
        return max(rating for position, rating in self.row.history.items() if position)


def profile(scope: Scope, player: Player) -> Profile | None:
    """None if they played no deal within the scope."""
    played, names = scope.results(), names_in(scope.group)
    table = standings(played, names, "rating")
    row = next((row for row in table.rows if row.player_id == player.pk), None)
    if not row:
        return None
    decided = [result for result in table.decided if result.finish_of(player.pk)]
    deals = _deals(scope, player, table.lowest_wins)
    first = next(deals, None)  # an imported sheet says nothing of how they play
    panels = definition_of(scope.game).statistics.portrait(chain([first], deals)) if first else []
    return Profile(
        row,
        _season(scope, played, player.pk),
        sum(bool(other.history) for other in table.rows),
        table.lowest_wins,
        decided,
        [(result, result.finish_of(player.pk)) for result in decided[-FORM_LENGTH:]],
        _duels(decided, player.pk, names),
        [panel for panel in panels if panel.figures or panel.bars],
    )


def _season(scope: Scope, played: Sequence[Result], player_id: int) -> Season:
    """The championship of the period. Over all time, that of the player's latest season."""
    if scope.period == all_time():
        last = max(result.played_on for result in played if result.finish_of(player_id))
        scope = replace(scope, period=season_of(last, scope.group.season_month))
    return Season(scope, [result for result in played if result.played_on in scope.period])


def _duels(decided: Sequence[Result], player_id: int, names: Mapping[int, str]) -> list[Duel]:
    duels: dict[int, Duel] = {}
    for result in decided:
        ranks = {finish.player_id: finish.rank for finish in result.finishes}
        own = ranks.pop(player_id)
        for other, rank in ranks.items():
            duel = duels.setdefault(other, Duel(other, names.get(other, "")))
            duel.ahead += own < rank
            duel.level += own == rank
            duel.behind += own > rank
    return sorted(duels.values(), key=lambda duel: (-duel.sessions, duel.name))


def _deals(scope: Scope, player: Player, lowest_wins: bool) -> Iterator[Played]:
    """Streamed, in three queries. Points run the same way as in the standings."""
    game = scope.game
    own = Participant.objects.filter(player=player, session__in=scope.sessions)
    read_rules = cache(lambda text: shapes.read(type(game.standard_rules), json.loads(text)))
    seats = own.values_list("pk", "session", "index", Cast("session__rules", TextField()))
    tables = {pk: (session, index, read_rules(text)) for pk, session, index, text in seats}
    everyone = Participant.objects.filter(session__in=own.values("session"))
    rows = everyone.values_list("session", "index", "player__name")
    names = {(session, index): name for session, index, name in rows}

    @cache
    def seating(participant: int, lineup_text: str) -> tuple[int, list[str]]:
        session, index, _ = tables[participant]
        lineup = json.loads(lineup_text)
        return lineup.index(index), [names.get((session, other), "") for other in lineup]

    same_deal = Score.objects.filter(deal=OuterRef("deal")).values("deal")
    scores = Score.objects.filter(participant__in=own).values_list(
        "participant",
        "points",
        Subquery(same_deal.annotate(all=Sum("points")).values("all")),
        "deal__dealer",
        Cast("deal__lineup", TextField()),
        Cast("deal__facts", TextField()),
    )
    for participant, points, table_points, dealer, lineup, text in scores.iterator():
        deal = shapes.read_stored_deal(game, text)
        # A session that began since the first query is left for the next visit.
        if isinstance(deal, FreeScores) or participant not in tables:
            continue
        if not game.is_passed(deal):
            _, index, rules = tables[participant]
            seat, seated = seating(participant, lineup)
            merit = -points if game.lowest_wins(rules) else points
            shown = -merit if lowest_wins else merit
            yield Played(deal, rules, seat, dealer == index, shown, merit, table_points, seated)
