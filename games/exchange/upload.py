"""A file that someone has sent: the one way in, for the import page and the API alike."""

from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from dataclasses import replace
from functools import cached_property
from threading import Lock

from games import limits
from games.exchange import files
from games.exchange.choices import ALL_SHEETS, Choices
from games.exchange.grid.deals import Deals
from games.exchange.grid.header import find_header
from games.exchange.grid.lines import Grid
from games.exchange.grid.reader import read_sheet
from games.exchange.grid.rows import Row, Sheet
from games.exchange.grid.separated import text_sheet
from games.exchange.grid.sessions import sessions_of
from games.exchange.grid.workbook import Workbook, without_pictures
from games.exchange.incoming import Incoming
from games.exchange.json_import import read_export
from games.rules.outcome import Problem, Refused

LARGE_BYTES = 256 * 1024
_LARGE_FILE = Lock()


class Upload:
    def __init__(self, data: bytes) -> None:
        self.kind = files.kind_of(data)
        self.data = data

    def read(self, choices: Choices) -> Incoming:
        if self.kind == "json":
            return read_export(self.data)
        return sessions_of(self.deals(choices), choices, None)

    def packed(self) -> str:
        return files.packed(without_pictures(self.data) if self.kind == "workbook" else self.data)

    @cached_property
    def grids(self) -> dict[str, tuple[Sheet, Row]]:
        """The sheets that hold a grid, each with its row of names."""
        sheets = Workbook(self.data).sheets if self.kind == "workbook" else [text_sheet(self.data)]
        found = {
            sheet.name: (sheet, header) for sheet in sheets if (header := find_header(sheet.rows()))
        }
        if not found:
            raise Refused(Problem("grid_no_names"))
        return found

    def deals(self, choices: Choices) -> Deals:
        grid = Grid()
        for name in self._chosen(choices.sheet):
            known = len(grid.remarks)
            with self._in_sheet(name):
                read_sheet(grid, *self.grids[name], may_split=choices.split == "date")
            grid.remarks[known:] = [self._placed(remark, name) for remark in grid.remarks[known:]]
            if len(grid.lines) > limits.DEALS_IN_GROUP:
                raise limits.group_full()
        return Deals(grid)

    def _chosen(self, sheet: str | None) -> list[str]:
        if sheet == ALL_SHEETS or len(self.grids) == 1:
            return list(self.grids)
        if sheet in self.grids:
            return [sheet]
        raise Refused(Problem("grid_sheet_needed", "sheet", {"expected": ", ".join(self.grids)}))

    @contextmanager
    def _in_sheet(self, name: str) -> Iterator[None]:
        try:
            yield
        except Refused as refusal:
            raise Refused(*(self._placed(problem, name) for problem in refusal.problems)) from None

    def _placed(self, problem: Problem, sheet: str) -> Problem:
        if len(self.grids) == 1:
            return problem
        return replace(problem, params={**(problem.params or {}), "sheet": sheet})


def in_turn(upload: Upload) -> AbstractContextManager[object]:
    """A worker reads one large file at a time, so that several at once cannot fill its memory."""
    is_large = upload.kind == "workbook" or len(upload.data) > LARGE_BYTES
    return _LARGE_FILE if is_large else nullcontext()
