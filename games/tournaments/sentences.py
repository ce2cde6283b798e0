"""A tournament in words: its title, its seats, how it stands, and its history."""

from django.utils.formats import date_format
from django.utils.text import get_text_list
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext, pgettext

from games.base.numbers import signed
from games.models import Entrant, Tournament, TournamentChange
from games.rules import GAMES
from games.web.captions import words_for

STATUSES: dict[str, object] = {
    Entrant.Status.PLAYING: "",
    Entrant.Status.EXCUSED: gettext_lazy("excused"),
    Entrant.Status.ABANDONED: gettext_lazy("abandoned"),
}

# By the kind of change. Each takes that change's details.
_CHANGES = {
    "created": gettext_lazy("Tournament created with %(count)s players"),
    "imported": gettext_lazy("Tournament imported from a file"),
    "details": gettext_lazy("Settings changed"),
    "rules": gettext_lazy("Rules changed"),
    "round_started": gettext_lazy("Round %(round)s started"),
    "round_undone": gettext_lazy("Round %(round)s undone"),
    "clock_started": gettext_lazy("Round %(round)s: clock restarted"),
    "swapped": gettext_lazy("Round %(round)s: %(name)s and %(other)s changed places"),
    "slip": gettext_lazy("Round %(round)s, table %(table)s: slip entered (%(totals)s)"),
    "given_back": gettext_lazy("Round %(round)s, table %(table)s: given back to its players"),
    "late_counted": gettext_lazy("Round %(round)s, table %(table)s: late deal counted"),
    "late_dropped": gettext_lazy("Round %(round)s, table %(table)s: late deal left out"),
    "arrived": gettext_lazy("%(name)s joins from the next round"),
    "playing": gettext_lazy("%(name)s plays again from the next round"),
    "excused": gettext_lazy("%(name)s leaves, and is excused"),
    "abandoned": gettext_lazy("%(name)s abandons, and is ranked last"),
    "penalty": gettext_lazy("Penalty for %(name)s: %(points)s"),
    "penalty_removed": gettext_lazy("Penalty of %(points)s taken back from %(name)s"),
    "finished": gettext_lazy("Tournament finished"),
    "reopened": gettext_lazy("Tournament reopened"),
}


def title_of(tournament: Tournament) -> str:
    game = words_for(GAMES[tournament.game]).name
    return tournament.title or _("%(game)s tournament") % {"game": game}


def date_of(tournament: Tournament) -> str:
    return date_format(tournament.played_on, "j F Y")


def round_name(number: int) -> str:
    return pgettext("tournament", "Round %(number)s") % {"number": number}


def round_heading(number: int) -> str:
    return pgettext("a round’s column", "R%(number)s") % {"number": number}


def seat_names(players: int) -> list[str]:
    """In order of play. A table of three has no Nord."""
    north, west, south, east = _("North"), _("West"), _("South"), _("East")
    if players == 2:
        return [north, south]
    if players == 3:
        return [west, south, east]
    return [north, west, south, east, _("Fifth seat")][:players]


def waiting_for(tables: list[int]) -> str:
    if len(tables) > 8:
        phrase = ngettext(
            "Waiting for %(count)s table", "Waiting for %(count)s tables", len(tables)
        )
        return phrase % {"count": len(tables)}
    phrase = ngettext("Waiting for table %(tables)s", "Waiting for tables %(tables)s", len(tables))
    return phrase % {"tables": get_text_list([str(table) for table in tables], _("and"))}


def describe_change(change: TournamentChange) -> str:
    details = dict(change.details)
    details["points"] = signed(details.get("points", 0))
    details["totals"] = " / ".join(map(signed, details.get("totals", ())))
    return str(_CHANGES[change.kind]) % details
