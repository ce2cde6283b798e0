"""Barbu: seven contracts, each chosen once by each player."""

from collections.abc import Iterable, Iterator

from games.rules.barbu import refusals, scoring, turns
from games.rules.barbu.deal import BarbuDeal, BarbuRules
from games.rules.barbu.presets import presets
from games.rules.game import Game, Json, Played
from games.rules.outcome import Problem, Settlement, refuse_any
from games.rules.table import Table


class Barbu(Game[BarbuRules, BarbuDeal]):
    key = "barbu"
    sizes = range(3, refusals.MOST_PLAYERS + 1)
    usual_size = 4
    mostly_penalties = True
    standard_rules = BarbuRules()

    def deal_type(self, facts: Json) -> type[BarbuDeal]:
        return BarbuDeal

    def check_rules(self, rules: BarbuRules) -> Iterator[Problem]:
        return refusals.of_rules(rules)

    def check_table(self, rules: BarbuRules, table: Table) -> Iterator[Problem]:
        if problems := list(super().check_table(rules, table)):
            yield from problems
        elif "domino" in rules.contracts and len(rules.points.domino) != table.playing:
            yield Problem("domino_values", "rules.points.domino", {"players": table.playing})

    def score(self, deal: BarbuDeal, rules: BarbuRules, players: int) -> Settlement:
        refuse_any(refusals.of_deal(deal, rules, players))
        scores, lines = scoring.score(deal, rules, players)
        return Settlement(scores, lines, tuple(_salade_warnings(deal, players)))

    def presets(self, players: int) -> dict[str, Json]:
        return presets(players if players in self.sizes else self.usual_size)

    def lowest_wins(self, rules: BarbuRules) -> bool:
        return rules.lowest_wins

    def completed(self, facts: Json, dealer_seat: int) -> Json:
        return {**facts, "declarer": dealer_seat} if facts.get("declarer") is None else facts

    def length(self, rules: BarbuRules, table: Table) -> int:
        return rules.deals_each * len(table.seating)

    def dealers(
        self, rules: BarbuRules, table: Table, past: turns.Past, chosen: int | None
    ) -> Iterator[int]:
        return turns.declarers(rules, table, past, chosen)

    def session_warnings(
        self, played: Played[BarbuDeal], rules: BarbuRules, others: Iterable[Played[BarbuDeal]]
    ) -> Iterator[Problem]:
        deal, declarer = played.deal, turns.declarer_of(played)
        others = turns.declared_by(declarer, others)
        if any(other.deal.contract == deal.contract for other in others):
            yield Problem("contract_played", "contract", {"seat": deal.declarer})
        if not rules.doubling:
            return
        deals_left = max(0, rules.deals_each - len(others) - 1)
        for seat, opponent in enumerate(played.lineup):
            owed = turns.doubles_owed(declarer, opponent, rules, [*others, played])
            if opponent != declarer and owed > deals_left:
                yield Problem("doubles_owed", "doubles", {"seat": seat, "declarer": deal.declarer})

    def warnings_in_order(
        self,
        played: Played[BarbuDeal],
        rules: BarbuRules,
        earlier: Iterable[Played[BarbuDeal]],
        later: Iterable[Played[BarbuDeal]],
    ) -> Iterator[Problem]:
        deal, declarer, earlier = played.deal, turns.declarer_of(played), list(earlier)
        if deal.contract not in turns.contracts_left(declarer, rules, [*earlier, *later]):
            yield Problem("contract_played", "contract", {"seat": deal.declarer})
        for opponent in turns.compulsory_doubles(declarer, played.lineup, rules, earlier):
            seat = played.lineup.index(opponent)
            if (seat, deal.declarer) not in deal.doubles:
                yield Problem("doubles_owed", "doubles", {"seat": seat, "declarer": deal.declarer})


def _salade_warnings(deal: BarbuDeal, players: int) -> Iterator[Problem]:
    if not (deal.tricks and deal.hearts and deal.queens):
        return
    for seat, tricks in enumerate(deal.tricks):
        hearts, queens = deal.hearts[seat], deal.queens[seat]
        # The queen of hearts may be counted in both.
        if hearts + queens - min(1, hearts, queens) > players * tricks:
            yield Problem("too_few_tricks_for_cards", "tricks", {"seat": seat})
        if (deal.second_last_trick, deal.last_trick).count(seat) > tricks:
            yield Problem("too_few_tricks_for_last", "last_trick", {"seat": seat})
