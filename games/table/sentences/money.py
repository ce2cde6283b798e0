"""Sums of money in the reader's language."""

from decimal import Decimal

from django.utils.formats import number_format
from django.utils.translation import gettext as _


def money(cents: int | Decimal, currency: str) -> str:
    """Two decimals, or more for a fraction of a cent."""
    amount = (Decimal(cents) / 100).normalize()
    places = max(2, -int(amount.as_tuple().exponent))
    figures = number_format(amount, places, force_grouping=True)
    return _("%(currency)s%(amount)s") % {"amount": figures, "currency": currency}


def signed_money(cents: int, currency: str) -> str:
    return ("+" if cents > 0 else "−" if cents else "") + money(abs(cents), currency)
