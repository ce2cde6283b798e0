"""Why a session cannot be brought into a group, or two groups joined."""

from django.utils.translation import gettext_lazy as _

PROBLEMS = {
    "group_unnamed": _("Give this group a name first."),
    "already_in_group": _("This session is already in the group."),
    "in_another_group": _("This session belongs to the group “%(name)s”, and has to stay there."),
    "viewing_link_given": _("This link only shows the session. Ask for its scoring link."),
    "no_such_session": _("This opens no session here. Copy the whole link from its Share page."),
    "matched_twice": _("%(name)s is already matched to another name on this sheet."),
    "not_a_running_link": _(
        "This is not a group’s running link. Copy it from that group’s Share page."
    ),
    "same_group": _("This is the link of this very group. Paste the other one’s."),
}
