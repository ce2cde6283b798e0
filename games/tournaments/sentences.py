"""A tournament in words: its title, its seats, how it stands, and its history."""

from collections import Counter
from collections.abc import Sequence

from django.utils.formats import date_format
from django.utils.text import get_text_list
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext, pgettext, pgettext_lazy

from games.base.numbers import signed
from games.base.tournament_format import TournamentFormat
from games.models import Entrant, Seating, Tournament, TournamentChange
from games.rules import GAMES
from games.table.sentences.money import money
from games.web.captions import words_for

STATUSES: dict[str, object] = {
    Entrant.Status.PLAYING: "",
    Entrant.Status.EXCUSED: gettext_lazy("excused"),
    Entrant.Status.ABANDONED: gettext_lazy("abandoned"),
}

_TABLE_SIZES = {
    2: pgettext_lazy("a table of", "two"),
    3: pgettext_lazy("a table of", "three"),
    4: pgettext_lazy("a table of", "four"),
    5: pgettext_lazy("a table of", "five"),
}
_SEATINGS: dict[str, object] = {
    Seating.MIXED: gettext_lazy("mixed seating"),
    Seating.STANDINGS: gettext_lazy("seating by standings"),
    Seating.FFT: gettext_lazy("FFT movement"),
}

# By the kind of change. Each takes that change's details.
_CHANGES = {
    "created": gettext_lazy("Tournament created"),
    "imported": gettext_lazy("Tournament imported from a file"),
    "details": gettext_lazy("Settings changed"),
    "rules": gettext_lazy("Rules changed"),
    "round_started": gettext_lazy("Round %(round)s started"),
    "round_undone": gettext_lazy("Round %(round)s undone"),
    "clock_started": gettext_lazy("Round %(round)s: clock restarted"),
    "swapped": gettext_lazy("Round %(round)s: %(name)s and %(other)s changed places"),
    "slip": gettext_lazy("Round %(round)s, table %(table)s: slip entered (%(totals)s)"),
    "slip_withdrawn": gettext_lazy("Round %(round)s, table %(table)s: slip withdrawn"),
    "closed": gettext_lazy("Round %(round)s, table %(table)s: finished by the organiser"),
    "given_back": gettext_lazy("Round %(round)s, table %(table)s: given back to its players"),
    "late_counted": gettext_lazy("Round %(round)s, table %(table)s: late deals counted"),
    "late_dropped": gettext_lazy("Round %(round)s, table %(table)s: late deals left out"),
    "entered": gettext_lazy("%(name)s is entered"),
    "renamed": gettext_lazy("%(name)s becomes %(other)s"),
    "struck_off": gettext_lazy("%(name)s is removed from the list"),
    "prizes": gettext_lazy("Prizes changed"),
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


def place_name(round_number: int, table: int) -> str:
    return _("Round %(round)s · Table %(table)s") % {"round": round_number, "table": table}


def place_names(places: Sequence[tuple[int, int]]) -> str:
    """The first few, since this may go on the wall."""
    names = [place_name(*place) for place in places[:3]]
    return ", ".join([*names, "…"] if len(places) > len(names) else names)


def euros(cents: int) -> str:
    return money(cents, "€")


def field_of(form: TournamentFormat, players: int, leftover: str) -> str:
    """What the count gives: "30 players: 6 tables of four, 2 of three"."""
    count = ngettext("%(count)s player", "%(count)s players", players) % {"count": players}
    if not (sizes := form.table_sizes(players, leftover)):
        return count
    parts: list[str] = []
    for size, tables in Counter(sizes).items():
        first = ngettext("%(count)s table of %(size)s", "%(count)s tables of %(size)s", tables)
        phrase = _("%(count)s of %(size)s") if parts else first
        parts.append(phrase % {"count": tables, "size": _TABLE_SIZES[size]})
    if resting := players - sum(sizes):
        parts.append(ngettext("%(count)s rests", "%(count)s rest", resting) % {"count": resting})
    return _("%(players)s: %(tables)s") % {"players": count, "tables": ", ".join(parts)}


def format_in_words(tournament: Tournament) -> str:
    if tournament.minutes:
        length = ngettext("%(count)s minute", "%(count)s minutes", tournament.minutes)
    elif tournament.deals:
        length = ngettext("%(count)s deal", "%(count)s deals", tournament.deals)
    else:
        length = _("a whole game")
    length %= {"count": tournament.minutes or tournament.deals}
    count = tournament.round_count
    rounds = ngettext("%(count)s round of %(length)s", "%(count)s rounds of %(length)s", count)
    parts = (
        words_for(GAMES[tournament.game]).name,
        rounds % {"count": count, "length": length},
        _SEATINGS[tournament.seating],
    )
    return " · ".join(map(str, parts))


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
