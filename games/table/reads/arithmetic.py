"""A deal with its scores explained, for the preview, the sheet and the history."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from games.base.numbers import tone
from games.base.words import Caption
from games.ledger import Draft, Ledger
from games.parsing.short_names import short_names
from games.rules import AnyGame
from games.rules.outcome import Settlement
from games.table.sentences import changes
from games.web import captions, problems


@dataclass(frozen=True)
class Explained:
    game: AnyGame
    rules: Any
    deal: Any
    names: Sequence[str]
    settlement: Settlement
    note: str = ""
    short_names: Sequence[str] = ()  # for above the scores, where they differ from `names`

    @property
    def caption(self) -> Caption:
        return captions.caption(self.game, self.deal, self.names)

    @property
    def details(self) -> str:
        return captions.details(self.game, self.deal, self.names)

    @property
    def headline(self) -> Caption | None:
        return captions.words_for(self.game).headline(self.deal) if self.settlement.lines else None

    @property
    def summary(self) -> str:
        if not self.settlement.lines:
            return self.details
        return captions.words_for(self.game).summary(self.deal, self.settlement)

    @property
    def parts(self) -> list[tuple[str, list[int]]]:
        """What each part of the deal gives each seat. A single part would repeat the scores."""
        names, seats = captions.words_for(self.game).parts, len(self.settlement.scores)
        rows = {str(name): [0] * seats for name in names.values()}
        for line in self.settlement.lines if names else ():
            amounts = rows[str(names[line.code])]
            amounts[line.params["seat"]] += line.amount
            if "payer" in line.params:
                amounts[line.params["payer"]] -= line.amount
        scoring = [(name, amounts) for name, amounts in rows.items() if any(amounts)]
        return scoring if len(scoring) > 1 else []

    @property
    def first_step(self) -> tuple[str, int] | None:
        words = captions.words_for(self.game)
        return words.first_step(self.deal) if self.settlement.lines else None

    @property
    def lines(self) -> list[tuple[str, str, int]]:
        words = captions.words_for(self.game)
        return [(ln.code, words.line(ln, self.names), ln.amount) for ln in self.settlement.lines]

    @property
    def scores(self) -> list[tuple[str, int, str]]:
        lowest_wins = self.game.lowest_wins(self.rules)
        pairs = zip(self.short_names or self.names, self.settlement.scores, strict=True)
        return [(name, score, tone(score, lowest_wins)) for name, score in pairs]

    @property
    def warnings(self) -> list[str]:
        return [problems.message(warning, self.names) for warning in self.settlement.warnings]


def explain(ledger: Ledger, draft: Draft, settlement: Settlement | None = None) -> Explained:
    settlement = settlement or ledger.settle(draft)
    names, everyone = ledger.names_of(draft.lineup), short_names(ledger.names)
    short = [everyone[player] for player in draft.lineup]
    return Explained(ledger.game, ledger.rules, draft.deal, names, settlement, draft.note, short)


def deal_details(ledger: Ledger, draft: Draft) -> str:
    """What a deal's caption leaves out, its dealer included."""
    if draft.is_free:
        return ""
    facts = captions.details(ledger.game, draft.deal, ledger.names_of(draft.lineup))
    return " · ".join(
        filter(None, [facts, changes.dealer(ledger.game, ledger.names[draft.dealer])])
    )
