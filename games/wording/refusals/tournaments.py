"""A tournament, and what its links and a member's link cannot do."""

from django.utils.translation import gettext_lazy as _

PROBLEMS = {
    "member_only": _("A member’s link cannot do this. Ask whoever runs the group."),
    "organiser_only": _("Only the tournament’s organiser can do this."),
    "table_closed": _(
        "This table has handed in its scores, so nothing was changed. Tell the organiser, who can"
        " still correct them."
    ),
    "deal_held": _(
        "This deal arrived after the table had finished. It is kept for the organiser, who decides"
        " whether it counts."
    ),
    "tournament_table": _("This is a tournament’s table. Do this from the tournament’s page."),
    "entered_together": _("They cannot be merged, because both played in the same tournament."),
}
