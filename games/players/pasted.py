"""A list of names, as it is pasted from a message, a document or a spreadsheet.

A list can often be read in several ways, so players/pasted.html shows it before anyone is added.
"""

import hashlib
import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise, takewhile

from django.http import QueryDict

from games.parsing.text import unaccented
from games.players.matching import recognise, suggest
from games.players.members import Member

_LIST_MARK = re.compile(r"^(?:[-–—*•·]|\d{1,4} ?[.)-]|\d{1,4} (?=\D)) ?")
_NAME_WORD = r"noms?( de famille)?|prenoms?|joueurs?|membres?|members?|(first |last |sur)?names?"
_NAME_HEADING = re.compile(rf"(\W*({_NAME_WORD}|players?|participants?|inscrits?|et))+\W*")
_TITLE = re.compile(r"(liste|list of)\b.*|.*:")
_DETAIL = re.compile(r".*@.*|[-+.,/()€\d ]*|(m|mr|mrs|mme|mlle|oui|non|yes|no|x)\.?", re.I)
_LAST_OF_A_SENTENCE = re.compile(r" (?:et|and|&) (?=[^,;]{1,80}$)")
_MOST_COLUMNS = 3  # that are offered as names

Row = list[str]


@dataclass(frozen=True)
class Reading:
    key: str
    names: list[str]


@dataclass(frozen=True)
class Line:
    name: str
    left_out: bool
    member: Member | None  # whom the name is known to stand for, or was said to
    suggestion: Member | None


@dataclass(frozen=True)
class PastedList:
    lines: list[Line]
    headings: list[str]
    reading: Reading
    readings: list[Reading]
    digest: str  # of what is shown, so that a list edited since is shown again
    to_check: bool  # whether it has yet to be shown

    @property
    def names(self) -> list[str]:
        """Members are spelt as the group spells them. The other names are not yet checked."""
        kept = (line for line in self.lines if not line.left_out)
        return [line.member.name if line.member else line.name for line in kept]


def read_list(typed: str, answers: QueryDict, known: Sequence[Member] = ()) -> PastedList:
    """`answers` holds the fields of players/pasted.html, once the list has been shown."""
    headings, readings = _readings(typed)
    wanted = answers.get("list_reading")
    reading = next((one for one in readings if one.key == wanted), readings[0])
    shown = "\n".join([*headings, "", *reading.names]).encode(errors="replace")
    digest = hashlib.sha256(shown).hexdigest()[:16]
    # A button that picks a reading sends a second value, after the hidden one.
    was_shown = answers.get("list_shown") == digest and len(answers.getlist("list_reading")) < 2
    left_out = set(answers.getlist("list_without")) if was_shown else set()
    same = set(answers.getlist("list_same")) if was_shown else set()

    members = recognise(reading.names, known, [reading.names])
    suggestions = suggest(reading.names, known, [reading.names])
    lines = []
    for number, name in enumerate(reading.names, 1):
        suggestion = suggestions.get(name, [None])[0]
        member = suggestion if str(number) in same else members.get(name)
        lines.append(Line(name, str(number) in left_out, member, suggestion))
    is_plain = len(lines) < 2 and len(readings) < 2 and not headings and not suggestions
    return PastedList(lines, headings, reading, readings, digest, not (was_shown or is_plain))


def pasted_names(typed: str) -> list[str]:
    """The likeliest reading, for a page that shows the names before it stores them."""
    return _readings(typed)[1][0].names


def _readings(typed: str) -> tuple[list[str], list[Reading]]:
    """The headings, and each different way to read the rest, the likeliest first."""
    lines = [line for line in typed.splitlines() if line.strip()]
    if len(lines) == 1 and "," in lines[0]:
        lines = [_LAST_OF_A_SENTENCE.sub(",", lines[0])]
    separator = "\t" if len(lines) > 1 and "\t" in typed else "[,;\t]"
    rows = [[_clean(cell) for cell in re.split(separator, line)] for line in lines]
    headings = list(takewhile(_is_heading, rows[:-1]))
    rows = rows[len(headings) :]

    labels = headings[-1] if headings and len(headings[-1]) > 1 else []
    readings = [_by_columns(rows, columns) for columns in _name_columns(rows, labels)]
    # Someone may really be called 007.
    cells = [cell for row in rows for cell in [*filter(_is_name, row)] or row[:1] if cell]
    widths = {len(row) for row in rows}
    is_table = labels or separator == "\t" or (len(rows) > 1 and len(widths) == 1 and widths != {1})
    readings.insert(len(readings) if is_table else 0, Reading("cells", cells))
    if not is_table and len(rows) > 1:
        del readings[1:]
    different: dict[tuple[str, ...], Reading] = {}
    for reading in readings:
        different.setdefault(tuple(reading.names), reading)
    return [" ".join(filter(None, row)) for row in headings], list(different.values())


def _name_columns(rows: list[Row], labels: Row) -> list[tuple[int, ...]]:
    """The columns that could make a name, alone or in pairs, the likeliest first."""
    columns = sorted({index for row in rows for index, cell in enumerate(row) if _is_name(cell)})
    columns = columns[:_MOST_COLUMNS]
    if len(rows) == 1 and not labels:
        return [tuple(columns[:2])] if len(columns) > 1 else []
    choices = [*pairwise(columns), *((column,) for column in columns)]
    if labelled := tuple(index for index, cell in enumerate(labels) if _labels_names(cell)):
        return [labelled[:2], *choices]
    firsts = _by_columns(rows, columns[:1]).names
    holds_whole_names = 2 * sum(" " in name for name in firsts) > len(firsts)
    return [(columns[0],), *choices] if holds_whole_names else choices


def _by_columns(rows: list[Row], columns: Sequence[int]) -> Reading:
    cells = ([row[index] for index in columns if index < len(row)] for row in rows)
    names = (" ".join(filter(_is_name, row)) for row in cells)
    return Reading("-".join(map(str, columns)), list(filter(None, names)))


def _clean(cell: str) -> str:
    cell = " ".join(cell.split())
    if len(cell) > 1 and cell[0] == cell[-1] == '"':
        cell = cell[1:-1]
    return _LIST_MARK.sub("", cell)[:200]


def _is_heading(row: Row) -> bool:
    return any(_labels_names(cell) or _TITLE.fullmatch(cell.lower()) for cell in row)


def _labels_names(cell: str) -> bool:
    return bool(_NAME_HEADING.fullmatch(unaccented(cell).lower()))


def _is_name(cell: str) -> bool:
    """Rather than a number, an email address, a title or a tick."""
    return not _DETAIL.fullmatch(cell)
