"""Why a session's deals, players, rules or details cannot be changed."""

from django.utils.translation import gettext_lazy as _

PROBLEMS = {
    "deal_unscorable": _("Under these rules, deal %(number)s could no longer be scored."),
    "fact_not_entered": _("These rules count a card or a trick whose taker was not entered."),
    "rules_changed": _("Someone has changed the rules meanwhile."),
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
    "end_passed": _("The session has gone further than that: give %(least)s or more."),
    "several_ends": _("Give one end only: a number of deals, a number of rounds or a score."),
    "one_seat": _("Only one person can take a seat. Give one name, or seat them after someone."),
    "end_score_zero": _("Everyone starts at 0: give a score above or below it."),
    "score_reached": _("A player has already reached %(score)s: give a score further off."),
    "not_an_amount": _("This is not an amount. Type, for example, 0.05 or 5 c."),
    "amount_out_of_range": _("A point must be worth more than 0, and at most %(limit)s."),
    "unknown_deal": _("This deal is not on the sheet."),
    "unknown_change": _("This change is not in the history, or cannot be undone."),
    "id_reused": _("This deal has already been saved, with other content."),
    "number_taken": _("The sheet has changed meanwhile: the next deal is number %(expected)s."),
    "deals_since": _("The sheet has changed since this deal was begun."),
    "key_too_short": _("A key needs at least 128 random bits, such as 32 hexadecimal digits."),
    "stale_version": _("Someone has changed this deal meanwhile."),
    "deal_removed": _("Someone has removed this deal meanwhile."),
    "session_finished": _("This session is finished. Reopen it to add a deal."),
    "session_full": _("A session holds at most %(limit)s deals. Start a new one."),
    "group_full": _("A group holds at most %(limit)s deals."),
    "deal_held": _(
        "This deal arrived after the table had finished. It is kept for the organiser, who decides"
        " whether it counts."
    ),
    "tournament_table": _("This is a tournament’s table. Do this from the tournament’s page."),
}
