"""The arithmetic that finds figures which may not be scores. It only asks."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import accumulate, groupby

from games.exchange.grid.days import day_in
from games.exchange.grid.labels import folded, says_adjustment, says_total
from games.exchange.grid.layout.words import mostly
from games.exchange.grid.lines.content import Content, Line, Scores, nonzero, summed
from games.exchange.grid.questions import Question
from games.exchange.grid.roles import Role


def odd_tables(contents: Sequence[Content]) -> Iterator[Question]:
    """Those that copy or sum up others, and those with no loss beside others that have some."""
    whole = summed(content.total for content in contents)
    holders = defaultdict(list)
    for content in contents:
        for figures in _sums_in(content):
            holders[figures].append(content)
    with_losses = {one for one in contents if any(min(n.scores.values()) < 0 for n in one.scored)}
    places = {content: place for place, content in enumerate(contents)}
    for content in contents if contents[1:] else ():
        table, lines = content.table, [line.scores for line in content.scored]
        if table.given_role or table.game or not lines:
            continue
        others = {name: total - content.total.get(name, 0) for name, total in whole.items()}
        # A first line that sums the table before is carried forward, and is asked about as a line.
        own = [content.total, lines[-1], *lines[1:]]
        sums_up = any(_nearly_equal(figures, others) for figures in own[:2])
        sources = (one for key in (*map(nonzero, own), _opening(content)) for one in holders[key])
        # Of two that are the same, the question is about the shorter or the later one.
        rank = (len(lines), -places[content])
        is_copy = any((len(one.scored), -places[one]) > rank for one in sources)
        if is_copy or (sums_up and len(contents) > 2):
            yield table.ask_whole("grid_table_repeated")
        elif with_losses and content not in with_losses:
            yield table.ask_whole("grid_table_unsure")


def _sums_in(content: Content) -> set[object]:
    """What another table may repeat: its total, those of its evenings, and its first lines."""
    evenings = (list(lines) for _, lines in groupby(content.scored, lambda line: line.day))
    totals = [summed(line.scores for line in lines) for lines in evenings if lines[1:]]
    found = {nonzero(total) for total in (content.total, *totals)} | {_opening(content)}
    return {figures for figures in found if figures}


def _opening(content: Content) -> object:
    lines = tuple(nonzero(line.scores) for line in content.scored[:3])
    return lines if len(set(lines)) == 3 else None


def _nearly_equal(one: Scores, other: Scores) -> bool:
    """Too alike for chance, though one may have a slip in it."""
    same = len(nonzero(one) & nonzero(other))
    return same == len(nonzero(one)) > 1 or (same > 2 and 2 * same > len(nonzero(one)))


def odd_players(content: Content, are_scores: bool) -> Iterator[Question]:
    """Names whose figures come from the others', or keep the lines from adding up to zero."""
    table, lines = content.table, content.scored
    sums = [sum(line.scores.values()) for line in lines]
    figures = {name: [line.scores.get(name, 0) for line in lines] for name in content.names}
    running = {tuple(accumulate(own)) for own in figures.values() if any(own[:-1])}
    has_losses = mostly(min(own, default=0) < 0 for own in figures.values())
    if len(lines) < 2 or len(figures) < 3:
        return
    odd = [name for name, own in figures.items() if own == sums and any(own) and has_losses]
    for name, own in figures.items() if not (odd or table.down) and len(lines) > 2 else ():
        is_sum = [2 * figure for figure in own] == sums and (any(own) or says_total(name))
        counts = own == list(range(1, len(own) + 1)) or (has_losses and min(own) > 0 and own[4:])
        if is_sum or tuple(own) in running or (counts and are_scores and mostly(sums)):
            odd.append(name)
    # In an export, only a column that someone has added can be no player's.
    for name in (name for name in odd if not table.game or says_total(name)):
        if not table.down and content.columns[name] not in table.overrides.columns:
            column, kind = (
                content.columns[name],
                "running" if tuple(figures[name]) in running else None,
            )
            yield table.ask_column("grid_player_unsure", column, Role.ASIDE, Role.SCORE, kind=kind)
        elif table.down:
            rows = list({r.number: r for n in lines if (r := (n.rows or {}).get(name))}.values())
            if rows[0].number not in table.overrides.rows:
                problem = table.sheet.problem("grid_row_unsure", rows[0])
                yield table.ask_rows(problem, rows, Role.ASIDE, Role.SCORE, kind=name)


def odd_lines(contents: Sequence[Content], are_scores: bool, is_proven: bool) -> Iterator[Question]:
    """Lines that equal a sum of others, and lines that are labelled unlike the others.

    If the file's totals agree, only a table's first line is in doubt: it may be carried forward.
    """
    lines = [line for content in contents if not content.table.game for line in content.lines]
    sums = {id(line) for order in (lines, lines[::-1]) if are_scores for line in _sums(order)}
    for content in (content for content in contents if not content.table.game):
        shapes = [_shape(line.label) for line in content.scored]
        usual, count = (Counter(shapes).most_common(1) or [("", 0)])[0]
        for line, shape in zip(content.scored, shapes, strict=True):
            if line.is_given or says_adjustment(line.label):
                continue
            if is_proven and not (line is content.scored[0] and id(line) in sums):
                continue
            if id(line) in sums:
                codes = ("grid_row_like_total", "grid_column_like_total")
                yield line.ask(*codes, Role.TOTAL, Role.SCORE, kind=shape)
            elif shape != usual and "#" in usual and 2 * count > len(shapes):
                codes = ("grid_row_unsure", "grid_column_unsure")
                yield line.ask(*codes, Role.ASIDE, Role.SCORE, Role.TOTAL, kind=f"line {shape}")


def _sums(lines: Sequence[Line]) -> Iterator[Line]:
    """Those that add up the lines before them, from the start of something."""
    runs: dict[str, tuple[int, Counter[str]]] = {}  # the lines since each start: count and sum
    kept: list[Line] = []  # the table's lines of scores so far
    for line in lines:
        sums = [total for count, total in runs.values() if count > 1]
        # The first line may be a total too: the same one, or that of the first deal alone.
        if len(kept) > 2 and kept[0].scores in (line.scores, kept[1].scores):
            sums.append(runs["table"][1].copy())
            sums[-1].subtract(kept[0].scores)
        is_sum = any(line.scores.values()) and any(_is_sum(line.scores, one) for one in sums)
        if line.role is not Role.SCORE or (is_sum and not line.is_given):
            if line.role is Role.SCORE:
                yield line
                # With the total under each deal, the first deal is written twice.
                yield from (one for one in kept[1:2] if one.scores == kept[0].scores)
            runs.pop("total", None)
            continue
        if kept and (kept[-1].table, kept[-1].day) != (line.table, line.day):
            runs.pop("date", None)
        if kept and kept[-1].table is not line.table:
            kept, runs = [], {start: runs[start] for start in ("file", "total") if start in runs}
        for start in ("file", "table", "date", "total"):
            count, total = runs.get(start) or (0, Counter())
            total.update(line.scores)
            runs[start] = count + any(line.scores.values()), total
        kept.append(line)


def _is_sum(scores: Scores, total: Counter[str]) -> bool:
    """With four players or more, one of the figures may be mistyped."""
    wrong = sum(score != total[name] for name, score in scores.items())
    return not wrong or (wrong == 1 and len(set(scores.values())) > 3)


def _shape(label: str) -> str:
    """The same for "Donne 1" and "Donne 2", and for all dates."""
    if day_in(label):
        return "date #"
    words = re.sub(r"\d+", "#", folded(label))
    return "#" if words.startswith("#") else words.partition("#")[0] + "#" * ("#" in words)


def mended(scores: Scores) -> Scores | None:
    """The deal with one figure changed so that it adds up to zero, if only one figure can be."""
    excess = sum(scores.values())
    tries = (scores | {name: score - excess} for name, score in scores.items())
    # In a deal, the players win or lose one share, except for the taker.
    fitting = [one for one in tries if len({abs(score) for score in one.values() if score}) == 2]
    return fitting[0] if len(fitting) == 1 else None
