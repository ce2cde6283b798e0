"""A list of names, as it is pasted from a message, a document or a spreadsheet."""

import re
from itertools import dropwhile

from games.parsing.text import unaccented
from games.rules.outcome import Problem, Refused

_LIST_MARK = re.compile(r"^\s*(?:[-–—*•·]|\d{1,4}\s*[.)\t-]|\d{1,4}\s+(?=\D))\s*")
_HEADING_WORD = r"noms?|prenoms?|joueurs?|membres?|members?|(first |last )?names?|players?"
_HEADING = re.compile(rf"(\W*({_HEADING_WORD}))+\W*|(liste|list of)\b.*|.*:")
_LAST_OF_A_SENTENCE = re.compile(r" (?:et|and|&) (?=[^,;]{1,80}$)")


def pasted_names(pasted: str) -> list[str]:
    """Without headings, bullets, numbering or contact details. The names are not yet checked.

    A single row is cut at tabs. In several rows, tabs part a first name from a last name.
    """
    lines = [_LIST_MARK.sub("", line) for line in pasted.splitlines() if line.strip()]
    if len(lines) == 1:
        sentence = _LAST_OF_A_SENTENCE.sub(",", lines[0]) if "," in lines[0] else lines[0]
        return _cells(sentence, "[,;\t]")
    rows = [_names_in_row(line) for line in dropwhile(_is_heading, lines)]
    if len(rows) > 1 and all(len(row) == 2 for row in rows):
        raise Refused(Problem("names_in_pairs", params={"line": ", ".join(rows[0])[:80]}))
    return [name for row in rows for name in row]


def _is_heading(line: str) -> bool:
    cells = _cells(unaccented(line[:200]).lower(), "[,;\t]")
    return any(_HEADING.fullmatch(cell) for cell in cells)


def _names_in_row(line: str) -> list[str]:
    parts = (filter(_is_name, _cells(part, "\t")) for part in re.split("[,;]", line))
    names = [name for part in parts if (name := " ".join(part))]
    return names or _cells(line, "[,;]")  # someone may really be called 007


def _is_name(cell: str) -> bool:
    """Rather than a telephone number, a licence number or an email address."""
    return "@" not in cell and any(map(str.isalpha, cell))


def _cells(line: str, separators: str) -> list[str]:
    return [cell for part in re.split(separators, line) if (cell := " ".join(part.split()))]
