"""Turns a grid into sessions of free scores, and a list of results into a tournament."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import replace
from datetime import date

from django.utils import timezone
from django.utils.translation import gettext as _

from games import limits
from games.exchange.choices import Choices
from games.exchange.grid.absences import drop_absent
from games.exchange.grid.lines.content import Line
from games.exchange.grid.parts import Part, is_group_export, parts_of
from games.exchange.grid.reading import Reading
from games.exchange.grid.remarks import remarks_on_import
from games.exchange.incoming import Incoming, IncomingDeal, IncomingGroup, IncomingSession, new_id
from games.exchange.tournament_json import IncomingTournament, results_tournament
from games.models import Group
from games.parsing import shapes
from games.rules import GAMES, AnyGame
from games.rules.free_scores import MAX_FREE_SCORE
from games.rules.outcome import Problem, Refused, refuse_any
from games.rules.table import Table
from games.table.reads.usual_rules import rules_for
from games.tournaments import formats


def sessions_of(reading: Reading, choices: Choices, into: Group | None) -> Incoming:
    _check_answered(reading, choices)
    game = GAMES[reading.game or choices.game or ""]
    parts = parts_of(reading, choices)
    absent = [] if reading.game or choices.zeros == "played" else drop_absent(parts, game)
    incoming = Incoming([], remarks=remarks_on_import(reading, parts, game, absent))

    several = len(parts) > 1 or is_group_export(reading)
    order = {name: place for place, name in enumerate(reading.names)}
    for part in parts:
        scoring = {name for line in part.lines for name in line.scores}
        everyone = reading.game and not several  # an export lists those who never scored
        names = reading.names if everyone else sorted(scoring, key=order.__getitem__)
        day = part.day or choices.date or timezone.localdate()
        has_date = bool(part.day or choices.date)
        if part.is_results:
            tournament = _tournament(game, part, names, day, into)
            incoming.tournaments.append(replace(tournament, has_date=has_date))
        else:
            session = _session(game, part, names, day, into, choices.finished)
            incoming.sessions.append(replace(session, has_date=has_date))
    if several or incoming.tournaments:
        is_of_one_table = reading.title in {line.sitting for line in reading.deals}
        name = "" if is_of_one_table else reading.title
        incoming.group = IncomingGroup(name or _("Imported scores"))
    return incoming


def _check_answered(reading: Reading, choices: Choices) -> None:
    refuse_any(reading.faults[: shapes.MOST_PROBLEMS])
    if not (reading.game or choices.game):
        raise Refused(Problem("grid_game_needed", "game", {"expected": ", ".join(GAMES)}))
    if reading.asks_hidden and not choices.hidden:
        raise Refused(Problem("grid_hidden_needed", "hidden"))
    if not (choices.rows or reading.proven_rows or reading.likely_rows == "deals"):
        raise Refused(Problem("grid_rows_ambiguous", "rows"))
    if choices.check_totals:
        refuse_any(reading.verdict.mismatches[: shapes.MOST_PROBLEMS])


def _tournament(
    game: AnyGame, part: Part, names: list[str], day: date, into: Group | None
) -> IncomingTournament:
    if len(part.lines) > limits.ROUNDS_IN_TOURNAMENT:
        raise Refused(
            Problem("grid_too_many_rounds", params={"limit": limits.ROUNDS_IN_TOURNAMENT})
        )
    rules = shapes.full_rules(game, rules_for(into or Group(), game, formats.format_of(game).size))
    rounds = [[line.scores.get(name) for name in names] for line in part.lines]
    return results_tournament(game, rules, part.title, day, names, rounds)


def _session(
    game: AnyGame, part: Part, names: list[str], day: date, into: Group | None, finished: bool
) -> IncomingSession:
    if len(names) > limits.PLAYERS_IN_SESSION:
        params = {"found": len(names), "limit": limits.PLAYERS_IN_SESSION}
        raise Refused(Problem("grid_too_many_players", params=params))
    if len(names) < game.sizes[0]:
        where = part.lines[0].problem("").params if part.lines else None
        counts = {"found": len(names), "low": game.sizes[0]}
        raise Refused(
            Problem("grid_too_few_players", "game", {"row": 1, **(where or {}), **counts})
        )
    index = {name: player for player, name in enumerate(names)}
    deals = [_deal(line, index) for line in part.lines]
    table = _table(game, deals, len(names))
    rules = shapes.full_rules(game, rules_for(into or Group(), game, table.playing))
    return IncomingSession(
        game=game.key,
        names=names,
        rules=rules,
        seating=list(table.seating),
        playing=table.playing,
        deals=deals,
        title=part.title,
        played_on=day,
        finished=finished,
        lines="deals",
    )


def _deal(line: Line, index: Mapping[str, int]) -> IncomingDeal:
    scores = line.scores
    for name, score in scores.items():
        if abs(score) > MAX_FREE_SCORE:  # the step between two running totals
            raise Refused(
                line.problem("grid_score_too_large", name, value=score, limit=MAX_FREE_SCORE)
            )
    lineup, points = tuple(index[name] for name in scores), tuple(scores.values())
    facts = json.dumps({"manual": points})
    return IncomingDeal(new_id(), 1, lineup[0], lineup, facts, line.note, points)


def _table(game: AnyGame, deals: Sequence[IncomingDeal], players: int) -> Table:
    """Where a sheet has more names than the game seats, those who played last keep their seats."""
    latest_first = [player for deal in reversed(deals) for player in deal.lineup]
    seated = list(dict.fromkeys([*latest_first, *range(players)]))[: game.most_seated]
    lineups = [len(deal.lineup) for deal in deals if len(deal.lineup) in game.sizes]
    playing = min(len(seated), game.sizes[-1])
    if game.most_sitting_out and lineups:
        playing = lineups[-1]
    return Table(tuple(sorted(seated)), playing)
