"""What the history says of each kind of change."""

from django.utils.translation import gettext as _

from games.rules import AnyGame
from games.rules.game import Json
from games.wording import words_for


def headline(subject: str, kind: str, after: Json) -> str:
    """For changes that have no before and after to show."""
    match subject:
        case "rematch":
            return _("Rematch started")
        case "link" if after["role"] == "score":
            return _("Scoring link replaced")
        case "link":
            return _("Viewing link replaced")
        case _:
            return _("Session updated")


def deal_headline(kind: str, before: Json, after: Json) -> str:
    if after["removed"]:
        text = _("Deal %(number)s removed")
    elif kind == "restored":
        text = _("Deal %(number)s restored")
    elif before["removed"]:
        text = _("Deal %(number)s added")
    else:
        text = _("Deal %(number)s corrected")
    return text % {"number": after["number"]}


def dealer(game: AnyGame, name: str) -> str:
    return _("%(what)s: %(name)s") % {"what": words_for(game).dealer, "name": name}
