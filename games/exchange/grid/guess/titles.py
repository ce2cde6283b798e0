"""The roles of rows that hold words and no scores."""

from games.exchange.grid.days import day_in
from games.exchange.grid.labels import is_round, says_seat, says_table
from games.exchange.grid.roles import Role, Table
from games.exchange.grid.sheets import Row


def roles_above(table: Table) -> dict[int, Role]:
    """Of the header and the rows over it. The first is the title."""
    roles = {row.number: role_of_words(row) for row in table.above}
    if roles and roles[first := min(roles)] not in (Role.TABLE, Role.LABEL):
        roles[first] = Role.TITLE
    return roles | {table.header.number: Role.NAME}


def role_of_words(row: Row) -> Role:
    words = row.cells.values()
    if len(words) > 1 and all(says_seat(word) or is_round(word) for word in words):
        return Role.LABEL
    if says_table(row.text):
        return Role.TABLE
    return Role.DATE if day_in(row.text) else Role.ASIDE
