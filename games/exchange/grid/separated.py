"""A text file as a sheet, with whichever separator it uses."""

import csv
import math
import re
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from itertools import islice

import charset_normalizer

from games.exchange.grid import rows
from games.exchange.grid.cells import is_number
from games.exchange.grid.exported import exported_layout
from games.exchange.grid.rows import Row, Sheet
from games.rules.outcome import Problem, Refused

ENCODINGS = ["utf_8", "utf_16", "cp1252"]
SEPARATORS = ";\t,|"  # the comma comes late, since it is also a decimal mark
SAMPLE_ROWS = 50
LONGEST_ROW = 100_000
_LINE = re.compile(r"[^\r\n]*(?:\r\n?|\n)|[^\r\n]+")


def text_sheet(data: bytes) -> Sheet:
    # Its own ranking takes UTF-8 with true minus signs for Windows-1252, so ours is used.
    matches = charset_normalizer.from_bytes(
        data, cp_isolation=ENCODINGS, threshold=math.inf, preemptive_behaviour=False
    )
    match = min(matches, key=lambda match: ENCODINGS.index(match.encoding), default=None)
    if match is None or "\0" in (text := str(match)):
        raise Refused(Problem("file_unknown"))
    separator = max(SEPARATORS, key=partial(_fitness, text[:LONGEST_ROW]))
    thousands_mark = "," if separator == "," else ""
    return Sheet("", lambda: rows.numbered(_records(text, separator)), thousands_mark)


def _fitness(text: str, separator: str) -> tuple[bool, int, int]:
    """The right separator is the one that makes rows of numbers appear."""
    sample: list[Row] = []
    with suppress(Refused):
        for row in islice(rows.numbered(_records(text, separator, strict=False)), SAMPLE_ROWS):
            sample.append(row)
    numbers = [sum(map(is_number, row.cells.values())) for row in sample]
    return any(map(exported_layout, sample)), sum(count > 1 for count in numbers), sum(numbers)


def _records(text: str, separator: str, strict: bool = True) -> Iterator[list[str]]:
    number, length = 1, 0

    def lines() -> Iterator[str]:
        nonlocal length
        for line in _LINE.finditer(text):
            length += line.end() - line.start()
            if length > LONGEST_ROW:
                raise rows.too_large(number)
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
