"""The forms of a table's players: their order, who deals, arrivals, departures and names."""

import re

from django import forms
from django.utils.translation import gettext_lazy as _

from games import limits
from games.models import Change
from games.parsing import text
from games.table.forms.edit import EditForm
from games.table.services import names, seats
from games.web.forms import WholeNumberField

NAME_ATTRIBUTES = {
    "autocomplete": "off",
    "autocorrect": "off",
    "autocapitalize": "words",
    "spellcheck": "false",
}


class SeatsForm(EditForm):
    """Each button of the players page sends one of these fields."""

    seating = forms.Field(required=False, widget=forms.HiddenInput)  # such as "2,0,1"
    playing = WholeNumberField(required=False, widget=forms.HiddenInput)
    dealer = WholeNumberField(required=False, widget=forms.HiddenInput)

    def save(self) -> Change | None:
        data = self.cleaned_data
        if data["playing"] is not None:
            return seats.set_playing(self.session, data["playing"], seen=data["seen"])
        if data["dealer"] is not None:
            return seats.choose_dealer(self.session, data["dealer"], seen=data["seen"])
        order = (data["seating"] or "").split(",", limits.PLAYERS_IN_SESSION)
        seating = [text.read_integer(player, "seating") for player in order]
        return seats.reorder(self.session, seating, seen=data["seen"])


class ArrivalForm(EditForm):
    name = forms.Field(
        label=_("Name"),
        help_text=_("For several people, put commas between their names."),
        required=False,
        widget=forms.TextInput(NAME_ATTRIBUTES),
    )
    member = forms.Field(required=False, widget=forms.MultipleHiddenInput)  # from the roster
    seat = forms.Field(required=False)  # "after:" or "instead:", then a player's index
    playing = WholeNumberField(required=False)

    def clean_name(self) -> list[str]:
        typed = self.cleaned_data["name"] or ""
        # A name that came from a file or a program can have a comma of its own.
        if text.find_name(typed, self.session.group.players.values_list("name", flat=True)):
            return [typed]
        return [name for name in re.split("[,;]", typed) if name.strip()]

    def save(self) -> Change | None:
        data = self.cleaned_data
        where, _, neighbour = (data["seat"] or "").partition(":")
        return seats.arrive(
            self.session,
            [*data["member"], *data["name"]],
            text.read_integer(neighbour, "seat"),
            replacing=where == "instead",
            playing=data["playing"],
            seen=data["seen"],
        )


class PlayerForm(EditForm):
    """Renames the player `initial["player"]`, or lets them leave."""

    name = forms.Field(
        label=_("Name"),
        help_text=_("The name changes on this sheet only."),
        required=False,
        widget=forms.TextInput(
            NAME_ATTRIBUTES | {"maxlength": limits.NAME_LENGTH, "required": True}
        ),
    )

    def save(self) -> Change | None:
        player, data = self.initial["player"], self.cleaned_data
        if "leave" in self.data:
            return seats.leave(self.session, player, seen=data["seen"])
        return names.rename(self.session, player, data["name"] or "", seen=data["seen"])
