"""A tournament as JSON. Its tables are sessions, named by their place in a list."""

from typing import Literal

from games.ledger import Ledger, StoredDeal
from games.ledger.document import without_optional
from games.models import Penalty, Session, Tournament
from games.rules.game import Json
from games.tournaments.reads.results import SLIP_ID, Competitor, is_penalty, load_results

SeatingName = Literal["mixed", "standings", "fft"]


def tournament_document(tournament: Tournament, *, with_paid: bool) -> tuple[Json, list[Session]]:
    results = load_results(tournament)
    tables = [table for played in results.rounds for table in played.tables]
    places = {table.session_id: place for place, table in enumerate(tables)}
    players = {entrant.index: place for place, entrant in enumerate(results.entrants)}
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
        "fee": tournament.fee,
        "prizes": tournament.prizes,
        "finished": tournament.finished_at is not None,
        "players": [_player(entrant, with_paid) for entrant in results.entrants],
        "rounds": [
            {
                "seating": played.seating,
                "tables": [places[table.session_id] for table in played.tables],
                "resting": [players[one.index] for one in played.resting],
                "scores": [
                    {"player": players[who], "points": n} for who, n in played.listed.items()
                ],
            }
            for played in results.rounds
        ],
        "penalties": [
            {"id": str(uuid), "player": players[index], "points": points, "note": note}
            for uuid, index, points, note in penalties.values_list(
                "uuid", "entrant__index", "points", "note"
            )
        ],
    }
    sessions = Session.objects.in_bulk(places)
    return document, [sessions[pk] for pk in places]


def _player(one: Competitor, with_paid: bool) -> Json:
    """Who has paid is for the organiser alone, since a viewing link may be published."""
    document = {"name": one.name, "status": one.status, "number": one.number}
    return document | {"paid": one.paid} if with_paid else document


def ledger_with_slip(session: Session) -> Ledger:
    """A table as a file has it, where its slip is a row."""
    ledger = Ledger(session)
    if slip := session.tournament_table.slip:
        lacking = list(slip)
        for stored in ledger.deals:
            if not (stored.is_free and is_penalty(stored.scores)):
                for player, points in zip(stored.lineup, stored.scores, strict=True):
                    lacking[player] -= points
        row = StoredDeal(
            ledger.game,
            Ledger(ledger.session).next_turn.dealer,
            list(range(len(lacking))),
            {"manual": lacking},
            pk=0,
            id=SLIP_ID,
            number=len(ledger.deals) + 1,
            version=1,
            scores=lacking,
        )
        ledger.all_deals.append(row)
        ledger.deals.append(row)
    return ledger
