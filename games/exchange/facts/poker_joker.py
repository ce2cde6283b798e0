from collections.abc import Sequence

from django.utils.translation import pgettext_lazy

from games.exchange.facts import Cell
from games.rules.poker_joker import PokerJokerDeal, PokerJokerRules, combinations_of
from games.wording.poker_joker import COMBINATIONS, Words

HEADINGS = {
    "summary": pgettext_lazy("column", "Summary"),
    **COMBINATIONS,
    "grids": pgettext_lazy("column", "Grids"),
}


def cells(deal: PokerJokerDeal, names: Sequence[str], rules: PokerJokerRules) -> dict[str, Cell]:
    hands = dict(zip(names, deal.hands, strict=True))
    held = {name: vars(combinations_of(hand, rules)) for name, hand in hands.items()}
    return {
        "summary": Words().caption(deal, names).text,
        **{
            key: " · ".join(f"{name} ({held[name][key]})" for name in names if held[name][key])
            for key in COMBINATIONS
        },
        "grids": " · ".join(
            f"{name} ({' '.join(hand.grid)})" for name, hand in hands.items() if hand.grid
        ),
    }
