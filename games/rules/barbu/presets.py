"""Usual ways to play Barbu, for any number of players."""

from games.rules.game import Json

# Each list sums to 65, like the four places of the standard game.
DOMINO_VALUES = {
    3: [45, 20, 0],
    4: [45, 20, 5, -5],
    5: [45, 20, 5, 0, -5],
    6: [45, 20, 10, 5, -5, -10],
    7: [45, 20, 10, 5, 0, -5, -10],
}
CLUB_CONTRACTS = ["no_tricks", "no_hearts", "no_queens", "barbu", "last_two", "domino", "trumps"]
SUITS = 4


def presets(players: int) -> dict[str, Json]:
    classic = _with_pack(52, players)
    return {
        "classic": classic,
        "club": {**classic, "contracts": CLUB_CONTRACTS, "doubling": True},
        "32_cards": _with_pack(32, players),
    }


def _with_pack(cards: int, players: int) -> Json:
    """Low cards are set aside until the pack deals evenly, but never a heart, which scores."""
    return {
        "in_play": {"tricks": cards // players, "hearts": cards // SUITS},
        "points": {"domino": DOMINO_VALUES[players]},
    }
