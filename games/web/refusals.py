"""Why a request cannot be served, or a value read."""

from django.utils.translation import gettext_lazy as _

PROBLEMS = {
    "not_json": _("This is not valid JSON: %(cause)s."),
    "too_deep": _("JSON can be nested %(limit)s levels deep at most."),
    "bad_request": _("The request could not be read. Go back, reload the page and try again."),
    "wrong_host": _("This site does not answer to this name. Open it at %(url)s."),
    "form_expired": _(
        "Nothing was saved. Go back, reload the page and try again. If it happens again, allow "
        "cookies for this site."
    ),
    "not_found": _(
        "There is nothing at this address. If it was sent to you, check that it was copied whole."
    ),
    "body_incomplete": _(
        "The connection was cut before everything had arrived, so nothing was saved. Send it again."
    ),
    "method_not_allowed": _("This address only takes %(allowed)s requests."),
    "length_required": _(
        "The request did not state its length. Send it again with a Content-Length header, not in"
        " chunks."
    ),
    "body_too_large": _("A request can hold %(limit)s kB at most. Shorten it and try again."),
    "upload_too_large": _(
        "A file can be %(limit)s MB at most. Split it, or keep only the scores in it. Whoever runs"
        " the server can import a larger JSON export, with “scorekeeper import”."
    ),
    "server_error": _(
        "The server made a mistake. Try again, and if it keeps happening tell whoever runs the"
        " server."
    ),
    "unavailable": _(
        "The server’s disk is full, or its database is not answering or is read-only. Try again in"
        " a moment, and if it lasts tell whoever runs the server."
    ),
    "database_damaged": _(
        "The server’s database is damaged. Tell whoever runs the server to stop it and start it"
        " again: it will name the copy to restore."
    ),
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
    "name_empty": _("Type a name."),
    "name_taken": _("There is already a player named %(name)s. Add an initial."),
    "date_invalid": _("Give a whole date, with a year between %(low)s and %(high)s."),
    "changed_since": _("Someone has changed this meanwhile. Check it, then try again."),
    "too_fast": _("Too much has been created from this address. Try again in %(minutes)s min."),
}
