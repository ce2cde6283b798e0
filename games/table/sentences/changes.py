"""What the history says of each kind of change."""

from collections.abc import Sequence
from datetime import date

from django.utils.formats import date_format
from django.utils.text import get_text_list
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.base.numbers import plain
from games.rules import AnyGame
from games.rules.game import Json
from games.web.captions import words_for


def headline(subject: str, after: Json) -> str:
    """For changes that have no before and after to show."""
    match subject:
        case "rematch":
            return _("Rematch started")
        case "scores":
            return _("Scores recomputed from the deals")
        case "link" if after["role"] == "score":
            return _("Scoring link replaced")
        case "link":
            return _("Viewing link replaced")
        case "group" if after["joined"]:
            return _("Brought into the group “%(name)s”") % after
        case "group":
            return _("Taken out of the group “%(name)s”") % after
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
    return _labelled(words_for(game).dealer, name)


def table_headline(kind: str, names: Sequence[str], before: Json, after: Json) -> str:
    if kind == "restored":
        return _("Table restored")
    came = [names[player] for player in after["seating"] if player not in before["seating"]]
    went = [names[player] for player in before["seating"] if player not in after["seating"]]
    if came and went:
        return _("%(name)s took the seat of %(other)s") % {"name": came[0], "other": went[0]}
    if came:
        text = ngettext("%(names)s joined the table", "%(names)s joined the table", len(came))
        return text % {"names": get_text_list(came, _("and"))}
    if went:
        text = ngettext("%(names)s left the table", "%(names)s left the table", len(went))
        return text % {"names": get_text_list(went, _("and"))}
    if before["seating"] != after["seating"]:
        return _("Seats reordered")
    if before["playing"] != after["playing"]:
        return _("Number of players changed")
    return _("Deal given to %(name)s") % {"name": names[after["dealer"]]}


def table(game: AnyGame, names: Sequence[str], state: Json) -> list[str]:
    return [
        ", ".join(names[player] for player in state["seating"]),
        _("%(playing)s play each deal") % state,
        dealer(game, names[state["dealer"]]),
    ]


def details(state: Json) -> list[str]:
    return [
        _labelled(_("Title"), state["title"]) if state["title"] else _("No title"),
        _labelled(_("Date"), date_format(date.fromisoformat(state["played_on"]))),
        _end(state["end_deals"], state["end_rounds"], state.get("end_score")),
    ]


def redealt(count: int) -> str:
    return ngettext(
        "The dealer of %(count)s later deal follows the rotation.",
        "The dealers of %(count)s later deals follow the rotation.",
        count,
    ) % {"count": count}


def _end(deals: int | None, rounds: int | None, score: int | None) -> str:
    if score is not None:
        return _("Ends when a total reaches %(score)s") % {"score": plain(score)}
    if deals:
        text = ngettext("Ends after %(count)s deal", "Ends after %(count)s deals", deals)
    elif rounds:
        text = ngettext("Ends after %(count)s round", "Ends after %(count)s rounds", rounds)
    else:
        return _("No end set")
    return text % {"count": deals or rounds}


def _labelled(label: object, value: str) -> str:
    return _("%(what)s: %(name)s") % {"what": label, "name": value}
