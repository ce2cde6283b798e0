"""A text file as a sheet, with whichever separator it uses."""

import csv
import math
import re
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from itertools import islice

import charset_normalizer

from games.exchange.grid import sheets
from games.exchange.grid.cells import is_number
from games.exchange.grid.layout.exported import exported_columns
from games.exchange.grid.sheets import Row, Sheet
from games.rules.outcome import Problem, Refused

# UTF-16 is not on offer, since a file in it is never taken for another.
ENCODINGS = {"utf_8": "UTF-8", "cp1252": "Windows", "mac_roman": "Mac"}
SEPARATORS = ";\t,|"  # the comma comes late, since it is also a decimal mark
SAMPLE_ROWS = 50
LONGEST_ROW = 100_000
_LINE = re.compile(r"[^\r\n]*(?:\r\n?|\n)|[^\r\n]+")


def decoded(data: bytes, encoding: str | None) -> tuple[str, str]:
    """The text, and the encoding that it was read in."""
    tried = [encoding] if encoding else [*ENCODINGS, "utf_16"]
    matches = charset_normalizer.from_bytes(
        data, cp_isolation=tried, threshold=math.inf, preemptive_behaviour=False
    )
    # `best` takes UTF-8 with true minus signs for Mac Roman, and settles ties by a language that
    # a list of names does not have.
    match = min(
        matches,
        key=lambda match: (match.encoding != "utf_8", match.chaos, match.encoding != "cp1252"),
        default=None,
    )
    if match is None or "\0" in str(match):
        raise Refused(Problem("file_encoding", "encoding") if encoding else Problem("file_unknown"))
    return str(match), match.encoding


def text_sheet(text: str) -> Sheet:
    separator = max(SEPARATORS, key=partial(_fitness, text[:LONGEST_ROW]))
    rows = list(sheets.numbered(_records(text, separator)))
    if rows and rows[0].text.lower().startswith("sep="):  # Excel's way to name the separator
        del rows[0]
    return Sheet(rows, thousands_mark="," if separator == "," else "")


def _fitness(text: str, separator: str) -> tuple[bool, int, int, int]:
    """The right separator is the one that makes rows of numbers appear."""
    sample: list[Row] = []
    with suppress(Refused):
        for row in islice(sheets.numbered(_records(text, separator, strict=False)), SAMPLE_ROWS):
            sample.append(row)
    numbers = [sum(map(is_number, row.cells.values())) for row in sample]
    # "Alice;12,0" also gives a number when it is cut at the comma, but the heading stays whole.
    cut = sum(len(row.cells) > 1 for row in sample)
    full = sum(count > 1 for count in numbers)
    return any(map(exported_columns, sample)), full, sum(numbers), cut


def _records(text: str, separator: str, strict: bool = True) -> Iterator[list[str]]:
    number, length = 1, 0

    def lines() -> Iterator[str]:
        nonlocal length
        for line in _LINE.finditer(text):
            length += line.end() - line.start()
            if length > LONGEST_ROW:
                raise sheets.too_large()
            yield line[0]

    try:
        # Strict, or a quotation mark left open would swallow the rows after it.
        for record in csv.reader(
            lines(), delimiter=separator, skipinitialspace=True, strict=strict
        ):
            yield record
            number, length = number + 1, 0
    except csv.Error:
        raise Refused(Problem("grid_quote", f"rows.{number}", {"row": number})) from None
