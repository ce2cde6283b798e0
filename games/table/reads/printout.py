"""A whole session as it goes on paper: oldest deal first, with running totals."""

from dataclasses import dataclass

from games.base.numbers import signed
from games.base.words import Caption
from games.ledger import Ledger, StoredDeal
from games.table.reads.arithmetic import deal_details
from games.web import captions


@dataclass(frozen=True)
class PrintedDeal:
    number: str
    caption: Caption
    details: str
    note: str
    cells: list[tuple[str, str]]  # the score and the running total


def printed_deals(ledger: Ledger) -> list[PrintedDeal]:
    columns = [column.index for column in ledger.columns]
    return [
        PrintedDeal(
            str(stored.number),
            captions.caption(ledger.game, stored.deal, ledger.names_of(stored.lineup)),
            deal_details(ledger, stored),
            stored.note,
            _cells(stored, totals, columns),
        )
        for stored, totals in zip(ledger.deals, ledger.running_totals[1:], strict=True)
    ]


def _cells(stored: StoredDeal, totals: list[int], columns: list[int]) -> list[tuple[str, str]]:
    scores = dict(zip(stored.lineup, map(signed, stored.scores), strict=True))
    return [(scores.get(player, "–"), signed(totals[player])) for player in columns]
