"""The process that reads a workbook: bytes in, and JSON out, either sheets or a refusal's code."""

import json
import sys
from contextlib import suppress
from datetime import datetime
from io import BytesIO

from python_calamine import (
    CalamineSheet,
    CalamineWorkbook,
    PasswordError,
    SheetTypeEnum,
    SheetVisibleEnum,
)

from games.exchange.grid.workbook.marks import Marks, marks_in

MOST_MEMORY = 320 * 1024 * 1024

Cells = dict[int, dict[int, str]]  # by row, from 1, then by column, from 0


def read(data: bytes, sheets: int, rows: int, columns: int, cells: int) -> object:
    """The numbers are the most of each that a workbook may have."""
    book = CalamineWorkbook.from_filelike(BytesIO(data))
    listed = [one for one in book.sheets_metadata if one.typ == SheetTypeEnum.WorkSheet]
    if len(listed) > sheets:
        return "too_many_sheets"
    values: dict[str, Cells] = {}
    merges = {}
    for one in listed:
        sheet = book.get_sheet_by_name(one.name)
        values[one.name] = found = _cells(sheet, rows, columns)
        merges[one.name] = [
            (top + 1, left, bottom + 1, right)
            for (top, left), (bottom, right) in sheet.merged_cell_ranges or []
        ]
        if (cells := cells - sum(map(len, found.values()))) < 0:
            raise MemoryError
    marks = marks_in(data, {name: max(found, default=0) for name, found in values.items()}, columns)
    return [
        {
            "name": one.name,
            "is_hidden": one.visible != SheetVisibleEnum.Visible,
            **_marked(values[one.name], merges[one.name], marks[one.name]),
        }
        for one in listed
    ]


def _cells(sheet: CalamineSheet, most_rows: int, most_columns: int) -> Cells:
    found: Cells = {}
    if not sheet.start:
        return found
    # These rows begin at the top of the sheet, but at the first column in use.
    for number, values in enumerate(sheet.iter_rows(), 1):
        if values.count("") < len(values):
            texts = enumerate(map(_text, values), sheet.start[1])
            if row := {column: text for column, text in texts if text}:
                found[number] = row
            if len(found) > most_rows or max(row, default=0) >= most_columns:
                raise MemoryError
    return found


def _text(value: object) -> str:
    if isinstance(value, float):
        text = f"{value:.6f}".rstrip("0").rstrip(".")  # absorbs the rounding errors of formulas
        return f"{text}0" if text[-4:-3] == "." else text  # or 1.234 could be thousands
    if isinstance(value, datetime):
        return value.date().isoformat()
    return str(value).strip()


def _marked(
    cells: Cells, merges: list[tuple[int, int, int, int]], marks: Marks
) -> dict[str, object]:
    for (row, column), text in marks.valueless.items():
        cells[row] = dict(sorted({**cells.get(row, {}), column: text}.items()))
    return {
        "rows": [(row, [*cells[row]], [*cells[row].values()]) for row in sorted(cells)],
        "hidden_rows": [row for row in marks.hidden_rows if row in cells],
        "hidden_columns": list(marks.hidden_columns),
        "merges": merges + marks.merges,
    }


def main() -> None:
    with suppress(ImportError, ValueError):  # Windows and macOS have no such cap
        import resource

        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        resource.setrlimit(resource.RLIMIT_AS, (MOST_MEMORY, MOST_MEMORY))
    try:
        reply = json.dumps(read(sys.stdin.buffer.read(), *map(int, sys.argv[1:])))
    except PasswordError:
        reply = json.dumps("file_password")
    except BaseException as error:  # a panic in calamine is not an Exception
        too_large = isinstance(error, MemoryError) or "limit exceeded" in str(error).lower()
        reply = json.dumps("grid_too_large" if too_large else "file_damaged")
    sys.stdout.write(reply)


if __name__ == "__main__":
    main()
