"""Why an import is not stored, undone or brought back."""

from django.utils.translation import gettext_lazy as _

PROBLEMS = {
    "import_changed": _(
        "The group has another version of “%(title)s” (%(date)s). Say whether to keep it, replace"
        " it or add the file’s too."
    ),
    "import_overtaken": _(
        "The group changed during the import, so nothing was stored. Import the file again."
    ),
    "import_changed_since": _(
        "Sessions or tournaments changed since this import: %(count)s. Say whether to keep them or"
        " remove them too."
    ),
    "import_gone": _("This import can no longer be brought back. Import the file again."),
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
}
