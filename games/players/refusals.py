"""Why a group's players cannot be added, changed or merged."""

from django.utils.translation import gettext_lazy as _

PROBLEMS = {
    "has_played": _("%(name)s has played a session, and so can only be retired."),
    "same_player": _("Choose two different players."),
    "sat_together": _("They cannot be merged, because both played in this session:"),
    "no_such_member": _("The group has no player called %(name)s."),
    "listed_twice": _("%(name)s is in the list twice. If they are two people, add an initial."),
    "bad_name_in_list": _(
        "“%(name)s” cannot be a name, which has up to %(limit)s characters that can all be shown."
    ),
    "too_many_sessions": _("A file can hold at most %(limit)s sessions."),
    "too_many_guests": _(
        "A group holds at most %(limit)s players, counting guests. Merge some, or start another"
        " group."
    ),
    "too_many_tournaments": _(
        "A group holds at most %(limit)s tournaments. Delete an old one, or start another group."
    ),
    "too_many_results": _(
        "A group holds at most %(limit)s tournament results. Delete an old tournament, or start"
        " another group."
    ),
    "too_many_penalties": _(
        "A group holds at most %(limit)s penalties. Delete an old tournament, or start another"
        " group."
    ),
    "entered_together": _("They cannot be merged, because both played in the same tournament."),
}
