"""A session's deals as the rows of its sheet. sheet/rows.html draws them."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from uuid import UUID

from games.base.numbers import plain, signed
from games.base.words import Caption
from games.ledger import Ledger, StoredDeal
from games.web import captions


@dataclass(frozen=True)
class SheetRow:
    id: str
    number: str
    note: str
    caption: Caption
    has_warnings: bool
    # Name, score and running total. Whoever sat out has no score.
    cells: list[tuple[str, str, str]]


def with_warnings(ledger: Ledger, deals: Sequence[StoredDeal]) -> list[UUID]:
    return [stored.id for stored in deals if ledger.settle(stored).warnings]


def rows(ledger: Ledger, deals: Sequence[StoredDeal], doubts: Collection[UUID]) -> list[SheetRow]:
    return [_row(ledger, stored, stored.id in doubts) for stored in deals]


def _row(ledger: Ledger, stored: StoredDeal, has_warnings: bool) -> SheetRow:
    scores = dict(zip(stored.lineup, map(signed, stored.scores), strict=True))
    totals = ledger.running_totals[stored.number]
    return SheetRow(
        str(stored.id),
        str(stored.number),
        stored.note,
        captions.caption(ledger.game, stored.deal, ledger.names_of(stored.lineup)),
        has_warnings,
        [
            (column.name, scores.get(column.index, ""), plain(totals[column.index]))
            for column in ledger.columns
        ],
    )
