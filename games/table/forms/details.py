"""A session's title, date and end."""

from datetime import date

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext_lazy as _

from games import limits
from games.models import Change, Session
from games.rules.outcome import Problem
from games.table.forms.edit import EditForm
from games.table.forms.end import EndForm
from games.table.services.details import set_details
from games.web import problems
from games.web.forms import DateField, TextField


class DetailsForm(EditForm, EndForm):
    title = TextField(
        label=_("Title"),
        limit=limits.TITLE_LENGTH,
        required=False,
        widget=forms.TextInput(
            {"maxlength": limits.TITLE_LENGTH, "autocomplete": "off", "placeholder": _("Optional")}
        ),
    )
    played_on = forms.Field(
        label=_("Date"),
        required=False,
        widget=forms.DateInput({"type": "date", "required": True}, format="%Y-%m-%d"),
    )

    def __init__(self, session: Session, data: QueryDict | None = None) -> None:
        ends = {
            "deals": session.end_deals,
            "rounds": session.end_rounds,
            "score": session.end_score,
        }
        unit = next((unit for unit, end in ends.items() if end), "")
        details = {"title": session.title, "played_on": session.played_on}
        super().__init__(session, data, **details, end_unit=unit, end=ends.get(unit))

    def clean_played_on(self) -> date:
        """A date picker sends nothing for half a date, so one message covers every fault."""
        try:
            day: date | None = DateField().clean(self.cleaned_data["played_on"])
        except forms.ValidationError:
            day = None
        if not day or day.year not in limits.YEARS:
            years = {"low": limits.YEARS[0], "high": limits.YEARS[-1]}
            raise forms.ValidationError(problems.message(Problem("date_invalid", "", years)))
        return day

    def save(self) -> Change | None:
        data, end = self.cleaned_data, self.agreed_end
        return set_details(
            self.session,
            title=data["title"],
            played_on=data["played_on"],
            end_deals=end.deals,
            end_rounds=end.rounds,
            end_score=end.score,
            seen=data["seen"],
        )
