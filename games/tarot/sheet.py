"""Who can take the next deal, for the Tarot sheet."""

from games.base.chips import Chip
from games.ledger import Ledger
from games.parsing.short_names import short_names
from games.rules import GAMES


def context(ledger: Ledger | None) -> dict[str, object]:
    if ledger is None:
        return {"takers": [Chip(str(seat), "") for seat in range(GAMES["tarot"].most_seated)]}
    names, lineup = short_names(ledger.names), ledger.next_turn.lineup
    return {
        "takers": [
            Chip(str(player), names[player], hidden=player not in lineup)
            for player in ledger.session.seating
        ]
    }
