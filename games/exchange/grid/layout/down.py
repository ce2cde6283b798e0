"""The roles in a table with the players down the side.

It has a column for each round or evening, or else a row for each player and score.
"""

from collections.abc import Sequence

from games.exchange.grid import labels
from games.exchange.grid.cells import is_figure, is_no_score, is_number, number_in
from games.exchange.grid.days import day_in
from games.exchange.grid.labels import Label, folded, label_of
from games.exchange.grid.layout import words
from games.exchange.grid.roles import Role, Table
from games.exchange.grid.sheets import Row

ROWS_SAMPLED = 500


def scored_rows(table: Table) -> list[Row]:
    """A sample, without totals and averages. Max is more often a player than a maximum."""
    return [
        row
        for row in table.body[:ROWS_SAMPLED]
        if words.figure_columns(row) and not _is_about_the_column(row.first, row)
    ]


def name_columns(header: Row, rows: Sequence[Row]) -> list[int]:
    """Those headed as names or, failing that, the words to the left of the figures."""
    cells = words.by_column(rows)
    found = [column for column in sorted(cells) if words.mostly(map(words.is_name, cells[column]))]
    if headed := [c for c in found if label_of(header.cells.get(c, "")) is Label.NAME]:
        # A nickname or a team stands for the player only where there is no other name.
        second_best = ("pseudo", "equipe", "team")
        best = [c for c in headed if not folded(header.cells[c]).startswith(second_best)]
        after = (best or headed)[-1] + 1  # "Nom" may be merged over two columns
        return (best or headed[:1]) + [c for c in found if c == after and c not in header.cells]
    last = max((max(words.figure_columns(row)) for row in rows), default=0)
    # Beside rounds or dates, the corner may say what they are.
    corner = [] if any(map(words.is_name, header.cells.values())) else [Label.NUMBER, Label.DATE]
    found = [c for c in found if c < last and 2 * len(cells[c]) > len(rows)]
    found = [c for c in found if label_of(header.cells.get(c, "")) in (None, *corner)]
    unheaded = [column for column in found if column not in header.cells]
    # Of a town and a name, the name is the one that differs from row to row.
    return unheaded[:2] or sorted(found, key=lambda column: -len(set(cells[column])))[:1]


def give_roles(table: Table) -> None:
    sample, given = scored_rows(table), table.overrides.columns
    first_words = [c for row in sample[:1] for c, cell in row.cells.items() if not is_figure(cell)]
    found = name_columns(table.header, sample) or first_words[:1]
    names = sorted(c for c in {*found, *given} if given.get(c, Role.NAME) is Role.NAME)
    roles = table.row_roles = _row_roles(table, names)
    roles |= {number: role for number, role in table.overrides.rows.items() if number in roles}
    _give_column_roles(table, names)


def _row_roles(table: Table, names: Sequence[int]) -> dict[int, Role]:
    roles = words.roles_above(table)
    for row in table.above[-1:]:
        if sum(bool(day_in(cell)) for cell in row.cells.values()) > 1:
            roles[row.number] = Role.DATE
    for row in table.body:
        name = " ".join(row.cells[column] for column in names if column in row.cells)
        others = [cell for column, cell in row.cells.items() if column not in names]
        texts = [cell for cell in others if not is_figure(cell)]
        if len(texts) == len(others):
            role = _without_scores(row, name, others, is_first=row is table.body[0])
        elif _is_about_the_column(name or row.first, row):
            role = Role.ASIDE
        elif not name and not any(map(number_in, others)):
            role = Role.ASIDE  # the zeros that show that each round balances
        elif any(labels.says_total(text, and_nothing_else=True) for text in texts):
            role = Role.TOTAL
        else:
            role = Role.CARRIED if "report" in map(folded, texts) else Role.SCORE
        roles[row.number] = role
    return roles


def _without_scores(row: Row, name: str, others: Sequence[str], *, is_first: bool) -> Role:
    are_labels = all(label_of(cell) or labels.sign_of(cell) for cell in others)
    if is_first and are_labels and not all(map(is_no_score, others)):  # a dash alone says nothing
        return Role.LABEL
    role = words.role_of_words(row)
    if role is not Role.ASIDE and not (words.is_name(name) and others):
        return role
    if label_of(name) in (Label.FACT, Label.NOTE):
        return Role.NOTE
    return Role.SCORE if name and others and not label_of(name) else Role.ASIDE


def _is_about_the_column(name: str, row: Row) -> bool:
    """A sum, an average or the like, where a player's name would be."""
    if is_figure(name) or folded(name) == "max":
        return False
    is_fact = label_of(name) in (Label.TOTAL, Label.FACT, Label.SCORE) and name == row.first
    return is_fact or labels.says_total(name) or labels.says_figure(name)


def _give_column_roles(table: Table, names: list[int]) -> None:
    rows, roles = table.rows_of(Role.SCORE), table.column_roles
    cells, headings = words.by_column(rows), dict(table.header.cells)
    for row in table.rows_of(Role.LABEL):  # "Points" and "Place", under each round
        headings |= row.cells if row.number > table.header.number else {}
    table.gains_of = _pair_losses(headings)
    players = {tuple(row.cells.get(column) for column in names) for row in rows}
    is_list = 3 * len(players) <= 2 * len(rows)
    unsure = []
    for column in sorted({*headings, *cells}):
        role = table.overrides.columns.get(column) or (Role.NAME if column in names else None)
        role = role or _role_by_heading(table, column, headings.get(column, ""), cells, is_list)
        if not role and column > min(names, default=0):
            unsure.append(column)
        roles[column] = role or Role.ASIDE
    unsure += [c for c in cells if c < min(names, default=0) and _says_points(headings.get(c, ""))]
    _settle_unsure(table, [c for c in unsure if c not in table.overrides.columns], headings)
    scores, known = table.columns_of(Role.SCORE), set(cells[names[0]] if names else ())
    for column in cells.keys() - table.overrides.columns.keys() - {*names} if scores else ():
        # With "Joueur 1, Score 1, Joueur 2, Score 2", every score would go to the first.
        is_among = scores[0] < column < scores[-1] and words.mostly(
            map(words.is_name, cells[column])
        )
        if is_among and (not known.isdisjoint(cells[column]) or _says_name(headings.get(column))):
            table.questions.append(table.ask_column("grid_names_again", column, Role.ASIDE))


def _says_points(heading: str) -> bool:
    return label_of(heading) is Label.SCORE


def _says_name(heading: str | None) -> bool:
    return label_of(folded(heading or "").partition(" ")[0]) is Label.NAME


def _pair_losses(headings: dict[int, str]) -> dict[int, int]:
    """Each "-" column with its "+". The first and last signs show which is written first."""
    signed = {c: sign for c in sorted(headings) if (sign := labels.sign_of(headings[c]))}
    order = list(signed.values())
    step = 1 if order and order[0] < order[-1] else -1
    return {c: c + step for c in signed if signed[c] == -1 and signed.get(c + step) == 1}


def _role_by_heading(
    table: Table, column: int, heading: str, columns: dict[int, list[str]], is_list: bool
) -> Role | None:
    """None for figures whose heading does not say what they are."""
    if column in table.gains_of:
        return Role.MINUS
    if is_gains := column in table.gains_of.values():
        heading = table.heading(column)
    label, cells = label_of(heading), columns.get(column, [])
    if labels.says_carried(heading):
        return Role.CARRIED
    if label is Label.TOTAL or (labels.says_total(heading) and label is not Label.SCORE):
        return Role.TOTAL
    if is_gains or not cells:
        return Role.SCORE if is_gains else Role.LABEL
    has_dates = words.mostly(day_in(cell, expected=label is Label.DATE) for cell in cells)
    if has_dates and label is not Label.NOTE:
        return Role.ASIDE if Role.DATE in table.column_roles.values() else Role.DATE
    if label is Label.TABLE:  # in a list of results, players change tables between rounds
        return Role.TABLE if is_list else Role.ASIDE
    is_counter = label in (Label.NUMBER, Label.DATE) or words.mostly(map(labels.is_round, cells))
    if is_counter and is_list and len(set(cells)) < len(table.rows_of(Role.SCORE)):
        return Role.NUMBER
    if labels.says_adjustment(heading) and any(map(is_figure, cells)):
        return Role.MINUS if labels.says_penalty(heading) else Role.SCORE
    if is_number(heading) or labels.is_round(heading):
        return Role.SCORE
    if label is Label.SCORE:
        return None
    if label or label_of(folded(heading).partition(" ")[0]) in (Label.FACT, Label.TABLE):
        is_fact_of_deal = is_list and not any(map(is_figure, cells))
        return Role.NOTE if label is Label.NOTE or is_fact_of_deal else Role.ASIDE
    if words.heads_scores(heading) or day_in(heading, expected=True):
        return Role.SCORE
    return Role.ASIDE if labels.says_figure(heading) or not any(map(is_figure, cells)) else None


def _settle_unsure(table: Table, unsure: list[int], headings: dict[int, str]) -> None:
    """Beside rounds, "Points" is their total. With no rounds, it or "Total" is the score."""
    roles, given = table.column_roles, table.overrides.columns
    has_scores = any(c not in given and roles[c] is Role.SCORE for c in roles)
    totals = [column for column in table.columns_of(Role.TOTAL) if column not in given]
    points = [column for column in unsure if _says_points(headings.get(column, ""))]
    kinds = {folded(headings.get(column, "")) for column in points}
    if has_scores and len(points) == 1 and not totals:
        roles[points[0]] = Role.TOTAL
    elif not has_scores and len(kinds) == 1:
        roles |= dict.fromkeys(points, Role.SCORE)
    elif not has_scores and not points:
        roles |= dict.fromkeys(unsure, Role.SCORE)
        if not table.columns_of(Role.SCORE):
            roles |= dict.fromkeys(totals[-1:], Role.SCORE)
        if table.overrides.players or not table.header.cells:
            return
        points = []
    else:
        points = []
    for column in (column for column in unsure if column not in points):
        is_counted = roles[column] is Role.SCORE
        answers = (Role.SCORE, Role.ASIDE) if is_counted else (Role.ASIDE, Role.SCORE)
        kind = "counted" if is_counted else None
        table.questions.append(table.ask_column("grid_column_unsure", column, *answers, kind=kind))
