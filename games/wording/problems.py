"""Refusals and warnings in words. Each game's own are in its module."""

from collections.abc import Iterable, Sequence
from typing import Any

from django.utils.translation import gettext_lazy as _

from games.rules import GAMES
from games.rules.outcome import Problem
from games.wording import exchange, words_for
from games.wording.numbers import plain

MESSAGES = {
    # The request
    "not_json": _("This is not valid JSON: %(cause)s."),
    "too_deep": _("JSON can be nested %(limit)s levels deep at most."),
    "bad_request": _("The request could not be read. Go back, reload the page and try again."),
    "wrong_host": _("This site does not answer to this name. Open it at %(url)s."),
    "view_only": _(
        "This link shows the scores but cannot change them. Ask whoever keeps the score for their"
        " link."
    ),
    "form_expired": _(
        "Nothing was saved. Go back, reload the page and try again. If it happens again, allow "
        "cookies for this site."
    ),
    "not_found": _(
        "There is nothing at this address. If it was sent to you, check that it was copied whole."
    ),
    "unknown_link": _(
        "This link opens nothing on this server. Check it letter by letter, or ask for it again."
    ),
    "link_ended": _(
        "The link was replaced, or what it opened was deleted. Ask whoever sent it for the new one."
    ),
    "method_not_allowed": _("This address only takes %(allowed)s requests."),
    "length_required": _(
        "The request did not state its length. Send it again with a Content-Length header, not in"
        " chunks."
    ),
    "body_too_large": _("A request can hold %(limit)s kB at most. Shorten it and try again."),
    "upload_too_large": _(
        "A file can be %(limit)s MB at most. Split it, or keep only the scores in it."
    ),
    "server_error": _(
        "The server made a mistake. The scores already saved are safe. Try again, and if it keeps"
        " happening tell whoever runs the server."
    ),
    "unavailable": _(
        "The server’s disk is full, or its database is not answering. The scores already saved "
        "are safe. Try again in a moment, and if it lasts tell whoever runs the server."
    ),
    # Shapes and values
    "required": _("This is missing."),
    "unknown_key": _("There is no key named “%(field)s”."),
    "unknown_choice": _("Choose one of: %(expected)s."),
    "wrong_type": _("This is not the right type of value."),
    "wrong_length": _("%(expected)s values are needed here, not %(found)s."),
    "out_of_range": _("This must be between %(low)s and %(high)s."),
    "not_a_number": _("This is not a number."),
    "not_whole": _("This must be a whole number."),
    "ambiguous_number": _("Write this number without a comma or a point."),
    "too_many": _("There can be at most %(limit)s."),
    "too_long": _("This is too long: %(limit)s characters at most."),
    "unprintable": _("This holds a character that cannot be shown. Type it again."),
    # Dates
    "unreadable_date": _("Type the day, the month and the year, such as 25/12/2025."),
    "no_such_date": _("There is no such date. The day comes before the month: 25/12/2025."),
    "dates_reversed": _("The last day comes before the first."),
    # House rules
    "deal_unscorable": _("Under these rules, deal %(number)s could no longer be scored."),
    "fact_not_entered": _("These rules count a card or a trick whose taker was not entered."),
    "rules_changed": _("Someone has changed the rules meanwhile."),
    # The table
    "name_empty": _("Type a name."),
    "name_taken": _("There is already a player named %(name)s. Add an initial."),
    "player_count": _("This game takes %(low)s to %(high)s players."),
    "playing_count": _("With %(seated)s at the table, this game cannot be played by %(playing)s."),
    "unknown_seat": _("Nobody plays at this seat: seats go from 0 to %(last)s."),
    "unknown_player": _("There is no such player: players go from 0 to %(last)s."),
    "lineup_invalid": _("Say who plays this deal, naming each player once."),
    "contract_off": _("This contract is not in the table’s rules."),
    "sitting_out": _("This player is not in this deal."),
    "link_unknown": _("This is not a working link of this site. Paste the whole address."),
    # Groups
    "has_played": _("%(name)s has played a session, and so can only be retired."),
    "same_player": _("Choose two different players."),
    "sat_together": _("They cannot be merged, because both played in this session:"),
    "group_unnamed": _("Give this group a name first."),
    "already_in_group": _("This session is already in the group."),
    "in_another_group": _("This session belongs to the group “%(name)s”, and has to stay there."),
    "viewing_link_given": _("This link only shows the session. Ask for its scoring link."),
    "no_such_session": _("This opens no session here. Copy the whole link from its Share page."),
    "matched_twice": _("%(name)s is already matched to another name on this sheet."),
    "too_late_to_undelete": _("This was deleted over %(days)s days ago, and cannot come back."),
    # Changes at the table, and settling up
    "not_seated": _("Choose someone who is at the table."),
    "seating_invalid": _("The order must name everyone at the table, once."),
    "too_many_players": _("A session takes at most %(limit)s players, counting those who left."),
    "no_deal_left": _("%(name)s has no deal left to play."),
    "dealt_since": _("Deals have been played since. Correct the dealer on the deal itself."),
    "spelling_shared": _(
        "%(name)s is spelled this way in other sessions too. "
        "Capitals and spaces can only be changed for all of them, by whoever runs the group."
    ),
    "date_invalid": _("Give a whole date, with a year between %(low)s and %(high)s."),
    "end_passed": _("The session has gone further than that: give %(least)s or more."),
    "not_an_amount": _("This is not an amount. Type, for example, 0.05 or 5 c."),
    "amount_out_of_range": _("A point must be worth more than 0, and at most %(limit)s."),
    # The session
    "unknown_deal": _("This deal is not on the sheet."),
    "unknown_change": _("This change is not in the history, or cannot be undone."),
    "id_reused": _("This deal has already been saved, with other content."),
    "number_taken": _("The sheet has changed meanwhile: the next deal is number %(expected)s."),
    "stale_version": _("Someone has changed this deal meanwhile."),
    "deal_removed": _("Someone has removed this deal meanwhile."),
    "changed_since": _("Someone has changed this meanwhile. Check it, then try again."),
    "session_finished": _("This session is finished. Reopen it to add a deal."),
    "session_full": _("A session holds at most %(limit)s deals. Start a new one."),
    "group_full": _("A group holds at most %(limit)s deals."),
    "too_fast": _("Too much has been created from this address. Try again in %(minutes)s min."),
    **exchange.PROBLEMS,
    **{code: text for game in GAMES.values() for code, text in words_for(game).problems.items()},
}
_SEAT_PARAMS = ("seat", "declarer")


def message(problem: Problem, names: Sequence[str] = ()) -> str:
    """`names` follow the deal's seats; without them, players are named by seat."""
    params = {key: _shown(key, value, names) for key, value in (problem.params or {}).items()}
    if problem.code == "player_count" and params["low"] == params["high"]:
        return _("This game takes %(low)s players.") % params
    return str(MESSAGES[problem.code]) % {"field": problem.field, **params}


def sentence(problems: Iterable[Problem], names: Sequence[str] = ()) -> str:
    return " ".join(dict.fromkeys(message(problem, names) for problem in problems))


def by_field(problems: Iterable[Problem], names: Sequence[str] = ()) -> dict[str, str]:
    problems = list(problems)
    return {
        field: sentence((problem for problem in problems if problem.field == field), names)
        for field in {problem.field: None for problem in problems}
    }


def _shown(key: str, value: Any, names: Sequence[str]) -> Any:
    if key in _SEAT_PARAMS:
        return names[value] if value < len(names) else _("Seat %(seat)s") % {"seat": value}
    return plain(value) if isinstance(value, int | float) else value
