from collections import Counter
from itertools import combinations
from random import Random

import pytest

from games.rules import GAMES
from games.tournaments.draw.seating import seat_round
from games.tournaments.formats import format_of

TAROT, BARBU, POKER_JOKER = (format_of(GAMES[key]) for key in ("tarot", "barbu", "poker_joker"))


def schedule(players, game=TAROT, rounds=5, **options):
    past = []
    for _ in range(rounds):
        past.append(seat_round(game, range(players), past, rounds=rounds, **options))
        seated = [player for table in past[-1].tables for player in table]
        assert sorted([*seated, *past[-1].resting]) == list(range(players))
    return past


def repeats(past):
    tables = (sorted(table) for seated in past for table in seated.tables)
    meetings = Counter(pair for table in tables for pair in combinations(table, 2))
    return sum(count - 1 for count in meetings.values())


def odd_turns_spread(past, players, size=4):
    turns = Counter(player for seated in past for player in seated.resting)
    turns.update(p for seated in past for t in seated.tables if len(t) != size for p in t)
    counts = [turns[player] for player in players]
    return max(counts) - min(counts)


@pytest.mark.parametrize(("players", "most"), [(12, 27), (16, 0), (20, 0), (22, 1)])
@pytest.mark.parametrize("seed", range(3))
def test_mixed_matches_the_charts_of_small_fields(players, most, seed):
    assert repeats(schedule(players, seed=seed)) <= most


def test_nobody_meets_twice_from_24_players():
    for players in [*range(24, 102), 150, 201, 398, 399, 400]:
        past = schedule(players, seed=players)
        assert repeats(past) == 0, players
        assert odd_turns_spread(past, range(players)) <= 1, players


@pytest.mark.parametrize("leftover", ["three", "five"])
@pytest.mark.parametrize("players", [6, 7, 9, 11, 13, 18, 22, 23, 51])
def test_odd_tables_are_shared_evenly(players, leftover):
    assert odd_turns_spread(schedule(players, leftover=leftover), range(players)) <= 1


@pytest.mark.parametrize(
    ("players", "leftover", "sizes"),
    [
        (22, "three", [4, 4, 4, 4, 3, 3]),
        (22, "five", [4, 4, 4, 5, 5]),
        (9, "three", [3, 3, 3]),
        (6, "five", [3, 3]),
        (11, "five", [4, 4, 3]),
        (5, "three", [5]),
    ],
)
def test_leftover_players_take_the_other_way_when_the_chosen_one_fails(players, leftover, sizes):
    assert TAROT.table_sizes(players, leftover) == sizes


@pytest.mark.parametrize("method", ["mixed", "standings", "fft"])
@pytest.mark.parametrize(("game", "players"), [(BARBU, 10), (BARBU, 23), (POKER_JOKER, 7)])
def test_other_games_rest_in_turn(game, players, method):
    past = schedule(players, game, method=method)
    assert {len(table) for seated in past for table in seated.tables} == {game.size}
    assert odd_turns_spread(past, range(players), game.size) <= 1


@pytest.mark.parametrize("seed", range(6))
def test_it_stays_fair_when_people_arrive_and_leave(seed):
    random, present, past = Random(seed), list(range(33)), []
    for number in range(5):
        past.append(seat_round(TAROT, present, past, rounds=5, seed=seed))
        assert past[-1].players == set(present)
        if number % 2:
            present.remove(random.choice(present))
        else:
            present += [100 + number, 200 + number]
    assert repeats(past) <= 1
    assert odd_turns_spread(past, set.intersection(*(seated.players for seated in past))) <= 1


@pytest.mark.parametrize(("players", "rounds"), [(4, 5), (5, 7), (6, 7), (10, 11)])
def test_at_two_everyone_meets_before_any_pair_meets_again(players, rounds):
    past = schedule(players, POKER_JOKER, rounds)
    assert repeats(past[: players - 1 + players % 2]) == 0


def test_standings_seat_the_best_with_the_best():
    first = seat_round(TAROT, range(8), [], rounds=3, method="standings")
    second = seat_round(TAROT, [7, 1, 5, 3, 0, 2, 4, 6], [first], rounds=3, method="standings")
    assert second.tables == [[7, 1, 5, 3], [0, 2, 4, 6]]


@pytest.mark.parametrize(
    ("tables", "rounds"),
    [(5, 5), (6, 5), (8, 6), (10, 6), *((n, 7) for n in (7, 9, 11, 12, 14, 15, 16, 18, 20, 24))],
)
def test_the_movement_has_no_repeat_for_as_many_rounds_as_the_manual_says(tables, rounds):
    assert repeats(schedule(4 * tables, rounds=rounds, method="fft")) == 0


def test_the_movement_keeps_each_seat():
    first, second = schedule(28, rounds=2, method="fft")
    north, west, south, east = first.tables[2]
    assert [second.tables[table][seat] for seat, table in enumerate([2, 0, 3, 4])] == [
        north,
        west,
        south,
        east,
    ]


def test_the_movement_does_not_resume_after_a_round_seated_otherwise():
    past = []
    for players in (24, 25, 25):
        past.append(seat_round(TAROT, range(players), past, rounds=3, method="fft"))
    assert [seated.method for seated in past] == ["fft", "mixed", "mixed"]


def test_the_same_arguments_give_the_same_seating():
    assert schedule(53, seed=4) == schedule(53, seed=4) != schedule(53, seed=5)
