"""What a Tarot deal is worth, and who pays whom."""

from collections.abc import Iterator

from games.rules.outcome import Line
from games.rules.tarot.deal import TarotDeal, TarotRules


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

    for line in _personal_lines(deal, rules, players):
        lines.append(line)
        for seat in range(players):
            scores[seat] += line.amount if seat == line.params["seat"] else -line.params["each"]
    return tuple(scores), tuple(lines)


def _personal_lines(deal: TarotDeal, rules: TarotRules, players: int) -> Iterator[Line]:
    """What one player receives from each of the others, a partner too, apart from the share."""
    for poignee in deal.poignees if rules.poignee_to == "holder" else ():
        assert poignee.by is not None
        each = rules.poignee_value(poignee.size) * (1 if deal.is_winner(poignee.by) else -1)
        params = {"seat": poignee.by, "each": each, "size": poignee.size}
        yield Line("own_poignee", each * (players - 1), params)
    for holder in deal.miseres:
        yield Line("misere", rules.misere * (players - 1), {"seat": holder, "each": rules.misere})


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

    for poignee in deal.poignees if rules.poignee_to == "winners" else ():
        yield Line("poignee", sign * rules.poignee_value(poignee.size), {"size": poignee.size})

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
