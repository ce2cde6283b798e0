"""Turns a grid into sessions of free scores, and a list of results into a tournament."""

import json
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby

from django.utils import timezone
from django.utils.translation import gettext as _

from games import limits
from games.exchange.grid.evenings import DEALS, Evening, Evenings
from games.exchange.grid.labels import folded
from games.exchange.grid.layout.regions import LARGEST_TABLE
from games.exchange.grid.lines.content import Line, summed
from games.exchange.grid.questions import Question, still_open
from games.exchange.grid.reading import Reading
from games.exchange.grid.remarks import remarks_on
from games.exchange.incoming import (
    GridNames,
    Incoming,
    IncomingDeal,
    IncomingGroup,
    IncomingSession,
    new_id,
)
from games.exchange.tournament_json import IncomingTournament, results_tournament
from games.models import Group
from games.parsing import shapes
from games.parsing.text import one_of
from games.rules import GAMES, AnyGame
from games.rules.free_scores import MAX_FREE_SCORE
from games.rules.outcome import Problem, Refused, refuse_any
from games.rules.table import Table
from games.table.reads.usual_rules import rules_for
from games.tournaments import formats

# Until the game is known, this one stands in for it, since it seats the fewest.
_ANY_GAME = min(GAMES.values(), key=lambda game: game.sizes[0])


def sessions_of(reading: Reading, into: Group | None, filename: str = "") -> Incoming:
    """With its questions. Faults are raised only once no open question could account for them."""
    questions: list[Question] = []
    key = reading.game or reading.choices.game or _game_named(reading, filename)
    if not reading.game:
        problem = Problem("grid_game_needed", "game")
        questions.append(Question(problem, list(GAMES), key))
    layout = _up_to_first_open(reading.checks()) if reading.contents else []
    try:
        refuse_any(reading.faults[: shapes.MOST_PROBLEMS])
        evenings = Evenings(reading, GAMES[key] if key else _ANY_GAME)
        incoming = _incoming(reading, evenings, into or Group())
    except Refused:
        if not any(
            one.problem.field in ("players", "hidden", "roles") for one in still_open(layout)
        ):
            raise
        return Incoming([], questions=questions + layout)
    questions += layout
    if key and not still_open(layout):
        questions += _up_to_first_open([one] for one in evenings.line_questions)
    incoming.questions = questions + evenings.date_questions
    incoming.remarks = [*reading.differences, *evenings.remarks, *remarks_on(reading)]
    incoming.grid_names = GridNames(
        list(_together(evenings)), lambda names: sessions_of(reading.respelt(names), into, filename)
    )
    return incoming


def _together(evenings: Evenings) -> Iterator[set[str]]:
    """Those who played on one evening, each in their own column or row of the same table."""
    for evening in evenings.all:
        for table, lines in groupby(evening.lines, lambda line: line.table):
            if table.lists_each_name_once:
                yield {name for line in lines for name in line.scores}


def _up_to_first_open(steps: Iterator[list[Question]]) -> list[Question]:
    questions = []
    for step in steps:
        questions += step
        if still_open(step):
            break
    return questions


def _game_named(reading: Reading, filename: str) -> str | None:
    words = [reading.title, filename, *(table.sheet.name for table in reading.tables[:20])]
    named = [key for key in GAMES if any(folded(key) in folded(text) for text in words)]
    return named[0] if len(named) == 1 else None


def _incoming(reading: Reading, evenings: Evenings, group: Group) -> Incoming:
    incoming, game = Incoming([]), evenings.game
    if not (evenings.all or reading.game):
        raise Refused(Problem("grid_no_scores"))
    several = len(evenings.all) > 1 or bool(reading.game and any(n.sitting for n in reading.scored))
    titles = _titles(reading, evenings.all) if several else [reading.title]
    order = {name: place for place, name in enumerate(reading.names)}
    for evening, title in zip(evenings.all or [Evening(DEALS, None)], titles, strict=True):
        scoring = {name for line in evening.lines for name in line.scores}
        everyone = reading.game and not several  # an export lists those who never scored
        names = reading.names if everyone else sorted(scoring, key=order.__getitem__)
        if rounds := _rounds_of(evening):
            incoming.tournaments.append(_tournament(game, evening, title, names, rounds, group))
        else:
            session = _session(game, evening, title, names, group)
            session.finished = reading.choices.finished
            incoming.sessions.append(session)
    if several or incoming.tournaments:
        is_of_one_table = reading.title in {line.sitting for line in reading.scored}
        name = "" if is_of_one_table else reading.title
        incoming.group = IncomingGroup(name or _("Imported scores"))
    return incoming


def _titles(reading: Reading, evenings: Sequence[Evening]) -> Iterator[str]:
    """What tells each from the others: its sheet, its table, or the words above it."""
    tables_in = Counter(table.sheet for table in {one.lines[0].table for one in evenings})
    above = {content.table: content.title for content in reading.contents}
    for line in (evening.lines[0] for evening in evenings):
        sheet = line.table.sheet
        words = ["".join(filter(str.isprintable, sheet.name)).strip()] if len(tables_in) > 1 else []
        if not reading.game:
            words.append(line.sitting or (above[line.table] if tables_in[sheet] > 1 else ""))
        yield line.title or " · ".join(filter(None, words))[: limits.TITLE_LENGTH]


def _rounds_of(evening: Evening) -> list[Mapping[str, float]]:
    """Each round's scores, if this is a tournament rather than one table's session."""
    lines = evening.lines
    if any(line.table.game and line.label for line in lines):
        # An export gives each deal's round. Penalties belong to none, and join the last.
        numbers = [one_of(line.label, range(limits.ROUNDS_IN_TOURNAMENT + 1)) for line in lines]
        rounds, last = defaultdict(list), max(number or 0 for number in numbers)
        for number, line in zip(numbers, lines, strict=True):
            rounds[number or last].append(line.scores)
        return [summed(rounds[number]) for number in sorted(rounds)]
    is_list = any(len(line.scores) > LARGEST_TABLE for line in lines)
    is_results = is_list and (evening.kind != DEALS or lines[0].table.down)
    return [line.scores for line in lines] if is_results else []


def _tournament(
    game: AnyGame,
    evening: Evening,
    title: str,
    names: list[str],
    rounds: list[Mapping[str, float]],
    group: Group,
) -> IncomingTournament:
    if len(rounds) > (limit := limits.ROUNDS_IN_TOURNAMENT):
        raise Refused(Problem("grid_too_many_rounds", params={"limit": limit}))
    rules = shapes.full_rules(game, rules_for(group, game, formats.format_of(game).size))
    rows = [[int(one[name]) if name in one else None for name in names] for one in rounds]
    return results_tournament(game, rules, title, evening.day or timezone.localdate(), names, rows)


def _session(
    game: AnyGame, evening: Evening, title: str, names: list[str], group: Group
) -> IncomingSession:
    if len(evening.lines) > limits.DEALS_IN_SESSION:
        raise Refused(Problem("too_many_deals", params={"limit": limits.DEALS_IN_SESSION}))
    if len(names) > limits.PLAYERS_IN_SESSION:
        params = {"found": len(names), "limit": limits.PLAYERS_IN_SESSION}
        raise Refused(Problem("grid_too_many_players", params=params))
    if len(names) < game.sizes[0]:
        where = evening.lines[0].problem("").params if evening.lines else None
        counts = {"row": 1, **(where or {}), "found": len(names), "low": game.sizes[0]}
        raise Refused(Problem("grid_too_few_players", "game", counts))
    index = {name: player for player, name in enumerate(names)}
    deals = [_deal(line, index) for line in evening.lines]
    table = _table(game, deals, len(names))
    return IncomingSession(
        game=game.key,
        names=names,
        rules=shapes.full_rules(game, rules_for(group, game, table.playing)),
        seating=list(table.seating),
        playing=table.playing,
        deals=deals,
        title=title,
        played_on=evening.day or timezone.localdate(),  # only an export with no deal has none
        finished=False,
        lines=evening.kind,
    )


def _deal(line: Line, index: Mapping[str, int]) -> IncomingDeal:
    for name, score in line.scores.items():
        if abs(score) > MAX_FREE_SCORE:  # the step between two running totals
            params = {"value": score, "limit": MAX_FREE_SCORE}
            raise Refused(line.problem("grid_score_too_large", name, **params))
    lineup = tuple(index[name] for name in line.scores)
    points = tuple(map(int, line.scores.values()))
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
