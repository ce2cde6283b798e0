"""Why a link does not open something, or does not permit it."""

from django.utils.translation import gettext_lazy as _

PROBLEMS = {
    "view_only": _(
        "This link shows the scores but cannot change them. Ask whoever keeps the score for their"
        " link."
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
    "too_late_to_undelete": _("This was deleted over %(days)s days ago, and cannot come back."),
    "member_only": _("A member’s link cannot do this. Ask whoever runs the group."),
    "organiser_only": _("Only the tournament’s organiser can do this."),
    "table_closed": _(
        "This table has handed in its scores, so nothing was changed. Tell the organiser, who can"
        " still correct them."
    ),
}
