from collections.abc import Sequence

from django.utils.translation import pgettext_lazy

from games.base.definition import CsvCell
from games.poker_joker.words import COMBINATIONS, PokerJokerWords
from games.rules.poker_joker import PokerJokerDeal, PokerJokerRules, combinations_of

HEADINGS = {
    "summary": pgettext_lazy("column", "Summary"),
    **COMBINATIONS,
    "grids": pgettext_lazy("column", "Grids"),
}


def cells(deal: PokerJokerDeal, names: Sequence[str], rules: PokerJokerRules) -> dict[str, CsvCell]:
    hands = dict(zip(names, deal.hands, strict=True))
    held = {name: vars(combinations_of(hand, rules)) for name, hand in hands.items()}
    return {
        "summary": PokerJokerWords().caption(deal, names).text,
        **{
            key: " · ".join(f"{name} ({held[name][key]})" for name in names if held[name][key])
            for key in COMBINATIONS
        },
        "grids": " · ".join(
            f"{name} ({' '.join(hand.grid)})" for name, hand in hands.items() if hand.grid
        ),
    }
