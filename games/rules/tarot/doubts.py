"""Warnings: Tarot deals that can be scored but that the cards cannot produce."""

from collections.abc import Iterator

from games.rules.outcome import Problem
from games.rules.tarot.deal import (
    CARD_POINTS,
    POIGNEE_SIZES,
    POIGNEE_TRUMPS,
    TRUMPS_WITH_EXCUSE,
    TarotDeal,
)

BOUT_AT_LEAST = 4  # the Excuse, once exchanged for a low card
DEFENCE_CHELEM_LEAVES = 31

# (bouts, half-points). The defence may keep its Excuse: 87, of which the pile shows 86.5.
PILE_WITHOUT_EXCUSE = (2, 173)
ATTACK_CHELEMS = {(3, 182), (2, 174), PILE_WITHOUT_EXCUSE}
# Half-points, by players: on a garde contre the defence also has the chien.
GARDE_CONTRE_CHELEMS = {3: (120, 176), 4: (120, 176), 5: (147, 179)}


def about(deal: TarotDeal, players: int) -> Iterator[Problem]:
    yield from _points(deal, players)

    if (deal.petit_au_bout, deal.bouts) in {("attack", 0), ("defence", 3)}:
        yield Problem("petit_without_bout", "petit_au_bout")

    trumps = sum(POIGNEE_TRUMPS[players][POIGNEE_SIZES.index(p.size)] for p in deal.poignees)
    if trumps > TRUMPS_WITH_EXCUSE:
        yield Problem("too_many_trumps", "poignees", {"trumps": trumps})

    yield from _chelem(deal, players)


def _points(deal: TarotDeal, players: int) -> Iterator[Problem]:
    if deal.chelem_by == "attack" and (deal.bouts, deal.half_points) == PILE_WITHOUT_EXCUSE:
        return
    if players == 4 and deal.half_points % 2:
        yield Problem("half_point", "points")
    low = BOUT_AT_LEAST * deal.bouts
    high = CARD_POINTS - BOUT_AT_LEAST * (3 - deal.bouts)
    if not 2 * low <= deal.half_points <= 2 * high:
        yield Problem("points_for_bouts", "points", {"low": low, "high": high})


def _chelem(deal: TarotDeal, players: int) -> Iterator[Problem]:
    if deal.chelem_by == "defence" and deal.half_points > 2 * DEFENCE_CHELEM_LEAVES:
        yield Problem("defence_chelem_points", "chelem_by", {"high": DEFENCE_CHELEM_LEAVES})
    looks_made = (deal.bouts, deal.half_points) in ATTACK_CHELEMS
    low, high = GARDE_CONTRE_CHELEMS[players]
    all_but_the_chien = deal.contract == "garde_contre" and low <= deal.half_points <= high
    if deal.chelem_by != "attack":
        if deal.chelem_announced and (looks_made or all_but_the_chien):
            yield Problem("chelem_not_marked", "chelem_by")
    elif deal.contract != "garde_contre":
        if not looks_made:
            yield Problem("chelem_points", "chelem_by")
    elif not all_but_the_chien:
        yield Problem("garde_contre_chelem_points", "chelem_by", {"low": low / 2, "high": high / 2})
