"""Adding, correcting and removing deals."""

import hashlib
import json
from collections.abc import Sequence
from dataclasses import dataclass
from uuid import UUID

from django.db.models import F, Max

from games import limits
from games.ledger import Draft, Ledger, StoredDeal, snapshots
from games.models import Change, Deal, Score, Session
from games.parsing import text
from games.rules.game import Json
from games.rules.outcome import Problem, Refused
from games.services.writing import Conflict, Write, writing

SUBJECT = "deal"


class UnknownDeal(Refused):
    def __init__(self) -> None:
        super().__init__(Problem("unknown_deal", "id"))


@dataclass(frozen=True)
class Saved:
    """A deal as it now stands. There is no `change` when the request changed nothing."""

    ledger: Ledger
    stored: StoredDeal
    change: Change | None = None

    @property
    def warnings(self) -> tuple[Problem, ...]:
        return () if self.stored.removed else self.ledger.settle(self.stored).warnings


def add_deal(
    session: Session,
    deal_id: UUID,
    facts: Json,
    *,
    number: int | None = None,
    dealer: int | None = None,
    lineup: Sequence[int] | None = None,
    note: str = "",
    before: UUID | None = None,
) -> Saved:
    fingerprint = _fingerprint(facts, dealer, lineup, note, before)
    with writing(session) as write:
        ledger = write.ledger
        if stored := ledger.find(deal_id):
            if Deal.objects.filter(pk=stored.pk, fingerprint=fingerprint).exists():
                return Saved(ledger, stored)
            raise Conflict(Problem("id_reused", "id"), stored)
        if session.finished_at:
            raise Conflict(Problem("session_finished"), _holder(ledger, number))

        following = ledger.find(before) if before else None
        if before and not following:
            raise Refused(Problem("unknown_deal", "before"))
        turn = ledger.turns.at(following.number) if following else ledger.next_turn
        if number not in (None, turn.number):
            problem = Problem("number_taken", "number", {"expected": turn.number})
            raise Conflict(problem, _holder(ledger, number))

        _check_room(ledger)
        dealer = turn.dealer if dealer is None else dealer
        lineup = ledger.table.lineup(dealer) if lineup is None else lineup
        draft = ledger.draft(facts, dealer, lineup, _clean_note(note))
        scores = ledger.settle(draft).scores
        row = Deal.objects.create(
            session=session,
            uuid=deal_id,
            fingerprint=fingerprint,
            place=_make_place(session, following),
            **_columns(draft),
        )
        store_scores(ledger, row.pk, draft.lineup, scores)
        after = snapshots.of_deal(draft, turn.number, removed=False)
        change = write.log(SUBJECT, "added", after | {"removed": True}, after, row.pk)
        return Saved(write.ledger, _stored(write.ledger, deal_id), change)


def correct_deal(
    session: Session,
    deal_id: UUID,
    facts: Json,
    *,
    version: int | None = None,
    dealer: int | None = None,
    lineup: Sequence[int] | None = None,
    note: str | None = None,
) -> Saved:
    """Whatever is not given stays as it was saved."""
    with writing(session) as write:
        stored = _stored(write.ledger, deal_id)
        if stored.removed:
            raise Conflict(Problem("deal_removed", "id"), stored)
        _check_version(stored, version)
        draft = write.ledger.draft(
            facts,
            stored.dealer if dealer is None else dealer,
            stored.lineup if lineup is None else lineup,
            stored.note if note is None else _clean_note(note),
        )
        return _rewrite(write, stored, draft, "corrected", removed=False)


def remove_deal(session: Session, deal_id: UUID, *, version: int | None = None) -> Saved:
    with writing(session) as write:
        stored = _stored(write.ledger, deal_id)
        if not stored.removed:
            _check_version(stored, version)
        return _rewrite(write, stored, stored, "removed", removed=True)


def revert(write: Write, change: Change) -> None:
    ledger, state = write.ledger, change.before
    stored = next(stored for stored in ledger.all_deals if stored.pk == change.deal_id)
    if state["removed"]:
        _rewrite(write, stored, stored, "restored", removed=True)
        return
    if stored.removed:
        _check_room(ledger)
    _rewrite(write, stored, snapshots.draft_of(ledger, state), "restored", removed=False)


def store_scores(ledger: Ledger, pk: int, lineup: Sequence[int], scores: Sequence[int]) -> None:
    seats = zip(lineup, scores, strict=True)
    Score.objects.bulk_create(
        Score(deal_id=pk, participant_id=ledger.participant_ids[player], points=points)
        for player, points in seats
    )


def _rewrite(write: Write, stored: StoredDeal, draft: Draft, kind: str, *, removed: bool) -> Saved:
    scores = () if removed else write.ledger.settle(draft, stored.id).scores
    before = snapshots.of_deal(stored, stored.number, stored.removed)
    after = snapshots.of_deal(draft, stored.number, removed)
    if after == before:
        return Saved(write.ledger, stored)
    Deal.objects.filter(pk=stored.pk).update(
        version=stored.version + 1, removed=removed, **_columns(draft)
    )
    Score.objects.filter(deal=stored.pk).delete()
    if not removed:
        store_scores(write.ledger, stored.pk, draft.lineup, scores)
    change = write.log(SUBJECT, kind, before, after, stored.pk)
    return Saved(write.ledger, _stored(write.ledger, stored.id), change)


def _stored(ledger: Ledger, deal_id: UUID) -> StoredDeal:
    if stored := ledger.find(deal_id):
        return stored
    raise UnknownDeal


def _holder(ledger: Ledger, number: int | None) -> StoredDeal | None:
    return next((stored for stored in ledger.deals if stored.number == number), None)


def _check_version(stored: StoredDeal, version: int | None) -> None:
    if version not in (None, stored.version):
        raise Conflict(Problem("stale_version", "version"), stored)


def _check_room(ledger: Ledger) -> None:
    if len(ledger.deals) >= limits.DEALS_IN_SESSION:
        raise Refused(Problem("session_full", params={"limit": limits.DEALS_IN_SESSION}))
    group = ledger.session.group
    if group.name and group.live_deals.count() >= limits.DEALS_IN_GROUP:
        raise limits.group_full()


def _make_place(session: Session, following: StoredDeal | None) -> int:
    deals = Deal.objects.filter(session=session)
    if not following:
        return int(deals.aggregate(last=Max("place", default=0))["last"]) + 1
    place = deals.values_list("place", flat=True).get(pk=following.pk)
    deals.filter(place__gte=place).update(place=F("place") + 1)
    return place


def _clean_note(note: str) -> str:
    return text.clean(note, "note", limits.NOTE_LENGTH)


def _columns(draft: Draft) -> Json:
    return {key: getattr(draft, key) for key in ("dealer", "lineup", "facts", "note")}


def _fingerprint(*content: object) -> str:
    # Reading integers as floats makes 47 and 47.0 the same content.
    plain = json.loads(json.dumps(content, default=str), parse_int=float)
    return hashlib.sha256(json.dumps(plain, sort_keys=True).encode()).hexdigest()
