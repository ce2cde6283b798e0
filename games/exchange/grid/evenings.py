"""Divides the lines of a file into evenings: what a line is, its date, and who was there."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from datetime import date
from itertools import groupby

from django.utils import timezone

from games import limits
from games.exchange.grid import checks, days, labels
from games.exchange.grid.layout.regions import LARGEST_TABLE
from games.exchange.grid.layout.words import mostly
from games.exchange.grid.lines.content import Line, Scores
from games.exchange.grid.questions import Question
from games.exchange.grid.reading import Reading
from games.exchange.grid.roles import Role, Table
from games.rules import AnyGame
from games.rules.outcome import Problem, Refused
from games.tournaments.formats import format_of

DEALS, ROUNDS, EVENINGS = "deals", "rounds", "evenings"


@dataclass
class Evening:
    """One session or tournament, with what was scored in each of its lines."""

    kind: str  # what a line is
    day: date | None
    lines: list[Line] = field(default_factory=list)


class Evenings:
    """Until a question is answered, the lines are read as its first answer would have them."""

    def __init__(self, reading: Reading, game: AnyGame) -> None:
        self.reading, self.choices, self.game = reading, reading.choices, game
        self.date_questions: list[Question] = []
        self.line_questions: list[Question] = []
        self.remarks: list[Problem] = []
        pairs = zip(reading.scored, reading.scores, strict=True)
        self._scored = [replace(line, scores=scores) for line, scores in pairs]
        tables = groupby(self._scored, lambda line: line.table)
        self._kinds = {table: self._kind_of(table, list(lines)) for table, lines in tables}
        self.all = self._divide()
        self._ask_missing_dates()
        if not reading.game:
            self._check_balance()
            self._drop_absent()
            self._round_halves()

    def _ask(
        self, problem: Problem, answers: tuple[str, ...], lines: list[Line], given: str | None
    ) -> None:
        if all(one.problem.field != problem.field for one in self.line_questions):
            excerpt, count = lines[0].excerpt, len(lines) if problem.field == "unbalanced" else 1
            if excerpt.column is None:
                rows = [
                    row
                    for line in lines[:9]
                    if line.table is lines[0].table
                    for row in line.own_rows
                ]
                excerpt = replace(excerpt, rows=rows)
            self.line_questions.append(Question(problem, answers, given, excerpt, count=count))

    def _kind_of(self, table: Table, lines: list[Line]) -> str:
        """By its labels. Where they allow two, or the figures belie them, the person is asked."""
        if table.game:
            return self.choices.lines or DEALS
        numbers = " ".join(map(table.heading, table.columns_of(Role.NUMBER)))
        said = labels.kind_of_line(f"{numbers} {lines[0].label}")
        # The players of one deal of Tarot have three different scores at most.
        is_tarot = format_of(self.game).zero_sum
        are_larger = mostly(
            len(line.scores) > LARGEST_TABLE
            or (is_tarot and len({*line.scores.values()} - {0}) > 3)
            for line in lines
        )
        has_a_date_each = len({line.day for line in lines if line.has_own_day}) == len(lines)
        answers: tuple[str, ...] = (DEALS,)
        if said == EVENINGS or (table.down and (has_a_date_each or not lines[1:])):
            answers = (EVENINGS,)
        elif has_a_date_each and lines[1:] and said != DEALS:
            answers = (EVENINGS,) if are_larger else (EVENINGS, DEALS)
        elif said == ROUNDS and (are_larger or table.lines_are_columns):
            answers = (ROUNDS,)
        elif are_larger:
            answers = (ROUNDS,) if table.down else (ROUNDS, EVENINGS, DEALS)
        if answers[1:]:
            self._ask(Problem("grid_lines_needed", "lines"), answers, lines, self.choices.lines)
        return self.choices.lines or answers[0]

    def _divide(self) -> list[Evening]:
        reading = self.reading
        found: dict[object, Evening] = {}
        counts = Counter(line.table for line in reading.scored)
        for line, day in zip(self._scored, self._dates(), strict=True):
            kind = self._kinds[line.table]
            key: object = None
            if not any(line.scores.values()) and (reading.rows != "deals" or kind != DEALS):
                continue  # totals that start at zero, or an evening still to come
            if self.choices.split != "none" and not reading.game:
                stands_alone = kind == EVENINGS and counts[line.table] > 1 and not line.has_own_day
                day, key = (None, id(line)) if stands_alone else (day, day)
            place = (reading.sessions[line.table], line.sitting, key)
            evening = found.setdefault(place, Evening(kind, day))
            evening.day = evening.day or day
            evening.lines.append(line)
        if len(found) > limits.SESSIONS_IN_IMPORT:
            raise Refused(Problem("too_many_sessions", params={"limit": limits.SESSIONS_IN_IMPORT}))
        begun = [one for one in found.values() if any(any(n.scores.values()) for n in one.lines)]
        return list(found.values()) if reading.game or not begun else begun

    # Dates

    def _dates(self) -> list[date | None]:
        """For each line of scores."""
        choices, lines = self.choices, self.reading.scored
        dated = [next(run) for _, run in groupby(lines, lambda n: (n.table.sheet, n.day))]
        dated = [line for line in dated if line.day]
        written = [line.day for line in dated if line.day]
        if not (orders := days.possible_orders(written)):
            odd = next(line for line in dated if line.day and not line.day.day_first)
            raise Refused(odd.problem("grid_dates_mixed"))
        order = choices.dates if choices.dates in orders else orders[0]
        if orders[1:]:
            self._ask_date(Problem("grid_dates_needed", "dates"), orders, choices.dates, dated[0])
        if months := [line for line in dated if line.day and line.day.is_month]:
            problem = Problem("grid_day_missing", "day")
            self._ask_date(problem, ["first", "last"], choices.day, months[0])

        # A year holds for the rest of its sheet. The sheets that name none follow each other.
        sheets = defaultdict(list)
        for line, day in zip(dated, written, strict=True):
            sheets[line.table.sheet].append((line, day))
        runs, yearless = [], []
        for run in sheets.values():
            if any(day.has_year or day.season for _, day in run):
                runs.append(run)
            else:
                yearless += run
        latest = days.latest_year([day for _, day in yearless], order)
        year = choices.year or latest
        if yearless:
            years = [str(latest - back) for back in range(3)]
            given = str(choices.year or "")
            self._ask_date(Problem("grid_year_missing", "year"), years, given, yearless[0][0])
        found: dict[int, date] = {}
        for run in (*runs, yearless):
            dates = days.dates_of([day for _, day in run], order, year, choices.day == "last")
            found |= {id(line): one for (line, _), one in zip(run, dates, strict=True)}
        result: list[date | None] = []
        for line in lines:
            result.append(found.get(id(line)) or (result[-1] if line.day else None))
        return result

    def _ask_date(
        self, problem: Problem, answers: list[str], given: str | None, line: Line
    ) -> None:
        excerpt = line.excerpt if line.has_own_day else None
        self.date_questions.append(Question(problem, answers, given, excerpt))

    def _ask_missing_dates(self) -> None:
        """One date for each sheet or, where a line is an evening, for each line."""
        undated = defaultdict(list)
        for evening in (evening for evening in self.all if not evening.day):
            first = evening.lines[0]
            undated[id(first) if evening.kind == EVENINGS else first.table.sheet].append(evening)
        for number, evenings in enumerate(undated.values(), 1):
            day = self.choices.own_dates.get(number) or self.choices.date
            problem, first = Problem("grid_date_missing", "date"), evenings[0].lines[0]
            if len(undated) > 1:
                sheet = first.table.sheet
                label = (first.label or str(number)) if evenings[0].kind == EVENINGS else ""
                name = " · ".join(filter(None, (sheet.name * sheet.is_one_of_several, label)))
                problem = Problem("grid_own_date_missing", f"date.{number}", {"name": name})
            self.date_questions.append(Question(problem, given=day.isoformat() if day else None))
            for evening in evenings:
                evening.day = day or timezone.localdate()

    # Scores

    def _check_balance(self) -> None:
        """Lines that do not add up to zero, where most do or the game's rules say so."""
        odd = []
        for table, own in groupby(self._lines(), lambda line: line.table):
            lines = [line for line in own if not line.is_adjusted and any(line.scores.values())]
            found = [line for line in lines if sum(line.scores.values())]
            must = format_of(self.game).zero_sum and self._kinds[table] == DEALS
            odd += found if must or 4 * len(found) <= len(lines) else []
        if not odd:
            return
        mended = [(line, scores) for line in odd if (scores := checks.mended(line.scores))]
        code = "grid_row_unbalanced" if odd[0].own_column is None else "grid_column_unbalanced"
        problem = odd[0].problem(code, total=sum(odd[0].scores.values()))
        answers = ("mend", "keep") if mended else ("keep",)
        self._ask(replace(problem, field="unbalanced"), answers, odd, self.choices.unbalanced)
        for line, scores in mended if self.choices.unbalanced == "mend" else ():
            (name,) = (name for name in scores if scores[name] != line.scores[name])
            figures = {"written": line.scores[name], "computed": scores[name]}
            self.remarks.append(line.problem("grid_score_mended", name, **figures))
            line.scores = scores

    def _drop_absent(self) -> None:
        """A zero may stand for someone who was not playing, as may a total that stands still."""
        listed = {content.table: len(content.names) for content in self.reading.counted}
        blanks = sum(listed[line.table] - len(line.scores) for line in self._lines())
        idle: list[tuple[Evening, set[str]]] = []
        for evening in self.all:
            for line in evening.lines if self.choices.zeros != "played" else ():
                if evening.kind == DEALS and _is_full_without_zeros(line.scores, self.game):
                    line.scores = {name: score for name, score in line.scores.items() if score}
            scoring = {name for line in evening.lines for name, n in line.scores.items() if n}
            others = {name for line in evening.lines for name in line.scores} - scoring
            if others and len(scoring) >= self.game.sizes[0]:
                idle.append((evening, others))
        # A few zeros are chance, where absence is otherwise left blank. A deal or two say nothing.
        stands_still = self.reading.rows != "deals"
        whole = sum(len(names) for evening, names in idle if evening.kind != DEALS)
        idle = [
            (evening, names)
            for evening, names in idle
            if len(evening.lines) > 2 - stands_still
            or (evening.kind != DEALS and whole > max(1, blanks))
        ]
        if idle:
            names = ", ".join(sorted({name for _, names in idle for name in names})[:12])
            problem = Problem("grid_zeros_needed", "zeros", {"names": names})
            lines = [evening.lines[0] for evening, _ in idle]
            self._ask(problem, ("absent", "played"), lines, self.choices.zeros)
        for evening, absent in idle if self.choices.zeros != "played" else ():
            for line in evening.lines:
                line.scores = {name: n for name, n in line.scores.items() if name not in absent}
            evening.lines = [line for line in evening.lines if line.scores]

    def _round_halves(self) -> None:
        """Up and down in turn, so that no total is ever more than half a point out."""
        if lines := [line for line in self._lines() if any(n % 1 for n in line.scores.values())]:
            problem = Problem("grid_halves", "halves")
            self._ask(problem, ("round",), lines, self.choices.halves)
        owed: dict[str, float] = defaultdict(float)
        for line in lines:
            line.scores = dict(line.scores)
            for name, score in line.scores.items():
                if score % 1:
                    change = -owed[name] or (0.5 if score > 0 else -0.5)
                    owed[name] += change
                    line.scores[name] += change

    def _lines(self) -> Iterator[Line]:
        return (line for evening in self.all for line in evening.lines)


def _is_full_without_zeros(scores: Scores, game: AnyGame) -> bool:
    """Whether the rules leave no seat in this deal for those who have a zero."""
    is_full = game.usual_size <= sum(map(bool, scores.values())) <= game.sizes[-1]
    can_sit_out = game.most_sitting_out and not sum(scores.values())
    return is_full and bool(can_sit_out or len(scores) > game.most_seated)
