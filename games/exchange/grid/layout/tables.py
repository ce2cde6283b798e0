"""The tables of a sheet, and whether each has its players across the top or down the side."""

from collections.abc import Iterator

from games.exchange.grid.labels import Label, is_round, label_of
from games.exchange.grid.layout import across, down, words
from games.exchange.grid.layout.exported import exported_columns
from games.exchange.grid.layout.regions import regions_in
from games.exchange.grid.questions import Excerpt, Question
from games.exchange.grid.roles import DIRECTIONS, SCORING, Role, RoleOverrides, Table
from games.exchange.grid.sheets import Sheet
from games.rules.outcome import Problem


def tables_in(sheet: Sheet, overrides: RoleOverrides) -> Iterator[Table]:
    if overrides.role is Role.ASIDE or (sheet.is_hidden and not overrides.role):
        return
    given = "down" if Role.NAME in overrides.columns.values() else overrides.players
    for header, rows in regions_in(sheet.rows, overrides):
        table = Table(sheet, rows, header, overrides)
        direction = "across" if exported_columns(header) else given or _direction_of(table)
        table.down = direction == "down"
        if table.given_role is Role.ASIDE or not (table.down or _has_names(table)):
            continue
        (down if table.down else across).give_roles(table)
        if not direction:
            problem = Problem("grid_players_needed", "players", sheet.where(header))
            excerpt = Excerpt(sheet, header, table.body)
            table.questions = [Question(problem, DIRECTIONS, excerpt=excerpt)]
        if table.columns_of(*SCORING) or table.questions:
            yield table


def _has_names(table: Table) -> bool:
    header = table.header
    names = [header.cells[column] for column in words.unlabelled(header)]
    is_sure = header.number in table.overrides.rows or bool(exported_columns(header))
    return is_sure or (len(names) > 1 and not words.mostly(map(is_round, names)))


def _direction_of(table: Table) -> str | None:
    """None where there are names both across the top and down the side."""
    headings, rows = table.header.cells, down.scored_rows(table)
    if not (side := down.name_columns(table.header, rows)):
        return "across"
    figures = {column for row in rows for column in words.figure_columns(row)}
    top = {headings[column] for column in figures if words.is_name(headings.get(column, ""))}
    beside = [" ".join(row.cells.get(column, "") for column in side) for row in rows]
    if words.mostly(cell in top or not top.isdisjoint(cell.split()) for cell in beside):
        return "across"  # the side says who took, or who dealt
    if len(top) < 2 or label_of(headings.get(side[0], "")) is Label.NAME:
        return "down"
    if sum(column < side[0] for column in figures) > 1 and not words.has_name_label(table.header):
        return "across"  # the words stand among the scores
    if words.mostly(words.heads_scores(headings.get(column, "")) for column in figures):
        return "down"
    return "across" if len(set(beside)) < len(beside) or len(rows) < 2 else None
