"""Adding, correcting and removing deals."""

import hashlib
import json
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import takewhile
from types import EllipsisType
from uuid import UUID

from django.db.models import F, Max

from games import limits
from games.ledger import Draft, Ledger, StoredDeal, rotation, snapshots, tables
from games.ledger.writing import Conflict, DealsSince, Write, writing
from games.models import Change, Deal, Score, Session
from games.parsing import text
from games.refusals import Unknown
from games.rules.game import Json
from games.rules.outcome import Problem, Refused
from games.table.services import redealing, sessions

SUBJECT = "deal"


class UnknownDeal(Unknown):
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
    follows: UUID | EllipsisType | None = ...,
    redeal: bool = False,
    reopen: bool = False,
    earlier_table: bool = False,
) -> Saved:
    """With `redeal`, the dealers after an inserted deal follow the rotation.

    With `earlier_table`, it was played before the change of players that follows the deal ahead.
    """
    fingerprint = _fingerprint(facts, dealer, lineup, note, before)
    with writing(session) as write:
        ledger = write.ledger
        if stored := ledger.find(deal_id):
            if Deal.objects.filter(pk=stored.pk, fingerprint=fingerprint).exists():
                return Saved(ledger, stored)
            raise Conflict(Problem("id_reused", "id"), stored)
        check_follows(ledger, follows, before)
        if session.finished_at and not reopen:
            raise Conflict(Problem("session_finished"), _holder(ledger, number))

        following = ledger.find(before) if before else None
        if before and not following:
            raise Refused(Problem("unknown_deal", "before"))
        turn = ledger.turns.at(following.number, redeal=redeal) if following else ledger.next_turn
        if number not in (None, turn.number):
            problem = Problem("number_taken", "number", {"expected": turn.number})
            raise Conflict(problem, _holder(ledger, number))

        _check_room(ledger)
        dealer = turn.dealer if dealer is None else dealer
        lineup = ledger.turns.table_at(turn.number).lineup(dealer) if lineup is None else lineup
        draft = ledger.draft(facts, dealer, lineup, _clean_note(note))
        scores = ledger.settle(draft).scores
        sessions.reopen(write)
        row = Deal.objects.create(
            session=session,
            uuid=deal_id,
            fingerprint=fingerprint,
            place=_make_place(session, following),
            **_columns(draft),
        )
        store_scores(ledger, row.pk, draft.lineup, scores)
        if earlier_table and turn.number > 1:
            played_at = {**ledger.tables, row.pk: ledger.turns.table_at(turn.number - 1)}
            session.earlier_tables = tables.record(Ledger(session).all_deals, played_at)
        after = snapshots.of_deal(draft, turn.number, removed=False)
        redealt = redealing.follow_rotation(write, deal_id) if following and redeal else {}
        if not following and not draft.is_free:
            session.dealer_in_doubt = False
        change = write.log(SUBJECT, "added", after | {"removed": True}, after | redealt, row.pk)
        return Saved(write.ledger, _stored(write.ledger, deal_id), change)


def check_follows(
    ledger: Ledger, follows: UUID | EllipsisType | None, before: UUID | None = None
) -> None:
    """`follows` is the last turn that the sender saw, None for none, and `...` if not told.

    For an insertion, only the deals ahead of `before` count.
    """
    if follows is ...:
        return
    ahead = list(takewhile(lambda stored: stored.id != before, ledger.all_deals))
    turns = [stored.id for stored in ahead if not (stored.removed or stored.is_free)]
    if follows == (turns[-1] if turns else None):
        return
    ids = [stored.id for stored in ahead]
    since = ahead[ids.index(follows) + 1 :] if follows in ids else ahead
    raise DealsSince([stored for stored in since if not stored.removed])


def correct_deal(
    session: Session,
    deal_id: UUID,
    facts: Json,
    *,
    version: int | None = None,
    dealer: int | None = None,
    lineup: Sequence[int] | None = None,
    note: str | None = None,
    key: UUID | None = None,
) -> Saved:
    """Whatever is not given stays as it was saved. A correction's `key` works only once."""
    with writing(session) as write:
        stored = _stored(write.ledger, deal_id)
        if key and Change.objects.filter(deal=stored.pk, key=key).exists():
            return Saved(write.ledger, stored)
        if stored.removed:
            raise Conflict(Problem("deal_removed", "id"), stored)
        _check_version(stored, version)
        draft = write.ledger.draft(
            facts,
            stored.dealer if dealer is None else dealer,
            stored.lineup if lineup is None else lineup,
            stored.note if note is None else _clean_note(note),
        )
        saved = _rewrite(write, stored, draft, "corrected", removed=False, more=dict)
        note_key(saved.change, key)
        return saved


def note_key(change: Change | None, key: UUID | None) -> None:
    if change and key:
        change.key = key
        change.save(update_fields=["key"])


def remove_deal(
    session: Session, deal_id: UUID, *, version: int | None = None, redeal: bool = False
) -> Saved:
    with writing(session) as write:
        stored = _stored(write.ledger, deal_id)
        if not stored.removed:
            _check_version(stored, version)
        more = partial(redealing.follow_rotation, write, deal_id) if redeal else dict
        return _rewrite(write, stored, stored, "removed", removed=True, more=more)


def restore_deal(session: Session, deal_id: UUID) -> Saved:
    """Undoes the deal's removal, if it is removed."""
    with writing(session) as write:
        stored = _stored(write.ledger, deal_id)
        if not stored.removed:
            return Saved(write.ledger, stored)
        return _revert(write, Change.objects.filter(deal=stored.pk).latest("revision"))


def revert(write: Write, change: Change) -> None:
    _revert(write, change)


def _revert(write: Write, change: Change) -> Saved:
    ledger, removed = write.ledger, change.before["removed"]
    stored = next(stored for stored in ledger.all_deals if stored.pk == change.deal_id)
    if stored.removed and not removed:
        _check_room(ledger)
    draft = stored if removed else snapshots.draft_of(ledger, change.before)
    more: Callable[[], Json] = dict
    if removed == stored.removed:
        # The dealer may have followed the rotation since, which this change had no part in.
        if change.before["dealer"] == change.after["dealer"] and draft.lineup == stored.lineup:
            draft = replace(draft, dealer=stored.dealer)
    elif not write.session.changes.filter(subject=SUBJECT, revision__gt=change.revision).exists():
        more = partial(redealing.undo, write, change)
    else:
        more = partial(redealing.follow_rotation, write, stored.id)
        if not removed and draft.dealer == stored.dealer:
            draft = replace(draft, dealer=rotation.dealer_on_return(ledger.turns, stored))
    return _rewrite(write, stored, draft, "restored", removed=removed, more=more)


def store_scores(ledger: Ledger, pk: int, lineup: Sequence[int], scores: Sequence[int]) -> None:
    seats = zip(lineup, scores, strict=True)
    Score.objects.bulk_create(
        Score(deal_id=pk, participant_id=ledger.participant_ids[player], points=points)
        for player, points in seats
    )


def _rewrite(
    write: Write,
    stored: StoredDeal,
    draft: Draft,
    kind: str,
    *,
    removed: bool,
    more: Callable[[], Json],
) -> Saved:
    """`more` runs once the row is written, and returns what else the change is to record."""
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
    change = write.log(SUBJECT, kind, before, after | more(), stored.pk)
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
    if ledger.session.group.live_deals.count() >= limits.DEALS_IN_GROUP:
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
