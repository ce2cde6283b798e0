"""What calamine does not report, taken from the XML of an xlsx or an ods, or read by xlrd.

It gives an error, or a formula that was never computed, as an empty cell, which would pass for a
player who sat out. It says nothing of hidden rows, nor of the merged cells of an ods.
"""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from io import BytesIO, StringIO
from typing import IO
from xml.etree.ElementTree import Element, fromstring, iterparse
from zipfile import ZipFile

import xlrd

from games.exchange.grid.letters import column_at

ROWS_PAST_THE_LAST = 1_000  # searched for formulas, under the last row that holds a value
_TRUE = ("1", "true")
_TABLE = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}"
_OFFICE = "{urn:oasis:names:tc:opendocument:xmlns:office:1.0}"
_CALC = "{urn:org:documentfoundation:names:experimental:calc:xmlns:calcext:1.0}"


@dataclass
class Marks:
    valueless: dict[tuple[int, int], str] = field(default_factory=dict)  # by row and column
    hidden_rows: set[int] = field(default_factory=set)
    hidden_columns: set[int] = field(default_factory=set)
    merges: list[tuple[int, int, int, int]] = field(default_factory=list)


def marks_in(data: bytes, last_rows: dict[str, int], width: int) -> dict[str, Marks]:
    """By the name of each sheet."""
    marks: dict[str, Marks] = defaultdict(Marks)
    if not data.startswith(b"PK"):
        return marks | dict(_xls_marks(data))
    ends = {name: last + ROWS_PAST_THE_LAST for name, last in last_rows.items()}
    with ZipFile(BytesIO(data)) as archive:
        if "content.xml" in archive.namelist():
            _mark_ods(archive.open("content.xml"), marks, ends, width)
        else:
            for name, part, is_stale in _xlsx_sheets(archive):
                if name in ends:
                    marks[name] = _xlsx_marks(archive.open(part), ends[name], width, is_stale)
    return marks


def _xls_marks(data: bytes) -> Iterator[tuple[str, Marks]]:
    options = {"formatting_info": True, "on_demand": True, "ragged_rows": True}
    book = xlrd.open_workbook(file_contents=data, logfile=StringIO(), **options)
    for sheet in book:
        marks = Marks()
        marks.hidden_rows = {row + 1 for row, info in sheet.rowinfo_map.items() if info.hidden}
        marks.hidden_columns = {column for column, info in sheet.colinfo_map.items() if info.hidden}
        for row in range(sheet.nrows):
            for column, kind in enumerate(sheet.row_types(row)):
                if kind == xlrd.XL_CELL_ERROR:
                    code = sheet.cell_value(row, column)
                    marks.valueless[row + 1, column] = xlrd.error_text_from_code.get(code, "#N/A")
        yield sheet.name, marks
        book.unload_sheet(sheet.name)


def _xlsx_sheets(archive: ZipFile) -> Iterator[tuple[str, str, bool]]:
    """Each sheet's name and part, and whether the workbook asks to be computed when opened."""
    book = fromstring(archive.read("xl/workbook.xml"))
    links = fromstring(archive.read("xl/_rels/workbook.xml.rels"))
    parts = {link.get("Id"): link.get("Target", "") for link in links}
    is_stale = any(one.get("fullCalcOnLoad") in _TRUE for one in book.iterfind("{*}calcPr"))
    for sheet in book.iterfind("{*}sheets/{*}sheet"):
        link = next(value for key, value in sheet.items() if key.endswith("}id"))
        part = parts[link].removeprefix("/").removeprefix("xl/")
        yield sheet.get("name", ""), f"xl/{part}", is_stale


def _xlsx_marks(part: IO[bytes], end: int, width: int, is_stale: bool) -> Marks:
    marks, row = Marks(), 0
    zeros, computed = {}, False
    for _, element in iterparse(part):
        if element.tag.endswith("}col") and element.get("hidden") in _TRUE:
            last = min(int(element.attrib["max"]), width)
            marks.hidden_columns.update(range(int(element.attrib["min"]) - 1, last))
        if not element.tag.endswith("}row"):
            continue
        if (row := int(element.get("r", row + 1))) > end:
            break
        if element.get("hidden") in _TRUE:
            marks.hidden_rows.add(row)
        for column, cell in _xlsx_cells(element, width):
            formula, value = cell.findtext("{*}f"), cell.findtext("{*}v")
            if cell.get("t") == "e":
                marks.valueless[row, column] = value or "#N/A"
            elif formula is None or cell.get("t") in ("str", "inlineStr"):
                continue  # a formula may well give an empty text
            elif not value:
                marks.valueless[row, column] = f"={formula or '?'}"
            elif value == "0":
                zeros[row, column] = f"={formula or '?'}"
            else:
                computed = True
        element.clear()
    if is_stale and not computed:  # some programs write 0 for every result
        marks.valueless |= zeros
    return marks


def _xlsx_cells(row: Element, width: int) -> Iterator[tuple[int, Element]]:
    """Those that may hold a formula or an error."""
    letters, since = "", 0
    for cell in row:
        # A cell that does not say where it is follows the one before.
        letters, since = (place, 0) if (place := cell.get("r")) else (letters, since + 1)
        if len(cell) and (cell.get("t") == "e" or cell[0].tag.endswith("}f")):
            column = column_at(re.sub("[^A-Z]", "", letters.upper())) + since
            if column < width:
                yield column, cell


def _mark_ods(part: IO[bytes], marks: dict[str, Marks], ends: dict[str, int], width: int) -> None:
    sheet, row, column, end = Marks(), 1, 0, 0
    for event, element in iterparse(part, ("start", "end")):
        kind = element.tag.removeprefix(_TABLE)
        is_hidden = element.get(f"{_TABLE}visibility", "visible") != "visible"
        if (event, kind) == ("start", "table"):
            name = element.get(f"{_TABLE}name")
            sheet, row, column, end = marks[name], 1, 0, ends.get(name, 0)
        elif (event, kind) == ("end", "table-column"):
            first, column = column, column + _count(element, "columns-repeated")
            sheet.hidden_columns.update(range(first, min(column, width)) if is_hidden else ())
        elif (event, kind) == ("end", "table-row"):
            first, row = row, row + _count(element, "rows-repeated")
            rows = range(first, min(row, end))
            sheet.hidden_rows.update(rows if is_hidden else ())
            _mark_ods_cells(element, sheet, rows, width)
            element.clear()


def _mark_ods_cells(cells: Element, sheet: Marks, rows: range, width: int) -> None:
    column = 0
    for cell in cells:
        first, column = column, column + _count(cell, "columns-repeated")
        tall, wide = _count(cell, "rows-spanned"), _count(cell, "columns-spanned")
        if tall * wide > 1:
            sheet.merges += [(row, first, row + tall - 1, first + wide - 1) for row in rows]
        formula = cell.get(f"{_TABLE}formula")
        if cell.get(f"{_CALC}value-type") == "error":
            text = "".join(cell.itertext()).strip() or "#N/A"
        elif formula and not cell.get(f"{_OFFICE}value-type") and not len(cell):
            text = f"={formula.partition('=')[2]}"
        else:
            continue
        sheet.valueless |= {(r, c): text for r in rows for c in range(first, min(column, width))}


def _count(element: Element, what: str) -> int:
    return int(element.get(f"{_TABLE}number-{what}", 1))
