"""The texts that the script of a deal's form needs."""

from django.utils.translation import gettext as _

from games.rules.game import Json


def form_words() -> Json:
    return {
        "cleared": _("Form cleared"),
        "notSaved": _("Closed without saving"),
        "unfinished": _("%(form)s: not saved"),
        "discard": _("Discard: %(form)s"),
        "tables": {
            "with": _("With %(names)s"),
            "without": _("Without %(names)s"),
            "earlier": _("Former seats"),
            "later": _("New seats"),
        },
        "playing": _("Playing: %(names)s"),
        "overtaken": _("Saved since this form was opened:"),
        "unscorable": _("This deal cannot be scored. Check the players and the counts."),
        "formBehind": _("Someone has joined the table. The form needs the connection to add them."),
        "titles": {
            "new": _("Deal %(number)s"),
            "correct": _("Correct deal %(number)s"),
            "before": _("Insert deal %(number)s"),
            "free": _("Free scores"),
        },
    }
