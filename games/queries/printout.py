"""A whole session as it goes on paper: oldest deal first, with running totals."""

from dataclasses import dataclass

from django.utils.safestring import SafeString

from games import wording
from games.ledger import Entry, Ledger
from games.queries.arithmetic import deal_details
from games.wording.base import Caption
from games.wording.numbers import signed


@dataclass(frozen=True)
class PrintedDeal:
    number: str
    caption: Caption
    details: str
    note: str
    cells: SafeString


def printed_deals(ledger: Ledger) -> list[PrintedDeal]:
    columns = [column.index for column in ledger.columns]
    return [
        PrintedDeal(
            str(entry.number),
            wording.caption(ledger.game, entry.deal, ledger.names_of(entry.lineup)),
            deal_details(ledger, entry),
            entry.note,
            _cells(entry, totals, columns),
        )
        for entry, totals in zip(ledger.entries, ledger.running_totals[1:], strict=True)
    ]


def _cells(entry: Entry, totals: list[int], columns: list[int]) -> SafeString:
    """Joined here, since there can be thousands of rows. They hold nothing but numbers."""
    scores = dict(zip(entry.lineup, map(signed, entry.scores), strict=True))
    return SafeString(
        "".join(
            f"<td><small>{scores.get(player, '–')}</small> <b>{signed(totals[player])}</b></td>"
            for player in columns
        )
    )
