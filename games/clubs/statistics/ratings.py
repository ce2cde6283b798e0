"""OpenSkill ratings, replayed from the finishing ranks so that a correction reaches them."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from math import sqrt

from games.clubs.statistics.results import Result
from games.table.reads.chart import Chart, line_chart

START = 1000
SCALE = 20  # rating points for each of OpenSkill's
# The model takes each opponent as fresh evidence. Unchecked, one sheet of twenty names would
# fling their ratings apart and leave them too certain ever to move again.
MOST_OPPONENTS = 4

History = dict[int, int]  # a player's rating after each of their sessions, by its position


def rating_histories(results: Sequence[Result]) -> dict[int, History]:
    """By player. Positions count the decided sessions from 1, and position 0 is the start."""
    # Here, so that a server with no group to rank does not hold it in memory.
    from openskill.models import BradleyTerryFull

    # OpenSkill's usual model, Plackett-Luce, rates the third above two joint winners.
    model = BradleyTerryFull(gamma=_certainty_gained)
    skills = defaultdict(model.rating)  # type: ignore[var-annotated]
    histories: dict[int, History] = defaultdict(lambda: {0: START})
    for position, result in enumerate((result for result in results if result.decided), 1):
        teams = [[skills[finish.player_id]] for finish in result.finishes]
        means = [skill.mu for (skill,) in teams]
        rated = model.rate(teams, ranks=[finish.rank for finish in result.finishes])
        for finish, mean, (skill,) in zip(result.finishes, means, rated, strict=True):
            skill.mu = mean + (skill.mu - mean) * _weight(len(teams))
            skills[finish.player_id] = skill
            histories[finish.player_id][position] = round(START + SCALE * skill.ordinal())
    return dict(histories)


def _weight(players: int) -> float:
    return min(1, MOST_OPPONENTS / (players - 1))


def _certainty_gained(c: float, players: int, mu: float, variance: float, *_: object) -> float:
    """OpenSkill's own `gamma`, weighted."""
    return sqrt(variance) / c * _weight(players)


def latest(history: History) -> int:
    return next(reversed(history.values()))


def ratings_chart(
    histories: Mapping[str, History], colours: Sequence[int], height: int = 150
) -> Chart | None:
    """A line for each label, level through the sessions that its player missed."""
    if not histories:
        return None
    positions = sorted({position for history in histories.values() for position in history})
    series = []
    for history in histories.values():
        line = [START]
        for position in positions[1:]:
            line.append(history.get(position, line[-1]))
        series.append(line)
    return line_chart(list(histories), series, baseline=START, height=height, indexes=colours)
