"""Zeros that stand for someone who was not there. An unchanged running total is such a zero."""

from collections import defaultdict
from collections.abc import Sequence

from games.exchange.grid.lines.content import Line, Scores
from games.exchange.grid.parts import Part
from games.rules import AnyGame

DEALS_TO_BE_SURE = 5  # in a game where a score of zero is common


def drop_absent(parts: Sequence[Part], game: AnyGame) -> list[str]:
    """Takes their zeros out of the lines, and returns their names."""
    evenings: dict[object, list[Line]] = defaultdict(list)
    sizes = defaultdict(set)
    for number, part in enumerate(parts):
        for line in part.lines:
            evenings[number, line.day].append(line)
            sizes[line.table].add(len(line.scores))
    several = len(evenings) > 1
    are_single_lines = all(len(lines) == 1 for lines in evenings.values())
    dropped: dict[str, None] = {}
    for lines in evenings.values():
        # A whole evening may come to zero: in a lone list of results, or where absence is blank.
        table = lines[0].table
        if len(lines) == 1 and (len(sizes[table]) > 1 or (table.down and not several)):
            continue
        is_of_a_season = several and (len(lines) > 2 or are_single_lines)
        absent = _absent_from([line.scores for line in lines], game, is_of_a_season)
        for line in lines:
            if out := absent | _sitting_out(line.scores, game):
                dropped |= dict.fromkeys(name for name in line.scores if name in out)
                line.scores = {name: n for name, n in line.scores.items() if name not in out}
    for part in parts:
        part.lines = [line for line in part.lines if line.scores]
    return list(dropped)


def _absent_from(evening: Sequence[Scores], game: AnyGame, is_of_a_season: bool) -> set[str]:
    """Those who have nothing but zeros, where the others are enough to have played."""
    listed = {name for scores in evening for name in scores}
    scoring = {name for scores in evening for name, score in scores.items() if score}
    is_long = is_of_a_season or len(evening) >= DEALS_TO_BE_SURE
    is_telling = (
        (is_long and len(listed) > game.usual_size)
        or len(listed) > game.most_seated
        or not any(sum(scores.values()) for scores in evening)
    )
    return listed - scoring if is_telling and len(scoring) >= game.sizes[0] else set()


def _sitting_out(scores: Scores, game: AnyGame) -> set[str]:
    """Those with a zero in a deal that a full table of others has played."""
    zeros = {name for name, score in scores.items() if not score}
    is_full = game.usual_size <= len(scores) - len(zeros) <= game.sizes[-1]
    can_sit_out = game.most_sitting_out and not sum(scores.values())
    return zeros if is_full and (can_sit_out or len(scores) > game.most_seated) else set()
