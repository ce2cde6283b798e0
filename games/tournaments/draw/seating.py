"""Who sits where in a tournament's next round. The same arguments give the same seating."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import combinations, islice
from random import Random

from games.base.tournament_format import TournamentFormat
from games.tournaments.draw import movement
from games.tournaments.draw.mixing import Tables, mixed

# A small field runs out of new opponents unless its rounds are planned together.
LARGEST_PLANNED_FIELD = 48
MOST_ROUNDS_PLANNED = 7

# Multiplication in the field of four elements, whose addition is exclusive or.
_TIMES = ((0, 0, 0, 0), (0, 1, 2, 3), (0, 2, 3, 1), (0, 3, 1, 2))


@dataclass(frozen=True)
class Seated:
    """One round. Players are entrants' indexes, and each table is in order of play."""

    tables: Sequence[Sequence[int]]
    resting: Sequence[int] = ()
    method: str = "mixed"

    @property
    def players(self) -> set[int]:
        return set(self.resting).union(*self.tables)


def seat_round(
    game: TournamentFormat,
    players: Sequence[int],
    past: Sequence[Seated],
    *,
    rounds: int,
    method: str = "mixed",
    leftover: str = "three",
    seed: int = 0,
) -> Seated:
    """`players` are those present, best first. Where `method` cannot seat them, they are mixed."""
    sizes = game.table_sizes(len(players), leftover)
    drawn = sorted(players)
    Random(seed).shuffle(drawn)
    if method == "standings" and past:
        resting = _next_in_turn(players[::-1], len(players) - sum(sizes), past, game.size)
        return Seated(_split([p for p in players if p not in resting], sizes), resting, method)
    if method == "fft" and _fits_movement(game, sizes, players):
        if not past:
            return Seated(_split(drawn, sizes), method=method)
        last = past[-1]
        if last.method == method and last.players == set(players):
            return Seated(movement.moved(last.tables, len(past) + 1), method=method)

    rng = Random(f"{seed} {len(past)}")
    seated = _planned(game, drawn, sizes, past, rounds)
    if not seated:
        ahead = rounds - len(past) if len(players) <= LARGEST_PLANNED_FIELD else 1
        seated = _search(game, drawn, sizes, past, ahead, rng)[0]
    # So that the first deal, and keeping the score, fall to anyone.
    return Seated([rng.sample(table, len(table)) for table in seated.tables], seated.resting)


def _fits_movement(game: TournamentFormat, sizes: Sequence[int], players: Sequence[int]) -> bool:
    return game.size == 4 and len(sizes) >= movement.LEAST_TABLES and sum(sizes) == len(players)


def _planned(
    game: TournamentFormat,
    drawn: Sequence[int],
    sizes: Sequence[int],
    past: Sequence[Seated],
    rounds: int,
) -> Seated | None:
    """The next round of the chart for this many players, as long as it has been followed."""
    if len(drawn) > LARGEST_PLANNED_FIELD:
        return None
    chart = _chart(game, len(drawn), tuple(sizes), rounds)
    if len(past) >= len(chart):
        return None
    *earlier, coming = (
        Seated([[drawn[n] for n in t] for t in row.tables], [drawn[n] for n in row.resting])
        for row in chart[: len(past) + 1]
    )
    return coming if list(map(_meetings, earlier)) == list(map(_meetings, past)) else None


def _meetings(seated: Seated) -> set[frozenset[int]]:
    return set(map(frozenset, seated.tables))


@lru_cache(maxsize=64)
def _chart(
    game: TournamentFormat, players: int, sizes: tuple[int, ...], rounds: int
) -> list[Seated]:
    """The same for every tournament, which only draws who is number 1, 2, 3…"""
    if game.size == 2:
        return [_round_robin(players, number) for number in range(rounds)]
    return _search(game, range(players), sizes, [], rounds, Random(0))


def _round_robin(players: int, number: int) -> Seated:
    """Everyone meets everyone before any pair meets again. Players turn around one fixed seat."""
    turning = players - 1 + players % 2
    first = number % turning
    pairs = [[(first + n) % turning, (first - n) % turning] for n in range(1, turning // 2 + 1)]
    return Seated(pairs, [first]) if players % 2 else Seated([[first, turning], *pairs])


def _search(
    game: TournamentFormat,
    players: Sequence[int],
    sizes: Sequence[int],
    past: Sequence[Seated],
    rounds: int,
    rng: Random,
) -> list[Seated]:
    coming = [] if past else _known_start(players, sizes)
    ahead = max(1, min(rounds, MOST_ROUNDS_PLANNED))
    del coming[ahead:]
    while len(coming) < ahead:
        coming.append(_fair_draw(game, players, sizes, [*past, *coming], rng))
    drafts = [[list(table) for table in seated.tables] for seated in coming]
    alike = _equally_due(game, coming[0], past) if ahead == 1 else set()
    found = mixed(drafts, [seated.tables for seated in past], rng, alike)
    planned = [Seated(tables, draft.resting) for tables, draft in zip(found, coming, strict=True)]
    return _new_pairs_first(game, planned, past)


def _new_pairs_first(
    game: TournamentFormat, planned: list[Seated], past: Sequence[Seated]
) -> list[Seated]:
    """The same rounds, with the repeats as late as odd tables and rests taken in turn allow."""
    ordered = list(past)
    while planned:
        met = {pair for seated in ordered for pair in _pairs(seated)}
        turns = _odd_turns(ordered, game.size)
        costs = [
            (sum(turns[player] for player in _odd_turns([one], game.size)), len(_pairs(one) & met))
            for one in planned
        ]
        ordered.append(planned.pop(costs.index(min(costs))))
    return ordered[len(past) :]


def _pairs(seated: Seated) -> set[tuple[int, int]]:
    return {pair for table in seated.tables for pair in combinations(sorted(table), 2)}


def _known_start(players: Sequence[int], sizes: Sequence[int]) -> list[Seated]:
    """Rounds with no repeat, which a search would seldom find, for full tables of four."""
    if set(sizes) != {4} or sum(sizes) != len(players) or len(sizes) < 4:
        return []
    first = _split(players, sizes)
    if len(sizes) == 4:  # the lines of the affine plane of order four
        rounds = [[[first[t ^ step[s]][s] for s in range(4)] for t in range(4)] for step in _TIMES]
        rounds.append([[table[seat] for table in first] for seat in range(4)])
    else:
        rounds = [first]
        for number in range(2, MOST_ROUNDS_PLANNED + 1):
            rounds.append(movement.moved(rounds[-1], number))
    return [Seated(tables) for tables in rounds]


def _fair_draw(
    game: TournamentFormat,
    players: Sequence[int],
    sizes: Sequence[int],
    past: Sequence[Seated],
    rng: Random,
) -> Seated:
    """At random, but for the odd tables and rests, which are taken in turn."""
    shuffled = rng.sample(players, len(players))
    left_over = len(players) - game.size * sizes.count(game.size)
    odd = _next_in_turn(shuffled, left_over, past, game.size)
    order = [player for player in shuffled if player not in odd] + odd
    return Seated(_split(order, sizes), order[sum(sizes) :])


def _next_in_turn(
    players: Sequence[int], count: int, past: Sequence[Seated], size: int
) -> list[int]:
    """Those who have had the fewest odd tables and rests. Among them, latecomers go last."""
    turns = _odd_turns(past, size)
    present = Counter(player for seated in past for player in seated.players)
    return sorted(players, key=lambda player: (turns[player], -present[player]))[:count]


def _equally_due(game: TournamentFormat, draft: Seated, past: Sequence[Seated]) -> set[int]:
    """The players among whom the draw chose the last ones for the odd tables."""
    turns = _odd_turns(past, game.size)
    most = max((turns[player] for player in _odd_turns([draft], game.size)), default=None)
    return {player for player in draft.players if turns[player] == most}


def _odd_turns(past: Sequence[Seated], size: int) -> Counter[int]:
    turns: Counter[int] = Counter()
    for seated in past:
        turns.update(seated.resting)
        turns.update(player for table in seated.tables if len(table) != size for player in table)
    return turns


def _split(players: Sequence[int], sizes: Sequence[int]) -> Tables:
    waiting = iter(players)
    return [list(islice(waiting, size)) for size in sizes]
