"""What a tournament's templates work out as they draw."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta

from django import template
from django.http import HttpRequest

from games import limits
from games.models import Participant, Tournament, TournamentTable
from games.parsing import text
from games.tournaments import sentences as words
from games.tournaments.boards.board import Cell
from games.tournaments.reads import showing

register = template.Library()

register.filter("tournament_title", words.title_of)
register.filter(words.round_name)
register.filter(words.round_heading)
register.filter(words.describe_change)
register.filter(showing.seats_at)


@register.filter
def as_clock(seconds: int) -> str:
    return f"{seconds // 60}:{seconds % 60:02}"


@register.filter
def paired(headings: Sequence[str], cells: Sequence[Cell]) -> Iterable[tuple[str, Cell]]:
    return zip(headings, cells, strict=True)


@register.filter
def status_word(status: str) -> str:
    return str(words.STATUSES[status])


def entrant_cookie(tournament: Tournament) -> str:
    return f"entrant-{tournament.uuid.hex}"


def entrant_picked(request: HttpRequest, tournament: Tournament) -> int | None:
    """The index of the name that was tapped on this phone. It is taken on trust."""
    return text.one_of(
        request.COOKIES.get(entrant_cookie(tournament)), range(limits.ENTRANT_NUMBER)
    )


@dataclass(frozen=True)
class Place:
    round: int
    table: int
    seat: str = ""


@dataclass(frozen=True)
class OnSheet:
    tournament: Tournament
    here: Place
    is_undone: bool
    last_round: int
    slip: list[tuple[str, int]]  # each name, with its total
    ends_at: datetime | None
    is_player: bool  # whether a name was picked on this phone
    # Where that player sits in the last round, if it is at another table.
    elsewhere: Place | None


@register.simple_tag
def on_sheet(request: HttpRequest, table: TournamentTable) -> OnSheet:
    played = table.round
    tournament = played.tournament
    index, last = entrant_picked(request, tournament), tournament.live_rounds.count()
    here, elsewhere = Place(played.number, table.number), None
    if index is not None:
        seats = Participant.objects.filter(
            player__entries__tournament=tournament,
            player__entries__index=index,
            session__tournament_table__round__in=tournament.live_rounds,
        ).select_related("session__tournament_table__round")
        for seat in seats:
            there = seat.session.tournament_table
            name = words.seat_names(len(seat.session.seating))[seat.index]
            if there == table:
                here = Place(played.number, table.number, name)
            elif there.round.number == last:
                elsewhere = Place(last, there.number, name)
    started, minutes = played.clock_started_at, tournament.minutes
    ends_at = started + timedelta(minutes=minutes) if started and minutes else None
    names = table.session.participants.order_by("index").values_list("player__name", flat=True)
    slip = list(zip(names, table.slip, strict=True)) if table.slip else []
    return OnSheet(
        tournament, here, played.undone, last, slip, ends_at, index is not None, elsewhere
    )
