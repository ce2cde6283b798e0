"""A list of names, as it is pasted from a message, a document or a spreadsheet."""

import re

from games.parsing.text import unaccented
from games.rules.outcome import Problem, Refused

_LIST_MARK = re.compile(r"^\s*(?:[-–—*•·]|\d{1,4}\s*[.)\t-]|\d{1,4}\s+(?=\D))\s*")
_HEADING = re.compile(r"(\W*(noms?|prenoms?|joueurs?|membres?|(first |last )?names?|players?))+\W*")


def pasted_names(pasted: str) -> list[str]:
    """Without a heading, bullets, numbering or blank lines. The names are not yet checked.

    A single row is cut at tabs. In several rows, tabs part a first name from a last name.
    """
    lines = [_LIST_MARK.sub("", line) for line in pasted.splitlines() if line.strip()]
    separators = "[,;]" if len(lines) > 1 else "[,;\t]"
    if len(lines) > 1 and _HEADING.fullmatch(unaccented(lines[0][:80]).lower()):
        del lines[0]
    rows = [[" ".join(name.split()) for name in re.split(separators, line)] for line in lines]
    rows = [[name for name in row if name] for row in rows]
    if len(rows) > 1 and all(len(row) == 2 for row in rows):
        raise Refused(Problem("names_in_pairs", params={"line": ", ".join(rows[0])[:80]}))
    return [name for row in rows for name in row]
