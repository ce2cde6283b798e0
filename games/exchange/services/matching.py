"""Finds, for each session or tournament of a file, the one that the group already has."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import NamedTuple
from uuid import UUID

from games.exchange.services.contents import Arriving, Content, Stored, digest_of, stored_contents
from games.models import Group, Imported

KEEP, REPLACE, ADD = DECISIONS = ("keep", "replace", "add")
MOST_CANDIDATES = 50  # tried for each sign, so that thousands of like sessions stay quick
RUN_LENGTH = 5  # so many deals in a row are not the same by chance


class TotalChange(NamedTuple):
    name: str
    here: int | None  # None for someone who did not play
    in_file: int | None


@dataclass
class Match:
    """One session or tournament of the file. Without `stored` and `here`, it is new."""

    arriving: Arriving
    in_file: Content
    stored: Stored | None = None
    here: Content | None = None
    was_seen: bool = False  # an earlier import brought it exactly so, or was told to keep ours
    is_split_otherwise: bool = False  # so that neither version can take the other's place
    answer: str | None = None  # to its own question
    decision: str | None = None  # that, or else the answer for all

    @property
    def differs(self) -> bool:
        if not self.here:
            return False
        if not self.arriving.has_date:
            return (self.here.game, self.here.scores) != (self.in_file.game, self.in_file.scores)
        return self.here.digest != self.in_file.digest

    @property
    def is_stored_now(self) -> bool:
        return not self.stored or self.decision in (REPLACE, ADD)

    @property
    def can_replace(self) -> bool:
        return not (self.is_split_otherwise or hasattr(self.stored, "tournament_table"))

    @property
    def field(self) -> str:
        """Names both versions, so that an answer lapses if either changes."""
        ours = self.stored and self.here and (self.stored.uuid, self.here.digest)
        return f"changed.{digest_of(ours, self.in_file.digest)[:16]}"

    @property
    def first_difference(self) -> int | None:
        """The number of the first deal or round that both have, with other scores."""
        pairs = zip(self.here.rows if self.here else [], self.in_file.rows, strict=False)
        return next((n for n, (ours, theirs) in enumerate(pairs, 1) if ours != theirs), None)

    @property
    def total_changes(self) -> list[TotalChange]:
        if not self.here:
            return []
        changes = (
            TotalChange(name, self.here.totals.get(key), self.in_file.totals.get(key))
            for key, name in (self.in_file.names | self.here.names).items()
        )
        return [change for change in changes if change.here != change.in_file]


Signs = Callable[[Content], Iterable[Hashable]]
Fits = Callable[[Match, Stored, Content], bool]


def find_stored(matches: Sequence[Match], group: Group) -> None:
    """The surest signs go first, and each stored one stands for one of the file's at most."""
    free = dict(stored_contents(group))
    _pair(matches, free, lambda content: [content.digest])
    not_identical = dict(free)
    items = Imported.objects.filter(source__group=group, source__undone_at=None, player=None)
    seen = [
        (digest, session or tournament)
        for digest, session, tournament in items.values_list(
            "digest", "session__uuid", "tournament__uuid"
        )
    ]
    imported = {uuid for _, uuid in seen}
    _pair_seen(matches, free, seen)
    _pair(matches, free, lambda content: [(content.game, one) for one in content.deal_ids])
    _pair(matches, free, _scores_under_any_date)
    _pair(matches, free, _figures_under_any_names)

    def fits_evening(match: Match, stored: Stored, here: Content) -> bool:
        """An empty sheet is no version of the file's, nor are tonight's if the file has no date."""
        return stored.uuid in imported or bool(here.rows and match.arriving.has_date)

    def fits_players(match: Match, stored: Stored, here: Content) -> bool:
        return fits_evening(match, stored, here) and _share_most_players(match.in_file, here)

    _pair(matches, free, _whole_table, fits_evening)
    _pair(matches, free, _each_player, fits_players)
    _pair_parts(matches, not_identical)
    _pair_across_kinds(matches, not_identical, fits_evening)


def _scores_under_any_date(content: Content) -> list[Hashable]:
    return [content.scores] if content.rows else []


def _figures_under_any_names(content: Content) -> list[Hashable]:
    figures = tuple(tuple(sorted(points for _, points in row)) for row in content.rows)
    return [(content.played_on, figures)] if figures else []


def _whole_table(content: Content) -> list[Hashable]:
    return [(content.game, content.played_on, frozenset(content.names))]


def _each_player(content: Content) -> list[Hashable]:
    return [(content.game, content.played_on, key) for key in content.names]


def _share_most_players(one: Content, other: Content) -> bool:
    return 2 * len(one.names.keys() & other.names.keys()) > max(len(one.names), len(other.names))


def _pair(
    matches: Sequence[Match],
    free: dict[Stored, Content],
    signs: Signs,
    fits: Fits = lambda *_: True,
) -> None:
    """Pairs those that share a sign, in order, and takes the stored ones out of `free`."""
    if not (waiting := [match for match in matches if not match.stored]):
        return
    holders: dict[Hashable, dict[Stored, Content]] = defaultdict(dict)
    for stored, content in free.items():
        for sign in signs(content):
            holders[sign][stored] = content
    for match in waiting:
        candidates = (
            stored
            for sign in signs(match.in_file)
            for stored, content in islice(holders.get(sign, {}).items(), MOST_CANDIDATES)
            if fits(match, stored, content)
        )
        if found := next(candidates, None):
            match.stored, match.here = found, free.pop(found)
            for sign in signs(match.here):
                del holders[sign][found]


def _pair_seen(
    matches: Sequence[Match], free: dict[Stored, Content], imported: Iterable[tuple[str, UUID]]
) -> None:
    """Those that the file has not changed, though the group has: a correction, a new name."""
    by_id = {stored.uuid: stored for stored in free}
    seen: dict[str, list[Stored]] = defaultdict(list)
    for digest, uuid in imported:
        if uuid in by_id:
            seen[digest].append(by_id[uuid])
    for match in matches:
        candidates = (stored for stored in seen[match.in_file.digest] if stored in free)
        if not match.stored and (found := next(candidates, None)):
            match.stored, match.here, match.was_seen = found, free.pop(found), True


def _pair_parts(matches: Sequence[Match], contents: dict[Stored, Content]) -> None:
    """A season can be one session in the file and many in the group, or the other way round."""
    if not (waiting := [match for match in matches if not match.stored or match.differs]):
        return
    holders = {run: stored for stored, content in contents.items() for run in _runs(content)}
    sharing: dict[Stored, list[Match]] = defaultdict(list)
    for match in waiting:
        runs = (holders.get(run) for run in _runs(match.in_file))
        if found := [stored for stored in dict.fromkeys([match.stored, *runs]) if stored]:
            match.stored, match.here = found[0], contents[found[0]]
            match.is_split_otherwise = len(found) > 1
        for stored in found:
            sharing[stored].append(match)
    for match in (match for several in sharing.values() if several[1:] for match in several):
        match.is_split_otherwise = True


def _runs(content: Content) -> list[Hashable]:
    """Not those that repeat one or two rows, as passed deals do."""
    runs = zip(*(content.rows[start:] for start in range(RUN_LENGTH)), strict=False)
    return [run for run in runs if len(set(run)) > 2]


def _pair_across_kinds(
    matches: Sequence[Match], contents: dict[Stored, Content], fits: Fits
) -> None:
    """An evening can be a results list on one side, and its tables' sessions on the other."""
    holders = {
        (content.is_tournament, sign): stored
        for stored, content in contents.items()
        for sign in _each_player(content)
    }
    for match in matches:
        other_kind = not match.in_file.is_tournament
        found = (holders.get((other_kind, sign)) for sign in _each_player(match.in_file))
        fitting = (stored for stored in found if stored and fits(match, stored, contents[stored]))
        if not match.stored and (stored := next(fitting, None)):
            match.stored, match.here = stored, contents[stored]
        if match.here and match.here.is_tournament == other_kind:
            match.is_split_otherwise = True
