"""A session's table, shaped for the pages that change it."""

from dataclasses import dataclass, replace
from operator import itemgetter

from games.ledger import Ledger
from games.players.members import at_a_table, members
from games.rules.table import Table


@dataclass(frozen=True)
class Seat:
    index: int
    name: str
    deals_next: bool
    sits_out: bool
    # The whole seating once this player has moved, so that a second tap moves nobody further.
    moved_up: str
    moved_down: str


def seats(ledger: Ledger) -> list[Seat]:
    seating, turn = ledger.table.seating, ledger.next_turn
    playing = not ledger.session.finished_at
    return [
        Seat(
            player,
            ledger.names[player],
            deals_next=playing and player == turn.dealer,
            sits_out=playing and player not in turn.lineup,
            moved_up=_swapped(seating, seat, seat - 1),
            moved_down=_swapped(seating, seat, seat + 1),
        )
        for seat, player in enumerate(seating)
    ]


def playing_choices(ledger: Ledger, newcomers: int = 0) -> list[int]:
    """How many could play each deal, with so many more at the table."""
    seating = tuple(range(len(ledger.table.seating) + newcomers))
    return [size for size in ledger.game.sizes if _fits(ledger, Table(seating, size))]


def can_spare(ledger: Ledger, player: int) -> bool:
    return _fits(ledger, ledger.table.without(player))


def ends_without(ledger: Ledger, player: int) -> bool:
    """Whether the others have had all their deals, so that this departure ends the session."""
    turns = replace(ledger.turns, table=ledger.table.without(player))
    return turns.deals_left == 0 and not ledger.is_complete and not ledger.session.finished_at


def roster(ledger: Ledger) -> list[tuple[str, bool]]:
    """The club's members who could join, and whether each is at another table. Those come last."""
    group, seated = ledger.session.group, ledger.names_of(ledger.table.seating)
    if not group.name:
        return []
    busy = at_a_table(group)
    free = (one.name for one in members(group) if not one.retired and one.name not in seated)
    return sorted(((name, name in busy) for name in free), key=itemgetter(1))


def _fits(ledger: Ledger, table: Table) -> bool:
    return not any(ledger.game.check_table(ledger.rules, table))


def _swapped(seating: tuple[int, ...], seat: int, other: int) -> str:
    if other not in range(len(seating)):
        return ""
    order = list(seating)
    order[seat], order[other] = order[other], order[seat]
    return ",".join(map(str, order))
