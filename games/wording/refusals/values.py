"""A value, a name or a date that cannot be read."""

from django.utils.translation import gettext_lazy as _

PROBLEMS = {
    "required": _("This is missing."),
    "unknown_key": _("There is no key named “%(field)s”."),
    "unknown_choice": _("Choose one of: %(expected)s."),
    "wrong_type": _("This is not the right type of value."),
    "wrong_length": _("%(expected)s values are needed here, not %(found)s."),
    "out_of_range": _("This must be between %(low)s and %(high)s."),
    "not_a_number": _("This is not a number."),
    "not_whole": _("This must be a whole number."),
    "ambiguous_number": _("Write this number without a comma or a point."),
    "too_many": _("There can be at most %(limit)s."),
    "too_long": _("This is too long: %(limit)s characters at most."),
    "unprintable": _("This holds a character that cannot be shown. Type it again."),
    "unreadable_date": _("Type the day, the month and the year, such as 25/12/2025."),
    "no_such_date": _("There is no such date. The day comes before the month: 25/12/2025."),
    "dates_reversed": _("The last day comes before the first."),
}
