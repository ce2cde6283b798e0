from collections.abc import Sequence

from django.utils.translation import pgettext_lazy

from games.barbu.words import CONTRACTS, FACTS
from games.base.definition import CsvCell
from games.rules.barbu.deal import COUNT_KEYS, SEAT_KEYS, BarbuDeal, BarbuRules

HEADINGS = {
    "contract": pgettext_lazy("column", "Contract"),
    "declarer": pgettext_lazy("column", "Declarer"),
    **FACTS,
    "order": pgettext_lazy("column", "Domino order"),
    "doubles": pgettext_lazy("column", "Doubles"),
}


def cells(deal: BarbuDeal, names: Sequence[str], rules: BarbuRules) -> dict[str, CsvCell]:
    row: dict[str, CsvCell] = {
        "contract": str(CONTRACTS[deal.contract]),
        "declarer": names[deal.declarer],
        "order": " · ".join(names[seat] for seat in deal.order or ()),
        "doubles": " · ".join(f"{names[by]} → {names[against]}" for by, against in deal.doubles),
    }
    for key in COUNT_KEYS:
        counts = enumerate(getattr(deal, key) or ())
        row[key] = " · ".join(f"{names[seat]} ({count})" for seat, count in counts if count)
    for key in SEAT_KEYS:
        if (seat := getattr(deal, key)) is not None:
            row[key] = names[seat]
    return row
