"""Adding, correcting and removing a session's deals."""

from django.utils.translation import gettext_lazy as _

PROBLEMS = {
    "unknown_deal": _("This deal is not on the sheet."),
    "unknown_change": _("This change is not in the history, or cannot be undone."),
    "id_reused": _("This deal has already been saved, with other content."),
    "number_taken": _("The sheet has changed meanwhile: the next deal is number %(expected)s."),
    "deals_since": _("The sheet has changed since this deal was begun."),
    "key_too_short": _("A key needs at least 128 random bits, such as 32 hexadecimal digits."),
    "stale_version": _("Someone has changed this deal meanwhile."),
    "deal_removed": _("Someone has removed this deal meanwhile."),
    "changed_since": _("Someone has changed this meanwhile. Check it, then try again."),
    "session_finished": _("This session is finished. Reopen it to add a deal."),
    "session_full": _("A session holds at most %(limit)s deals. Start a new one."),
    "group_full": _("A group holds at most %(limit)s deals."),
    "too_fast": _("Too much has been created from this address. Try again in %(minutes)s min."),
}
