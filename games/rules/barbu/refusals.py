"""Barbu deals and house rules that cannot be scored."""

from collections.abc import Collection, Iterator
from dataclasses import asdict

from games.rules.barbu.deal import (
    COUNT_KEYS,
    POSITIVE_CONTRACTS,
    SEAT_KEYS,
    BarbuDeal,
    BarbuRules,
    Contract,
    keys_of,
)
from games.rules.checks import check_length, check_range, check_seat, check_value
from games.rules.outcome import Problem

MOST_PLAYERS = 7
IN_PLAY_RANGES = {"tricks": (2, 26), "hearts": (2, 26), "queens": (1, 8)}

Doubles = Collection[tuple[int, int]]


def of_deal(deal: BarbuDeal, rules: BarbuRules, players: int) -> Iterator[Problem]:
    if deal.contract not in rules.contracts:
        yield Problem("contract_off", "contract")
        return
    yield from check_seat("declarer", deal.declarer, players)
    problems = [
        problem
        for key in (*COUNT_KEYS, *SEAT_KEYS, "order")
        for problem in _of_fact(key, deal, rules, players)
    ]
    yield from problems or _of_named_hearts(deal)
    yield from _of_doubles(deal, rules, players)


def _of_fact(key: str, deal: BarbuDeal, rules: BarbuRules, players: int) -> Iterator[Problem]:
    value = getattr(deal, key)
    if key not in keys_of(deal.contract):
        if value is not None:
            yield Problem("not_in_contract", key)
    elif value is None:
        if rules.needs(key):
            yield Problem("required", key)
    elif key in SEAT_KEYS:
        yield from check_seat(key, value, players)
    elif key in COUNT_KEYS:
        yield from _of_counts(key, value, getattr(rules.in_play, key), players)
    elif sorted(value) != list(range(players)):
        yield Problem("domino_order", key)
    elif len(rules.points.domino) != players:
        yield Problem("domino_values", key, {"players": players})


def _of_counts(key: str, counts: tuple[int, ...], in_play: int, players: int) -> Iterator[Problem]:
    if len(counts) != players:
        yield from check_length(key, counts, players)
    elif min(counts) < 0 or max(counts) > in_play:
        yield Problem("out_of_range", key, {"low": 0, "high": in_play})
    elif sum(counts) != in_play:
        yield Problem("wrong_sum", key, {"expected": in_play, "found": sum(counts)})


def _of_named_hearts(deal: BarbuDeal) -> Iterator[Problem]:
    """The ace and the king are among the hearts that their taker counted."""
    hearts = list(deal.hearts or ())
    for key in ("ace_of_hearts", "king_of_hearts"):
        seat = getattr(deal, key)
        if hearts and seat is not None:
            hearts[seat] -= 1
            if hearts[seat] < 0:
                yield Problem("too_few_hearts", key, {"seat": seat})


def _of_doubles(deal: BarbuDeal, rules: BarbuRules, players: int) -> Iterator[Problem]:
    if deal.doubles and not rules.doubling:
        yield Problem("doubling_off", "doubles")
        return
    if len(set(deal.doubles)) < len(deal.doubles):
        yield Problem("double_repeated", "doubles")
        return
    for index, (by, against) in enumerate(deal.doubles):
        field = f"doubles.{index}"
        if strangers := [*check_seat(field, by, players), *check_seat(field, against, players)]:
            yield strangers[0]
            return
        if code := _double_refusal(deal.contract, deal.declarer, by, against, deal.doubles):
            yield Problem(code, field, {"seat": by} if code == "declarer_doubles" else None)


def can_double(contract: Contract, declarer: int, by: int, against: int, doubles: Doubles) -> bool:
    """Whether one seat may double another, given the doubles already made."""
    return not _double_refusal(contract, declarer, by, against, doubles)


def _double_refusal(
    contract: Contract, declarer: int, by: int, against: int, doubles: Doubles
) -> str | None:
    if by == against:
        return "double_self"
    if by == declarer and (against, by) not in doubles:
        return "declarer_doubles"
    if contract in POSITIVE_CONTRACTS and declarer not in (by, against):
        return "double_without_declarer"
    return None


def of_rules(rules: BarbuRules) -> Iterator[Problem]:
    values = asdict(rules.points)
    domino = values.pop("domino")
    for key, value in values.items():
        yield from check_value(f"points.{key}", value)
    if len(domino) > MOST_PLAYERS:
        yield Problem("too_many", "points.domino", {"limit": MOST_PLAYERS})
    for place, value in enumerate(domino[:MOST_PLAYERS]):
        yield from check_value(f"points.domino.{place}", value)
    for key, (low, high) in IN_PLAY_RANGES.items():
        yield from check_range(f"in_play.{key}", getattr(rules.in_play, key), low, high)

    if not rules.contracts or len(set(rules.contracts)) < len(rules.contracts):
        yield Problem("contract_list", "contracts")
    elif rules.rounds is not None:
        yield from check_range("rounds", rules.rounds, 1, len(rules.contracts))
