"""A group's name, settings and players."""

from django import forms
from django.utils.dates import MONTHS
from django.utils.translation import gettext_lazy as _

from games import limits
from games.players.forms import NAME_ATTRIBUTES, NAME_NEEDED
from games.rules.game import Json
from games.web.forms import CreationForm, Form, TextField, WholeNumberField
from games.web.problems import MESSAGES


class GroupNameForm(Form):
    name = TextField(
        label=_("Name of the group"),
        widget=forms.TextInput({"autocomplete": "off", "placeholder": _("The Thursday club")}),
        limit=limits.TITLE_LENGTH,
        error_messages=NAME_NEEDED,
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


class JoinLinkForm(Form):
    link = forms.Field(
        label=_("The other group’s running link"),
        widget=forms.TextInput(NAME_ATTRIBUTES | {"inputmode": "url", "autocapitalize": "none"}),
        error_messages={"required": MESSAGES["required"]},
    )
