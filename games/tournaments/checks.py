"""What a tournament must satisfy, whether it comes from a form, the API or a file."""

from collections.abc import Collection, Iterator, Sequence

from games import limits
from games.parsing import shapes, text
from games.rules import AnyGame
from games.rules.checks import check_range
from games.rules.game import Json
from games.rules.outcome import Problem, Refused, refuse_any
from games.rules.table import Table
from games.tournaments import formats


def check_lengths(rounds: int, deals: int | None, minutes: int | None) -> Iterator[Problem]:
    yield from check_range("rounds", rounds, 1, limits.ROUNDS_IN_TOURNAMENT)
    if deals is not None and minutes is not None:
        yield Problem("deals_or_minutes", "minutes")
    elif deals is not None:
        yield from check_range("deals", deals, 1, limits.DEALS_IN_ROUND)
    elif minutes is not None:
        yield from check_range("minutes", minutes, 1, limits.MINUTES_IN_ROUND)


def check_fee(cents: int) -> Iterator[Problem]:
    if not 0 <= cents <= 100 * limits.ENTRY_FEE:
        yield Problem("fee_invalid", "fee", {"limit": limits.ENTRY_FEE})


def clean_prizes(prizes: Sequence[str]) -> list[str]:
    """An empty text is a place that wins nothing."""
    if len(prizes) > limits.PLAYERS_IN_TOURNAMENT:
        raise Refused(Problem("too_many", "prizes", {"limit": limits.PLAYERS_IN_TOURNAMENT}))
    cleaned = [text.clean(prize, "prizes", limits.PRIZE_LENGTH) for prize in prizes]
    while cleaned and not cleaned[-1]:
        cleaned.pop()
    return cleaned


def clean_rules(game: AnyGame, changes: Json | None) -> Json:
    """In full, once they are known to suit a full table."""
    rules, size = shapes.read_rules(game, changes), formats.format_of(game).size
    refuse_any(game.check_table(rules, Table(tuple(range(size)), size)))
    return shapes.written_out(rules)


def clean_entrants(typed: Sequence[str], least: int, stored: Collection[str] = ()) -> list[str]:
    """In a long list, a refusal names the entry at fault. `stored` is as in `text.clean_name`."""
    if not least <= len(typed) <= limits.PLAYERS_IN_TOURNAMENT:
        params = {"low": least, "high": limits.PLAYERS_IN_TOURNAMENT, "count": len(typed)}
        raise Refused(Problem("entrant_count", "players", params))
    names: list[str] = []
    alike: dict[str, list[str]] = {}
    for index, one in enumerate(typed):
        field = f"players.{index}"
        try:
            name = text.clean_name(one, field, stored=stored)
        except Refused:
            params_of_name = {"name": one[:60], "limit": limits.NAME_LENGTH}
            raise Refused(Problem("bad_name_in_list", field, params_of_name)) from None
        others = alike.setdefault(text.lookalike_key(name), [])
        others.append(text.clean_name(one, field, others, stored))
        names.append(name)
    return names
