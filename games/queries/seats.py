"""A session's table, shaped for the pages that change it."""

from dataclasses import dataclass

from games.ledger import Ledger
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


def _fits(ledger: Ledger, table: Table) -> bool:
    return not any(ledger.game.check_table(ledger.rules, table))


def _swapped(seating: tuple[int, ...], seat: int, other: int) -> str:
    if other not in range(len(seating)):
        return ""
    order = list(seating)
    order[seat], order[other] = order[other], order[seat]
    return ",".join(map(str, order))
