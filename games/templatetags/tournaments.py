"""What a tournament's templates work out as they draw."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta

from django import template
from django.http import HttpRequest

from games.models import Participant, Tournament, TournamentTable
from games.parsing import text
from games.tournaments import formats, showing
from games.tournaments.board import Cell
from games.wording import tournaments as words

register = template.Library()

register.filter("tournament_title", words.title_of)
register.filter(words.round_name)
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
        request.COOKIES.get(entrant_cookie(tournament)), range(formats.MOST_ENTRANTS)
    )


@dataclass(frozen=True)
class Place:
    round: int
    table: int
    seat: str = ""


@dataclass(frozen=True)
class OnSheet:
    here: Place
    coming: Place | None  # where this phone's player sits, if a later round has started
    is_timed: bool
    ends_at: datetime | None


@register.simple_tag
def on_sheet(request: HttpRequest, table: TournamentTable) -> OnSheet:
    played = table.round
    tournament = played.tournament
    here, coming = Place(played.number, table.number), None
    if (index := entrant_picked(request, tournament)) is not None:
        seats = Participant.objects.filter(
            player__entries__tournament=tournament,
            player__entries__index=index,
            session__tournament_table__round__tournament=tournament,
        ).select_related("session__tournament_table__round")
        last = tournament.rounds.count()
        for seat in seats:
            there = seat.session.tournament_table
            name = words.seat_names(len(seat.session.seating))[seat.index]
            if there == table:
                here = Place(played.number, table.number, name)
            elif there.round.number == last > played.number:
                coming = Place(last, there.number, name)
    started, minutes = played.clock_started_at, tournament.minutes
    ends_at = started + timedelta(minutes=minutes) if started and minutes else None
    return OnSheet(here, coming, bool(minutes), ends_at)
