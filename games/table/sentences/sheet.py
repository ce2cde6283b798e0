"""The texts that the sheet's scripts need, since they must work with no network."""

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.base.numbers import ordinal
from games.rules import AnyGame
from games.rules.game import Json
from games.web.captions import words_for


def viewer_words() -> Json:
    return {
        "undo": _("Undo"),
        "unreachable": {
            "offline": _("This needs the connection. Try again when it is back."),
            "ended": _("This link no longer works. Ask the table for the new one."),
            "local": _("This will work once the session has reached the server."),
        },
    }


def scorer_words(game: AnyGame, players: int) -> Json:
    words = words_for(game)
    return viewer_words() | {
        "gameTitle": {size: words.title(size) for size in game.sizes},
        "ordinals": [ordinal(rank) for rank in range(1, players + 2)],
        "dealer": words.dealer,
        "dealtBy": _("%(what)s: %(name)s") % {"what": words.dealer, "name": "%(name)s"},
        "deal": _("Deal %(number)s"),
        "chart": _("Running totals"),
        "waiting": _("waiting"),
        "waitingCount": _("# waiting"),
        "refused": _("not saved"),
        "toCheck": _("to check"),
        "rescored": _("scores changed by the server"),
        "and": _("and"),
        "wins": ngettext("%(names)s wins", "%(names)s share the win", 1),
        "shareWin": ngettext("%(names)s wins", "%(names)s share the win", 2),
        "saved": _("Deal %(number)s saved"),
        "corrected": _("Deal %(number)s corrected"),
        "removed": _("Deal %(number)s removed"),
        "finished": _("Session finished"),
        "dropped": _("Yours was dropped"),
        "cleared": _("Form cleared"),
        "notSaved": _("Closed without saving"),
        "playing": _("Playing: %(names)s"),
        "overtaken": _("Saved since this form was opened:"),
        "unscorable": _("This deal cannot be scored. Check the players and the counts."),
        "formBehind": _("Someone has joined the table. The form needs the connection to add them."),
        "notKept": _("This browser cannot store what is waiting. Keep this page open."),
        "endsAt": _("Ends at %(score)s"),
        "abandon": _("Delete this session and its deals from this phone?"),
        "titles": {
            "new": _("Deal %(number)s"),
            "correct": _("Correct deal %(number)s"),
            "before": _("Insert deal %(number)s"),
            "free": _("Free scores"),
        },
        "questions": _questions(),
        "answers": _answers(),
    }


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


def _questions() -> Json:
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


def _answers() -> Json:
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
