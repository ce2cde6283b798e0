"""The deals that each player has won, for the Poker Joker sheet."""

from games.ledger import Ledger


def context(ledger: Ledger | None) -> dict[str, object]:
    if ledger is None:
        return {}
    won: dict[int, int] = {}
    for stored in ledger.past:
        for player, score in zip(stored.lineup, stored.scores, strict=True):
            won[player] = won.get(player, 0) + (score > min(stored.scores))
    return {"deals_won": " · ".join(f"{ledger.names[p]} {won[p]}" for p in sorted(won))}
