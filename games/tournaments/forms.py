"""The organiser's forms."""

import re
from collections.abc import Sequence
from decimal import Decimal
from typing import Any
from uuid import uuid4

from django import forms
from django.http import QueryDict
from django.utils.formats import number_format
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from games import limits
from games.models import Leftover, Seating, Tournament
from games.parsing import text
from games.rules import AnyGame
from games.rules.game import Json
from games.rules.outcome import Problem, Refused
from games.tournaments.formats import USUAL_PENALTY, USUAL_ROUNDS, format_of
from games.web import problems
from games.web.captions import words_for
from games.web.forms import CreationForm, DateField, Form, TextField, WholeNumberField


def format_fields(game: AnyGame, like: Tournament | None) -> Json:
    """What a `FormatForm` opens with."""
    like = like or Tournament(round_count=USUAL_ROUNDS, deals=format_of(game).usual_deals)
    return {
        "rounds": like.round_count,
        "length": like.minutes or like.deals,
        "unit": "minutes" if like.minutes else "deals",
        "seating": like.seating,
        "leftover": like.leftover,
        "fee": number_format(Decimal(like.fee) / 100, 2 if like.fee % 100 else 0)
        if like.fee
        else "",
    }


class FormatForm(Form):
    """How the rounds are played. tournaments/parts.html draws these fields."""

    rounds = WholeNumberField(label=pgettext_lazy("tournament", "Rounds"))
    length = WholeNumberField(label=_("Each round lasts"), required=False)
    unit = forms.ChoiceField(
        label=_("Each round lasts"),
        choices=[("deals", _("deals")), ("minutes", _("minutes"))],
        widget=forms.RadioSelect,
    )
    seating = forms.ChoiceField(label=_("Seating"), widget=forms.RadioSelect)
    leftover = forms.ChoiceField(
        label=_("Leftover players"),
        choices=[(Leftover.THREE, _("Tables of three")), (Leftover.FIVE, _("Tables of five"))],
        widget=forms.RadioSelect,
    )
    title = TextField(label=_("Title (optional)"), limit=limits.TITLE_LENGTH, required=False)
    fee = forms.Field(
        label=_("Entry fee in euros (optional)"),
        required=False,
        widget=forms.TextInput({"inputmode": "decimal", "autocomplete": "off"}),
    )

    def __init__(self, data: QueryDict | None, game: AnyGame, initial: Json) -> None:
        super().__init__(data, initial=initial)
        self.game, self.format = game, format_of(game)
        seatings = [(Seating.MIXED, _("Mixed")), (Seating.STANDINGS, _("By standings"))]
        if self.format.size == 4:
            seatings.append((Seating.FFT, _("FFT movement")))
        self._offer("seating", seatings)
        if not self.format.odd_tables:
            del self.fields["leftover"]

    def _offer(self, name: str, choices: Sequence[tuple[str, Any]]) -> None:
        field = self.fields[name]
        assert isinstance(field, forms.ChoiceField)
        field.choices = choices

    def clean_fee(self) -> int:
        """In cents, from "8", "7,50", "7.50 €" or "7€50"."""
        typed = "".join((self.cleaned_data["fee"] or "0").split())
        if amount := re.fullmatch(r"€?([0-9]{1,9})(?:[.,€]([0-9]{1,2}))?(?:€|euros?)?", typed):
            return int(amount[1] + (amount[2] or "").ljust(2, "0"))
        problem = Problem("fee_invalid", params={"limit": limits.ENTRY_FEE})
        raise forms.ValidationError(problems.sentence([problem]))

    def clean(self) -> None:
        data = self.cleaned_data
        must_end = data.get("unit") == "minutes" or self.format.usual_deals
        if must_end and "length" in data and data["length"] is None:
            self.add_error("length", problems.MESSAGES["required"])

    def add_refusal(self, refusal: Refused) -> None:
        fields = {"deals": "length", "minutes": "length"}
        self.refusal = refusal
        for field, message in problems.by_field(refusal.problems).items():
            name = fields.get(field) or field.partition(".")[0]
            self.add_error(name if name in self.fields else None, message)

    @property
    def options(self) -> Json:
        """As the services take them."""
        data = self.cleaned_data
        return {
            "rounds": data["rounds"],
            data["unit"]: data["length"],
            "seating": data["seating"],
            "leftover": data.get("leftover", Leftover.THREE),
            "title": data["title"],
            "fee": data["fee"],
        }


class NewTournamentForm(FormatForm, CreationForm):
    ticked = forms.Field(required=False, widget=forms.MultipleHiddenInput)
    players = forms.Field(
        required=False,
        label=_("Paste or type names, one on each line"),
        widget=forms.Textarea({"rows": 4, "autocapitalize": "words", "spellcheck": "false"}),
    )
    rules = forms.ChoiceField(label=_("Rules"), widget=forms.RadioSelect)

    def __init__(
        self, data: QueryDict | None, game: AnyGame, usual_rules: Json | None, initial: Json
    ) -> None:
        self.offered_rules = {"usual": usual_rules} if usual_rules else {}
        self.offered_rules |= game.presets(format_of(game).size)
        super().__init__(data, game, initial | {"rules": next(iter(self.offered_rules))})
        names = {"usual": _("The group’s usual rules"), **words_for(game).presets}
        self._offer("rules", [(key, names[key]) for key in self.offered_rules])

    def names(self, pasted: Sequence[str]) -> list[str]:
        """Someone who is both ticked and pasted is entered once."""
        ticked = self.cleaned_data["ticked"] or []
        known = set(map(text.lookalike_key, ticked))
        return [*ticked, *(name for name in pasted if text.lookalike_key(name) not in known)]

    @property
    def options(self) -> Json:
        return super().options | {"rules": self.offered_rules[self.cleaned_data["rules"]]}


class SettingsForm(FormatForm):
    played_on = DateField(label=_("Date"))

    @property
    def options(self) -> Json:
        return super().options | {"played_on": self.cleaned_data["played_on"]}


class ArrivalForm(Form):
    name = forms.Field(
        label=_("Name, or a pasted list"),
        error_messages={"required": problems.MESSAGES["required"]},
        widget=forms.Textarea({"rows": 1, "autocapitalize": "words", "spellcheck": "false"}),
    )


class RenameForm(Form):
    name = TextField(label=_("Name"), limit=limits.NAME_LENGTH)


class PenaltyForm(Form):
    id = forms.UUIDField(initial=uuid4, widget=forms.HiddenInput)
    points = WholeNumberField(label=_("Points of penalty"), initial=USUAL_PENALTY)
    note = TextField(label=_("Reason (optional)"), limit=limits.NOTE_LENGTH, required=False)


class SlipForm(Form):
    """A field for each seat. Where the totals add up to zero, one of them may be left empty."""

    def __init__(
        self, data: QueryDict | None, names: Sequence[str], totals: Sequence[int], zero_sum: bool
    ) -> None:
        super().__init__(data, initial={f"scores.{seat}": n for seat, n in enumerate(totals)})
        self.zero_sum = zero_sum
        for seat, name in enumerate(names):
            # A phone's numeric keypad has no minus sign: slip.js asks for it, and adds a key.
            widget = forms.TextInput({"autocomplete": "off"})
            self.fields[f"scores.{seat}"] = WholeNumberField(
                label=name, required=False, widget=widget
            )

    def clean(self) -> None:
        if self.errors:
            return
        empty = [field for field, total in self.cleaned_data.items() if total is None]
        if self.zero_sum and len(empty) == 1:
            self.cleaned_data[empty.pop()] = -sum(filter(None, self.cleaned_data.values()))
        for field in empty:
            self.add_error(field, problems.MESSAGES["required"])

    @property
    def totals(self) -> list[int]:
        return list(self.cleaned_data.values())
