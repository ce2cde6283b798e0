"""A search for rounds in which two players meet again as seldom as possible."""

from collections.abc import Collection, Iterator, Sequence
from itertools import combinations
from random import Random

Tables = list[list[int]]
Past = Sequence[Sequence[Sequence[int]]]

# A count of steps and not a time, so that the result is the same on every machine.
MOST_STEPS = 2_500
TABLES_TRIED = 12  # at each step, which keeps a step as quick for 400 players as for 48
TABU_STEPS = (2, 6)
REPEAT_COST = 10


def mixed(rounds: list[Tables], past: Past, rng: Random, alike: Collection[int]) -> list[Tables]:
    """The best that swapping players makes of `rounds`, which follow the `past` ones.

    Whoever has an odd table keeps one, but for the players in `alike`, who are equally due for it.
    Each step moves a player who meets someone again to the best other seat, even a worse one, and
    a swap cannot be undone at once. This is a tabu search.
    """
    search = _Search(rounds, past, alike)
    best, best_cost = _copy(rounds), search.cost
    for step in range(MOST_STEPS):
        if not search.improve(step, rng):
            break
        if search.cost < best_cost:
            best, best_cost = _copy(rounds), search.cost
    return best


def _copy(rounds: list[Tables]) -> list[Tables]:
    return [[table.copy() for table in tables] for tables in rounds]


class _Search:
    def __init__(self, rounds: list[Tables], past: Past, alike: Collection[int]) -> None:
        self.rounds = rounds
        self.alike = alike
        every_table = [table for tables in (*past, *rounds) for table in tables]
        players = 1 + max(map(max, every_table))
        self.met = [[0] * players for _ in range(players)]
        # What one more meeting costs a pair, by how often it has met: a third is a little worse
        # than a second, so that repeats do not all fall on the same pair.
        self.price = [0, *range(REPEAT_COST, REPEAT_COST + len(past) + len(rounds))]
        self.cost = 0
        self.tabu_until: dict[tuple[int, int], int] = {}
        for table in every_table:
            for one, other in combinations(table, 2):
                self._meet(one, other, 1)

    def improve(self, step: int, rng: Random) -> bool:
        """Makes one swap. False once nobody meets again."""
        if not (found := next(self._repeats(rng), None)):
            return False
        number, table, player = found
        is_free = player in self.alike
        others = [
            there
            for there in self.rounds[number]
            if there is not table and (is_free or len(there) == len(table))
        ]
        swaps = [
            (self._change(player, table, other, there), rng.random(), other, there)
            for there in rng.sample(others, min(len(others), TABLES_TRIED))
            for other in there
            if self.tabu_until.get((number, other), 0) <= step
            and (len(there) == len(table) or other in self.alike)
        ]
        if swaps:
            change, _, other, there = min(swaps)
            if change <= 0 or rng.random() < 0.5 ** (4 * change / REPEAT_COST):
                self._replace(table, player, other)
                self._replace(there, other, player)
                self.tabu_until[number, player] = step + rng.randint(*TABU_STEPS)
        return True

    def _repeats(self, rng: Random) -> Iterator[tuple[int, list[int], int]]:
        """Players who sit with someone that they meet in another round, from a random start."""
        count = len(self.rounds[0])
        places = len(self.rounds) * count
        start = rng.randrange(places)
        for place in range(start, start + places):
            number, index = divmod(place % places, count)
            table = self.rounds[number][index]
            if pairs := [(a, b) for a, b in combinations(table, 2) if self.met[a][b] > 1]:
                yield number, table, rng.choice(rng.choice(pairs))

    def _change(self, player: int, table: list[int], other: int, there: list[int]) -> int:
        """In the cost, if these two swapped."""
        price, mine, theirs = self.price, self.met[player], self.met[other]
        change = 0
        for mate in table:
            if mate != player:
                change += price[theirs[mate]] - price[mine[mate] - 1]
        for mate in there:
            if mate != other:
                change += price[mine[mate]] - price[theirs[mate] - 1]
        return change

    def _replace(self, table: list[int], leaving: int, arriving: int) -> None:
        for mate in table:
            if mate != leaving:
                self._meet(leaving, mate, -1)
                self._meet(arriving, mate, 1)
        table[table.index(leaving)] = arriving

    def _meet(self, one: int, other: int, times: int) -> None:
        before = self.met[one][other]
        self.met[one][other] = self.met[other][one] = before + times
        self.cost += times * self.price[min(before, before + times)]
