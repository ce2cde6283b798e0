"""Creating a tournament, and changing its settings and its rules."""

from collections.abc import Sequence
from datetime import date

from django.db import transaction
from django.db.models import F

from games import limits
from games.ledger.writing import Conflict
from games.models import TOURNAMENT_ROLES, Deal, Group, Link, Penalty, Tournament
from games.models.locking import locked, revise
from games.parsing import shapes, text
from games.players.services import groups
from games.rules import GAMES, AnyGame
from games.rules.checks import check_range
from games.rules.game import Json
from games.rules.outcome import Problem, Refused, refuse_any
from games.table.reads.evenings import current_evening
from games.table.reads.filters import FREE_SCORES
from games.tournaments import checks, formats
from games.tournaments.reads.results import load_results
from games.tournaments.services.changing import changing, log, sessions_of
from games.tournaments.services.desk import enter


@transaction.atomic
def create_tournament(
    game: AnyGame,
    names: Sequence[str],
    *,
    rounds: int,
    deals: int | None = None,
    minutes: int | None = None,
    seating: str = "mixed",
    leftover: str = "three",
    rules: Json | None = None,
    title: str = "",
    fee: int = 0,
    prizes: Sequence[str] = (),
    group: Group | None = None,
    played_on: date | None = None,
) -> Tournament:
    """Opens its desk. Without `deals` or `minutes`, a round has the game's usual length."""
    form = formats.format_of(game)
    if deals is None and minutes is None:
        deals = form.usual_deals
    refuse_any(checks.check_lengths(rounds, deals, minutes))
    refuse_any(checks.check_fee(fee))
    group = group or groups.start_group()
    with locked(group):
        tournament = Tournament.objects.create(
            group=group,
            game=game.key,
            rules=checks.clean_rules(game, rules),
            title=text.clean(title, "title", limits.TITLE_LENGTH),
            played_on=played_on or current_evening(group),
            round_count=rounds,
            deals=deals,
            minutes=minutes,
            seating=seating,
            leftover=leftover,
            fee=fee,
            prizes=checks.clean_prizes(prizes),
        )
        enter(tournament, names)
        add_links(tournament)
        log(tournament, "created")
    return tournament


def add_links(tournament: Tournament) -> None:
    Link.objects.bulk_create(Link(tournament=tournament, role=role) for role in TOURNAMENT_ROLES)


def change_settings(
    tournament: Tournament,
    *,
    title: str,
    played_on: date,
    rounds: int,
    seating: str,
    leftover: str,
    fee: int,
    deals: int | None = None,
    minutes: int | None = None,
) -> None:
    """The seating is that of the rounds to come. The length is also that of the round in play."""
    refuse_any(check_range("played_on", played_on.year, limits.YEARS[0], limits.YEARS[-1]))
    refuse_any(checks.check_lengths(rounds, deals, minutes))
    refuse_any(checks.check_fee(fee))
    settings = {
        "fee": fee,
        "title": text.clean(title, "title", limits.TITLE_LENGTH),
        "played_on": played_on,
        "round_count": rounds,
        "seating": seating,
        "leftover": leftover,
        "deals": deals,
        "minutes": minutes,
    }
    with changing(tournament):
        started = tournament.live_rounds.count()
        refuse_any(check_range("rounds", rounds, started, limits.ROUNDS_IN_TOURNAMENT))
        if all(getattr(tournament, name) == value for name, value in settings.items()):
            return
        if deals != tournament.deals:
            _change_deals_in_play(tournament, deals)
        for name, value in settings.items():
            setattr(tournament, name, value)
        tables = tournament.group.sessions.filter(tournament_table__round__tournament=tournament)
        tables.update(played_on=played_on)
        revise(tables)
        log(tournament, "details")


def _change_deals_in_play(tournament: Tournament, deals: int | None) -> None:
    """All the tables of a round play as many deals, or their totals could not be compared."""
    number = tournament.live_rounds.count()
    played = load_results(tournament).current
    if played and played.unfinished:
        if played.scores:
            raise Conflict(Problem("round_in_play", "deals", {"round": number}))
        sessions_of(tournament, number).update(end_deals=deals)


def change_rules(tournament: Tournament, changes: Json) -> None:
    """For the rounds to come and the tables that have no deal. The others keep their own."""
    game = GAMES[tournament.game]
    rules = checks.clean_rules(game, changes)
    with changing(tournament):
        old, new = (shapes.read_rules(game, one) for one in (tournament.rules, rules))
        if old == new:
            return
        if game.lowest_wins(old) != game.lowest_wins(new):
            results = load_results(tournament)
            if results.sheet_penalties or any(played.scores for played in results.rounds):
                raise Refused(Problem("winner_rule_fixed"))
            Penalty.objects.filter(entrant__tournament=tournament).update(points=-F("points"))
        tournament.rules = rules
        tables = sessions_of(tournament, tournament.live_rounds.count())
        played = Deal.objects.filter(~FREE_SCORES, session__in=tables, removed=False)
        revise(tables.exclude(pk__in=played.values("session")), rules=rules)
        log(tournament, "rules")


def set_prizes(tournament: Tournament, prizes: Sequence[str]) -> None:
    cleaned = checks.clean_prizes(prizes)
    with changing(tournament):
        if cleaned != tournament.prizes:
            tournament.prizes = cleaned
            log(tournament, "prizes")


def set_wall(tournament: Tournament, shown: str) -> None:
    """Until the next round starts or the tournament finishes."""
    with changing(tournament):
        revise(tournament, wall=shown)
