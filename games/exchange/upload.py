"""A file that someone has sent: the one way in, for the import page and the API alike."""

from contextlib import AbstractContextManager, nullcontext
from threading import Lock

from games.exchange import files
from games.exchange.choices import Choices
from games.exchange.grid.reading import Reading, read_sheets
from games.exchange.grid.separated import decoded, text_sheet
from games.exchange.grid.sessions import sessions_of
from games.exchange.grid.workbook.opening import without_pictures, workbook_sheets
from games.exchange.incoming import Incoming
from games.exchange.json_import import read_export
from games.models import Group

LARGE_BYTES = 256 * 1024
_LARGE_FILE = Lock()


class Upload:
    def __init__(self, data: bytes) -> None:
        self.kind = files.kind_of(data)
        self.data = data
        self.encoding = ""  # of a text file, once it is read

    def read(self, choices: Choices, into: Group | None = None) -> Incoming:
        if self.kind == "json":
            return read_export(self.data)
        return sessions_of(self.reading(choices), choices, into)

    def reading(self, choices: Choices) -> Reading:
        if self.kind == "workbook":
            return read_sheets(workbook_sheets(self.data), choices)
        text, self.encoding = decoded(self.data, choices.encoding)
        return read_sheets([text_sheet(text)], choices)

    def packed(self) -> str:
        return files.packed(without_pictures(self.data) if self.kind == "workbook" else self.data)


def in_turn(upload: Upload) -> AbstractContextManager[object]:
    """A worker reads one large file at a time, so that several at once cannot fill its memory."""
    is_large = upload.kind == "workbook" or len(upload.data) > LARGE_BYTES
    return _LARGE_FILE if is_large else nullcontext()
