"""Everything that waits on a phone, taken in one request.

The phone has held its queue against one state of the session. If that is still the state, nothing
else needs checking, and a request that comes twice finds the state changed by its first coming.
"""

from dataclasses import dataclass, field
from typing import Literal
from uuid import UUID

from django.db import transaction

from games import limits
from games.ledger import Ledger
from games.ledger.writing import DealsSince
from games.links.access import NotAllowed, SessionAccess
from games.models import Change, Participant, Session
from games.models.locking import revise
from games.parsing import shapes, text
from games.players.services.groups import player_named
from games.rules.checks import check_range
from games.rules.game import Json
from games.rules.outcome import Problem, Refused, refuse_any
from games.table.services import deals, late_deals, seats, sessions, submitting


class Step(shapes.Body):
    key: UUID
    kind: Literal["add", "correct", "remove", "restore", "dealer", "finish", "reopen", "late"]
    id: UUID | None = None
    body: Json = {}  # as the API takes it for this kind
    names: list[str] | None = None  # by index, if the deal names someone whom the session lacks
    in_turn: bool = False  # a new deal's dealer is whoever the rotation gives at its place


class Batch(shapes.Body):
    stamp: str
    people: list[int]
    changes: list[Step]


@dataclass
class Outcome:
    is_stale: bool = False
    saved: dict[UUID, deals.Saved] = field(default_factory=dict)
    kept: list[UUID] = field(default_factory=list)  # for the organiser
    refused: tuple[UUID, Refused] | None = None


def take(access: SessionAccess, batch: Batch) -> Outcome:
    """Call it under the lock. It stops at a change that is refused, and keeps those before it."""
    refuse_any(check_range("changes", len(batch.changes), 0, limits.CHANGES_IN_BATCH))
    session, outcome = access.session, Outcome()
    if (batch.stamp, batch.people) != (session.stamp, Ledger(session).people):
        return Outcome(is_stale=True)
    for step in batch.changes:
        try:
            with transaction.atomic():
                _take_step(SessionAccess(access.link, session), step, outcome)
        except (Refused, NotAllowed) as error:
            refusal = error if isinstance(error, Refused) else Refused(error.problem)
            outcome.refused = step.key, refusal
            session.refresh_from_db()
            return outcome
    if session.stamp == batch.stamp:
        # An earlier request may still be on its way, with a deal that has been taken back since.
        revise(session)
    return outcome


def _take_step(access: SessionAccess, step: Step, outcome: Outcome) -> None:
    session = access.session
    is_too_late = late_deals.is_too_late(access, is_new_deal=step.kind == "add")
    if step.kind in ("dealer", "finish", "reopen"):
        if not is_too_late:
            deals.note_key(_change_table(access, step), step.key)
        return
    if not step.id:
        raise Refused(Problem("required", "id"))
    if step.kind == "late":
        late_deals.keep_again(access, step.id, shapes.read(late_deals.Wanted, step.body))
        return
    is_off_sheet = step.kind == "remove" and not access.ledger.find(step.id)
    if is_too_late or (session.is_fixed and (is_off_sheet or step.names)):
        _keep_for_organiser(access, step, step.id)
        outcome.kept.append(step.key)
        return
    if step.names:
        _add_guests(session, step.names)
    saved = outcome.saved[step.key] = _change_deal(access, step, step.id)
    # A new deal is known by its id.
    deals.note_key(saved.change, None if step.kind == "add" else step.key)


def _change_table(access: SessionAccess, step: Step) -> Change | None:
    if step.kind == "reopen" and not access.can_edit:
        raise NotAllowed("organiser_only")
    if step.kind != "dealer":
        return sessions.set_finished(access.session, step.kind == "finish")
    sent = shapes.read(submitting.NextDealer, step.body)
    try:
        return seats.choose_dealer(access.session, sent.player, follows=sent.turn_seen)
    except DealsSince:  # the deal that it was for has been played
        return None


def _change_deal(access: SessionAccess, step: Step, deal_id: UUID) -> deals.Saved:
    if step.kind == "add":
        sent = _new_deal(step)
        return submitting.add(
            access, sent.model_copy(update={"dealer": None}) if step.in_turn else sent
        )
    if step.kind == "correct":
        return submitting.correct(access, deal_id, shapes.read(submitting.Correction, step.body))
    if step.kind == "remove":
        return submitting.remove(access, deal_id, version=None, redeal=True)
    return submitting.restore(access, deal_id)


def _new_deal(step: Step) -> submitting.NewDeal:
    return shapes.read(submitting.NewDeal, step.body | {"id": str(step.id)})


def _keep_for_organiser(access: SessionAccess, step: Step, deal_id: UUID) -> None:
    if step.kind in ("add", "correct"):
        late_deals.keep(access, deal_id, _new_deal(step).wanted(step.names))
    elif stored := access.ledger.find(deal_id):
        wanted = late_deals.Wanted(
            deal=stored.facts, lineup=stored.lineup, note=stored.note, removed=step.kind == "remove"
        )
        late_deals.keep(access, deal_id, wanted)
    else:
        late_deals.withdraw(access.session, deal_id)


def _add_guests(session: Session, names: list[str]) -> None:
    """They get a column on the sheet, but no seat."""
    if len(names) > limits.PLAYERS_IN_SESSION:
        raise Refused(Problem("too_many_players", "names", {"limit": limits.PLAYERS_IN_SESSION}))
    known = list(Ledger(session).names)
    for typed in names[len(known) :]:
        name = text.clean_name(typed, "names", known)
        player = player_named(session.group, name)
        Participant.objects.create(session=session, player=player, index=len(known))
        known.append(name)
