"""What a Tarot deal is worth, and who pays whom."""

from collections.abc import Iterator

from games.rules.outcome import Line
from games.rules.tarot.deal import POIGNEE_SIZES, TarotDeal, TarotRules


def score(
    deal: TarotDeal, rules: TarotRules, players: int
) -> tuple[tuple[int, ...], tuple[Line, ...]]:
    lines = list(_share_lines(deal, rules))
    exact = sum(line.amount for line in lines)
    share = _rounded(exact, rules.share_rounding)
    if share != exact:
        params = {"exact": exact, "share": share, "step": rules.share_rounding}
        lines.append(Line("share_rounding", share - exact, params))
    shares = _shares(deal, players)
    lines.append(Line("share", share, {"taker_shares": shares[deal.taker]}))
    scores = [share * count for count in shares]

    for holder in deal.miseres:
        for seat in range(players):
            scores[seat] += rules.misere * (players - 1 if seat == holder else -1)
        received = rules.misere * (players - 1)
        lines.append(Line("misere", received, {"seat": holder, "each": rules.misere}))
    return tuple(scores), tuple(lines)


def _shares(deal: TarotDeal, players: int) -> list[int]:
    """Each defender pays one share, a partner receives one, and the taker has the rest."""
    shares = [
        0 if seat == deal.taker else 1 if seat == deal.ally else -1 for seat in range(players)
    ]
    shares[deal.taker] = -sum(shares)
    return shares


def _share_lines(deal: TarotDeal, rules: TarotRules) -> Iterator[Line]:
    """The parts of one share, seen from the attack."""
    sign = 1 if deal.made else -1
    contract = rules.contracts[deal.contract]
    margin = _rounded(deal.margin, rules.rounding)
    yield Line(
        "contract",
        sign * (contract.base + margin) * contract.multiplier,
        {
            "contract": deal.contract,
            "made": deal.made,
            "target": deal.target,
            "exact_margin": deal.margin,
            "base": contract.base,
            "margin": margin,
            "multiplier": contract.multiplier,
        },
    )

    if deal.petit_au_bout:
        value = rules.petit_au_bout * contract.multiplier
        yield Line(
            "petit_au_bout",
            value if deal.petit_au_bout == "attack" else -value,
            {
                "side": deal.petit_au_bout,
                "value": rules.petit_au_bout,
                "multiplier": contract.multiplier,
            },
        )

    for poignee in deal.poignees:
        value = rules.poignees[POIGNEE_SIZES.index(poignee.size)]
        yield Line("poignee", sign * value, {"size": poignee.size})

    if deal.chelem_by == "attack" and deal.chelem_announced:
        yield Line("chelem_announced", rules.chelem.announced)
    elif deal.chelem_by == "attack":
        yield Line("chelem_made", rules.chelem.made)
    elif deal.chelem_announced:
        yield Line("chelem_failed", -rules.chelem.failed)
    if deal.chelem_by == "defence":
        yield Line("chelem_defence", -rules.chelem.defence)


def _rounded(points: int, step: int) -> int:
    """To the nearest step, halves away from zero."""
    if points < 0:
        return -_rounded(-points, step)
    return (2 * points + step) // (2 * step) * step if step else points
