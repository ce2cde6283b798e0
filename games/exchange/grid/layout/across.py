"""The roles in a table with the players across the top, and a row for each line of scores."""

import re
from collections.abc import Sequence
from decimal import Decimal
from itertools import pairwise

from games.exchange.grid import labels
from games.exchange.grid.cells import is_figure, is_formula, is_no_score, is_number, number_in
from games.exchange.grid.days import day_in, month_in
from games.exchange.grid.labels import Label, label_of
from games.exchange.grid.layout import words
from games.exchange.grid.layout.exported import exported_columns
from games.exchange.grid.roles import SCORING, Role, Table
from games.exchange.grid.sheets import Row

_SUMS = ("=SUM(", "=SOMME(", "=SUBTOTAL(", "=SOUS.TOTAL(")
_DEAL_NUMBER = re.compile(r"\D{0,10}(\d{1,5})\D{0,12}", re.ASCII)  # "3", "Donne 3", "3e manche"


def give_roles(table: Table) -> None:
    signed = _signed_columns(table)
    named = {*words.unlabelled(table.header), *signed}
    rows = [
        row
        for row in table.body
        if table.overrides.rows.get(row.number, _role_by_label(row, table)) in (None, Role.SCORE)
        and not named.isdisjoint(words.figure_columns(row))
    ]
    cells = words.by_column(rows)
    if exported := exported_columns(table.header):
        table.game, table.column_roles = exported
        for column in table.columns_of(Role.SCORE):  # someone may have added a column of remarks
            if cells[column] and not any(map(str.isdigit, "".join(cells[column]))):
                table.column_roles[column] = Role.NOTE
    else:
        _give_column_roles(table, rows, cells, signed)
    used = {column for row in table.rows for column in row.cells}
    table.column_roles |= {c: role for c, role in table.overrides.columns.items() if c in used}
    _give_row_roles(table)


def _signed_columns(table: Table) -> dict[int, Role]:
    """Each player's + and − columns, marked under the name or after it."""
    after = {column: labels.without_sign(cell)[1] for column, cell in table.header.cells.items()}
    for marks in (*table.body[:1], Row(0, after)):
        if words.is_signs(marks):
            found = {column: labels.sign_of(cell) for column, cell in marks.cells.items()}
            return {c: Role.SCORE if sign > 0 else Role.MINUS for c, sign in found.items() if sign}
    return {}


def _give_column_roles(
    table: Table, rows: Sequence[Row], cells: dict[int, list[str]], signed: dict[int, Role]
) -> None:
    second = table.body[0] if table.body and not words.figure_columns(table.body[0]) else None
    under = {c: cell for c, cell in second.cells.items() if label_of(cell)} if second else {}
    headings = under | table.header.cells
    players = list(signed) or [
        column
        for column, heading in headings.items()
        if not label_of(heading) and _holds_scores(cells[column], len(rows))
    ]
    roles = table.column_roles = dict.fromkeys(players, Role.SCORE) | signed
    for column in sorted({*headings, *cells} - roles.keys()):
        heading, is_first = headings.get(column, ""), column < min(players, default=0)
        roles[column] = _other_role(heading, cells[column], is_first, set(roles.values()))
        if column in table.overrides.columns or not any(map(number_in, cells[column])):
            continue
        is_a_mark = 2 * len(cells[column]) < len(rows) and _balance(rows, players)
        if not heading and roles[column] is Role.ASIDE and not is_a_mark:
            table.questions.append(table.ask_column("grid_column_unnamed", column, Role.ASIDE))
        elif heading and not signed and _may_be_a_player(column, heading, players, rows):
            question = table.ask_column("grid_player_unsure", column, Role.SCORE, Role.ASIDE)
            table.questions.append(question)


def _holds_scores(cells: Sequence[str], rows: int) -> bool:
    """Even with slips among them, which are then refused one by one."""
    if not cells or words.mostly(map(day_in, cells)):
        return False
    written = "".join(cells)
    if 4 * sum(map(is_figure, cells)) >= len(cells) or written.startswith("#") or rows == 1:
        return True
    return ":" not in written and sum(map(str.isdigit, written)) > sum(map(str.isalpha, written))


def _other_role(heading: str, cells: Sequence[str], is_first: bool, taken: set[Role]) -> Role:
    """Of a column that is no player's. It `is_first` if it stands before the players."""
    label = label_of(heading)
    if not cells:
        return Role.LABEL if label else Role.ASIDE
    if label is Label.DATE:
        has_dates = any(day_in(cell, expected=True) or month_in(cell) for cell in cells)
    else:
        has_dates = label is not Label.NOTE and words.mostly(
            day_in(c) or month_in(c) for c in cells
        )
    if has_dates:
        return Role.ASIDE if Role.DATE in taken else Role.DATE
    if label is Label.TABLE:
        return Role.TABLE
    if label in (Label.NUMBER, Label.NAME, Label.DATE):
        has_numbers = 2 * sum(any(map(str.isdigit, cell)) for cell in cells) >= len(cells)
    else:
        has_numbers = is_first and not label and _counts(cells)
    if has_numbers and Role.NUMBER not in taken:
        return Role.NUMBER
    figures = sum(map(is_figure, cells))
    is_text = figures < len(cells) if not heading and not is_first else not figures
    return Role.NOTE if label is Label.NOTE or is_text else Role.ASIDE


def _counts(cells: Sequence[str]) -> bool:
    numbers = [int(match[1]) for cell in cells if (match := _DEAL_NUMBER.fullmatch(cell))]
    steps = [abs(after - before) for before, after in pairwise(numbers)]
    if not steps:
        return numbers in ([0], [1]) or all(map(is_formula, cells[1:] or [""]))
    return 2 * steps.count(1) >= len(steps)


def _may_be_a_player(column: int, heading: str, players: list[int], rows: Sequence[Row]) -> bool:
    """Someone may be called N or Note, or be needed for the rows to add up to zero."""
    own = [number_in(row.cells.get(column)) or Decimal() for row in rows]
    if label_of(heading) in (Label.NUMBER, Label.NOTE) and min(own) < 0:
        return True
    return _balance(rows, [*players, column])


def _balance(rows: Sequence[Row], columns: list[int]) -> bool:
    return not any(sum(words.numbers_in(row, columns).values()) for row in rows)


def _role_by_label(row: Row, table: Table) -> Role | None:
    first, *others = cells = row.cells.values()
    if sum(cell.upper().startswith(_SUMS) for cell in cells if cell[0] == "=") > 1:
        return Role.TOTAL
    if is_number(first):
        return None
    second = others[0] if others and not is_number(others[0]) else ""
    if labels.says_carried(first) or labels.folded(second) in ("report", "reports"):
        return Role.CARRIED
    if labels.says_total(first) or labels.says_total(second, and_nothing_else=True):
        return Role.TOTAL
    # A row may well start with the name of the taker, who may well be Max.
    if labels.says_figure(first) and first not in table.header.cells.values():
        return Role.ASIDE
    return None


def _give_row_roles(table: Table) -> None:
    players, margin = set(table.columns_of(*SCORING)), table.columns_of(Role.NUMBER, Role.DATE)
    roles = table.row_roles = words.roles_above(table)
    for row in table.above:
        if (figures := len(words.numbers_in(row, players))) > 1:
            role = Role.TOTAL if figures == len(row.cells) else _role_by_label(row, table)
            roles[row.number] = role or Role.ASIDE
        elif row.cells.keys() == table.header.cells.keys() and words.has_name_label(row):
            roles[row.number] = Role.NAME  # "Nom" over "Prénom"
    is_announced = False  # by a row that only says "Total"
    for row in table.body:
        is_marked = any(any(map(str.isdigit, row.cells.get(column, ""))) for column in margin)
        role = Role.TOTAL if is_announced else _role_by_label(row, table)
        last = row.cells[max(row.cells)]
        if not (role or is_marked) and labels.says_total(last, and_nothing_else=True):
            role = Role.TOTAL
        has_scores = any(is_figure(cell) for c, cell in row.cells.items() if c in players)
        is_announced = role is Role.TOTAL and len(row.cells) == 1 and not has_scores
        if not has_scores:
            role = Role.LABEL if role is Role.TOTAL else _without_scores(row, players, is_marked)
        elif min(row.cells) in margin and not is_marked:  # with fractions, it holds sums of money
            has_fractions = any(
                2 * number % 1 for number in words.numbers_in(row, players).values()
            )
            role = role or (Role.ASIDE if has_fractions else None)
        roles[row.number] = role or Role.SCORE
    _find_unlabelled_total(table, players)
    roles |= {number: role for number, role in table.overrides.rows.items() if number in roles}


def _without_scores(row: Row, players: set[int], is_marked: bool) -> Role:
    cells = row.cells.values()
    if words.is_signs(row) or all(label_of(c) or is_no_score(c) or is_number(c) for c in cells):
        return Role.LABEL
    if (role := words.role_of_words(row)) is not Role.ASIDE:
        return role
    # Words where the scores should be are refused, rather than lost.
    written = [column for column in players if not is_no_score(row.cells.get(column, ""))]
    return Role.SCORE if written and (len(written) == len(players) or is_marked) else Role.ASIDE


def _find_unlabelled_total(table: Table, players: set[int]) -> None:
    """Under numbered deals, a last row with no number is their total if it adds them up."""
    numbers, rows = table.columns_of(Role.NUMBER), table.rows_of(Role.SCORE)
    if len(rows) < 4 or [row for row in rows if row.cells.keys().isdisjoint(numbers)] != rows[-1:]:
        return
    *deals, last = (words.numbers_in(row, players) for row in rows)
    if all(sum(deal.get(column, 0) for deal in deals) == last.get(column, 0) for column in players):
        table.row_roles[rows[-1].number] = Role.TOTAL
