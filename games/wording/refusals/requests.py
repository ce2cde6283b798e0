"""A request that cannot be served."""

from django.utils.translation import gettext_lazy as _

PROBLEMS = {
    "not_json": _("This is not valid JSON: %(cause)s."),
    "too_deep": _("JSON can be nested %(limit)s levels deep at most."),
    "bad_request": _("The request could not be read. Go back, reload the page and try again."),
    "wrong_host": _("This site does not answer to this name. Open it at %(url)s."),
    "view_only": _(
        "This link shows the scores but cannot change them. Ask whoever keeps the score for their"
        " link."
    ),
    "form_expired": _(
        "Nothing was saved. Go back, reload the page and try again. If it happens again, allow "
        "cookies for this site."
    ),
    "not_found": _(
        "There is nothing at this address. If it was sent to you, check that it was copied whole."
    ),
    "unknown_link": _(
        "This link opens nothing on this server. Check it letter by letter, or ask for it again."
    ),
    "link_ended": _(
        "The link was replaced, or what it opened was deleted. Ask whoever sent it for the new one."
    ),
    "rematch_link_replaced": _(
        "A rematch has already been started, and its link was replaced. Ask whoever keeps its"
        " score for the new one."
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
        "A file can be %(limit)s MB at most. Split it, or keep only the scores in it."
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
}
