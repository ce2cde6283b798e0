from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from games.base.controls import HouseRules, Section, SignedNumber, Statements, Switch
from games.base.numbers import plain
from games.poker_joker.words import COMBINATIONS
from games.rules.poker_joker import PokerJokerRules

ADJACENT = _("Cards in a column must touch")


def statements(rules: PokerJokerRules) -> Statements:
    yield ADJACENT, rules.adjacent
    for key, name in COMBINATIONS.items():
        yield name, plain(getattr(rules.points, key))


def sections(players: int) -> list[Section]:
    hint = gettext(
        "Face up, face up, hidden, face up is then a paire and not a brelan. "
        "Deals entered as numbers of combinations keep those numbers."
    )
    values = [SignedNumber(f"points.{key}", name) for key, name in COMBINATIONS.items()]
    return [
        Section(gettext("The game"), [Switch("adjacent", ADJACENT, hint)]),
        Section(gettext("Values"), values),
    ]


HOUSE_RULES = HouseRules(statements, sections)
