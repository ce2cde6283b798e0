"""A tournament's results as CSV in the active language, with a row for each player."""

from django.utils.translation import gettext as _

from games.models import Tournament
from games.tournaments import sentences as words
from games.tournaments.reads.results import load_results
from games.tournaments.reads.standings import standings
from games.web.downloads import csv_file


def results_csv(tournament: Tournament) -> bytes:
    results = load_results(tournament)
    rounds = [words.round_name(played.number) for played in results.rounds]
    header = [_("Rank"), _("Player"), *rounds, _("Penalties"), _("Total")]
    header += [_("Prize"), _("Status"), _("No."), _("Date")]
    rows = (
        [
            row.rank,
            row.name,
            *row.rounds,
            row.penalty,
            row.total,
            row.prize,
            str(words.STATUSES[row.entrant.status]),
            row.entrant.number,
            tournament.played_on,
        ]
        for row in standings(results)
    )
    return csv_file(header, rows)
