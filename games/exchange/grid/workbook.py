"""An xlsx file as sheets."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from functools import cached_property, partial
from io import BytesIO
from itertools import islice
from typing import Any
from zipfile import ZIP_DEFLATED, ZipFile

from games import limits
from games.exchange import files
from games.exchange.grid import rows
from games.exchange.grid.rows import Row, Sheet
from games.rules.outcome import Problem, Refused

MOST_PARTS = 5_000
MOST_SHEETS = 500
# openpyxl fills the gaps between cells and rows, so a tiny file can stand for billions of them.
MOST_PLACES = 6_000_000
PLACES_IN_AN_EMPTY_ROW = 4


def without_pictures(data: bytes) -> bytes:
    """Only the parts that are read, which is all that the preview has to carry."""
    slim = BytesIO()
    with _reading(), _opened(data) as archive, ZipFile(slim, "w", ZIP_DEFLATED) as copy:
        for name in dict.fromkeys(archive.namelist()):
            if name.endswith((".xml", ".rels")):
                copy.writestr(name, archive.read(name))
    return slim.getvalue()


class Workbook:
    def __init__(self, data: bytes) -> None:
        self._data = data
        self._places = 0

    @cached_property
    def sheets(self) -> list[Sheet]:
        with _reading():
            _opened(self._data).close()
            sheets = self._formulas.worksheets
        if len(sheets) > MOST_SHEETS:
            raise Refused(Problem("too_many_sheets", params={"limit": MOST_SHEETS}))
        shown = [sheet.title for sheet in sheets if sheet.sheet_state == "visible"]
        return [Sheet(name, partial(self._rows, name)) for name in shown]

    @cached_property
    def _formulas(self) -> Any:
        return self._load(data_only=False)

    @cached_property
    def _results(self) -> Any:
        return self._load(data_only=True)

    def _load(self, data_only: bool) -> Any:
        import openpyxl  # here, so that a server that never reads a workbook never loads it

        file = BytesIO(self._data)
        return openpyxl.load_workbook(file, read_only=True, data_only=data_only, keep_links=False)

    def _rows(self, name: str) -> Iterator[Row]:
        return rows.numbered(self._records(name))

    def _records(self, name: str) -> Iterator[list[str]]:
        """openpyxl gives formulas or their results, so a sheet with formulas is read twice."""
        results: Iterator[Any] | None = None
        with _reading():
            for index, cells in enumerate(_cells(self._formulas[name])):
                self._places += len(cells) or PLACES_IN_AN_EMPTY_ROW
                if self._places > MOST_PLACES:
                    raise rows.too_large(index + 1)
                if results is None and any(cell.data_type == "f" for cell in cells):
                    results = islice(_cells(self._results[name]), index, None)
                values = map(_value, cells, next(results) if results else cells)
                yield [_text(value) for value in values]


@contextmanager
def _reading() -> Iterator[None]:
    try:
        yield
    except Refused:
        raise
    except Exception:  # zipfile, XML parsers and openpyxl raise every kind on a damaged file
        raise Refused(Problem("file_damaged")) from None


def _opened(data: bytes) -> ZipFile:
    archive = ZipFile(BytesIO(data))
    parts, names = archive.infolist(), archive.namelist()
    # zipfile never unpacks more of a part than the size that it declares.
    if len(parts) > MOST_PARTS or sum(part.file_size for part in parts) > limits.IMPORT_BYTES:
        raise files.too_large()
    if not any(name.startswith("xl/") and name.endswith("workbook.xml") for name in names):
        is_spreadsheet = {"mimetype", "Index/Document.iwa", "xl/workbook.bin"}.intersection(names)
        raise Refused(Problem("file_other_spreadsheet" if is_spreadsheet else "file_unknown"))
    return archive


def _cells(sheet: Any) -> Iterator[Any]:
    sheet.reset_dimensions()  # the size that a sheet declares is often wrong
    yield from sheet.iter_rows()


def _value(cell: Any, result: Any) -> object:
    # A formula whose result is an empty text has the type "str"; one never computed has none.
    if cell.data_type == "f" and result.value is None and result.data_type != "str":
        return getattr(cell.value, "text", cell.value) if cell.value != "=" else "=?"
    return result.value


def _text(value: object) -> str:
    if isinstance(value, float):
        text = f"{value:.6f}".rstrip("0").rstrip(".")  # absorbs the rounding errors of formulas
        return f"{text}0" if text[-4:-3] == "." else text  # or 1.234 could be thousands
    if isinstance(value, datetime):
        return value.date().isoformat()
    return "" if value is None else str(value)
