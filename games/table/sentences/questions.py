"""What the phone asks about changes that wait, and the answers that it offers."""

from django.utils.translation import gettext as _

from games.rules import AnyGame
from games.rules.game import Json


def start_problems(game: AnyGame) -> Json:
    return {
        "nameTwice": _("Two players are called %(name)s."),
        "nameCount": _("This game takes %(least)s to %(most)s names.")
        if game.sizes[0] < game.most_seated
        else _("This game takes %(least)s names."),
        "nameLong": _("The name %(name)s is too long: %(limit)s characters at most."),
        "end": _("The end must be a whole number from 1 to %(high)s."),
        "endScore": _(
            "The final score must be a whole number from −%(high)s to %(high)s, but not 0."
        ),
    }


def questions() -> Json:
    return {
        "yours": _("Yours"),
        "since": _("Someone has already saved deal %(number)s. Is it the same as yours?"),
        "sinceMany": _("These deals were saved meanwhile. Is yours one of them?"),
        "finished": _("The session was finished before your deal arrived."),
        "changed": _("Someone else has corrected deal %(number)s meanwhile."),
        "removed": _("Someone removed deal %(number)s before your correction arrived."),
        "refused": _("The server did not take this change."),
        "serverError": _("It answered with error %(status)s."),
        "sameHand": _("Someone had already saved this hand, as deal %(number)s. It counts once."),
        "overwritten": _("Someone has changed your correction of deal %(number)s."),
        "unstarted": _("The server did not take this session."),
        "names": _("Players"),
    }


def answers() -> Json:
    return {
        "ok": _("OK"),
        "sameHand": _("Same hand: drop mine"),
        "after": _("Add mine after"),
        "before": _("Add mine before"),
        "here": _("Add mine here"),
        "addTwin": _("Another hand: add it"),
        "drop": _("Drop mine"),
        "keep": _("Keep theirs"),
        "reopen": _("Reopen and add it"),
        "replace": _("Replace with mine"),
        "putBack": _("Put mine back"),
        "remove": _("Remove it anyway"),
        "restore": _("Bring it back"),
        "retry": _("Try again"),
        "start": _("Try again"),
        "leave": _("Give up"),
        "correct": _("Correct"),
        "clear": _("Same hand: clear"),
        "goOn": _("Another hand: go on"),
    }
