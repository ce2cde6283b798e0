"""Whose choice it is in Barbu, what they have left, and the doubles owed to them."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from games.rules.barbu.deal import BarbuDeal, BarbuRules, Contract
from games.rules.game import Played, after_last_dealer
from games.rules.table import Table

DOUBLES_OWED = 2

Past = Sequence[Played[BarbuDeal]]


def declarer_of(played: Played[BarbuDeal]) -> int:
    return played.lineup[played.deal.declarer]


def declared_by(player: int, past: Iterable[Played[BarbuDeal]]) -> Past:
    return [played for played in past if declarer_of(played) == player]


def declarers(rules: BarbuRules, table: Table, past: Past, chosen: int | None) -> Iterator[int]:
    """The coming declarers, skipping those who have had all their deals."""
    declared = Counter(declarer_of(played) for played in past)
    stays = rules.rotation == "in_a_row"
    if chosen is not None:
        player = chosen
    elif not past:
        player = table.seating[0]
    elif stays and past[-1].dealer in table.seating:
        player = past[-1].dealer
    else:
        player = after_last_dealer(table, past)

    while any(declared[seated] < rules.deals_each for seated in table.seating):
        while declared[player] >= rules.deals_each:
            player = table.after(player)
        yield player
        declared[player] += 1
        if not stays:
            player = table.after(player)


def contracts_left(declarer: int, rules: BarbuRules, past: Past) -> list[Contract]:
    played = {declared.deal.contract for declared in declared_by(declarer, past)}
    return [contract for contract in rules.contracts if contract not in played]


def repeated_contracts(past: Past) -> list[tuple[int, Contract]]:
    """Each declarer who has played a contract more than once, with that contract."""
    times = Counter((declarer_of(played), played.deal.contract) for played in past)
    return [declared for declared, count in times.items() if count > 1]


def compulsory_doubles(
    declarer: int, lineup: Sequence[int], rules: BarbuRules, past: Past
) -> list[int]:
    """The opponents who owe more doubles than the declarer has deals after the coming one."""
    deals_after = max(0, rules.deals_each - len(declared_by(declarer, past)) - 1)
    opponents = [player for player in lineup if player != declarer and rules.doubling]
    return [one for one in opponents if doubles_owed(declarer, one, rules, past) > deals_after]


def doubles_owed(declarer: int, opponent: int, rules: BarbuRules, past: Past) -> int:
    """How many more of the declarer's deals this opponent has to double."""
    made = sum(
        played.lineup[by] == opponent and against == played.deal.declarer
        for played in declared_by(declarer, past)
        for by, against in played.deal.doubles
    )
    return max(0, min(DOUBLES_OWED, rules.deals_each) - made)
