"""A whole file as it is understood, with the questions that its figures raise."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import islice, pairwise

from games import limits
from games.exchange.choices import ALL_SHEETS, Choices
from games.exchange.grid import checks, labels, running
from games.exchange.grid.cells import is_figure
from games.exchange.grid.layout.tables import tables_in
from games.exchange.grid.lines.across import AcrossReader
from games.exchange.grid.lines.content import Content, Scores
from games.exchange.grid.lines.down import DownReader
from games.exchange.grid.lines.reader import Reader
from games.exchange.grid.questions import Excerpt, Question, ask_role, asked_once
from games.exchange.grid.roles import SCORING, Role, RoleOverrides, Table, read_overrides
from games.exchange.grid.sheets import Sheet
from games.exchange.grid.totals import Totals
from games.parsing.text import name_key
from games.rules.outcome import Problem, Refused


def read_sheets(sheets: Sequence[Sheet], choices: Choices) -> "Reading":
    """Hidden scores count or not as the person says, or else as the file's totals show."""
    counted = Reading(sheets, choices)
    hidden = [found for content in counted.counted for found in _hidden_in(content)]
    if not hidden or (not choices.hidden and counted.totals.agree):
        return counted
    aside = ",".join(f"{place}:aside" for place, _ in hidden)
    skipped = Reading(sheets, replace(choices, roles=f"{aside},{choices.roles}"))
    if not choices.hidden and skipped.totals.agree:
        return skipped
    reading = skipped if choices.hidden == "skip" else counted
    problem = Problem("grid_hidden_needed", "hidden")
    reading.hidden = [Question(problem, ("count", "skip"), choices.hidden, hidden[0][1])]
    return reading


def _hidden_in(content: Content) -> Iterator[tuple[str, Excerpt]]:
    """The hidden rows and columns that hold scores, unless the person has given them a role."""
    table, sheet = content.table, content.table.sheet
    if not (sheet.hidden_rows or sheet.hidden_columns):
        return
    columns = set(table.columns_of(*SCORING))
    rows = [
        row
        for row in table.rows_of(Role.SCORE)
        if any(is_figure(cell) and cell != "0" for c, cell in row.cells.items() if c in columns)
    ]
    for row in rows:
        if row.number in sheet.hidden_rows and row.number not in table.overrides.rows:
            yield sheet.place(row=row.number), Excerpt(sheet, table.header, [row])
    for column in sorted(columns & sheet.hidden_columns - table.overrides.columns.keys()):
        if filled := [row for row in rows if row.cells.get(column, "0") != "0"]:
            yield sheet.place(column=column), Excerpt(sheet, table.header, filled, column)


class Reading:
    def __init__(self, sheets: Sequence[Sheet], choices: Choices) -> None:
        self.sheets, self.choices = sheets, choices
        self.overrides = _overrides(sheets, choices)
        found = (table for one in sheets for table in tables_in(one, self.overrides[one.number]))
        self.tables = list(islice(found, limits.SESSIONS_IN_IMPORT + 1))
        if len(self.tables) > limits.SESSIONS_IN_IMPORT:
            raise Refused(Problem("too_many_sessions", params={"limit": limits.SESSIONS_IN_IMPORT}))
        self.contents = _read(self.tables, choices.spellings)
        _find_summaries(self.contents)
        self.counted = [content for content in self.contents if not content.table.is_summary]
        self.lines = [line for content in self.counted for line in content.lines]
        self.scored = [line for line in self.lines if line.role is Role.SCORE]
        if len(self.scored) > 2 * limits.DEALS_IN_GROUP:
            raise limits.group_full()
        self.names = list(dict.fromkeys(name for one in self.counted for name in one.names))
        self.game = next((table.game for table in self.tables if table.game), "")
        self.title = next((content.title for content in self.counted if content.title), "")
        self.hidden: list[Question] = []
        # Tables that only give the names again share the number of the first.
        self.sessions: dict[Table, int] = {}
        for number, table in enumerate(self.tables):
            self.sessions[table] = (
                self.sessions[self.tables[number - 1]] if table.continues else number
            )

    @property
    def faults(self) -> list[Problem]:
        """What stops the import until the file or a role is changed."""
        if not self.contents:
            return [Problem("grid_no_names")]
        if len(self.names) > limits.PLAYERS_IN_GROUP:
            return [Problem("too_many_names", params={"limit": limits.PLAYERS_IN_GROUP})]
        return [fault for content in self.counted for fault in content.faults]

    def respelt(self, spellings: Mapping[str, str]) -> "Reading":
        """Two columns, or two rows of a list of rounds, stay two even if they are one person's."""
        lists = [set(one.names) for one in self.contents if one.table.lists_each_name_once]
        joined = {
            name: spelling
            for name, spelling in spellings.items()
            if not any({name, spelling} <= names for names in lists)
        }
        return read_sheets(self.sheets, replace(self.choices, spellings=joined)) if joined else self

    # Scores, or running totals

    def _scores_as(self, rows: str, carry: str | None = None) -> list[Scores]:
        if rows == "deals":
            return [line.scores for line in self.scored]
        by_date, carries_on = rows == "totals_by_date", rows == "totals" and carry == "true"
        way = -1 if self._is_newest_first else 1
        steps = running.steps(
            self.lines[::way], self.sessions, by_date=by_date, carries_on=carries_on
        )
        return list(steps)[::way]

    @cached_property
    def _is_newest_first(self) -> bool:
        return running.is_newest_first(self.scored)

    def _totals_for(self, scores: list[Scores]) -> Totals:
        summaries = [one for one in self.contents if one.table.is_summary and one.scored]
        return Totals(self.lines, scores, summaries)

    @property
    def row_kinds(self) -> list[str]:
        days = {line.day for line in self.scored}
        return ["deals", "totals", *["totals_by_date"] * (1 < len(days) < len(self.scored))]

    @cached_property
    def _proven_rows(self) -> str | None:
        """What the figures are, if the file's own totals show it."""
        if self.game or not any(line.role is Role.TOTAL for line in self.lines):
            return "deals" if self.game else None
        fitting = (r for r in self.row_kinds if not self._totals_for(self._scores_as(r)).wrong)
        return next(fitting, None)

    @property
    def rows(self) -> str:
        return (not self.game and self.choices.rows) or self._proven_rows or "deals"

    @cached_property
    def scores(self) -> list[Scores]:
        """What was scored in each line of scores."""
        return self._scores_as(self.rows, self.choices.carry)

    @cached_property
    def totals(self) -> Totals:
        return self._totals_for(self.scores)

    # Questions

    def checks(self) -> Iterator[list[Question]]:
        """In the order in which they are asked: an answer may settle or change the later ones."""
        asked = [question for content in self.counted for question in content.table.questions]
        yield [question for question in asked if question.problem.field == "players"][:1]
        yield self.hidden
        yield asked_once(checks.odd_tables(self.counted))
        unsure = [one for one in asked if one.problem.code == "grid_column_unsure"]
        yield asked_once(one for one in asked if one.problem.code != "grid_column_unsure")
        yield asked_once(self._unread_sheets())
        yield list(self._running_questions())
        are_scores, is_proven = self.rows == "deals", self.totals.agree
        yield asked_once(q for one in self.counted for q in checks.odd_players(one, are_scores))
        yield asked_once(checks.odd_lines(self.counted, are_scores, is_proven))
        yield [] if is_proven else asked_once(unsure)
        codes = ("grid_carried_in", "grid_column_carried_in")
        carried = (line for line in self.totals.carried_in if not line.is_given)
        yield asked_once(line.ask(*codes, Role.CARRIED, Role.SCORE) for line in carried)
        summaries = self.totals.wrong_summaries
        yield asked_once(one.table.ask_whole("grid_summary_differs") for one in summaries)
        yield list(self._wrong_totals())

    def _unread_sheets(self) -> Iterator[Question]:
        read = {table.sheet for table in self.tables}
        for sheet in self.sheets if read else ():
            own = self.overrides[sheet.number]
            if sheet in read or sheet.is_hidden or own.role is Role.ASIDE or own.tables:
                continue
            # A list of members or of contracts has no losses in it.
            rows = [row for row in sheet.rows if any(map(_is_loss, row.cells.values()))]
            if rows:
                problem = Problem("grid_sheet_unread", params={"name": sheet.name})
                yield ask_role(
                    problem, [sheet.place()], [Role.ASIDE], Excerpt(sheet, sheet.rows[0], rows)
                )

    def _running_questions(self) -> Iterator[Question]:
        written, choices = self._scores_as("deals"), self.choices
        steps = {} if self._proven_rows else {r: self._scores_as(r) for r in self.row_kinds[1:]}
        if any(running.may_be_running(written, scores) for scores in steps.values()):
            table, answers = (
                self.scored[0].table,
                sorted(steps, key=lambda r: running.size_of(steps[r])),
            )
            excerpt = Excerpt(table.sheet, table.header, table.rows_of(Role.SCORE))
            problem = Problem("grid_rows_ambiguous", "rows")
            yield Question(problem, [*answers, "deals"], choices.rows, excerpt)
        if self.rows == "totals" and self._scores_as("totals") != self._scores_as("totals", "true"):
            yield Question(Problem("grid_carry_needed", "carry"), ("true", "false"), choices.carry)

    def _wrong_totals(self) -> Iterator[Question]:
        if wrong := self.totals.wrong:
            problem = replace(self.differences[0], field="check_totals")
            given = None if self.choices.check_totals else "false"
            yield Question(problem, ["false"], given, wrong[0][0].excerpt, count=len(wrong))

    @property
    def differences(self) -> list[Problem]:
        return [
            line.problem("grid_total_differs", name, written=line.scores[name], computed=computed)
            for line, name, computed in self.totals.wrong
        ]


def _is_loss(cell: str) -> bool:
    return cell.startswith(("-", "−")) and is_figure(cell)


def _overrides(sheets: Sequence[Sheet], choices: Choices) -> dict[int, RoleOverrides]:
    """For every sheet. `sheet` and `players` are short ways to say the same as `roles`."""
    overrides = read_overrides(choices.roles)
    names = [sheet.name for sheet in sheets if sheet.rows]
    only = choices.sheet if choices.sheet != ALL_SHEETS and len(names) > 1 else None
    if only and only not in names:
        raise Refused(Problem("grid_sheet_needed", "sheet", {"expected": ", ".join(names)}))
    for sheet in sheets:
        own = overrides.setdefault(sheet.number, RoleOverrides())
        own.players = own.players or choices.players
        if only:
            own.role = Role.SCORE if sheet.name == only else Role.ASIDE
    return overrides


def _read(tables: Sequence[Table], given: Mapping[str, str]) -> list[Content]:
    # So that a name has one spelling throughout.
    spellings = {name_key(name): spelling for name, spelling in given.items()}
    contents = []
    reader: Reader | None = None
    for table in tables:
        above = reader if reader and reader.table.sheet is table.sheet else None
        reader = (DownReader if table.down else AcrossReader)(table, spellings, above)
        reader.read()
        contents.append(reader.content)
    for before, content in pairwise(contents):
        content.table.continues = _continues(before, content)
    return contents


def _continues(above: Content, content: Content) -> bool:
    """The names are given again on a new page, and when someone joins or leaves."""
    one, other = above.table, content.table
    is_under = one.sheet is other.sheet and one.rows[-1].number < other.rows[0].number
    if not is_under or other.rows_of(Role.TABLE) or one.down != other.down:
        return False
    before, now = set(above.names), set(content.names)
    return len(before & now) >= max(2, min(len(before), len(now)) - 1)


def _find_summaries(contents: Sequence[Content]) -> None:
    """Beside tables of scores, one that is named as a summary or has only totals is not added."""
    named = {content for content in contents if _says_summary(content)}
    for content in contents:
        given = content.table.given_role
        is_named = content in named and len(named) < len(contents)
        content.table.is_summary = given is Role.TOTAL if given else is_named


def _says_summary(content: Content) -> bool:
    table = content.table
    only_totals = all(labels.says_total(line.label) for line in content.scored)
    is_named = labels.says_summary(f"{table.sheet.name} {content.title}") or only_totals
    return is_named and not table.game
