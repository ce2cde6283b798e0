"""What the preview shows: the file as it is read with the answers so far, and its questions."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from django.http import QueryDict
from django.utils.formats import date_format
from django.utils.translation import gettext as _

from games import limits
from games.exchange.choices import Choices, is_choice, read_choices
from games.exchange.grid.drawing import Drawing, Sample, draw, sample_of
from games.exchange.grid.questions import Question, still_open
from games.exchange.grid.reading import Reading
from games.exchange.grid.remarks import remarks_on
from games.exchange.grid.separated import ENCODINGS
from games.exchange.grid.sessions import sessions_of
from games.exchange.grid.sheets import quoted
from games.exchange.incoming import Incoming
from games.exchange.sentences import grid_roles
from games.exchange.sentences.answers import answer_words
from games.exchange.services.plan import Plan, plan_for
from games.exchange.upload import Upload
from games.models import Group
from games.parsing.text import one_of
from games.rules.outcome import Problem, Refused
from games.web.problems import message

MOST_PAGES = 10_000
CELLS_READ_AGAIN = 100_000  # to show what the answers would give
RESULTS_SHOWN = 6
_DATE_FIELDS = ("dates", "day", "year")


class Worded(NamedTuple):
    sentence: str
    place: str  # in the file, where the sentence does not give it


class Answer(NamedTuple):
    value: str
    words: str
    dates: str  # that it would give
    totals: list[tuple[str, int | None]]  # None for someone who would be no player


class Card(NamedTuple):
    question: Question
    worded: Worded
    sample: Sample | None
    answers: list[Answer]


@dataclass
class PlayerLine:
    name: str
    lines: int = 0
    total: int = 0


def answers_in(form: QueryDict) -> QueryDict:
    """The form's, with the answer or the role that was just tapped."""
    answers = form.copy()
    if "reset" in form:
        answers["roles"] = ""
    if "role" in form and form.get("place"):
        return _with(answers, "roles", f"{form['place']}:{form['role']}")
    field, _equals, value = form.get("answer", "").partition("=")
    return _with(answers, field, value) if is_choice(field) else answers


def _with(answers: QueryDict, field: str, value: str) -> QueryDict:
    answers = answers.copy()
    earlier = answers.get(field) if field == "roles" else ""
    answers[field] = f"{earlier},{value}" if earlier else value
    return answers


def by_kind(problems: Iterable[Problem]) -> list[list[Worded]]:
    """Together, so that a hundred of one kind cannot bury the only one of another."""
    kinds: dict[str, list[Worded]] = defaultdict(list)
    for problem in problems:
        kinds[problem.code].append(_worded(problem))
    return list(kinds.values())


def _worded(problem: Problem) -> Worded:
    place = ""
    is_on_the_page = is_choice(problem.field) or problem.field.startswith(("changed", "player."))
    if sheet := (problem.params or {}).get("sheet"):
        place = _("Sheet “%(sheet)s”") % {"sheet": sheet}
    elif problem.field and not problem.code.startswith("grid_") and not is_on_the_page:
        place = _("In the file: %(path)s") % {"path": quoted(problem.field, limits.TITLE_LENGTH)}
    return Worded(message(problem), place)


class Preview:
    """Raises Refused where the file cannot even be shown. With a `refusal`, nothing is stored."""

    roles, encodings, years = grid_roles, ENCODINGS, limits.YEARS

    def __init__(self, upload: Upload, answers: QueryDict, group: Group | None) -> None:
        self.upload, self.answers, self.group = upload, answers, group
        self.refusal: Refused | None = None
        self.reading: Reading | None = None
        self.plan: Plan | None = None
        self.choices = self._read_file()
        incoming = None if self.reading else upload.read(self.choices)
        try:
            if self.reading:
                incoming = sessions_of(self.reading, group, upload.name)
            self._plan(incoming or Incoming([]))
        except Refused as refusal:
            self.refusal = refusal

    def _read_file(self) -> Choices:
        """A faulty answer is pointed out and dropped, and the others are kept."""
        while True:
            try:
                choices = _choices(self.answers)
                self.reading = None if self.upload.kind == "json" else self.upload.reading(choices)
            except Refused as refusal:
                if not (is_choice(field := refusal.problems[0].field) and self.answers.get(field)):
                    raise
                self.refusal, self.answers[field] = refusal, ""
            else:
                return choices

    def _plan(self, incoming: Incoming) -> None:
        try:
            self.plan = plan_for(incoming, self.group, self.answers)
        except Refused:  # a faulty match, which can only be corrected if the picker is shown
            self.plan = plan_for(incoming, self.group)
            raise
        self.plan.check_room()

    @property
    def kept_answers(self) -> dict[str, str]:
        keys = (key for key in self.answers if is_choice(key) and key != "finished")
        return {key: value for key in keys if (value := self.answers.get(key))}

    @property
    def incoming(self) -> Incoming:
        return self.plan.incoming if self.plan else Incoming([])

    @cached_property
    def cards(self) -> list[Card]:
        """One for each question. What a line is has its own place, unless it is in doubt."""
        cells = sum(len(row.cells) for sheet in self.upload.sheets for row in sheet.rows)
        readings_left, cards = CELLS_READ_AGAIN // max(cells, 2_000), []
        for question in self.incoming.questions:
            field, values = question.problem.field, question.answers
            if question.given and field in ("lines", "rows"):
                continue
            answers = [Answer(value, answer_words(field, value), "", []) for value in values]
            if (
                not question.given
                and field not in ("game", "lines")
                and len(values) <= readings_left
            ):
                readings_left -= len(values)
                answers = self._with_results(field, answers)
            sample = (
                sample_of(question.excerpt) if question.excerpt and not question.given else None
            )
            cards.append(Card(question, _worded(question.problem), sample, answers))
        return cards

    def _with_results(self, field: str, answers: list[Answer]) -> list[Answer]:
        """Each answer with the dates, or the totals, in which it differs from the others."""
        results = []
        for answer in answers:
            choices = _choices(_with(self.answers, field, answer.value))
            try:
                results.append(self.upload.read(replace(choices, game=self.game), self.group))
            except Refused:
                results.append(Incoming([]))
        if field in _DATE_FIELDS:
            return [one._replace(dates=_span(r)) for one, r in zip(answers, results, strict=True)]
        totals = [result.totals for result in results]
        names = list(dict.fromkeys(name for own in totals for name in own))
        names.sort(key=lambda name: len({own.get(name) for own in totals}) == 1)
        shown = [[(name, own.get(name)) for name in names[:RESULTS_SHOWN] if own] for own in totals]
        return [one._replace(totals=own) for one, own in zip(answers, shown, strict=True)]

    @property
    def game(self) -> str | None:
        asked = (one.given for one in self.incoming.questions if one.problem.field == "game")
        return next(asked, None)

    @property
    def open_count(self) -> int:
        if not self.plan:
            return 0
        undecided = [one for one in self.plan.differences if not one.decision]
        return len([*still_open(self.incoming.questions), *self.plan.names.questions, *undecided])

    @property
    def open_fields(self) -> set[str]:
        return {one.problem.field.partition(".")[0] for one in still_open(self.incoming.questions)}

    @property
    def own_dates(self) -> bool:
        return any(one.problem.field.startswith("date.") for one in self.incoming.questions)

    @property
    def settings(self) -> list[tuple[str, str | None, list[tuple[str, str]]]]:
        """What can always be changed: each field, its value, and its answers with their words."""
        if not (reading := self.reading):
            return []
        kinds = {s.lines for s in self.incoming.sessions} | {
            "rounds" if len(one.rounds) > 1 else "evenings" for one in self.incoming.tournaments
        }
        lines = self.choices.lines or (kinds.pop() if len(kinds) == 1 else None)
        offered = [("lines", lines, ["deals", "rounds", "evenings"])]
        if not reading.game:
            offered.append(("rows", reading.rows, reading.row_kinds))
            if len({line.day for line in reading.scored}) > 1:
                offered.append(("split", self.choices.split or "date", ["date", "none"]))
        return [
            (field, value, [(one, answer_words(field, one)) for one in values])
            for field, value, values in offered
            if field not in self.open_fields
        ]

    @property
    def title(self) -> str:
        played = self.incoming.played
        return (self.incoming.group and self.incoming.group.name) or "".join(
            p.title for p in played[:1]
        )

    @property
    def games(self) -> list[str]:
        return list(dict.fromkeys(played.game for played in self.incoming.played))

    @property
    def dates(self) -> str:
        return "" if self.open_fields & {"date", *_DATE_FIELDS} else _span(self.incoming)

    @cached_property
    def players(self) -> list[PlayerLine]:
        """Under the names that they will have in the group."""
        players = self.plan.names.players if self.plan else {}
        found = {player.key: PlayerLine(player.name) for player in players.values()}
        counts = [
            *(
                Counter(p for deal in one.deals for p in deal.lineup)
                for one in self.incoming.sessions
            ),
            *(Counter(p for row in one.rounds for p in row) for one in self.incoming.tournaments),
        ]
        for played, count in zip(self.incoming.played, counts, strict=True):
            for index, total in enumerate(played.totals):
                line = found[players[played.names[index]].key]
                line.lines += count[index]
                line.total += total
        return list(found.values())

    @property
    def remarks(self) -> list[list[Worded]]:
        if self.reading and not self.incoming.played:
            return by_kind(remarks_on(self.reading))
        return by_kind(self.incoming.remarks)

    @cached_property
    def drawing(self) -> Drawing | None:
        form = self.answers
        sheet, _colon, page = (form.get("turn") or form.get("page", "")).partition(":")
        shown = one_of(form.get("shown"), range(1_000))
        number = one_of(page, range(MOST_PAGES)) if shown is None or sheet == str(shown) else 1
        return draw(self.reading, shown, number or 1) if self.reading else None


def _choices(answers: QueryDict) -> Choices:
    return read_choices({key: answers.get(key, "") for key in answers})


def _span(incoming: Incoming) -> str:
    days = sorted({played.played_on for played in incoming.played})
    return " – ".join(date_format(day) for day in dict.fromkeys(days[:1] + days[-1:]))
