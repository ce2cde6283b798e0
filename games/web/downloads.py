"""Files to download, and CSV as the reader's spreadsheet expects it."""

import re
from collections.abc import Iterable, Sequence

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.utils import translation
from django.utils.formats import get_format
from django.utils.http import content_disposition_header
from django.utils.text import slugify

from games.base.definition import CsvCell
from games.rules.outcome import Problem, Refused
from games.web.spreadsheet_text import protected

BYTE_ORDER_MARK = "\ufeff"  # without it, Excel reads UTF-8 as Windows-1252
# Both separators, since LibreOffice cuts at either.
_NEEDS_QUOTES = re.compile('[",;|]')


def csv_file(header: Sequence[CsvCell], rows: Iterable[Sequence[CsvCell]]) -> bytes:
    decimal_mark = get_format("DECIMAL_SEPARATOR")
    separator = ";" if decimal_mark == "," else ","

    def line(row: Sequence[CsvCell]) -> bytes:
        return f"{separator.join(_written(cell, decimal_mark) for cell in row)}\r\n".encode()

    return b"".join([BYTE_ORDER_MARK.encode(), line(header), *map(line, rows)])


def _written(cell: CsvCell, decimal_mark: str) -> str:
    if isinstance(cell, float):
        text = f"{cell:g}".replace(".", decimal_mark)
    elif isinstance(cell, str):
        text = protected(cell)
    else:
        return "" if cell is None else str(cell)
    return '"{}"'.format(text.replace('"', '""')) if _NEEDS_QUOTES.search(text) else text


_CONTENT_TYPES = {"json": "application/json", "csv": "text/csv; charset=utf-8"}


def language_asked(request: HttpRequest) -> str:
    """The spreadsheet's, which may not be the browser's."""
    languages = dict(settings.LANGUAGES)
    language = request.GET.get("language") or translation.get_language()
    if language not in languages:
        raise Refused(Problem("unknown_choice", "language", {"expected": ", ".join(languages)}))
    return language


def download(content: bytes, name: str, extension: str) -> HttpResponse:
    disposition = content_disposition_header(True, f"{slugify(name)}.{extension}") or ""
    return HttpResponse(
        content, _CONTENT_TYPES[extension], headers={"Content-Disposition": disposition}
    )
