"""A group's name, settings and players."""

from typing import Any

from django import forms
from django.utils.dates import MONTHS
from django.utils.translation import gettext_lazy as _

from games import limits
from games.forms.base import CreationForm, Form, TextField, WholeNumberField
from games.parsing.roster import pasted_names
from games.rules.game import Json
from games.rules.outcome import Refused
from games.wording.problems import MESSAGES

# Phones would otherwise turn Odile into "Docile".
NAME_ATTRIBUTES = {
    "autocomplete": "off",
    "autocorrect": "off",
    "autocapitalize": "words",
    "spellcheck": "false",
}
_NAME_NEEDED = {"required": MESSAGES["name_empty"]}


class GroupNameForm(Form):
    name = TextField(
        label=_("Name of the group"),
        widget=forms.TextInput({"autocomplete": "off", "placeholder": _("The Thursday club")}),
        limit=limits.TITLE_LENGTH,
        error_messages=_NAME_NEEDED,
    )


class NewGroupForm(GroupNameForm, CreationForm):
    pass


class SettingsForm(GroupNameForm):
    season_month = WholeNumberField(
        label=_("The season starts in"), widget=forms.Select(choices=MONTHS.items())
    )


class RankingForm(Form):
    worth = forms.ChoiceField(
        label=_("An evening is worth"),
        choices={"total": _("The player’s total"), "places": _("Points by place")},
        help_text=_("By place, the last has 1 point, and each place above has one more."),
        widget=forms.RadioSelect,
    )
    best = WholeNumberField(
        label=_("Evenings that count"),
        help_text=_("With 15, each player’s best 15 count. Leave it empty to count them all."),
        required=False,
    )
    attendance = WholeNumberField(
        label=_("Points for attending"),
        help_text=_("For each evening played, even one that does not count."),
        required=False,
    )
    least_evenings = WholeNumberField(
        label=_("Evenings needed to be ranked"),
        help_text=_("Those with fewer are listed below the others."),
        required=False,
    )

    @property
    def choices(self) -> Json:
        """A field left empty takes its default."""
        return {key: value for key, value in self.cleaned_data.items() if value is not None}


class RenameForm(Form):
    name = forms.Field(
        label=_("Name"), widget=forms.TextInput(NAME_ATTRIBUTES), error_messages=_NAME_NEEDED
    )


class RosterForm(Form):
    """One name, or a whole list."""

    name = forms.Field(
        label=_("New player"),
        widget=forms.Textarea(NAME_ATTRIBUTES | {"rows": 2}),
        help_text=_("Type a name, or paste your whole list, with one name on each line."),
        error_messages=_NAME_NEEDED,
    )

    def clean(self) -> dict[str, Any]:
        try:
            return {"names": pasted_names(self.cleaned_data.get("name", ""))}
        except Refused as refusal:
            self.add_refusal(refusal)
            return {}


class JoinLinkForm(Form):
    link = forms.Field(
        label=_("The other group’s running link"),
        widget=forms.TextInput(NAME_ATTRIBUTES | {"inputmode": "url", "autocapitalize": "none"}),
        error_messages={"required": MESSAGES["required"]},
    )
