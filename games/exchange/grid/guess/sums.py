"""Totals that pass for deals, under a label such as "Soirée 1" or "Après 4 donnes"."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import pairwise

from games.exchange.grid.days import day_in
from games.exchange.grid.guess.signs import DEALS_TO_BE_SURE, mostly, nearly_equal
from games.exchange.grid.labels import folded, is_round
from games.exchange.grid.lines.content import Content, Line, Scores, fingerprint, summed
from games.exchange.grid.roles import Mends, Role, Table

MOST_SUBTOTALS = 12  # within a larger sum, as an evening's rounds are
_NUMBERED = re.compile(r"(\D*)(\d+)")


@dataclass
class _Sum:
    scores: Counter[str] = field(default_factory=Counter)
    deals: int = 0

    def add(self, line: Line) -> None:
        self.scores.update(line.scores)
        self.deals += 1


def find_sums(contents: Sequence[Content], mends: Mapping[int, Mends]) -> bool:
    """A line labelled unlike the deals, and equal to their sum, is a total. True if any."""
    found = False
    for content in (content for content in contents if not content.table.game):
        for line in _sums_in(content):
            found |= line.take_for(Role.TOTAL, mends[content.table.sheet.number])
    return found


def like_sums(content: Content) -> list[Line]:
    """Deals that only their figures tell from a total, which is too little to decide on."""
    lines = [(line, line.role is Role.SCORE) for line in content.lines]
    return _Search(DEALS_TO_BE_SURE, _exactly_equal).among(lines, _carried_into(content))


def _sums_in(content: Content) -> list[Line]:
    deals = content.deals
    labels = list(_labels(content.table, deals))
    spellings = [_spelling(label) for label in labels]
    usual = [one for one, count in Counter(spellings).items() if 2 * count > len(deals)]
    follows = [False, *(_is_next(*pair) for pair in pairwise(labels)), False]
    lines = [
        (line, not (spellings[at] in usual or follows[at] or follows[at + 1]))
        for at, line in enumerate(deals)
    ]
    # Where every label differs, as Barbu's contracts do, the figures are the only evidence.
    fewest = 1 if usual else DEALS_TO_BE_SURE
    return _Search(fewest, nearly_equal).among(lines, _carried_into(content))


def _carried_into(content: Content) -> Scores:
    return summed(line.scores for line in content.lines if line.role is Role.CARRIED)


def _exactly_equal(one: Scores, other: Scores) -> bool:
    return any(one.values()) and fingerprint(one) == fingerprint(other)


@dataclass
class _Search:
    """Looks for sums of the `fewest` deals or more. Each line comes with whether it may be one."""

    fewest: int
    are_equal: Callable[[Scores, Scores], bool]

    def among(self, lines: Sequence[tuple[Line, bool]], carried: Scores) -> list[Line]:
        """Sums stand under their deals, over them, or both."""
        if not any(may_be_sum for _, may_be_sum in lines):
            return []
        found = self._after(lines, carried)
        if over := self._after(_without(lines, found)[::-1], {}):
            found += over
            found += self._after(_without(lines, found), carried)  # those that they had hidden
        return found

    def _after(self, lines: Sequence[tuple[Line, bool]], carried: Scores) -> list[Line]:
        """Those that sum the deals before them: all, or since an earlier sum."""
        sums = [_Sum(Counter(carried))]
        found, most = [], 0
        for at, (line, may_be_sum) in enumerate(lines):
            tries = [one for one in sums if may_be_sum and one.deals >= self.fewest]
            if equal := [one.deals for one in tries if self.are_equal(line.scores, one.scores)]:
                found.append(line)
                most = max(most, *equal)
            elif line.role is Role.SCORE:
                for one in sums:
                    one.add(line)
            # The first line may be the sum of those after it.
            if equal or line.role is Role.TOTAL or (at == 0 and may_be_sum):
                sums = [sums[0], *sums[1:][-MOST_SUBTOTALS:], _Sum()]
        return found if most > 1 else []  # a line that only repeats one deal may be that deal again


def _without(lines: Sequence[tuple[Line, bool]], found: list[Line]) -> list[tuple[Line, bool]]:
    taken = set(map(id, found))
    return [one for one in lines if id(one[0]) not in taken]


def _labels(table: Table, deals: Sequence[Line]) -> Iterator[str]:
    """What the file calls each line. A label holds until the next."""
    rounds = [
        column
        for column in table.columns_of(Role.NOTE)
        if mostly(is_round(line.row.cells.get(column, "")) for line in deals)
    ]
    marking = table.columns_of(Role.NUMBER) or rounds or table.columns_of(Role.DATE)
    headings = table.rows_of(Role.DATE, Role.NAME) if table.deals_are_columns else []
    held = ""
    for line in deals:
        if headings and line.column is not None:
            label = " ".join(table.heading(row, line.column) for row in headings)
        else:
            label = " ".join(line.row.cells.get(column, "") for column in marking)
        held = label.strip() or held
        yield held


def _spelling(label: str) -> str:
    """The label without its digits. All dates are alike."""
    return "date" if day_in(label) else "".join(filter(str.isalpha, folded(label)))


def _is_next(before: str, after: str) -> bool:
    """As "Donne 8, Bruno" is to "Donne 7, Alice"."""
    one, other = (_NUMBERED.match(folded(label)) for label in (before, after))
    return bool(one and other and one[1] == other[1] and int(one[2]) + 1 == int(other[2]))
