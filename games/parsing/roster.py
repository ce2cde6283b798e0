"""A list of names, as it is pasted from a message, a document or a spreadsheet."""

import re

_LIST_MARK = re.compile(r"^\s*(?:[-–—*•·]|\d{1,4}\s*[.)\t-]|\d{1,4}\s+(?=\D))\s*")


def pasted_names(pasted: str) -> list[str]:
    """Without bullets, numbering or blank lines. The names are not yet checked.

    A single row is cut at tabs. In several rows, tabs part a first name from a last name.
    """
    lines = [_LIST_MARK.sub("", line) for line in pasted.splitlines() if line.strip()]
    separators = "[,;]" if len(lines) > 1 else "[,;\t]"
    names = (" ".join(name.split()) for line in lines for name in re.split(separators, line))
    return [name for name in names if name]
