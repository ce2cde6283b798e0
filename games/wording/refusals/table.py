"""A session's players, rules and details, and settling up."""

from django.utils.translation import gettext_lazy as _

PROBLEMS = {
    "deal_unscorable": _("Under these rules, deal %(number)s could no longer be scored."),
    "fact_not_entered": _("These rules count a card or a trick whose taker was not entered."),
    "rules_changed": _("Someone has changed the rules meanwhile."),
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
    "several_ends": _("Give one end only: a number of deals, a number of rounds or a score."),
    "one_seat": _("Only one person can take a seat. Give one name, or seat them after someone."),
    "end_score_zero": _("Everyone starts at 0: give a score above or below it."),
    "score_reached": _("A player has already reached %(score)s: give a score further off."),
    "not_an_amount": _("This is not an amount. Type, for example, 0.05 or 5 c."),
    "amount_out_of_range": _("A point must be worth more than 0, and at most %(limit)s."),
}
