"""What a form says back: the scores, what is missing, or what is wrong."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from django.utils.translation import gettext as _

from games.base.deal_form import DealForm
from games.base.numbers import signed
from games.rules.outcome import Problem
from games.table.forms.free_scores import UNBALANCED
from games.table.reads.arithmetic import Explained
from games.web.problems import by_field

_UNFILLED = ("required", "untouched_grid", "untouched_counts")


@dataclass(frozen=True)
class Remark:
    """A refusal or a warning, in the slot beside its field. Beside Save, `label` names it."""

    slot: str
    level: str
    text: str
    label: str


@dataclass(frozen=True)
class Verdict:
    explained: Explained | None = None
    remarks: list[Remark] = field(default_factory=list)
    hint: str = ""

    @property
    def warning_codes(self) -> str:
        warnings = self.explained.settlement.warnings if self.explained else ()
        return " ".join(warning.code for warning in warnings)


def settled(form: DealForm, explained: Explained) -> Verdict:
    remarks = _remarks(form, explained.settlement.warnings, "warning")
    # With no script to add up free scores as they are typed, the form asks for their sum, once.
    if form.typed("check_sum") and (total := sum(explained.settlement.scores)):
        remarks.append(Remark("manual", "warning", str(UNBALANCED) % {"sum": signed(total)}, ""))
    return Verdict(explained, remarks)


def refused(form: DealForm, problems: Sequence[Problem]) -> Verdict:
    return Verdict(None, _remarks(form, problems, "error"), _("Check what is marked in red."))


def unfinished(form: DealForm, problems: Sequence[Problem]) -> Verdict:
    """While the form is being filled in, a blank is not yet a mistake."""
    if wrong := [problem for problem in problems if problem.code not in _UNFILLED]:
        return refused(form, wrong)
    missing = ", ".join(str(form.label_of(form.slot_of(problem.field))) for problem in problems)
    return Verdict(hint=form.so_far() or _("Still to enter: %(fields)s") % {"fields": missing})


def _remarks(form: DealForm, problems: Sequence[Problem], level: str) -> list[Remark]:
    seated = [form.names.get(player, "") for player in form.lineup]
    remarks = []
    for path, message in by_field(problems, seated).items():
        slot = form.slot_of(path) if path.startswith("deal") else path
        text, label = form.remark(slot, message), str(form.label_of(slot))
        remarks.append(Remark(slot, level, text, "" if text.startswith(label) else label))
    return remarks
