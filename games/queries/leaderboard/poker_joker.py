from collections import Counter, defaultdict
from collections.abc import Iterator

from django.utils.translation import gettext as _

from games.ledger import Ledger
from games.queries.leaderboard.figures import Cell, Figures, by_player, count
from games.rules.poker_joker import combinations_of
from games.wording.numbers import plain
from games.wording.poker_joker import COMBINATIONS


def figures(ledger: Ledger) -> Iterator[Figures]:
    results: dict[int, list[tuple[int, int]]] = defaultdict(list)  # own score, opponent's
    made: dict[int, Counter[str]] = defaultdict(Counter)
    for entry in ledger.past:
        for seat, player in enumerate(entry.lineup):
            results[player].append((entry.scores[seat], entry.scores[1 - seat]))
            made[player].update(vars(combinations_of(entry.deal.hands[seat], ledger.rules)))

    def deals(player: int) -> list[Cell]:
        played = results[player]
        return [
            count(sum(own > other for own, other in played)),
            count(sum(own == other for own, other in played)),
            count(sum(own < other for own, other in played)),
            Cell(plain(max(played)[0])) if played else Cell(),
        ]

    yield by_player(ledger, _("Deals won"), [_("Won"), _("Tied"), _("Lost"), _("Best")], deals)
    yield by_player(
        ledger,
        _("Combinations"),
        list(COMBINATIONS.values()),
        lambda player: [count(made[player][name]) for name in COMBINATIONS],
    )
