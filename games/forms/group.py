"""A group's name and settings."""

from django import forms
from django.utils.translation import gettext_lazy as _

from games import limits
from games.forms.base import CreationForm, TextField
from games.wording.problems import MESSAGES


class NewGroupForm(CreationForm):
    name = TextField(
        label=_("Name of the group"),
        widget=forms.TextInput({"autocomplete": "off", "placeholder": _("The Thursday club")}),
        limit=limits.TITLE_LENGTH,
        error_messages={"required": MESSAGES["name_empty"]},
    )
