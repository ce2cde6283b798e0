from collections import defaultdict
from collections.abc import Iterator

from django.utils.translation import gettext as _

from games.ledger import Ledger
from games.queries.leaderboard.figures import Figures, by_player, points
from games.wording.barbu import SHORT_CONTRACTS


def figures(ledger: Ledger) -> Iterator[Figures]:
    scores = defaultdict(list)
    for entry in ledger.past:
        for player, score in zip(entry.lineup, entry.scores, strict=True):
            scores[player, entry.deal.contract].append(score)
    contracts = ledger.rules.contracts
    yield by_player(
        ledger,
        _("Points by contract"),
        [SHORT_CONTRACTS[contract] for contract in contracts],
        lambda player: [points(ledger, scores[player, contract]) for contract in contracts],
    )
