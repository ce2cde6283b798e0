"""Reads all the tables of a file, with one spelling for each name."""

from collections.abc import Iterable

from games.exchange.grid.lines.across import AcrossReader
from games.exchange.grid.lines.content import Content
from games.exchange.grid.lines.down import DownReader
from games.exchange.grid.roles import Table


def read_tables(tables: Iterable[Table]) -> list[Content]:
    spellings: dict[str, str] = {}
    contents: list[Content] = []
    reader = None
    for table in tables:
        above = reader if reader and reader.table.sheet is table.sheet else None
        reader = (DownReader if table.down else AcrossReader)(table, spellings, above)
        reader.read()
        contents.append(reader.content)
    return contents
