"""A workbook as sheets.

calamine fills the whole rectangle between a sheet's first and last cells before its size can be
known, so a file of a few kilobytes can ask for gigabytes. It therefore runs in a process of its
own, with a cap on memory and time.
"""

import json
import os
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO
from itertools import product
from typing import Any
from zipfile import ZIP_DEFLATED, ZipFile

from games import limits
from games.exchange import files
from games.exchange.grid import sheets
from games.exchange.grid.cells import is_figure
from games.exchange.grid.sheets import Row, Sheet
from games.rules.outcome import Problem, Refused

MOST_PARTS = 5_000
MOST_SHEETS = 500
# Empty rows that are only formatted take room in a sheet, and next to no time to read.
UNPACKED_SHEETS_BYTES = 4 * limits.IMPORT_BYTES
MOST_SECONDS = 30
_READER = "games.exchange.grid.workbook.process"


def workbook_sheets(data: bytes) -> list[Sheet]:
    if data.startswith(files.ZIP_START):
        with _reading():
            _opened(data).close()
    found = [_sheet(number, **read) for number, read in enumerate(_read_apart(data), 1)]
    for sheet in found:
        sheet.is_one_of_several = sum(bool(other.rows) for other in found) > 1
    return found


def without_pictures(data: bytes) -> bytes:
    """Only the parts that are read, which is all that the preview has to carry."""
    if not data.startswith(files.ZIP_START):
        return data
    slim = BytesIO()
    with _reading(), _opened(data) as archive, ZipFile(slim, "w", ZIP_DEFLATED) as copy:
        for name in dict.fromkeys(archive.namelist()):
            if name.endswith((".xml", ".rels", "mimetype")):
                copy.writestr(name, archive.read(name))
    return slim.getvalue()


@contextmanager
def _reading() -> Iterator[None]:
    try:
        yield
    except Refused:
        raise
    except Exception:  # zipfile and its decompressors raise every kind on a damaged file
        raise Refused(Problem("file_damaged")) from None


def _opened(data: bytes) -> ZipFile:
    archive = ZipFile(BytesIO(data))
    parts, names = archive.infolist(), archive.namelist()
    unpacked = sum(part.file_size for part in parts)
    in_sheets = sum(part.file_size for part in parts if part.filename.startswith("xl/worksheets/"))
    if len(parts) > MOST_PARTS or unpacked - in_sheets > limits.IMPORT_BYTES:
        raise files.too_large()
    if in_sheets > UNPACKED_SHEETS_BYTES:
        raise sheets.too_large()
    is_ods = "mimetype" in names and b"spreadsheet" in archive.read("mimetype")
    if not (is_ods or any(n.startswith("xl/") and n.endswith("workbook.xml") for n in names)):
        is_spreadsheet = {"Index/Document.iwa", "xl/workbook.bin"}.intersection(names)
        raise Refused(Problem("file_other_spreadsheet" if is_spreadsheet else "file_unknown"))
    return archive


def _read_apart(data: bytes) -> list[dict[str, Any]]:
    most = (MOST_SHEETS, sheets.MOST_ROWS, sheets.MOST_COLUMNS, sheets.MOST_CELLS)
    try:
        done = subprocess.run(
            [sys.executable, "-S", "-P", "-m", _READER, *map(str, most)],
            input=data,
            capture_output=True,
            timeout=MOST_SECONDS,
            env={**os.environ, "PYTHONPATH": os.pathsep.join(sys.path)},
        )
    except subprocess.TimeoutExpired:
        raise sheets.too_large() from None
    if done.returncode == 1:  # Python's own failure, which is no fault of the file
        raise RuntimeError(done.stderr.decode(errors="replace"))
    # Out of memory, calamine stops the process without a reply.
    reply = "grid_too_large" if done.returncode else json.loads(done.stdout)
    if reply == "grid_too_large":
        raise sheets.too_large()
    if isinstance(reply, str):
        raise Refused(Problem(reply, params={"limit": MOST_SHEETS}))
    return list(reply)


def _sheet(
    number: int,
    name: str,
    is_hidden: bool,
    rows: list[tuple[int, list[int], list[str]]],
    hidden_rows: list[int],
    hidden_columns: list[int],
    merges: list[tuple[int, int, int, int]],
) -> Sheet:
    cells = {row: dict(zip(columns, texts, strict=True)) for row, columns, texts in rows}
    sheet = Sheet([Row(*row) for row in cells.items()], name, number, is_hidden=is_hidden)
    sheet.hidden_rows, sheet.hidden_columns = set(hidden_rows), set(hidden_columns)
    for top, left, bottom, right in merges:
        down, across = range(top, bottom + 1), range(left, right + 1)
        is_small = len(down) * len(across) <= limits.PLAYERS_IN_SESSION
        if is_small and is_figure(cells.get(top, {}).get(left, "")):
            sheet.merged |= dict.fromkeys(product(down, across), (top, left))
        if len(sheet.merged) > sheets.MOST_CELLS:
            raise sheets.too_large()
    return sheet
