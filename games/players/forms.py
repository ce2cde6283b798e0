"""Adding players to a group, and renaming one."""

from django import forms
from django.utils.translation import gettext_lazy as _

from games.web.forms import Form
from games.web.problems import MESSAGES

# Phones would otherwise turn Odile into "Docile".
NAME_ATTRIBUTES = {
    "autocomplete": "off",
    "autocorrect": "off",
    "autocapitalize": "words",
    "spellcheck": "false",
}
NAME_NEEDED = {"required": MESSAGES["name_empty"]}


class RenameForm(Form):
    name = forms.Field(
        label=_("Name"), widget=forms.TextInput(NAME_ATTRIBUTES), error_messages=NAME_NEEDED
    )


class RosterForm(Form):
    """One name, or a whole list."""

    name = forms.Field(
        label=_("New player"),
        widget=forms.Textarea(NAME_ATTRIBUTES | {"rows": 2}),
        help_text=_("Type a name, or paste a whole list from a message or a spreadsheet."),
        error_messages=NAME_NEEDED,
    )
