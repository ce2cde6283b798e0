from collections.abc import Sequence

from django.utils.translation import gettext_lazy as _

from games.base.words import Caption, GameWords, product
from games.rules.outcome import Line
from games.rules.poker_joker import PokerJokerDeal

COMBINATIONS = {
    "paire": _("Paire"),
    "brelan": _("Brelan"),
    "carre": _("Carré"),
    "quinte": _("Quinte"),
    "rangee": _("Rangée"),
}
# All that a caption is made of. static/js/games/poker_joker/deal.js uses the same parts.
CAPTION = {
    "counted": _("Combinations counted"),
    "face_up": _("%(first)s cards face up against %(second)s"),
}


class PokerJokerWords(GameWords):
    name = _("Poker Joker")
    tagline = _("2 players")
    dealer = _("Starts")
    presets = {"standard": _("Standard"), "adjacent": _("Touching cards only")}
    parts = {
        **dict.fromkeys(("paire", "brelan", "carre"), _("Columns")),
        **dict.fromkeys(("quinte", "rangee"), _("Rows")),
    }
    problems = {
        "grid_or_combinations": _("Mark the hidden cards, or give the numbers of combinations."),
        "untouched_grid": _("Tap this grid’s hidden cards, or “All face up”."),
        "untouched_counts": _("Type how many there are of each combination, or 0 for none."),
        "grid_shape": _("A grid is four rows of eight cards, each 0 or 1."),
        "too_many_columns": _("Paires, brelans and carrés come to more than the 8 columns."),
        "too_many_rows": _("Quintes and rangées come to more than the 4 rows."),
        "ace_hidden": _("%(seat)s: the ace of spades is played first, so it is always face up."),
        "no_such_grid": _("%(seat)s: no grid gives these combinations together."),
        "uneven_grids": _(
            "%(first)s cards face up against %(second)s: the grids should differ by 2 at most."
        ),
    }

    def caption(self, deal: PokerJokerDeal, names: Sequence[str]) -> Caption:
        face_up = [str("".join(hand.grid).count("1")) for hand in deal.hands if hand.grid]
        if len(face_up) < len(deal.hands):
            return Caption("", str(CAPTION["counted"]))
        text = str(CAPTION["face_up"])
        return Caption("", text % {"first": face_up[0], "second": face_up[1]})

    def details(self, deal: PokerJokerDeal, names: Sequence[str]) -> str:
        return ""

    def line(self, line: Line, names: Sequence[str]) -> str:
        return f"{names[line.params['seat']]} · {COMBINATIONS[line.code]} {product(line)}"
