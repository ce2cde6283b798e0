"""Adding, correcting and removing deals."""

import hashlib
import json
from collections.abc import Sequence
from dataclasses import dataclass
from uuid import UUID

from django.db.models import F

from games import limits, sql, states, text
from games.ledger import Draft, Entry, Ledger
from games.models import Change, Deal, Score, Session
from games.rules.game import Json
from games.rules.outcome import Problem, Refused
from games.services.writing import Conflict, Write, writing

SUBJECT = "deal"

ADD_SCORE = "INSERT INTO games_score (deal_id, participant_id, points) VALUES (%s, %s, %s)"
_LAST_PLACE = "SELECT COALESCE(MAX(place), 0) FROM games_deal WHERE session_id = %s"


class UnknownDeal(Refused):
    def __init__(self) -> None:
        super().__init__(Problem("unknown_deal", "id"))


@dataclass(frozen=True)
class Saved:
    """A deal as it now stands. There is no `change` when the request changed nothing."""

    ledger: Ledger
    entry: Entry
    change: Change | None = None

    @property
    def warnings(self) -> tuple[Problem, ...]:
        return () if self.entry.removed else self.ledger.settle(self.entry).warnings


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
        turn = ledger.turn_at(following.number) if following else ledger.next_turn
        if number not in (None, turn.number):
            problem = Problem("number_taken", "number", {"expected": turn.number})
            raise Conflict(problem, _holder(ledger, number))

        _check_room(ledger)
        dealer = turn.dealer if dealer is None else dealer
        lineup = ledger.table.lineup(dealer) if lineup is None else lineup
        draft = ledger.draft(facts, dealer, lineup, _clean_note(note))
        scores = ledger.settle(draft).scores
        row = Deal(
            session=session,
            uuid=deal_id,
            fingerprint=fingerprint,
            place=_make_place(session, following),
            **_columns(draft),
        )
        sql.insert(row)
        store_scores(ledger, row.pk, draft.lineup, scores)
        after = states.of_deal(draft, turn.number, removed=False)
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
        entry = _stored(write.ledger, deal_id)
        if entry.removed:
            raise Conflict(Problem("deal_removed", "id"), entry)
        _check_version(entry, version)
        draft = write.ledger.draft(
            facts,
            entry.dealer if dealer is None else dealer,
            entry.lineup if lineup is None else lineup,
            entry.note if note is None else _clean_note(note),
        )
        return _rewrite(write, entry, draft, "corrected", removed=False)


def remove_deal(session: Session, deal_id: UUID, *, version: int | None = None) -> Saved:
    with writing(session) as write:
        entry = _stored(write.ledger, deal_id)
        if not entry.removed:
            _check_version(entry, version)
        return _rewrite(write, entry, entry, "removed", removed=True)


def revert(write: Write, change: Change) -> None:
    ledger, state = write.ledger, change.before
    entry = next(entry for entry in ledger.all_entries if entry.pk == change.deal_id)
    if state["removed"]:
        _rewrite(write, entry, entry, "restored", removed=True)
        return
    if entry.removed:
        _check_room(ledger)
    _rewrite(write, entry, states.draft_of(ledger, state), "restored", removed=False)


def store_scores(ledger: Ledger, pk: int, lineup: Sequence[int], scores: Sequence[int]) -> None:
    seats = zip(lineup, scores, strict=True)
    rows = [(pk, ledger.participant_ids[player], points) for player, points in seats]
    sql.execute_many(ADD_SCORE, rows)


def _rewrite(write: Write, entry: Entry, draft: Draft, kind: str, *, removed: bool) -> Saved:
    scores = () if removed else write.ledger.settle(draft, entry.id).scores
    before = states.of_deal(entry, entry.number, entry.removed)
    after = states.of_deal(draft, entry.number, removed)
    if after == before:
        return Saved(write.ledger, entry)
    Deal.objects.filter(pk=entry.pk).update(
        version=entry.version + 1, removed=removed, **_columns(draft)
    )
    Score.objects.filter(deal=entry.pk).delete()
    if not removed:
        store_scores(write.ledger, entry.pk, draft.lineup, scores)
    change = write.log(SUBJECT, kind, before, after, entry.pk)
    return Saved(write.ledger, _stored(write.ledger, entry.id), change)


def _stored(ledger: Ledger, deal_id: UUID) -> Entry:
    if entry := ledger.find(deal_id):
        return entry
    raise UnknownDeal


def _holder(ledger: Ledger, number: int | None) -> Entry | None:
    return next((entry for entry in ledger.entries if entry.number == number), None)


def _check_version(entry: Entry, version: int | None) -> None:
    if version not in (None, entry.version):
        raise Conflict(Problem("stale_version", "version"), entry)


def _check_room(ledger: Ledger) -> None:
    if len(ledger.entries) >= limits.DEALS_IN_SESSION:
        raise Refused(Problem("session_full", params={"limit": limits.DEALS_IN_SESSION}))
    group = ledger.session.group
    if group.name and group.live_deals.count() >= limits.DEALS_IN_GROUP:
        raise limits.group_full()


def _make_place(session: Session, following: Entry | None) -> int:
    if not following:
        return int(sql.select(_LAST_PLACE, session.pk)[0][0]) + 1
    deals = Deal.objects.filter(session=session)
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
