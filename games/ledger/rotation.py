"""What becomes of later dealers when a deal is inserted or removed in the middle of a sheet."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from games.ledger.deals import StoredDeal
from games.ledger.turns import Turns


@dataclass
class Redeal:
    dealers: dict[int, int] = field(default_factory=dict)  # the new ones, by a deal's pk
    in_doubt: bool = False  # a dealer could not move, so the next one may be a seat off
    is_mended: bool = False  # a dealer who was out of turn no longer is


def redeal(before: Turns, after: Turns, changed: StoredDeal) -> Redeal:
    """Later dealers follow the rotation, up to one who was chosen by hand or who cannot move."""
    result = Redeal()
    if changed.is_free:
        return result
    earlier = [stored for stored in before.past if stored.number < changed.number]
    later = [stored for stored in before.past[len(earlier) :] if stored.pk != changed.pk]
    # The deal after a removed one takes over its dealer, who may have been chosen by hand.
    heir = changed.dealer if changed.removed else None
    if not changed.removed:
        earlier.append(changed)

    by_hand = _chosen_by_hand(before)
    if later and later[0].pk in by_hand:
        result.is_mended = later[0].dealer == _dealer_of(after, later[0], earlier, None)
        # A deal that comes back takes its dealer back from the one that had taken them over.
        if not changed.removed and later[0].dealer == changed.dealer:
            by_hand.remove(later[0].pk)
    for index, stored in enumerate(later):
        dealer = _dealer_of(after, stored, earlier, heir)
        if stored.pk in by_hand or dealer in (stored.dealer, None):
            break
        if not _can_move(after, stored, dealer):
            settled = any(other.pk in by_hand for other in later[index:])
            result.in_doubt = not settled and after.chosen is None
            break
        result.dealers[stored.pk], heir = dealer, None
        earlier.append(replace(stored, dealer=dealer))
    return result


def dealer_on_return(turns: Turns, stored: StoredDeal) -> int:
    """Who deals a removed deal that comes back after the dealers around it may have moved."""
    following = next((other for other in turns.past if other.number >= stored.number), None)
    if stored.is_free or (following and following.dealer == stored.dealer):
        return stored.dealer
    dealer = turns.at(stored.number).dealer
    return dealer if _can_move(turns, stored, dealer) else stored.dealer


def _chosen_by_hand(turns: Turns) -> set[int]:
    """The deals whose dealer the rotation would not have given."""
    chosen, earlier = set(), turns.past[:1]
    for stored in turns.past[1:]:
        if stored.dealer != _dealer_of(turns, stored, earlier, None):
            chosen.add(stored.pk)
        earlier.append(stored)
    return chosen


def _dealer_of(
    turns: Turns, stored: StoredDeal, earlier: Sequence[StoredDeal], chosen: int | None
) -> int | None:
    table = turns.table_of(stored)
    chosen = chosen if chosen in table.seating else None
    return next(turns.game.dealers(turns.rules, table, earlier, chosen), None)


def _can_move(turns: Turns, stored: StoredDeal, dealer: int) -> bool:
    """Not if another player would sit out, or if the facts follow from the dealer's seat."""
    lineup, completed = stored.lineup, turns.game.completed
    if stored.dealer not in lineup or dealer not in lineup:
        return False
    return completed({}, lineup.index(stored.dealer)) == completed({}, lineup.index(dealer))
