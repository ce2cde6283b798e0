"""Turns a grid into sessions of free scores."""

import json
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from datetime import date
from uuid import uuid4

from django.utils import timezone
from django.utils.translation import gettext as _

from games import limits
from games.exchange.choices import Choices
from games.exchange.grid.deals import Deals
from games.exchange.grid.lines import Line, Scores
from games.exchange.incoming import Incoming, IncomingDeal, IncomingGroup, IncomingSession
from games.models import Group
from games.parsing import shapes
from games.queries.usual_rules import rules_for
from games.rules import GAMES, AnyGame
from games.rules.free_scores import MAX_FREE_SCORE
from games.rules.outcome import Problem, Refused, refuse_any
from games.rules.table import Table

Played = list[tuple[Line, Scores]]


def sessions_of(deals: Deals, choices: Choices, into: Group | None) -> Incoming:
    grid = deals.grid
    if not (key := grid.game or choices.game):
        raise Refused(Problem("grid_game_needed", "game", {"expected": ", ".join(GAMES)}))
    rows = _reading(deals, choices)
    mismatches = list(deals.mismatches(rows))
    if choices.check_totals:
        refuse_any(mismatches[: shapes.MOST_PROBLEMS])

    played = [
        (line, scores)
        for line, scores in zip(grid.lines, deals.scores(rows), strict=True)
        if rows == "deals" or any(line.scores.values())  # running totals may start with zeros
    ]
    if not played and not grid.game:
        raise Refused(Problem("grid_no_scores"))
    parts = _parts(deals, played, choices)
    several = len(parts) > 1 or grid.has_sessions
    sessions = [
        _session(
            GAMES[key],
            part,
            _names(part, list(grid.names.values()), everyone=bool(grid.game) and not several),
            into,
            title=part[0][0].title or _sheet_title(part, parts) if several else grid.title,
            day=_first_day(deals, part, choices),
            finished=choices.finished,
        )
        for part in parts
    ]
    group = IncomingGroup(grid.title or _("Imported scores"))
    remarks = [*mismatches, *_doubts(deals, played, choices), *grid.remarks]
    return Incoming(sessions, group if several else None, remarks)


def _reading(deals: Deals, choices: Choices) -> str:
    if choices.rows and not deals.grid.game:
        return choices.rows
    if deals.proven or deals.likely == "deals":
        return deals.likely
    raise Refused(Problem("grid_rows_ambiguous", "rows"))


def _parts(deals: Deals, played: Played, choices: Choices) -> list[Played]:
    """The deals of each session."""
    if len(played) > limits.DEALS_IN_GROUP:
        raise limits.group_full()
    parts: dict[object, Played] = defaultdict(list)
    for line, scores in played:
        day = deals.day_of(line, choices.dates) if choices.split == "date" else None
        parts[line.sheet, line.session, day].append((line, scores))
    if len(parts) > limits.SESSIONS_IN_IMPORT:
        raise Refused(Problem("too_many_sessions", params={"limit": limits.SESSIONS_IN_IMPORT}))
    if any(len(part) > limits.DEALS_IN_SESSION for part in parts.values()):
        raise Refused(Problem("too_many_deals", params={"limit": limits.DEALS_IN_SESSION}))
    return list(parts.values()) or [[]]


def _first_day(deals: Deals, part: Played, choices: Choices) -> date | None:
    return next(filter(None, (deals.day_of(line, choices.dates) for line, _ in part)), None)


def _sheet_title(part: Played, parts: Sequence[Played]) -> str:
    sheet = part[0][0].sheet if parts[0][0][0].sheet != parts[-1][0][0].sheet else ""
    return "".join(filter(str.isprintable, sheet)).strip()[: limits.TITLE_LENGTH]


def _names(part: Played, known: list[str], *, everyone: bool) -> list[str]:
    scoring = {name for _, scores in part for name in scores}
    names = [name for name in known if everyone or name in scoring]
    if len(names) > limits.PLAYERS_IN_SESSION:
        params = {"found": len(names), "limit": limits.PLAYERS_IN_SESSION}
        raise Refused(Problem("grid_too_many_players", params=params))
    return names


def _session(
    game: AnyGame,
    part: Played,
    names: list[str],
    into: Group | None,
    *,
    title: str,
    day: date | None,
    finished: bool,
) -> IncomingSession:
    if len(names) < game.sizes[0]:
        params = {"row": part[0][0].row if part else 1, "found": len(names), "low": game.sizes[0]}
        raise Refused(Problem("grid_too_few_players", "game", params))
    index = {name: player for player, name in enumerate(names)}
    deals = [_deal(line, scores, index) for line, scores in part]
    table = _table(game, deals, len(names))
    rules = shapes.full_rules(game, rules_for(into or Group(), game, table.playing))
    return IncomingSession(
        game=game.key,
        names=names,
        rules=rules,
        seating=list(table.seating),
        playing=table.playing,
        deals=deals,
        title=title,
        played_on=day or timezone.localdate(),
        finished=finished,
    )


def _deal(line: Line, scores: Scores, index: Mapping[str, int]) -> IncomingDeal:
    for name, score in scores.items():
        if abs(score) > MAX_FREE_SCORE:  # the step between two running totals
            params = {"row": line.row, "name": name, "value": score, "limit": MAX_FREE_SCORE}
            raise Refused(Problem("grid_score_too_large", f"rows.{line.row}", params))
    lineup, points = tuple(index[name] for name in scores), tuple(scores.values())
    facts = json.dumps({"manual": points})
    return IncomingDeal(uuid4(), 1, lineup[0], lineup, facts, line.note, points)


def _table(game: AnyGame, deals: Sequence[IncomingDeal], players: int) -> Table:
    """Where a sheet has more names than the game seats, those who played last keep their seats."""
    latest_first = [player for deal in reversed(deals) for player in deal.lineup]
    seated = list(dict.fromkeys([*latest_first, *range(players)]))[: game.most_seated]
    lineups = [len(deal.lineup) for deal in deals if len(deal.lineup) in game.sizes]
    playing = min(len(seated), game.sizes[-1])
    if game.most_sitting_out and lineups:
        playing = lineups[-1]
    return Table(tuple(sorted(seated)), playing)


def _doubts(deals: Deals, played: Played, choices: Choices) -> Iterator[Problem]:
    if len(deals.date_orders) > 1 and not choices.dates:
        yield Problem("grid_dates_day_first", "dates")
    unbalanced = [(line.row, total) for line, scores in played if (total := sum(scores.values()))]
    if 4 * len(unbalanced) <= len(played) and not deals.grid.game:
        for row, total in unbalanced:
            yield Problem("grid_row_unbalanced", f"rows.{row}", {"row": row, "total": total})
