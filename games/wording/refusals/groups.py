"""A group's players and sessions."""

from django.utils.translation import gettext_lazy as _

PROBLEMS = {
    "has_played": _("%(name)s has played a session, and so can only be retired."),
    "same_player": _("Choose two different players."),
    "sat_together": _("They cannot be merged, because both played in this session:"),
    "group_unnamed": _("Give this group a name first."),
    "already_in_group": _("This session is already in the group."),
    "in_another_group": _("This session belongs to the group “%(name)s”, and has to stay there."),
    "viewing_link_given": _("This link only shows the session. Ask for its scoring link."),
    "no_such_session": _("This opens no session here. Copy the whole link from its Share page."),
    "matched_twice": _("%(name)s is already matched to another name on this sheet."),
    "too_late_to_undelete": _("This was deleted over %(days)s days ago, and cannot come back."),
}
