from django.utils.translation import gettext_lazy as _

from games.rules.poker_joker import PokerJokerRules
from games.wording.house_rules import Statements
from games.wording.numbers import plain
from games.wording.poker_joker import COMBINATIONS

ADJACENT = _("Cards in a column must touch")


def statements(rules: PokerJokerRules) -> Statements:
    yield ADJACENT, rules.adjacent
    for key, name in COMBINATIONS.items():
        yield name, plain(getattr(rules.points, key))
