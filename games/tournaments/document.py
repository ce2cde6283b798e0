"""A tournament as JSON. Its tables are sessions, named by their place in a list."""

from typing import Literal

from games.ledger.document import without_optional
from games.models import Penalty, Session, Tournament
from games.rules.game import Json
from games.tournaments.reads.results import load_results


def tournament_document(tournament: Tournament) -> tuple[Json, list[Session]]:
    results = load_results(tournament)
    tables = [table.session_id for played in results.rounds for table in played.tables]
    places = {session: place for place, session in enumerate(tables)}
    penalties = Penalty.objects.filter(entrant__tournament=tournament, removed=False).order_by("pk")
    document = {
        "game": tournament.game,
        "title": tournament.title,
        "played_on": tournament.played_on.isoformat(),
        "rules": without_optional(tournament.rules),
        "round_count": tournament.round_count,
        "deals": tournament.deals,
        "minutes": tournament.minutes,
        "seating": tournament.seating,
        "leftover": tournament.leftover,
        "finished": tournament.finished_at is not None,
        "players": [{"name": one.name, "status": one.status} for one in results.entrants],
        "rounds": [
            {
                "seating": played.seating,
                "tables": [places[table.session_id] for table in played.tables],
                "resting": [one.index for one in played.resting],
                "scores": [{"player": who, "points": n} for who, n in played.listed.items()],
            }
            for played in results.rounds
        ],
        "penalties": [
            {"id": str(uuid), "player": index, "points": points, "note": note}
            for uuid, index, points, note in penalties.values_list(
                "uuid", "entrant__index", "points", "note"
            )
        ],
    }
    sessions = Session.objects.in_bulk(tables)
    return document, [sessions[pk] for pk in tables]


SeatingName = Literal["mixed", "standings", "fft"]
