"""The one rule that keeps scores from counting twice.

The same thing is skipped. Anything of the same game and date with a player in common is asked
about, and so is anything that repeats a run of scores under another date.
"""

from collections import defaultdict
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, Generic

from games.exchange.services.contents import Content, Row, Source, Stored

RUN_LENGTH = 5  # so many deals in a row are not the same by chance

Run = tuple[Row, ...]


@dataclass
class Overlap(Generic[Source]):
    """Some that arrive and some that are here, which may be the same play."""

    arriving: list[Content[Source]]
    here: list[Content[Stored]]


def take_same(
    arriving: Sequence[Content[Source]], here: Sequence[Content[Stored]]
) -> tuple[list[Overlap[Source]], list[Content[Source]], list[Content[Stored]]]:
    """The pairs that are the same, and what is left of each side."""
    by_digest = defaultdict(list)
    for content in reversed(here):
        by_digest[content.digest].append(content)
    same = {one: by_digest[one.digest].pop() for one in arriving if by_digest[one.digest]}
    taken = set(same.values())
    return (
        [Overlap([one], [twin]) for one, twin in same.items()],
        [one for one in arriving if one not in same],
        [one for one in here if one not in taken],
    )


def overlaps(
    arriving: Sequence[Content[Source]], here: Sequence[Content[Stored]]
) -> list[Overlap[Source]]:
    """All that arrive, gathered with those here that they overlap, and so with each other."""
    if not (arriving and here):
        return [Overlap([one], []) for one in arriving]
    everything: list[Content[Any]] = [*arriving, *here]
    short = {rows for one in everything if _is_short_but_telling(one, rows := _scores(one))}
    lengths = set(map(len, short))
    signs = {place: set(_signs(one, short, lengths)) for place, one in enumerate(everything)}
    holders = defaultdict(list)
    for place, own in signs.items():
        for sign in own:
            holders[sign].append(place)
    # A sign joins its holders only if it has some on each side.
    shared = {s: places for s, places in holders.items() if places[0] < len(arriving) <= places[-1]}
    found = []
    for start in range(len(arriving)):
        places, pending = [], [start]
        while pending:
            if (place := pending.pop()) in signs:
                places.append(place)
                pending += [other for sign in signs.pop(place) for other in shared.pop(sign, ())]
        if places := sorted(places):
            ours = [here[place - len(arriving)] for place in places if place >= len(arriving)]
            found.append(Overlap([arriving[n] for n in places if n < len(arriving)], ours))
    return found


def _scores(content: Content[Any]) -> Run:
    """Without zeros, which one reading of a file takes for absence and another does not."""
    return tuple(tuple(pair for pair in row if pair[1]) for row in content.rows)


def _is_short_but_telling(content: Content[Any], rows: Run) -> bool:
    """One deal may well come again, unlike several in a row or an evening's totals."""
    is_results = content.is_tournament or content.source.lines in ("rounds", "evenings")
    is_unlike_a_deal = is_results or any(len({n for _, n in row}) > 3 for row in rows)
    return len(rows) < RUN_LENGTH and len(set(filter(None, rows))) > (0 if is_unlike_a_deal else 1)


def _signs(content: Content[Any], short: set[Run], lengths: set[int]) -> Iterator[Hashable]:
    """`short` holds the scores of those that are shorter than a run."""
    if not (rows := _scores(content)):
        return
    yield from ((content.source.game, content.played_on, key) for key in content.names)
    if any(rows):
        yield rows
        # The names may have been changed on either side.
        yield content.played_on, tuple(tuple(sorted(n for _, n in row)) for row in rows)
    for length in (RUN_LENGTH, *lengths):
        for run in zip(*(rows[start:] for start in range(length)), strict=False):
            if run in short or (length == RUN_LENGTH and len(set(run)) > 2):  # passes are all alike
                yield run
