"""One session in memory. Only loading.py reads the database."""

from games.ledger.deals import Draft, StoredDeal
from games.ledger.ledger import Ledger, Standing
from games.ledger.turns import Turn, Turns

__all__ = ["Draft", "Ledger", "Standing", "StoredDeal", "Turn", "Turns"]
