"""The FFT's movement: each player keeps their seat, and moves on by a set number of tables."""

from collections.abc import Sequence

LEAST_TABLES = 5
NORTH, WEST, SOUTH, EAST, FIFTH = range(5)  # in order of play

_WEST_GOES_DOWN_ONE = (6, 8, 10)
# By number of tables, then by the round that the players move into.
_OTHER_MOVES: dict[int, dict[int, dict[int, int]]] = {
    6: {3: {EAST: 3}, 4: {WEST: -2}},
    8: {5: {SOUTH: 2, EAST: 3}, 6: {EAST: 4}},
    9: {4: {EAST: 3, WEST: -3}, 5: {EAST: 3, WEST: -3}},
    10: {6: {EAST: 3, WEST: -2}},
    12: {4: {WEST: -3}, 7: {EAST: 3}},
    14: {5: {WEST: -3}},
    15: {5: {WEST: -3}},
    16: {5: {WEST: -3}, 6: {WEST: -3}},
    18: {6: {WEST: -3}},
    20: {6: {WEST: -3}},
    24: {7: {WEST: -3}},  # not the FFT's, whose plain movement repeats a meeting here
}


def seats_of(size: int) -> range:
    """A table of three has no Nord."""
    return range(WEST, FIFTH) if size == 3 else range(size)


def moves(tables: int, into: int) -> dict[int, int]:
    """By seat. The FFT has no fifth seat: it takes the step down that Ouest does not."""
    west, fifth = (-1, -2) if tables in _WEST_GOES_DOWN_ONE else (-2, -1)
    usual = {NORTH: 0, WEST: west, SOUTH: 1, EAST: 2, FIFTH: fifth}
    return usual | _OTHER_MOVES.get(tables, {}).get(into, {})


def moved(tables: Sequence[Sequence[int]], into: int) -> list[list[int]]:
    """The tables of round `into`, from those of the round before."""
    steps = moves(len(tables), into)
    arrivals: list[dict[int, int]] = [{} for _ in tables]
    for number, table in enumerate(tables):
        for seat, player in zip(seats_of(len(table)), table, strict=True):
            arrivals[(number + steps[seat]) % len(tables)][seat] = player
    return [[table[seat] for seat in sorted(table)] for table in arrivals]
