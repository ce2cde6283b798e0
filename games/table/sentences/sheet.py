"""The texts that the sheet's scripts need, since they must work with no network."""

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.base.numbers import ordinal
from games.rules import AnyGame
from games.rules.game import Json
from games.table.sentences.entry import form_words
from games.table.sentences.questions import answers, questions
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
        "lastDeal": _("Last deal"),
        "counts": _("counts as %(points)s"),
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
        "notKept": _("This browser cannot store what is waiting. Keep this page open."),
        "endsAt": _("Ends at %(score)s"),
        "abandon": _("Delete this session and its deals from this phone?"),
        **form_words(),
        "questions": questions(),
        "answers": answers(),
    }
