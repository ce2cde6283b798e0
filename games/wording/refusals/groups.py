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
    "not_a_running_link": _(
        "This is not a group’s running link. Copy it from that group’s Share page."
    ),
    "same_group": _("This is the link of this very group. Paste the other one’s."),
    "names_in_pairs": _(
        "Is “%(line)s” one player or two? Put one player on each line, with no comma or semicolon."
    ),
    "listed_twice": _("%(name)s is in the list twice. If they are two people, add an initial."),
    "bad_name_in_list": _(
        "“%(name)s” cannot be a name, which has up to %(limit)s characters that can all be shown."
    ),
    "too_late_to_undelete": _("This was deleted over %(days)s days ago, and cannot come back."),
}
