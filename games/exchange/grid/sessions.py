"""Turns a grid into sessions of free scores, and a list of results into a tournament."""

import json
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date
from uuid import uuid4

from django.utils import timezone
from django.utils.formats import date_format
from django.utils.translation import gettext as _

from games import limits
from games.exchange.choices import Choices
from games.exchange.grid import absences, remarks
from games.exchange.grid.guess.regions import LARGEST_TABLE
from games.exchange.grid.lines.content import Line, Scores
from games.exchange.grid.reading import Reading
from games.exchange.incoming import Incoming, IncomingDeal, IncomingGroup, IncomingSession
from games.exchange.tournament_json import IncomingTournament, results_tournament
from games.models import Group
from games.parsing import shapes
from games.queries.usual_rules import rules_for
from games.rules import GAMES, AnyGame
from games.rules.free_scores import MAX_FREE_SCORE
from games.rules.outcome import Problem, Refused, refuse_any
from games.rules.table import Table
from games.tournaments import formats


@dataclass
class Part:
    """The lines of one session or tournament, each with what was scored in it."""

    played: list[tuple[Line, Scores]] = field(default_factory=list)
    day: date | None = None

    @property
    def is_results(self) -> bool:
        return any(line.table.down and len(scores) > LARGEST_TABLE for line, scores in self.played)


def sessions_of(reading: Reading, choices: Choices, into: Group | None) -> Incoming:
    _check_answered(reading, choices)
    game = GAMES[reading.game or choices.game or ""]
    parts = _parts(reading, choices)
    incoming = Incoming([], remarks=list(reading.verdict.mismatches))
    if not reading.game:
        incoming.remarks += _drop_absent(parts, game) if choices.zeros != "played" else []
        played = [line for part in parts for line in part.played]
        should_balance = formats.format_of(game).zero_sum
        incoming.remarks += remarks.unbalanced(played, should_balance=should_balance)
    incoming.remarks += [*_date_doubts(reading, parts, choices), *remarks.remarks_on(reading)]
    incoming.remarks.sort(key=lambda remark: remark.code in remarks.PLAIN_REMARKS)

    several = len(parts) > 1 or bool(reading.game and any(line.sitting for line in reading.deals))
    order = {name: place for place, name in enumerate(reading.names)}
    for part, title in zip(parts, _titles(reading, parts, several), strict=True):
        scoring = {name for _, scores in part.played for name in scores}
        names = (
            reading.names
            if reading.game and not several
            else sorted(scoring, key=order.__getitem__)
        )
        part.day = part.day or choices.date
        if part.is_results:
            incoming.tournaments.append(_tournament(game, part, names, into, title))
        else:
            incoming.sessions.append(_session(game, part, names, into, title, choices.finished))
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


def _parts(reading: Reading, choices: Choices) -> list[Part]:
    if len(reading.deals) > limits.DEALS_IN_GROUP:
        raise limits.group_full()
    rows, dates = reading.rows, reading.dates(choices.dates, choices.year)
    parts: dict[object, Part] = defaultdict(Part)
    for line, scores, day in zip(reading.deals, reading.scores(rows), dates, strict=True):
        if rows != "deals" and not any(line.scores.values()):
            continue  # running totals may start with zeros
        by_date = choices.split == "date" or (
            not choices.split and (line.table.down or line.sitting)
        )
        part = parts[reading.sitting_of(line), day if by_date and not reading.game else None]
        part.played.append((line, scores))
        part.day = part.day or day
    if not parts and not reading.game:
        raise Refused(Problem("grid_no_scores"))
    if len(parts) > limits.SESSIONS_IN_IMPORT:
        raise Refused(Problem("too_many_sessions", params={"limit": limits.SESSIONS_IN_IMPORT}))
    if any(len(part.played) > limits.DEALS_IN_SESSION for part in parts.values()):
        raise Refused(Problem("too_many_deals", params={"limit": limits.DEALS_IN_SESSION}))
    # Columns of zeros may be waiting for the evenings to come.
    begun = [part for part in parts.values() if any(any(s.values()) for _, s in part.played)]
    return (begun if not reading.game else []) or list(parts.values()) or [Part()]


def _drop_absent(parts: Sequence[Part], game: AnyGame) -> Iterator[Problem]:
    """Takes out the zeros of those who were not there, and names them."""
    dropped: Counter[str] = Counter()
    # Where absence is an empty cell, a zero for a whole evening is a score like another.
    sizes = defaultdict(set)
    for line, scores in (one for part in parts for one in part.played):
        sizes[line.table].add(len(scores))
    for part in parts:
        evenings = defaultdict(list)
        for line, scores in part.played:
            evenings[line.day].append((line, scores))
        several, kept = len(parts) > 1 or len(evenings) > 1, []
        for evening in evenings.values():
            table = evening[0][0].table
            is_result = len(evening) == 1 and (
                len(sizes[table]) > 1 or (table.down and not several)
            )
            rows = [scores for _, scores in evening]
            absent = (
                set() if is_result else absences.absent_from(rows, game, is_one_of_several=several)
            )
            for line, scores in evening:
                out = (
                    absent
                    if is_result or part.is_results
                    else absent | absences.sitting_out(scores, game)
                )
                dropped.update(name for name in scores if name in out)
                kept.append(
                    (line, {name: score for name, score in scores.items() if name not in out})
                )
        by_line = {id(line): scores for line, scores in kept}
        part.played = [(line, by_line[id(line)]) for line, _ in part.played if by_line[id(line)]]
    if dropped:
        yield Problem("grid_zeros_absent", "zeros", {"names": ", ".join(dropped)})


def _date_doubts(reading: Reading, parts: Sequence[Part], choices: Choices) -> Iterator[Problem]:
    if len(reading.date_orders) > 1 and not choices.dates:
        yield Problem("grid_dates_day_first", "dates")
    if reading.lacks_year and not choices.year:
        first = next(part.day for part in parts if part.day) if any(p.day for p in parts) else None
        yield Problem("grid_year_missing", "year", {"date": date_format(first) if first else ""})
    if not choices.date and any(part.played and not part.day for part in parts):
        yield Problem("grid_date_missing", "date")


def _titles(reading: Reading, parts: Sequence[Part], several: bool) -> Iterator[str]:
    """What tells each session from the others: its sheet, its table, or the words above it."""
    if not several:
        yield reading.title
        return
    firsts = [part.played[0][0] for part in parts]
    has_sheets = len({line.table.sheet for line in firsts}) > 1
    tables = Counter(table.sheet for table in {line.table for line in firsts})
    own = {content.table: content.title for content in reading.contents}
    for line in firsts:
        sheet = line.table.sheet
        name = "".join(filter(str.isprintable, sheet.name)).strip() if has_sheets else ""
        table = (
            "" if reading.game else line.sitting or (own[line.table] if tables[sheet] > 1 else "")
        )
        yield line.title or " · ".join(filter(None, (name, table)))[: limits.TITLE_LENGTH]


def _tournament(
    game: AnyGame, part: Part, names: list[str], into: Group | None, title: str
) -> IncomingTournament:
    if len(part.played) > limits.ROUNDS_IN_TOURNAMENT:
        raise Refused(
            Problem("grid_too_many_rounds", params={"limit": limits.ROUNDS_IN_TOURNAMENT})
        )
    rules = shapes.full_rules(game, rules_for(into or Group(), game, formats.format_of(game).size))
    rounds = [[scores.get(name) for name in names] for _, scores in part.played]
    return results_tournament(game, rules, title, part.day or timezone.localdate(), names, rounds)


def _session(
    game: AnyGame, part: Part, names: list[str], into: Group | None, title: str, finished: bool
) -> IncomingSession:
    if len(names) > limits.PLAYERS_IN_SESSION:
        params = {"found": len(names), "limit": limits.PLAYERS_IN_SESSION}
        raise Refused(Problem("grid_too_many_players", params=params))
    if len(names) < game.sizes[0]:
        row = part.played[0][0].row.number if part.played else 1
        params = {"row": row, "found": len(names), "low": game.sizes[0]}
        raise Refused(Problem("grid_too_few_players", "game", params))
    index = {name: player for player, name in enumerate(names)}
    deals = [_deal(line, scores, index) for line, scores in part.played]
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
        played_on=part.day or timezone.localdate(),
        finished=finished,
    )


def _deal(line: Line, scores: Scores, index: Mapping[str, int]) -> IncomingDeal:
    for name, score in scores.items():
        if abs(score) > MAX_FREE_SCORE:  # the step between two running totals
            raise Refused(
                line.problem("grid_score_too_large", name, value=score, limit=MAX_FREE_SCORE)
            )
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
