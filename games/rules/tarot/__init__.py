"""French Tarot, by the Fédération Française de Tarot's rules of 1 July 2012."""

from collections.abc import Iterator

from games.rules.game import Game, Json, Played
from games.rules.outcome import Problem, Settlement, refuse_any
from games.rules.table import Table
from games.rules.tarot import doubts, refusals, scoring
from games.rules.tarot.deal import PassedDeal, TarotDeal, TarotRules

POUSSE_MULTIPLIERS = {"prise": 1, "pousse": 2, "garde": 4, "garde_sans": 8, "garde_contre": 12}
USUAL_MISERE = 10


class Tarot(Game[TarotRules, TarotDeal | PassedDeal]):
    key = "tarot"
    sizes = range(3, 6)
    usual_size = 4
    most_sitting_out = 2
    standard_rules = TarotRules()

    def deal_type(self, facts: Json) -> type[TarotDeal | PassedDeal]:
        return PassedDeal if "passed" in facts else TarotDeal

    def check_rules(self, rules: TarotRules) -> Iterator[Problem]:
        return refusals.of_rules(rules)

    def score(self, deal: TarotDeal | PassedDeal, rules: TarotRules, players: int) -> Settlement:
        if isinstance(deal, PassedDeal):
            return Settlement((0,) * players)
        refuse_any(refusals.of_deal(deal, rules, players))
        scores, lines = scoring.score(deal, rules, players)
        return Settlement(scores, lines, tuple(doubts.about(deal, players)))

    def presets(self, players: int) -> dict[str, Json]:
        contracts = {
            contract: {"base": 25, "multiplier": multiplier}
            for contract, multiplier in POUSSE_MULTIPLIERS.items()
        }
        return {"fft": {}, "fft_misere_pousse": {"contracts": contracts, "misere": USUAL_MISERE}}

    def is_passed(self, deal: TarotDeal | PassedDeal) -> bool:
        return isinstance(deal, PassedDeal)

    def keeps_the_deal(
        self, rules: TarotRules, table: Table, last: Played[TarotDeal | PassedDeal]
    ) -> bool:
        if rules.after_passed == "same_dealer":
            return self.is_passed(last.deal) and last.dealer in table.seating
        return self.deals_again(table, last)
