"""The colour that a player keeps throughout a session, from the totals to the picture."""

# As .colour-0 to .colour-9 are on a light ground in base.css. Gold is kept for the leader.
COLOURS = (
    "#0b67b2", "#b84e00", "#007a6e", "#b0307f", "#6648c2",
    "#4d7500", "#7a5238", "#4b5c66", "#a3203c", "#27348b",
)  # fmt: skip


def player_colour(index: int) -> str:
    """The CSS class of the player with this index in the session."""
    return f"colour-{index % len(COLOURS)}"
