"""A session's deals as the rows of its sheet. sheet/rows.html draws them."""

from collections.abc import Sequence
from dataclasses import dataclass

from games import wording
from games.base.numbers import signed, tone
from games.base.words import Caption
from games.ledger import Ledger, StoredDeal


@dataclass(frozen=True)
class SheetRow:
    stored: StoredDeal
    caption: Caption
    has_warnings: bool
    cells: list[tuple[str, str, str]]  # name, score and tone; no score for whoever sat out


def rows(ledger: Ledger, deals: Sequence[StoredDeal]) -> list[SheetRow]:
    return [_row(ledger, stored) for stored in deals]


def _row(ledger: Ledger, stored: StoredDeal) -> SheetRow:
    scores = dict(zip(stored.lineup, stored.scores, strict=True))
    lowest_wins = ledger.game.lowest_wins(ledger.rules)
    return SheetRow(
        stored,
        wording.caption(ledger.game, stored.deal, ledger.names_of(stored.lineup)),
        bool(ledger.settle(stored).warnings),
        [
            (column.name, signed(scores[column.index]), tone(scores[column.index], lowest_wins))
            if column.index in scores
            else (column.name, "", "")
            for column in ledger.columns
        ],
    )
