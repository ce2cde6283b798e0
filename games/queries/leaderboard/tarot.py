from collections import defaultdict
from collections.abc import Iterator

from django.utils.translation import gettext as _

from games.ledger import Entry, Ledger
from games.queries.leaderboard.figures import Cell, Figures, by_player, count, points
from games.rules.tarot.deal import CONTRACTS
from games.wording import tarot as words


def figures(ledger: Ledger) -> Iterator[Figures]:
    played = [entry for entry in ledger.past if not ledger.game.is_passed(entry.deal)]
    if not played:
        return
    takes: dict[int, list[Entry]] = defaultdict(list)
    for entry in played:
        takes[entry.lineup[entry.deal.taker]].append(entry)
    partners = [entry.lineup[entry.deal.ally] for entry in played if entry.deal.ally is not None]

    def as_taker(player: int) -> list[Cell]:
        own = takes[player]
        made = sum(entry.deal.made for entry in own)
        return [
            count(len(own)),
            count(made) if own else Cell(),
            _rate(made, len(own)),
            points(ledger, [entry.scores[entry.deal.taker] for entry in own]),
            *([count(partners.count(player))] if partners else []),
        ]

    columns = [_("Takes"), _("Made"), _("Success"), _("Points")]
    yield by_player(ledger, _("As taker"), columns + ([_("Called")] if partners else []), as_taker)

    contracts = [name for name in CONTRACTS if any(e.deal.contract == name for e in played)]
    yield by_player(
        ledger,
        _("Contracts made, out of those taken"),
        [words.CONTRACTS[name] for name in contracts],
        lambda player: [_made_out_of(takes[player], name) for name in contracts],
    )


def _rate(made: int, taken: int) -> Cell:
    if not taken:
        return Cell()
    return Cell(_("%(rate)s%%") % {"rate": (200 * made + taken) // (2 * taken)})


def _made_out_of(takes: list[Entry], contract: str) -> Cell:
    results = [entry.deal.made for entry in takes if entry.deal.contract == contract]
    return Cell(f"{sum(results)}/{len(results)}") if results else Cell()
