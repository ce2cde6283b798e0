"""The limits on what people can store and send. docs/reference/limits.md states them."""

from games.rules.outcome import Problem, Refused

BODY_BYTES = 64 * 1024
JSON_DEPTH = 16
IMPORT_BYTES = 25 * 1024 * 1024
EXPORT_BYTES = 32 * 1024 * 1024  # of a JSON export sent over the web

NAME_LENGTH = 30
TITLE_LENGTH = 80
NOTE_LENGTH = 200
PLAYERS_IN_SESSION = 24  # counting those who have left
PLAYERS_IN_GROUP = 1_000  # past this, only playing a session adds one
PLAYERS_AND_GUESTS = 10_000  # in a group, however they came
DEALS_IN_SESSION = 2_000
DEALS_IN_GROUP = 50_000
EVENINGS_IN_RANKING = 999  # that a championship can count, or ask for
YEARS = range(1900, 3000)  # of a session's date
POINT_VALUE = 1_000  # when settling up
SESSIONS_IN_IMPORT = 10_000
TOURNAMENTS_IN_GROUP = 2_000
RESULTS_IN_GROUP = 200_000  # tournaments' entrants, their rests, and scores from a results list
PENALTIES_IN_GROUP = 10_000
DAYS_TO_UNDELETE = 30

PLAYERS_IN_TOURNAMENT = 400  # counting those who have left
ROUNDS_IN_TOURNAMENT = 60
DEALS_IN_ROUND = 100
MINUTES_IN_ROUND = 600
PENALTIES_IN_TOURNAMENT = 2_000
PENALTY_POINTS = 100_000
LATE_DEALS_AT_TABLE = 50
CHANGES_IN_BATCH = 25  # static/js/table/queue/batch.js has the same
ENTRANT_NUMBER = 9_999  # someone struck off leaves a gap in the numbers
ENTRY_FEE = 1_000
PRIZE_LENGTH = 60


def group_full() -> Refused:
    return Refused(Problem("group_full", params={"limit": DEALS_IN_GROUP}))
