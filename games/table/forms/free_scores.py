from collections.abc import Mapping, Sequence

from django.utils.translation import gettext_lazy as _

from games.base.deal_form import DealForm, Fields
from games.base.numbers import plain
from games.rules.free_scores import FreeScores
from games.rules.game import Json

UNBALANCED = _("Sum: %(sum)s, where a deal comes to 0.")


class FreeScoresForm(DealForm):
    template = "table/entry/free_scores.html"
    labels = {"manual": _("Scores")}

    def read(self) -> Json:
        fields = [f"score_{player}" for player in self.lineup]
        if not any(map(self.typed, fields)):
            self.refuse("required", "manual")
        return {"manual": [self.integer(name, "manual") or 0 for name in fields]}

    @staticmethod
    def fields_of(deal: FreeScores, lineup: Sequence[int]) -> Fields:
        return {f"score_{p}": plain(score) for p, score in zip(lineup, deal.manual, strict=True)}

    def script_words(self) -> Mapping[str, object]:
        return {
            "caption": _("Free scores"),
            "sum": _("Sum: %(sum)s"),
            "unbalanced": UNBALANCED,
            "fill_last": _("Give %(name)s %(score)s"),
            "fill_others": _("Give each of the others %(score)s"),
            "missing": _("Enter at least one score."),
        }

    def scores(self) -> str:
        return self.cells("score", signed=True)
