"""Reads the rows of a sheet into a grid."""

from collections.abc import Iterator, Sequence
from itertools import islice

from games import limits
from games.exchange.grid import totals
from games.exchange.grid.cells import is_formula, is_no_score, is_number, score_in
from games.exchange.grid.columns import lay_out
from games.exchange.grid.exported import exported_layout
from games.exchange.grid.header import is_figures, is_labelled_total, name_columns
from games.exchange.grid.labels import label_of, says_total
from games.exchange.grid.layout import Layout
from games.exchange.grid.lines import Grid, Line, Scores, TotalsRow
from games.exchange.grid.rows import Row, Sheet
from games.exchange.protection import unprotected
from games.parsing import text
from games.parsing.dates import Readings, as_date_text, date_in
from games.rules.outcome import Problem, Refused

# Enough for a full session with a row of totals after each deal.
ROWS_OF_ONE_SESSION = 2 * limits.DEALS_IN_SESSION + 100


def read_sheet(grid: Grid, sheet: Sheet, header: Row, *, may_split: bool) -> None:
    """Adds to `grid`. Unless it `may_split` by date, a sheet too long for a session stops early."""
    unread = sheet.rows()
    rows = list(islice(unread, ROWS_OF_ONE_SESSION))
    if len(rows) == ROWS_OF_ONE_SESSION:
        own = exported_layout(header)
        splits = may_split and any(date_in(row.text) for row in rows)
        if not (splits or (own and own.session is not None)):
            raise Refused(Problem("too_many_deals", params={"limit": limits.DEALS_IN_SESSION}))
        rows += unread
    reader = _Reader(grid, sheet)
    above = rows[: rows.index(header)]
    for names, block in _blocks(header, rows[len(above) + 1 :]):
        reader.read_block(above, names, block)
        above = []


def _blocks(header: Row, rows: Sequence[Row]) -> Iterator[tuple[Row, list[Row]]]:
    """A sheet may give the names again for each evening, and not always the same ones."""
    block: list[Row] = []
    known = {text.name_key(header.cells[column]) for column in name_columns(header)}
    for row in rows:
        if not any(map(is_number, row.cells.values())) or row.cells == header.cells:
            names = [text.name_key(row.cells[column]) for column in name_columns(row)]
            if len(known.intersection(names)) > 1:
                yield header, block
                header, block = row, []
                known.update(names)
                continue
        block.append(row)
    yield header, block


class _Reader:
    def __init__(self, grid: Grid, sheet: Sheet) -> None:
        self.grid, self.sheet = grid, sheet
        self.date = date_in(sheet.name)  # the last one met: it holds until the next
        self.layout = Layout()

    def read_block(self, above: Sequence[Row], header: Row, rows: Sequence[Row]) -> None:
        grid = self.grid
        self.layout = layout = lay_out(header, _deals_among(header, rows))
        for column, name in layout.players.items():
            layout.players[column] = grid.names.setdefault(text.name_key(name), name)
        if len(grid.names) > limits.PLAYERS_IN_GROUP:
            raise Refused(Problem("too_many_names", params={"limit": limits.PLAYERS_IN_GROUP}))
        grid.game = grid.game or layout.game
        grid.remarks += layout.remarks
        grid.starts.append(len(grid.lines))
        for row in above:
            self._read_above(row)
        self._note_date(header)

        unmarked: set[int] = set()
        announced = totalled = False
        for row in rows:
            is_total = announced or self._is_total(row)
            announced = False
            if not self._has_scores(row):
                announced = is_total and len(row.cells) == 1
                self._read_without_scores(row, header, silently=is_total)
            elif is_total:
                self._add_totals(row)
                totalled = True
            elif is_figures(row, header) or (totalled and self._is_afterword(row)):
                grid.remarks.append(row.problem("grid_row_aside"))
            else:
                self._add_line(row)
                if not self._is_marked(row):
                    unmarked.add(row.number)
        if not totalled and not layout.game:
            totals.find_unlabelled(grid, unmarked, numbered=layout.number is not None)

    def _read_above(self, row: Row) -> None:
        figures = sum(is_number(row.cells.get(column, "")) for column in self.layout.players)
        if figures > 1 and (is_labelled_total(row) or figures == len(row.cells)):
            self._add_totals(row)
        elif self.grid.title or figures > 1:
            self._note_date(row)
            self.grid.remarks.append(row.problem("grid_row_aside"))
        elif not row.text.lower().startswith("sep="):  # Excel's way to name the separator
            self._note_date(row)
            self.grid.title = _tidy(row, row.text.strip("#;,| "), limits.TITLE_LENGTH)

    def _read_without_scores(self, row: Row, header: Row, *, silently: bool) -> None:
        in_columns = [c for c in self.layout.players if not is_no_score(row.cells.get(c, ""))]
        words = [cell for column, cell in row.cells.items() if column != self.layout.number]
        if self._note_date(row) or silently or all(label_of(w) or is_no_score(w) for w in words):
            return
        if in_columns and (len(in_columns) == len(self.layout.players) or self._is_marked(row)):
            self._scores(row)  # refuses the first of them
        self.grid.remarks.append(row.problem("grid_row_aside"))

    def _has_scores(self, row: Row) -> bool:
        players = self.layout.players
        return any(is_number(c) or is_formula(c) for i, c in row.cells.items() if i in players)

    def _is_marked(self, row: Row) -> bool:
        """As a deal, by its number or, where deals have none, by its date."""
        layout = self.layout
        column = layout.date if layout.number is None else layout.number
        return column is not None and any(map(str.isdigit, row.cells.get(column, "")))

    def _is_total(self, row: Row) -> bool:
        if is_labelled_total(row):
            return True
        notes = (row.cells[column] for column in self.layout.notes if column in row.cells)
        return not self._is_marked(row) and any(says_total(n, and_nothing_else=True) for n in notes)

    def _is_afterword(self, row: Row) -> bool:
        """Under the totals, a row that starts with a word is some other figure."""
        column, first = next(iter(row.cells.items()))
        return column in (self.layout.number, self.layout.date) and not any(map(str.isdigit, first))

    def _note_date(self, row: Row) -> bool:
        if found := date_in(row.text):
            self.date = _possible(found, row)
        return found is not None

    def _scores(self, row: Row) -> Scores:
        players, mark = self.layout.players, self.sheet.thousands_mark
        return {
            players[column]: score
            for column in row.cells
            if column in players
            and (score := score_in(row, column, players[column], mark)) is not None
        }

    def _add_totals(self, row: Row) -> None:
        computed = {c: cell for c, cell in row.cells.items() if not is_formula(cell)}
        if scores := self._scores(Row(row.number, computed)):
            position = len(self.grid.lines)
            self.grid.totals.append(TotalsRow(row.number, scores, position, self.sheet.name))
        else:
            self.grid.remarks.append(row.problem("grid_row_aside"))

    def _add_line(self, row: Row) -> None:
        layout = self.layout
        notes = [cell for column, cell in row.cells.items() if column in layout.notes]
        if not any(map(str.isdigit, label := _cell(row, layout.number))) and label:
            notes.insert(0, label)
        if written := _cell(row, layout.date):
            if found := date_in(as_date_text(written)):
                self.date = _possible(found, row, layout.date)
            else:
                self.grid.remarks.append(row.problem("grid_date_unread", layout.date))
        note = " · ".join(map(unprotected, notes))
        if len(note) > limits.NOTE_LENGTH:
            self.grid.remarks.append(row.problem("grid_note_cut", limit=limits.NOTE_LENGTH))
        line = Line(row.number, self._scores(row), _tidy(row, note, limits.NOTE_LENGTH), self.date)
        line.sheet, line.session = self.sheet.name, _cell(row, layout.session)
        line.title = _tidy(row, unprotected(_cell(row, layout.title)), limits.TITLE_LENGTH)
        self.grid.lines.append(line)


def _deals_among(header: Row, rows: Sequence[Row]) -> list[Row]:
    named = set(name_columns(header))
    return [
        row
        for row in rows
        if any(is_number(cell) or is_formula(cell) for c, cell in row.cells.items() if c in named)
        and not (is_labelled_total(row) or is_figures(row, header))
    ]


def _cell(row: Row, column: int | None) -> str:
    return "" if column is None else row.cells.get(column, "")


def _possible(date: Readings, row: Row, column: int | None = None) -> Readings:
    if not any(date):
        raise Refused(row.problem("grid_date_invalid", column))
    return date


def _tidy(row: Row, words: str, limit: int) -> str:
    try:
        return text.clean(words[:limit], "", 4 * limit)[:limit].rstrip() if words else ""
    except Refused:
        raise Refused(row.problem("grid_unprintable")) from None
