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
    short: set[tuple[Row, ...]] = {
        tuple(one.rows) for one in everything if 0 < len(one.rows) < RUN_LENGTH
    }
    lengths = {RUN_LENGTH, *map(len, short)}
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


def _signs(
    content: Content[Any], short: set[tuple[Row, ...]], lengths: set[int]
) -> Iterator[Hashable]:
    """`short` holds the rows of each session that is shorter than a run."""
    if not (rows := content.rows):
        return
    yield from ((content.source.game, content.played_on, key) for key in content.names)
    # The names may have been changed on either side.
    yield content.played_on, tuple(tuple(sorted(n for _, n in row)) for row in rows)
    yield tuple(rows)
    are_evenings = getattr(content.source, "lines", "") == "evenings"
    for length in lengths:
        for run in zip(*(rows[start:] for start in range(length)), strict=False):
            if length == RUN_LENGTH:
                is_telling = len(set(run)) > 2  # passed deals are all alike
            else:  # one deal may well come again, unlike an evening's totals
                is_unlike_a_deal = are_evenings or len({n for _, n in run[0]}) > 3
                is_telling = run in short and (length > 1 or is_unlike_a_deal)
            if is_telling:
                yield run
