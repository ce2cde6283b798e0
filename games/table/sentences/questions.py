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
        "theirs": _("Other phone"),
        "both": _("Both phones"),
        "saved": _("Already saved"),
        "totals": _("Totals"),
        "merge": _("Another phone has saved deals meanwhile. Are they all different hands?"),
        "lost": _(
            "The server has gone back to a backup. This phone still has deals that it lacks."
        ),
        "lostEdit": _("The server has gone back to a backup, from before this deal was changed."),
        "people": _(
            "Entered for %(names)s, but the players at this table have changed. Who played?"
        ),
        "finished": _("The session was finished before your deal arrived."),
        "wentOn": _("You finished the session, but others have played on since."),
        "changed": _("Someone else has corrected deal %(number)s meanwhile."),
        "removed": _("Someone removed deal %(number)s before your correction arrived."),
        "refused": _("The server did not take this change."),
        "sameHand": _("Someone had already saved this hand, as deal %(number)s. It counts once."),
        "sameHands": _("Someone had already saved these hands. Each counts once."),
        "samePenalty": _("Someone had already saved these free scores. They count once."),
        "overwritten": _("Someone has changed your correction of deal %(number)s."),
        "kept": _(
            "This could not go on the table’s sheet. It is kept for the organiser, who decides"
            " whether it counts."
        ),
        "cutOff": _(
            "The session was deleted or lost by the server, or its link was replaced. This is the"
            " phone’s own copy. Anything that waits will go out once the session is brought back,"
            " or its new link is opened on this phone."
        ),
        "comeBack": _("Not all is sent yet. Open this page again once there is a signal."),
        "unstarted": _("The server did not take this session."),
        "names": _("Players"),
    }


def answers() -> Json:
    return {
        "ok": _("OK"),
        "same": _("Same hand: drop mine"),
        "sameHands": _("Same hands: drop mine"),
        "countAll": _("Count them all"),
        "confirm": _("Save as shown"),
        "skip": _("Leave out"),
        "unskip": _("Count it"),
        "earlier": _("Move earlier"),
        "later": _("Move later"),
        "apart": _("Another hand: add it"),
        "drop": _("Drop mine"),
        "dropAll": _("Drop them"),
        "resend": _("Send it again"),
        "named": _("%(names)s, as entered"),
        "seated": _("%(names)s instead"),
        "keep": _("Keep theirs"),
        "reopen": _("Reopen and add it"),
        "finish": _("Finish anyway"),
        "playOn": _("Let them play on"),
        "replace": _("Replace with mine"),
        "putBack": _("Put mine back"),
        "remove": _("Remove it anyway"),
        "restore": _("Bring it back"),
        "retry": _("Try again"),
        "start": _("Try again"),
        "alone": _("Save as a new session"),
        "wait": _("Keep waiting"),
        "leave": _("Give up"),
        "correct": _("Correct"),
        "clear": _("Same hand: clear"),
        "goOn": _("Another hand: go on"),
    }
