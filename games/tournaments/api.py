"""Running a tournament from a program."""

from dataclasses import dataclass
from typing import Literal
from uuid import UUID

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404

from games.ledger.writing import Conflict
from games.links.access import TournamentAccess, needs
from games.links.visitor import address_of
from games.models import Entrant, Link, Role, Tournament
from games.parsing import shapes, text
from games.rules.checks import Shape
from games.rules.game import Json
from games.rules.outcome import Problem, Refused, refuse_any
from games.tournaments.document import SeatingName
from games.tournaments.reads.results import RoundResult, TableResult, load_results
from games.tournaments.reads.standings import standings
from games.tournaments.services import desk, entrants, rounds, setup, tables
from games.web.api import absolute_url, read_body, reply
from games.web.services.rate import counted_creation


@dataclass(frozen=True)
class NewTournament(Shape):
    game: str
    players: list[str]
    rounds: int
    deals: int | None = None
    minutes: int | None = None
    seating: SeatingName | None = None
    leftover: Literal["three", "five"] | None = None
    rules: Json | None = None
    title: str | None = None
    fee: int | None = None
    prizes: list[str] | None = None


@dataclass(frozen=True)
class NewRound(Shape):
    number: int
    leave_open: bool = False


@dataclass(frozen=True)
class Totals(Shape):
    scores: list[int]


@dataclass(frozen=True)
class NewEntrant(Shape):
    name: str


@dataclass(frozen=True)
class EntrantChange(Shape):
    name: str | None = None
    paid: bool | None = None


@dataclass(frozen=True)
class NewPenalty(Shape):
    id: UUID
    player: object  # an index or a name
    points: int
    note: str | None = None


def create(request: HttpRequest) -> HttpResponse:
    sent = read_body(request, NewTournament)
    game = shapes.read_game(sent.game)
    with counted_creation(address_of(request)):
        tournament = setup.create_tournament(
            game,
            sent.players,
            rounds=sent.rounds,
            deals=sent.deals,
            minutes=sent.minutes,
            seating=sent.seating or "mixed",
            leftover=sent.leftover or "three",
            rules=sent.rules,
            title=sent.title or "",
            fee=sent.fee or 0,
            prizes=sent.prizes or (),
        )
    secrets = dict(tournament.links.values_list("role", "secret"))
    running, viewing = secrets[Role.RUN_TOURNAMENT], secrets[Role.VIEW_TOURNAMENT]
    urls = {
        "url": absolute_url(request, "tournament", running),
        "play_url": absolute_url(request, "tournament", secrets[Role.PLAY_TOURNAMENT]),
        "view_url": absolute_url(request, "tournament", viewing),
        "api_url": absolute_url(request, "api_tournament", running),
        "view_api_url": absolute_url(request, "api_tournament", viewing),
    }
    response = reply(urls, 201)
    response["Location"] = urls["api_url"]
    return response


@needs(Role.VIEW_TOURNAMENT)
def read(request: HttpRequest, access: TournamentAccess) -> HttpResponse:
    return reply(_document(request, access))


@needs(Role.RUN_TOURNAMENT, locks=False)
def start_round(request: HttpRequest, access: TournamentAccess) -> HttpResponse:
    sent = read_body(request, NewRound)
    number, link = sent.number, access.link
    is_new = rounds.start_round(access.tournament, number, leave_open=sent.leave_open, link=link)
    started = load_results(access.tournament).rounds[number - 1 : number]
    if not started:  # another organiser has just taken it back
        raise Conflict(Problem("changed_since"))
    return reply(_round_documents(request, access, started)[0], 201 if is_new else 200)


@needs(Role.RUN_TOURNAMENT)
def undo_round(request: HttpRequest, access: TournamentAccess, number: int) -> HttpResponse:
    rounds.undo_round(access.tournament, number)
    return reply(_document(request, access))


@needs(Role.RUN_TOURNAMENT)
def enter_totals(
    request: HttpRequest, access: TournamentAccess, number: int, table: int
) -> HttpResponse:
    scores = read_body(request, Totals).scores
    tables.enter_totals(access.tournament, number, table, scores)
    return reply({"round": number, "number": table, "scores": scores, "finished": True})


@needs(Role.RUN_TOURNAMENT)
def withdraw_totals(
    request: HttpRequest, access: TournamentAccess, number: int, table: int
) -> HttpResponse:
    if tables.table_numbered(access.tournament, number, table).slip:
        tables.close(access.tournament, number, table, seen=None)
    return reply(_document(request, access))


@needs(Role.RUN_TOURNAMENT)
def change_player(request: HttpRequest, access: TournamentAccess, index: int) -> HttpResponse:
    sent, tournament = read_body(request, EntrantChange), access.tournament
    get_object_or_404(tournament.entrants, index=index)
    if sent.name is not None:
        desk.rename(tournament, index, sent.name)
    if sent.paid is not None:
        desk.set_paid(tournament, index, sent.paid)
    return reply(_entrant_document(tournament.entrants.get(index=index)))


@needs(Role.RUN_TOURNAMENT)
def add_player(request: HttpRequest, access: TournamentAccess) -> HttpResponse:
    entrant = entrants.add_entrant(access.tournament, read_body(request, NewEntrant).name)
    return reply(_entrant_document(entrant), 201)


@needs(Role.RUN_TOURNAMENT)
def remove_player(request: HttpRequest, access: TournamentAccess, index: int) -> HttpResponse:
    refuse_any(Problem("unknown_key", key) for key in request.GET if key != "status")
    reasons = Entrant.Status.ABANDONED, Entrant.Status.EXCUSED
    if (status := request.GET.get("status", reasons[0])) not in reasons:
        raise Refused(Problem("unknown_choice", "status", {"expected": ", ".join(reasons)}))
    if not access.tournament.entrants.filter(index=index).exists():
        raise Http404
    return reply(_entrant_document(entrants.set_status(access.tournament, index, status)))


@needs(Role.RUN_TOURNAMENT)
def give_penalty(request: HttpRequest, access: TournamentAccess) -> HttpResponse:
    sent, tournament = read_body(request, NewPenalty), access.tournament
    index = _index_of(tournament, sent.player)
    penalty, is_new = entrants.give_penalty(
        tournament, sent.id, index, sent.points, sent.note or ""
    )
    document = {"id": sent.id, "player": index, "points": penalty.points, "note": penalty.note}
    return reply(document, 201 if is_new else 200)


@needs(Role.RUN_TOURNAMENT)
def remove_penalty(
    request: HttpRequest, access: TournamentAccess, penalty_id: UUID
) -> HttpResponse:
    entrants.remove_penalty(access.tournament, penalty_id)
    return reply({"id": penalty_id, "removed": True})


@needs(Role.RUN_TOURNAMENT)
def finish(request: HttpRequest, access: TournamentAccess) -> HttpResponse:
    rounds.finish(access.tournament)
    return reply(_document(request, access))


def _index_of(tournament: Tournament, player: object) -> int:
    if type(player) is int:
        return player
    if not isinstance(player, str):
        raise Refused(Problem("wrong_type", "player"))
    indexes = dict(tournament.entrants.values_list("player__name", "index"))
    if name := text.find_name(player, indexes):
        return indexes[name]
    raise Refused(Problem("unknown_entrant", "player", {"name": player[:60]}))


def _entrant_document(entrant: Entrant) -> Json:
    name = entrant.player.name
    return {"index": entrant.index, "name": name, "status": entrant.status, "paid": entrant.paid}


def _document(request: HttpRequest, access: TournamentAccess) -> Json:
    tournament, results = access.tournament, load_results(access.tournament)
    return {
        "game": tournament.game,
        "title": tournament.title,
        "played_on": tournament.played_on,
        "rules": tournament.rules,
        "round_count": tournament.round_count,
        "deals": tournament.deals,
        "minutes": tournament.minutes,
        "seating": tournament.seating,
        "leftover": tournament.leftover,
        "finished": tournament.finished_at is not None,
        "fee": tournament.fee,
        "prizes": tournament.prizes,
        "late": [{"round": one.round, "table": one.number} for one in results.late_tables],
        "players": [
            {"index": one.index, "name": one.name, "status": one.status}
            | ({"paid": one.paid} if access.can_run else {})
            for one in results.entrants
        ],
        "rounds": _round_documents(request, access, results.rounds),
        "standings": [
            {
                "index": row.entrant.index,
                "name": row.name,
                "status": row.entrant.status,
                "rank": row.rank,
                "total": row.total,
                "penalty": row.penalty,
                "rounds": row.rounds,
                "prize": row.prize,
            }
            for row in standings(results)
        ],
    }


def _round_documents(
    request: HttpRequest, access: TournamentAccess, played: list[RoundResult]
) -> list[Json]:
    live = Link.objects.filter(
        session__tournament_table__round__in=[one.pk for one in played],
        role__in=(Role.VIEW, Role.SCORE),
        revoked_at=None,
    )
    secrets = {
        (session, role): secret
        for session, role, secret in live.values_list("session", "role", "secret")
    }

    def table_document(table: TableResult) -> Json:
        viewing, scoring = (secrets[table.session_id, role] for role in (Role.VIEW, Role.SCORE))
        document = {
            "number": table.number,
            "players": [player.name for player in table.players],
            "scores": table.scores,
            "slip": table.slip,
            "finished": table.finished,
            "view_url": absolute_url(request, "sheet", viewing),
        }
        if access.can_run:
            document["url"] = absolute_url(request, "sheet", scoring)
            document["api_url"] = absolute_url(request, "api_session", scoring)
        return document

    return [
        {
            "number": one.number,
            "seating": one.seating,
            "tables": [table_document(table) for table in one.tables],
            "resting": [entrant.name for entrant in one.resting],
        }
        for one in played
    ]
