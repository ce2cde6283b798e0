"""Ratings, replayed from the finishing ranks so that a correction reaches them.

The model is Weng and Lin's Bradley-Terry, with OpenSkill's constants. Comparing every pair would
take seconds for a hall of 400, so in a large field each player meets its average instead.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from math import exp, sqrt
from statistics import fmean
from typing import NamedTuple

from games.clubs.statistics.results import Result
from games.table.reads.chart import Chart, line_chart

START = 1000
SCALE = 20  # rating points for each point of skill
LUCK = (25 / 6) ** 2  # the variance of one performance
DRIFT = (25 / 300) ** 2  # the variance that a skill gains before each session
# Each opponent counts as fresh evidence. Unchecked, one sheet of twenty names would fling their
# ratings apart and leave them too certain ever to move again.
MOST_OPPONENTS = 4

History = dict[int, int]  # a player's rating after each of their sessions, by its position


class Skill(NamedTuple):
    mean: float = 25
    variance: float = (25 / 3) ** 2


Duel = tuple[Skill, float]  # an opponent, and the outcome from 0 (behind) to 1 (ahead)


def rating_histories(results: Sequence[Result]) -> dict[int, History]:
    """By player. Positions count the decided sessions from 1, and position 0 is the start."""
    skills: dict[int, Skill] = defaultdict(Skill)
    histories: dict[int, History] = defaultdict(lambda: {0: START})
    for position, result in enumerate((result for result in results if result.decided), 1):
        players = [finish.player_id for finish in result.finishes]
        field = [Skill(skills[one].mean, skills[one].variance + DRIFT) for one in players]
        duels = _duels(field, [finish.rank for finish in result.finishes])
        for player, before, own in zip(players, field, duels, strict=True):
            skills[player] = mean, variance = _after(before, own)
            histories[player][position] = round(START + SCALE * (mean - 3 * sqrt(variance)))
    return dict(histories)


def _duels(field: Sequence[Skill], ranks: Sequence[int]) -> Iterator[list[Duel]]:
    """For each player in turn."""
    others = len(field) - 1
    if others <= MOST_OPPONENTS:
        for seat, rank in enumerate(ranks):
            outcomes = (0.5 if rank == other else float(rank < other) for other in ranks)
            duels = list(zip(field, outcomes, strict=True))
            yield duels[:seat] + duels[seat + 1 :]
        return
    average = Skill(fmean(one.mean for one in field), fmean(one.variance for one in field))
    sharing = Counter(ranks)
    for rank in ranks:
        beaten = others - (rank - 1) - (sharing[rank] - 1) / 2
        yield [(average, beaten / others)] * MOST_OPPONENTS


def _after(skill: Skill, duels: Sequence[Duel]) -> Skill:
    gain = certainty = 0.0
    for opponent, outcome in duels:
        spread = sqrt(skill.variance + opponent.variance + 2 * LUCK)
        expected = 1 / (1 + exp((opponent.mean - skill.mean) / spread))
        gain += skill.variance / spread * (outcome - expected)
        certainty += (sqrt(skill.variance) / spread) ** 3 * expected * (1 - expected)
    return Skill(skill.mean + gain, skill.variance * max(1 - certainty, 0.0001))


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
