"""The end that a table agrees on. end.html draws these fields."""

from django import forms
from django.utils.translation import gettext_lazy as _

from games.rules.outcome import Problem, Refused
from games.table.services.sessions import End
from games.web.forms import Form, WholeNumberField


class EndForm(Form):
    end_unit = forms.ChoiceField(
        label=_("The session ends"),
        required=False,
        widget=forms.RadioSelect,
        choices=[
            ("", _("When we say so")),
            ("deals", _("After so many deals")),
            ("rounds", _("After so many rounds")),
            ("score", _("At a score")),
        ],
    )
    end = forms.Field(
        label=_("How many?"),
        required=False,
        widget=forms.TextInput(attrs={"autocomplete": "off", "inputmode": "numeric"}),
    )

    def clean_end(self) -> object:
        """The number is hidden while no end is chosen, so whatever it holds is then ignored."""
        if not self.cleaned_data.get("end_unit"):
            return None
        return WholeNumberField().clean(self.cleaned_data["end"])

    @property
    def agreed_end(self) -> End:
        unit = self.cleaned_data["end_unit"]
        return End(**{unit: self.cleaned_data["end"]}) if unit else End()

    def add_refusal(self, refusal: Refused) -> None:
        """The service names the unit, as in end.deals, where the form has one field."""
        refusal.problems = tuple(
            Problem(problem.code, "end", problem.params)
            if problem.field.startswith("end.")
            else problem
            for problem in refusal.problems
        )
        super().add_refusal(refusal)
