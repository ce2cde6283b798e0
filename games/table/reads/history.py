"""A session's changes in players' words, with what stood before and after."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from datetime import datetime

from django.db.models import Min
from django.utils.translation import gettext as _

from games.ledger import Ledger, snapshots
from games.models import Change
from games.parsing import shapes
from games.rules.game import Json
from games.rules.outcome import Refused
from games.table.reads.arithmetic import deal_details, explain
from games.table.sentences import changes as words
from games.table.sentences.house_rules import differences
from games.web import captions


@dataclass(frozen=True)
class Version:
    """One side of a change."""

    lines: Sequence[str]
    note: str = ""
    scores: Sequence[tuple[str, int, str]] = ()  # name, score, tone


@dataclass(frozen=True)
class DescribedChange:
    change: Change
    headline: str
    before: Version | None = None
    after: Version | None = None
    undone: bool = False  # things already stand as they did before the change
    about: str = ""  # whose deal was removed, since its number passes to the next one
    remarks: Sequence[str] = ()
    entered_at: datetime | None = None  # when the deal was first saved


def describe_change(ledger: Ledger, change: Change) -> DescribedChange:
    return _DESCRIBERS.get(change.subject, _other)(ledger, change)


def describe_changes(ledger: Ledger, changes: Sequence[Change]) -> list[DescribedChange]:
    """Each with the time when its deal was entered, which tells two like deals apart."""
    additions = ledger.session.changes.filter(
        deal__in={change.deal_id for change in changes if change.deal_id}, kind="added"
    )
    entered = dict(additions.values_list("deal").annotate(Min("made_at")))
    return [
        replace(describe_change(ledger, change), entered_at=entered.get(change.deal_id))
        for change in changes
    ]


def seat_names(ledger: Ledger, revision: int) -> list[str]:
    """Who played the deal that restoring this change would bring back."""
    change = ledger.session.changes.filter(revision=revision, deal__isnull=False).first()
    return ledger.names_of(change.before["lineup"]) if change else []


def _deal(ledger: Ledger, change: Change) -> DescribedChange:
    before, after = change.before, change.after
    stored = next(stored for stored in ledger.all_deals if stored.pk == change.deal_id)
    was = snapshots.draft_of(ledger, before)
    same = all(getattr(stored, key) == getattr(was, key) for key in _DEAL_CONTENT)
    caption = captions.caption(ledger.game, was.deal, ledger.names_of(was.lineup))
    remarks = [words.redealt(len(after["redealt"]))] if after.get("redealt") else []
    if not stored.removed and stored.number != after["number"]:
        remarks.append(_("It is now deal %(number)s.") % {"number": stored.number})
    return DescribedChange(
        change,
        words.deal_headline(change.kind, before, after),
        _deal_version(ledger, before),
        _deal_version(ledger, after),
        undone=stored.removed if before["removed"] else same and not stored.removed,
        about=(caption.lead or caption.text) if after["removed"] else "",
        remarks=remarks,
    )


_DEAL_CONTENT = ("dealer", "lineup", "facts", "note")


def _deal_version(ledger: Ledger, state: Json) -> Version | None:
    if state["removed"]:
        return None
    draft = snapshots.draft_of(ledger, state)
    caption = captions.caption(ledger.game, draft.deal, ledger.names_of(draft.lineup))
    lines = [str(caption), deal_details(ledger, draft)]
    try:
        scores = explain(ledger, draft).scores
    except Refused:
        return Version([*lines, _("The table’s rules can no longer score this.")], draft.note)
    return Version(lines, draft.note, scores)


def _finish(ledger: Ledger, change: Change) -> DescribedChange:
    headline = _("Session finished") if change.after["finished"] else _("Session reopened")
    undone = change.before["finished"] == bool(ledger.session.finished_at)
    return DescribedChange(change, headline, undone=undone)


def _table(ledger: Ledger, change: Change) -> DescribedChange:
    before, after, now = change.before, change.after, snapshots.of_table(ledger)
    was, became = (words.table(ledger.game, ledger.names, state) for state in (before, after))
    dealer_matters = before["turns"] == now["turns"]
    return DescribedChange(
        change,
        words.table_headline(change.kind, ledger.names, before, after),
        *_differing(was, became),
        undone=before == now if dealer_matters else snapshots.table_of(before) == ledger.table,
    )


def _name(ledger: Ledger, change: Change) -> DescribedChange:
    was, became = change.before["name"], change.after["name"]
    undone = ledger.names[change.before["player"]] == was
    return DescribedChange(change, _("Player renamed"), Version([was]), Version([became]), undone)


def _details(ledger: Ledger, change: Change) -> DescribedChange:
    sides = _differing(words.details(change.before), words.details(change.after))
    undone = change.before == snapshots.of_details(ledger.session)
    return DescribedChange(change, _("Title, date or end changed"), *sides, undone=undone)


def _rules(ledger: Ledger, change: Change) -> DescribedChange:
    before, after = change.before["rules"], change.after["rules"]
    headline = _("Rules restored") if change.kind == "restored" else _("Rules changed")
    phrases = Version(differences(ledger.game, before, after))
    was, now = (shapes.full_rules(ledger.game, rules) for rules in (before, ledger.session.rules))
    return DescribedChange(change, headline, after=phrases, undone=was == now)


def _differing(before: list[str], after: list[str]) -> tuple[Version, Version]:
    return (
        Version([line for line in before if line not in after]),
        Version([line for line in after if line not in before]),
    )


def _other(ledger: Ledger, change: Change) -> DescribedChange:
    return DescribedChange(change, words.headline(change.subject, change.after))


_DESCRIBERS: dict[str, Callable[[Ledger, Change], DescribedChange]] = {
    "deal": _deal,
    "finish": _finish,
    "table": _table,
    "name": _name,
    "details": _details,
    "rules": _rules,
}
