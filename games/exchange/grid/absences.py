"""Zeros that stand for someone who was not there. An unchanged running total is such a zero."""

from collections.abc import Sequence

from games.exchange.grid.lines.content import Scores
from games.rules import AnyGame

DEALS_TO_BE_SURE = 5  # in a game where a score of zero is common


def absent_from(evening: Sequence[Scores], game: AnyGame, *, is_one_of_several: bool) -> set[str]:
    """Those who have nothing but zeros, where the others are enough to have played."""
    listed = {name for scores in evening for name in scores}
    scoring = {name for scores in evening for name, score in scores.items() if score}
    is_telling = (
        is_one_of_several
        or len(evening) >= DEALS_TO_BE_SURE
        or len(listed) > game.most_seated
        or not any(sum(scores.values()) for scores in evening)
    )
    return listed - scoring if is_telling and len(scoring) >= game.sizes[0] else set()


def sitting_out(scores: Scores, game: AnyGame) -> set[str]:
    """Those with a zero in a deal that a full table of others has played."""
    zeros = {name for name, score in scores.items() if not score}
    is_full = game.usual_size <= len(scores) - len(zeros) <= game.sizes[-1]
    can_sit_out = game.most_sitting_out and not sum(scores.values())
    return zeros if is_full and (can_sit_out or len(scores) > game.most_seated) else set()
