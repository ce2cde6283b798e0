"""Divides the deals of a file into sessions and tournaments, and gives each a title."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from datetime import date

from games import limits
from games.exchange.choices import Choices
from games.exchange.grid.guess.regions import LARGEST_TABLE
from games.exchange.grid.lines.content import Line
from games.exchange.grid.reading import Reading
from games.exchange.grid.roles import Role
from games.rules.outcome import Problem, Refused


@dataclass
class Part:
    """The lines of one session or tournament, with what was scored in each."""

    lines: list[Line] = field(default_factory=list)
    day: date | None = None
    title: str = ""

    @property
    def is_results(self) -> bool:
        return any(line.table.down and len(line.scores) > LARGEST_TABLE for line in self.lines)

    @property
    def is_begun(self) -> bool:
        """Columns of zeros may be waiting for the evenings to come."""
        return any(any(line.scores.values()) for line in self.lines)


def parts_of(reading: Reading, choices: Choices) -> list[Part]:
    if len(reading.deals) > limits.DEALS_IN_GROUP:
        raise limits.group_full()
    rows, dates = reading.rows, reading.dates(choices.dates, choices.year)
    found: dict[object, Part] = defaultdict(Part)
    for line, scores, day in zip(reading.deals, reading.scores(rows), dates, strict=True):
        if rows != "deals" and not any(line.scores.values()):
            continue  # running totals may start with zeros
        by_date = choices.split == "date" if choices.split else splits_by_date(line)
        part = found[reading.sitting_of(line), day if by_date and not reading.game else None]
        part.lines.append(replace(line, scores=scores))
        part.day = part.day or day
    parts = list(found.values())
    _check_sizes(parts)
    if not reading.game:
        if not parts:
            raise Refused(Problem("grid_no_scores"))
        parts = [part for part in parts if part.is_begun] or parts
    if len(parts) > 1 or is_group_export(reading):
        _give_titles(parts, reading)
        return parts
    return [replace(parts[0] if parts else Part(), title=reading.title)]


def splits_by_date(line: Line) -> bool:
    """Unless told otherwise. A plain grid is one session, whatever its dates."""
    return line.table.down or Role.TABLE in line.table.column_roles.values()


def is_group_export(reading: Reading) -> bool:
    return bool(reading.game) and any(line.sitting for line in reading.deals)


def _check_sizes(parts: Sequence[Part]) -> None:
    if len(parts) > limits.SESSIONS_IN_IMPORT:
        raise Refused(Problem("too_many_sessions", params={"limit": limits.SESSIONS_IN_IMPORT}))
    if any(len(part.lines) > limits.DEALS_IN_SESSION for part in parts):
        raise Refused(Problem("too_many_deals", params={"limit": limits.DEALS_IN_SESSION}))


def _give_titles(parts: Sequence[Part], reading: Reading) -> None:
    """What tells each from the others: its sheet, its table, or the words above it."""
    tables_in = Counter(table.sheet for table in {part.lines[0].table for part in parts})
    above = {content.table: content.title for content in reading.contents}
    for part in parts:
        line = part.lines[0]
        sheet = line.table.sheet
        words = ["".join(filter(str.isprintable, sheet.name)).strip()] if len(tables_in) > 1 else []
        if not reading.game:
            words.append(line.sitting or (above[line.table] if tables_in[sheet] > 1 else ""))
        part.title = line.title or " · ".join(filter(None, words))[: limits.TITLE_LENGTH]
