"""Why a tournament cannot be made or changed."""

from django.utils.translation import gettext_lazy as _

PROBLEMS = {
    "entrant_count": _("This tournament takes %(low)s to %(high)s players, not %(count)s."),
    "deals_or_minutes": _("A round lasts a number of deals or a number of minutes, not both."),
    "tournament_finished": _("The tournament is finished. Reopen it first."),
    "round_skipped": _("Round %(next)s comes first."),
    "round_unfinished": _("Round %(round)s is not finished. Tables still playing: %(tables)s."),
    "round_in_play": _("Round %(round)s is being played. Change this once it is over."),
    "round_over": _("Round %(round)s has been played, so it stays."),
    "too_few_present": _("Too few players are left to make a table: %(count)s."),
    "too_few_entered": _("Enter at least %(least)s players before drawing the first round."),
    "already_seated": _("%(name)s has already been seated. Excuse them instead."),
    "renamed_in_group": _("This is one of the group’s players. Rename or merge them there."),
    "fee_invalid": _("Type an amount from 0 to %(limit)s, such as 8 or 7.50."),
    "table_begun": _("Table %(table)s has already entered scores, so this round stays."),
    "table_changed": _("This table has changed meanwhile. Check it, then save again."),
    "swap_needs_two": _("Choose two players of this round."),
    "slip_not_zero": _("A table’s totals must add up to zero. These add up to %(sum)s."),
    "unknown_round": _("Round %(round)s has not been started."),
    "unknown_table": _("There is no table %(table)s in round %(round)s."),
    "unknown_entrant": _("Nobody named %(name)s is in this tournament."),
    "tables_mismatch": _("This tournament’s rounds do not match the tables listed with it."),
    "too_many_members": _("A group has at most %(limit)s players."),
    "winner_rule_fixed": _("Scores have been entered, so which total wins can no longer change."),
    "entrant_twice": _("%(name)s has two places in one round."),
    "penalty_id_reused": _("Another penalty was already given with this id."),
}
