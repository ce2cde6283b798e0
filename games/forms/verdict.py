"""What a form says back: the scores, what is missing, or what is wrong."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from django.utils.translation import gettext as _

from games.forms.deals.base import DealForm, Remark
from games.queries.arithmetic import Explained
from games.rules.outcome import Problem

_UNFILLED = ("required", "untouched_grid")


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
    return Verdict(explained, form.remarks(explained.settlement.warnings, "warning"))


def refused(form: DealForm, problems: Sequence[Problem]) -> Verdict:
    return Verdict(None, form.remarks(problems, "error"), _("Check what is marked in red."))


def unfinished(form: DealForm, problems: Sequence[Problem]) -> Verdict:
    """While the form is being filled in, a blank is not yet a mistake."""
    if wrong := [problem for problem in problems if problem.code not in _UNFILLED]:
        return refused(form, wrong)
    missing = ", ".join(str(form.label_of(form.slot_of(problem.field))) for problem in problems)
    return Verdict(hint=form.so_far() or _("Still to enter: %(fields)s") % {"fields": missing})
