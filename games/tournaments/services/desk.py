"""The desk: entering, correcting and striking off players, and noting who has paid."""

from collections.abc import Sequence

from django.db.models import Max

from games import limits
from games.models import Entrant, Participant, Player, Tournament
from games.models.locking import revise
from games.parsing import text
from games.players.services import capacity, groups, roster
from games.rules.outcome import Problem, Refused
from games.tournaments import checks
from games.tournaments.services.changing import (
    changing,
    check_unfinished,
    entrant_at,
    log,
    sessions_of,
)


def admit(tournament: Tournament, typed: Sequence[str]) -> list[Entrant]:
    """All of them or none, from the next round. Whoever had left comes back with their scores."""
    with changing(tournament):
        check_unfinished(tournament)
        admitted = enter(tournament, typed)
        kind = "arrived" if tournament.live_rounds.exists() else "entered"
        for entrant in admitted:
            log(tournament, kind, name=entrant.player.name)
        return admitted


def enter(tournament: Tournament, typed: Sequence[str]) -> list[Entrant]:
    """For a caller that holds the lock, and writes the history. Takes a hall in a few queries."""
    group = tournament.group
    known = list(group.players.order_by("-pk"))
    exact = {player.key: player for player in known}
    alike = {text.lookalike_key(player.name): player for player in known}
    entered = {entrant.player_id: entrant for entrant in tournament.entrants.all()}
    first = tournament.entrants.aggregate(last=Max("index", default=-1))["last"] + 1
    entrants: list[Entrant] = []
    returning = []
    for name in checks.clean_entrants(typed, 0, {player.name for player in known}):
        player = exact.get(text.name_key(name)) or alike.get(text.lookalike_key(name))
        if player and player.pk in entered:
            if entered[player.pk].status == Entrant.Status.PLAYING:
                raise Refused(Problem("name_taken", "name", {"name": player.name}))
            returning.append(entered[player.pk])
            continue
        entrants.append(
            Entrant(
                tournament=tournament,
                player=player or Player(group=group, name=name, key=text.name_key(name)),
                index=first + len(entrants),
                added_player=not player,
            )
        )
    new = [entrant.player for entrant in entrants if entrant.added_player]
    is_full = len(entered) + len(entrants) > limits.PLAYERS_IN_TOURNAMENT
    if is_full or first + len(entrants) > limits.ENTRANT_NUMBER:
        raise Refused(Problem("too_many", "name", {"limit": limits.PLAYERS_IN_TOURNAMENT}))
    if new and len(known) + len(new) > limits.PLAYERS_IN_GROUP:
        raise Refused(Problem("too_many_members", "players", {"limit": limits.PLAYERS_IN_GROUP}))
    Player.objects.bulk_create(new)
    Entrant.objects.bulk_create(entrants)
    for entrant in returning:
        entrant.status = Entrant.Status.PLAYING
        entrant.save()
    capacity.check_tournaments(group)
    return [*returning, *entrants]


def has_place(entrant: Entrant) -> bool:
    """Whether they sat or rested in any live round."""
    seats = Participant.objects.filter(session__in=sessions_of(entrant.tournament))
    rests = entrant.round_scores.filter(round__undone=False)
    return seats.filter(player=entrant.player).exists() or rests.exists()


def _is_desks_own(entrant: Entrant) -> bool:
    """Whether the player exists only through this entry. A club's members are the club's."""
    player, tournament = entrant.player, entrant.tournament
    elsewhere = player.participations.exclude(
        session__tournament_table__round__tournament=tournament
    )
    entries = player.entries.exclude(pk=entrant.pk)
    is_known = player.added_by_hand or elsewhere.exists() or entries.exists()
    return not tournament.group.name or (entrant.added_player and not is_known)


def rename(tournament: Tournament, index: int, typed: str) -> None:
    """Corrects a name. Until they are seated, the entry can also pass to another player."""
    with changing(tournament):
        entrant = entrant_at(tournament, index)
        player, name = entrant.player, text.clean_name(typed, "name")
        if name == player.name:
            return
        named, is_own = groups.find_player(tournament.group, name), _is_desks_own(entrant)
        if named and named != player and tournament.entrants.filter(player=named).exists():
            raise Refused(Problem("name_taken", "name", {"name": named.name}))
        details = {"name": player.name, "other": name}
        if is_own and named in (None, player):
            roster.rename_player(player, name)
            roster.forget_names(player)  # the mistake may be someone else's real name
            tournament.refresh_from_db()
        elif named == player or has_place(entrant):
            raise Refused(Problem("renamed_in_group", "name"))
        else:
            entrant.player = named or groups.player_named(tournament.group, name)
            entrant.added_player = not named
            entrant.save()
            if is_own:
                roster.remove_unused(Player.objects.filter(pk=player.pk))
        log(tournament, "renamed", **details)


def strike_off(tournament: Tournament, index: int) -> None:
    """Removes someone who has not been seated. Everyone else keeps their number."""
    with changing(tournament):
        entrant = entrant_at(tournament, index)
        if has_place(entrant):
            raise Refused(Problem("already_seated", params={"name": entrant.player.name}))
        is_own = _is_desks_own(entrant)
        entrant.delete()
        if is_own:
            roster.remove_unused(Player.objects.filter(pk=entrant.player_id))
        log(tournament, "struck_off", name=entrant.player.name)


def set_paid(tournament: Tournament, index: int, paid: bool) -> None:
    with changing(tournament):
        entrant = entrant_at(tournament, index)
        if entrant.paid != paid:
            entrant.paid = paid
            entrant.save()
            revise(tournament)  # with no line of history, which everyone reads
