"""What phones sent to a table too late, set beside that table's sheet."""

from collections.abc import Collection
from dataclasses import dataclass
from uuid import UUID

from games.ledger import Draft, Ledger, StoredDeal
from games.models import LateDeal, TournamentTable
from games.rules.outcome import Refused
from games.tournaments.reads.results import is_penalty


@dataclass
class LateChange:
    id: UUID
    draft: Draft
    scores: list[int] | None  # by seat of its lineup, or none if the table's rules refuse it
    removes: bool
    before: UUID | None
    replaces: StoredDeal | None  # the row on the sheet that it corrects or removes
    is_known: bool = False  # whether the sheet, or an earlier change, already has it
    counts: bool = False


class LateSheet:
    """Each change counts unless it is known. `flipped` are those that the organiser overrules."""

    def __init__(self, sent_to: TournamentTable, flipped: Collection[str] = ()) -> None:
        self.sent_to = sent_to
        self.table = _same_players(sent_to) if sent_to.round.undone else sent_to
        self.ledger = Ledger((self.table or sent_to).session)
        self.waiting = list(sent_to.late_deals.filter(decided=False).order_by("pk"))
        self._seated = Ledger(sent_to.session).names
        self.changes = [self._change(late) for late in self.waiting]
        self._recognise()
        for change in self.changes:
            is_usable = change.removes or change.scores is not None
            change.counts = is_usable and change.is_known == (str(change.id) in flipped)

    def _change(self, late: LateDeal) -> LateChange:
        # A deal is for the people whom the phone named, even if they have since changed seats.
        names = late.names if set(late.names) == set(self._seated) else self._seated
        players = [self.ledger.names.index(name) for name in names]
        lineup = [players[player] for player in late.lineup]
        draft = Draft(self.ledger.game, players[late.dealer], lineup, late.facts, late.note)
        try:
            scores = list(self.ledger.settle(draft).scores)
        except Refused:
            scores = None
        replaces = self.ledger.find(late.uuid)
        return LateChange(late.uuid, draft, scores, late.removed, late.before, replaces)

    def _recognise(self) -> None:
        """A row of the sheet stands for one late hand, since the same hand can be played twice."""
        touched = {change.id for change in self.changes}
        unmatched = [stored for stored in self.ledger.deals if stored.id not in touched]
        earlier: list[Draft] = []
        for change in self.changes:
            draft, old = change.draft, change.replaces
            if change.removes:
                change.is_known = not old or old.removed
            elif old:
                change.is_known = not old.removed and _is_same(old, draft)
            elif twin := next((stored for stored in unmatched if _is_same(stored, draft)), None):
                unmatched.remove(twin)
                change.is_known = True
            else:
                # With the same dealer, it is a second phone's copy.
                change.is_known = any(
                    one.dealer == draft.dealer and _is_same(one, draft) for one in earlier
                )
            if not change.removes:
                earlier.append(draft)

    @property
    def names_seen(self) -> list[str]:
        """The players that a phone showed, where they are no longer those of the table."""
        seen = (late.names for late in self.waiting if not set(late.names) <= set(self._seated))
        return next(seen, [])

    def rows(self, *, with_changes: bool) -> list[tuple[Draft, list[int]]]:
        """The deals of the sheet and their scores, penalties aside."""
        rows: dict[UUID, tuple[Draft, list[int]]] = {
            stored.id: (stored, stored.scores) for stored in self.ledger.deals
        }
        for change in self.changes:
            if with_changes and change.counts and change.removes:
                rows.pop(change.id, None)
            elif with_changes and change.counts:
                rows[change.id] = change.draft, change.scores or []
        return [row for row in rows.values() if not (row[0].is_free and is_penalty(row[1]))]

    def totals(self, *, with_changes: bool) -> list[int]:
        totals = [0] * len(self.ledger.names)
        for draft, scores in self.rows(with_changes=with_changes):
            for player, points in zip(draft.lineup, scores, strict=True):
                totals[player] += points
        return totals


def _is_same(one: Draft, other: Draft) -> bool:
    return one.lineup == other.lineup and one.deal == other.deal


def _same_players(undone: TournamentTable) -> TournamentTable | None:
    """The table at which an undone table's players all sit, if that round was drawn again."""
    players = set(undone.session.participants.values_list("player", flat=True))
    table = TournamentTable.objects.filter(
        round__in=undone.round.tournament.live_rounds.filter(number=undone.round.number),
        session__participants__player=min(players),
    ).first()
    seated = table and set(table.session.participants.values_list("player", flat=True))
    return table if seated == players else None
