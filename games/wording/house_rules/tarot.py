from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from games.rules.tarot.deal import POIGNEE_SIZES, TarotRules
from games.wording.house_rules import Statements
from games.wording.tarot import CHELEM_LINES, CONTRACTS, POIGNEE_LINES

PETIT_AU_BOUT = _("Petit au bout")
MISERES = _("Misères")
MISERE_VALUE = _("A misère, from each player")
ROUNDING = _("Margin")
ROUNDINGS = {0: _("exact"), 5: _("to the nearest 5"), 10: _("to the nearest 10")}


def statements(rules: TarotRules) -> Statements:
    yield CONTRACTS["pousse"], "pousse" in rules.contracts
    for key, value in rules.offered:
        names = {"contract": CONTRACTS[key]}
        yield gettext("%(contract)s, base") % names, str(value.base)
        yield gettext("%(contract)s, multiplier") % names, str(value.multiplier)
    yield ROUNDING, str(ROUNDINGS[rules.rounding])
    yield PETIT_AU_BOUT, str(rules.petit_au_bout)
    for size, points in zip(POIGNEE_SIZES, rules.poignees, strict=True):
        yield POIGNEE_LINES[size], str(points)
    for case, points in vars(rules.chelem).items():
        yield CHELEM_LINES[f"chelem_{case}"], str(points)
    yield MISERES, bool(rules.misere)
    if rules.misere:
        yield MISERE_VALUE, str(rules.misere)
