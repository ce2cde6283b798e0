"""What each part of a Barbu contract costs, and what doubles then move."""

from collections import Counter
from collections.abc import Iterator

from games.rules.barbu.deal import PARTS, BarbuDeal, BarbuRules, Contract
from games.rules.outcome import Line


def score(
    deal: BarbuDeal, rules: BarbuRules, players: int
) -> tuple[tuple[int, ...], tuple[Line, ...]]:
    lines = [line for part in PARTS[deal.contract] for line in _part_lines(part, deal, rules)]
    scores = [0] * players
    for line in lines:
        scores[line.params["seat"]] += line.amount

    payments = list(_double_lines(deal, rules, tuple(scores)))
    for line in payments:
        scores[line.params["seat"]] += line.amount
        scores[line.params["payer"]] -= line.amount
    return tuple(scores), (*lines, *payments)


def contract_total(contract: Contract, rules: BarbuRules) -> int:
    """What a contract hands out in all, sweeps aside."""
    points, in_play = rules.points, rules.in_play
    totals = {
        "tricks": in_play.tricks * points.trick,
        "hearts": (in_play.hearts - 1) * points.heart + points.ace_of_hearts,
        "queens": in_play.queens * points.queen,
        "king": points.king_of_hearts,
        "last_two": points.second_last_trick + points.last_trick,
        "domino": sum(points.domino),
        "trumps": in_play.tricks * points.trump_trick,
    }
    return sum(totals[part] for part in PARTS[contract])


def _part_lines(part: str, deal: BarbuDeal, rules: BarbuRules) -> list[Line]:
    points = rules.points
    match part:
        case "tricks":
            return _swept(_counted("tricks", deal.tricks, points.trick), rules)
        case "hearts":
            others = [n - (seat == deal.ace_of_hearts) for seat, n in enumerate(deal.hearts or ())]
            ace = _taken("ace_of_hearts", deal.ace_of_hearts, points.ace_of_hearts)
            return _swept(_counted("hearts", tuple(others), points.heart) + ace, rules)
        case "queens":
            return _swept(_counted("queens", deal.queens, points.queen), rules)
        case "king":
            return _taken("king_of_hearts", deal.king_of_hearts, points.king_of_hearts)
        case "last_two":
            return [
                *_taken("second_last_trick", deal.second_last_trick, points.second_last_trick),
                *_taken("last_trick", deal.last_trick, points.last_trick),
            ]
        case "trumps":
            return _counted("tricks", deal.tricks, points.trump_trick)
        case _:
            return [
                Line("domino", points.domino[place], {"seat": seat, "place": place + 1})
                for place, seat in enumerate(deal.order or ())
            ]


def _counted(code: str, counts: tuple[int, ...] | None, each: int) -> list[Line]:
    return [
        Line(code, count * each, {"seat": seat, "count": count, "each": each})
        for seat, count in enumerate(counts or ())
        if count
    ]


def _taken(code: str, seat: int | None, value: int) -> list[Line]:
    return [] if seat is None else [Line(code, value, {"seat": seat})]


def _swept(lines: list[Line], rules: BarbuRules) -> list[Line]:
    """A player who took the whole of a part scores it with its sign reversed."""
    seats = {line.params["seat"] for line in lines}
    if not rules.sweep or len(seats) != 1:
        return lines
    return [*lines, Line("sweep", -2 * sum(line.amount for line in lines), {"seat": seats.pop()})]


def _double_lines(deal: BarbuDeal, rules: BarbuRules, undoubled: tuple[int, ...]) -> Iterator[Line]:
    """The worse of each doubled pair pays the other their difference, twice if redoubled."""
    for pair, times in Counter(tuple(sorted(double)) for double in deal.doubles).items():
        payer, paid = sorted(pair, key=undoubled.__getitem__, reverse=rules.lowest_wins)
        difference = undoubled[paid] - undoubled[payer]
        params = {"seat": paid, "payer": payer, "difference": abs(difference), "times": times}
        yield Line("double", difference * times, params)
