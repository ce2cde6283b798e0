from collections.abc import Sequence

from django.utils.translation import gettext, pgettext_lazy

from games.base.definition import CsvCell
from games.rules.tarot.deal import PassedDeal, TarotDeal, TarotRules
from games.tarot.words import CONTRACTS, PASSED, POIGNEES, SIDES

HEADINGS = {
    "contract": pgettext_lazy("column", "Contract"),
    "taker": pgettext_lazy("column", "Taker"),
    "partner": pgettext_lazy("column", "Partner"),
    "bouts": pgettext_lazy("column", "Bouts"),
    "points": pgettext_lazy("column", "Points"),
    "margin": pgettext_lazy("column", "Margin"),
    "poignees": pgettext_lazy("column", "Poignées"),
    "petit_au_bout": pgettext_lazy("column", "Petit au bout"),
    "chelem_announced": pgettext_lazy("column", "Chelem announced"),
    "chelem_by": pgettext_lazy("column", "Chelem made by"),
    "miseres": pgettext_lazy("column", "Misères"),
}


def cells(
    deal: TarotDeal | PassedDeal, names: Sequence[str], rules: TarotRules
) -> dict[str, CsvCell]:
    if isinstance(deal, PassedDeal):
        return {"contract": str(PASSED[deal.passed])}
    return {
        "contract": str(CONTRACTS[deal.contract]),
        "taker": names[deal.taker],
        "partner": None if deal.ally is None else names[deal.ally],
        "bouts": deal.bouts,
        "points": deal.points,
        "margin": deal.margin if deal.made else -deal.margin,
        "poignees": " · ".join(
            str(POIGNEES[poignee.size]) + ("" if poignee.by is None else f" ({names[poignee.by]})")
            for poignee in deal.poignees
        ),
        "petit_au_bout": deal.petit_au_bout and str(SIDES[deal.petit_au_bout]),
        "chelem_announced": gettext("Yes") if deal.chelem_announced else None,
        "chelem_by": deal.chelem_by and str(SIDES[deal.chelem_by]),
        "miseres": " · ".join(names[seat] for seat in deal.miseres),
    }
