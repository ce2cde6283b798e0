"""Moving later dealers when a deal is inserted or removed, and moving them back on Undo.

Both return what the change adds to its `after`: under "redealt", a [pk, old dealer, new dealer]
for each deal, and how `dealer_in_doubt` changed.
"""

from uuid import UUID

from django.db.models import F

from games.ledger import Ledger, rotation
from games.ledger.writing import Write
from games.models import Change, Deal
from games.rules.game import Json

KEY = "redealt"


def follow_rotation(write: Write, deal_id: UUID) -> Json:
    """Call it once the deal's row is written, and before the change is logged."""
    before, after = write.ledger, Ledger(write.session)
    changed = next(stored for stored in after.all_deals if stored.id == deal_id)
    redeal = rotation.redeal(before.turns, after.turns, changed)
    moved = (stored for stored in before.past if stored.pk in redeal.dealers)
    moves = [[stored.pk, stored.dealer, redeal.dealers[stored.pk]] for stored in moved]
    stays_in_doubt = write.session.dealer_in_doubt and not redeal.is_mended
    return _apply(write, moves, redeal.in_doubt or stays_in_doubt)


def undo(write: Write, change: Change) -> Json:
    """Only for the last change to any deal: after others, these moves no longer fit."""
    if not (done := change.after.get(KEY)):
        return {}
    moves = [[pk, new, old] for pk, old, new in done["dealers"]]
    was, became = done["in_doubt"]
    return _apply(write, moves, write.session.dealer_in_doubt if was == became else was)


def _apply(write: Write, moves: list[list[int]], in_doubt: bool) -> Json:
    for dealer in {new for _, _, new in moves}:
        moved = [pk for pk, _, new in moves if new == dealer]
        Deal.objects.filter(pk__in=moved).update(dealer=dealer, version=F("version") + 1)
    was, write.session.dealer_in_doubt = write.session.dealer_in_doubt, in_doubt
    if not moves and was == in_doubt:
        return {}
    return {KEY: {"dealers": moves, "in_doubt": [was, in_doubt]}}
