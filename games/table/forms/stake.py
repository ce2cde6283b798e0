"""The value of a point, as people type it: “0,05”, “5 c”, “0.10 €”, “1€50”, “$1”."""

import re
from dataclasses import dataclass
from decimal import Decimal

from django import forms
from django.utils.translation import gettext_lazy as _

from games import limits
from games.parsing import text
from games.rules.outcome import Problem, Refused
from games.web.forms import Form
from games.web.problems import sentence

FIELD = "value"
_LONGEST = 40
_CURRENCIES = {
    "€": "euros?|eur|e|€",
    "$": r"dollars?|\$",
    "£": "£",
    "CHF": r"chf|francs?|fr\.?",
}
_CENTS = re.compile(r"(.+?)(?:centimes?|cents?|cts?|c|¢)\.?")
_HALF = re.compile(r"^1/2(?!\d)")


@dataclass(frozen=True)
class Stake:
    cents: Decimal  # for a point
    currency: str


class StakeForm(Form):
    value = forms.Field(
        label=_("What is a point worth?"),
        required=False,
        widget=forms.TextInput(
            attrs={"inputmode": "decimal", "autocomplete": "off", "placeholder": _("€0.05")}
        ),
    )

    def clean_value(self) -> Stake | None:
        typed = (self.cleaned_data[FIELD] or "").strip()
        try:
            return _read(typed) if typed else None
        except Refused as refusal:
            raise forms.ValidationError(sentence(refusal.problems)) from None


def _read(typed: str) -> Stake:
    try:
        stake = _parsed(_HALF.sub("½", "".join(text.clean(typed, FIELD, _LONGEST).lower().split())))
    except Refused:
        raise Refused(Problem("not_an_amount", FIELD)) from None
    if not 0 < stake.cents <= 100 * limits.POINT_VALUE:
        raise Refused(Problem("amount_out_of_range", FIELD, {"limit": limits.POINT_VALUE}))
    return stake


def _parsed(amount: str) -> Stake:
    for symbol, spellings in _CURRENCIES.items():
        if match := re.fullmatch(rf"(\d+)(?:{spellings})(\d\d)", amount):
            return Stake(text.read_number(match[1] + match[2], FIELD), symbol)
        if match := re.fullmatch(rf"(?:{spellings})([^a-z]+)|([^a-z]+)(?:{spellings})", amount):
            return Stake(100 * text.read_number(match[1] or match[2], FIELD), symbol)
    if match := _CENTS.fullmatch(amount):
        return Stake(text.read_number(match[1], FIELD), "€")
    return Stake(100 * text.read_number(amount, FIELD), "€")
