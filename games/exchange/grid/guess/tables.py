"""Finds the tables of a file, and gives every row and column a role."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import pairwise

from games import limits
from games.exchange.grid.guess import repeats, signs, sums
from games.exchange.grid.guess.across import guess_across
from games.exchange.grid.guess.direction import direction_of
from games.exchange.grid.guess.down import guess_down
from games.exchange.grid.guess.exported import exported_columns
from games.exchange.grid.guess.regions import regions_in
from games.exchange.grid.labels import is_round
from games.exchange.grid.lines.content import Content
from games.exchange.grid.lines.tables import read_tables
from games.exchange.grid.roles import SCORING, Mends, Role, Table
from games.exchange.grid.sheets import Sheet
from games.rules.outcome import Problem, Refused


def guess_tables(sheets: Sequence[Sheet], mends: Mapping[int, Mends]) -> list[Content]:
    """Each table with what it holds. Some roles show only once the tables are compared."""
    tables = []
    for sheet in sheets:
        for table in _tables_in(sheet, mends[sheet.number]):
            tables.append(table)
            if len(tables) > limits.SESSIONS_IN_IMPORT:
                params = {"limit": limits.SESSIONS_IN_IMPORT}
                raise Refused(Problem("too_many_sessions", params=params))
    contents = read_tables(tables)
    if sum(len(content.deals) for content in contents) > 2 * limits.DEALS_IN_GROUP:
        raise limits.group_full()
    if strangers := _strangers(contents, mends):
        tables = [table for table in tables if table not in strangers]
        contents = read_tables(tables)
    for find in (sums.find_sums, repeats.find_carried):
        if find(contents, mends):
            contents = read_tables(tables)
    for above, content in pairwise(contents):
        content.table.continues = _continues(above, content)
    repeats.find_summaries(contents, mends)
    return contents


def _tables_in(sheet: Sheet, mends: Mends) -> Iterator[Table]:
    if mends.role is Role.ASIDE or (sheet.is_hidden and not mends.role):
        return
    told = "down" if Role.NAME in mends.columns.values() else mends.players
    for header, rows in regions_in(sheet.rows, mends):
        table = Table(sheet, rows, header, is_summary=mends.role is Role.TOTAL)
        direction = (
            "across" if exported_columns(header) else told or direction_of(header, table.body)
        )
        table.down = direction == "down"
        if not (table.down or _has_names(table, mends)):
            continue
        used = {column for row in rows for column in row.cells}
        own = replace(mends, columns={c: role for c, role in mends.columns.items() if c in used})
        (guess_down if table.down else guess_across)(table, own)
        if not direction:
            question = sheet.problem("grid_players_needed", header, place=sheet.place())
            table.questions.insert(0, replace(question, field="players"))
        if table.columns_of(*SCORING) or table.questions or own.columns:
            yield table


def _has_names(table: Table, mends: Mends) -> bool:
    header = table.header
    names = [header.cells[column] for column in signs.unlabelled(header)]
    is_sure = header.number in mends.rows or bool(exported_columns(header))
    return is_sure or (len(names) > 1 and not signs.mostly(map(is_round, names)))


def _strangers(contents: Sequence[Content], mends: Mapping[int, Mends]) -> set[Table]:
    """Beside the scores, a workbook may list its members' dues, or the value of each contract."""
    deals = [line.scores.values() for content in contents for line in content.deals]
    balance = signs.mostly(not sum(scores) for scores in deals if min(scores) < 0)
    scored = {content.table.sheet for content in contents if _has_losses(content)}

    def is_stranger(content: Content) -> bool:
        table, told = content.table, mends[content.table.sheet.number]
        if told.role or told.rows or told.columns or table.game:
            return False
        if not table.columns_of(*SCORING):
            return bool(deals)
        is_apart = table.sheet not in scored or table.down
        return balance and is_apart and bool(content.deals) and not _has_losses(content)

    return {content.table for content in contents if is_stranger(content)}


def _has_losses(content: Content) -> bool:
    return any(score < 0 for line in content.deals for score in line.scores.values())


def _continues(above: Content, content: Content) -> bool:
    """The names are given again when someone joins or leaves, and for each new evening."""
    one, other = above.table, content.table
    is_under = one.sheet is other.sheet and one.rows[-1].number < other.rows[0].number
    if not is_under or other.rows_of(Role.TABLE) or one.down != other.down:
        return False
    before, now = set(above.names), set(content.names)
    is_new_day = bool(above.lines and content.lines) and above.lines[-1].day != content.lines[0].day
    stayed = len(before & now)
    return stayed > 1 and (is_new_day or stayed + 1 >= min(len(before), len(now)))
