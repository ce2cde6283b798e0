"""Django's form and fields, reading text as people type it and wording the services' refusals.

forms/field.html draws a field with its label and its errors.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date
from typing import Any

from django import forms

from games.models import new_secret
from games.parsing import dates, text
from games.rules.outcome import Refused
from games.web import problems


class Form(forms.Form):
    refusal: Refused | None = None

    def add_refusal(self, refusal: Refused) -> None:
        """Puts each problem beside its field, or above the form if it has no such field."""
        self.refusal = refusal
        for field, message in problems.by_field(refusal.problems).items():
            self.add_error(field if field in self.fields else None, message)


class CreationForm(Form):
    """Its `token` lets `services.creation.create_once` tell a second tap from a second form."""

    token = forms.Field(required=False, initial=new_secret, widget=forms.HiddenInput)

    def clean_token(self) -> str:
        return self.cleaned_data["token"] or new_secret()


class _TypedField(forms.Field):
    default_error_messages = {"required": problems.MESSAGES["required"]}
    widget = forms.TextInput(attrs={"autocomplete": "off"})


class TextField(_TypedField):
    def __init__(self, *, limit: int, **options: Any) -> None:
        super().__init__(**options)
        self.limit = limit

    def to_python(self, value: Any) -> str:
        with _as_validation_error():
            return text.clean(value or "", "", self.limit)


class WholeNumberField(_TypedField):
    widget = forms.TextInput(attrs={"autocomplete": "off", "inputmode": "numeric"})

    def to_python(self, value: Any) -> int | None:
        with _as_validation_error():
            return text.read_integer(value, "") if value and value.strip() else None


class DateField(_TypedField):
    def to_python(self, value: Any) -> date | None:
        with _as_validation_error():
            return dates.read_date(value, "") if value and value.strip() else None


@contextmanager
def _as_validation_error() -> Iterator[None]:
    try:
        yield
    except Refused as refusal:
        raise forms.ValidationError(problems.sentence(refusal.problems)) from None
