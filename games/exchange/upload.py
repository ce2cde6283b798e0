"""A file that someone has sent: the one way in, for the import page and the API alike."""

from games.exchange import files
from games.exchange.choices import Choices
from games.exchange.grid.reading import Reading, read_sheets
from games.exchange.grid.separated import decoded, text_sheet
from games.exchange.grid.sessions import sessions_of
from games.exchange.grid.sheets import Sheet
from games.exchange.grid.workbook.opening import without_pictures, workbook_sheets
from games.exchange.incoming import Incoming
from games.exchange.json_import import read_export
from games.exchange.json_parsing import check_memory
from games.models import Group


class Upload:
    def __init__(self, data: bytes, name: str = "") -> None:
        self.kind = files.kind_of(data)
        self.data, self.name = data, name
        self.encoding = ""  # of a text file, once it is read
        self.sheets: list[Sheet] = []

    def read(self, choices: Choices, into: Group | None = None) -> Incoming:
        if self.kind == "json":
            check_memory(self.data)
            return read_export(self.data)
        return sessions_of(self.reading(choices), into, self.name)

    def reading(self, choices: Choices) -> Reading:
        """The cells are taken from the file once, in the encoding of the first reading."""
        if not self.sheets and self.kind == "workbook":
            self.sheets = workbook_sheets(self.data)
        elif not self.sheets:
            text, self.encoding = decoded(self.data, choices.encoding)
            self.sheets = [text_sheet(text)]
        return read_sheets(self.sheets, choices)

    def packed(self) -> str:
        return files.packed(without_pictures(self.data) if self.kind == "workbook" else self.data)
