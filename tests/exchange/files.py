"""Files to import, and what comes of reading them."""

from datetime import date
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

import openpyxl
import pytest

from games.exchange.choices import Choices, read_choices
from games.exchange.grid.questions import Unanswered, still_open
from games.exchange.upload import Upload
from games.rules.outcome import Refused
from games.web.problems import message

A_DAY = date(2020, 2, 20)  # for files that give none
NAMES = ["Alice", "Bruno", "Chloé", "David"]
DEALS = [[186, -62, -62, -62], [30, 30, -90, 30], [-108, 324, -108, -108], [25, 25, 25, -75]]
TOTALS = [133, 317, -235, -215]
RUNNING = [[186, -62, -62, -62], [216, -32, -152, -32], [108, 292, -260, -140], TOTALS]
NUMBERED = [["Donne", *NAMES], *([number, *deal] for number, deal in enumerate(DEALS, 1))]


def csv(rows, separator=";", encoding="utf-8", newline="\n"):
    lines = (separator.join("" if cell is None else str(cell) for cell in row) for row in rows)
    return newline.join(lines).encode(encoding)


def xlsx(rows=None, prepare=None, **sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, content in (sheets or {"Feuil1": rows}).items():
        sheet = book.create_sheet(name)
        for row in content:
            sheet.append(row)
    if prepare:
        prepare(book.worksheets[-1])
    file = BytesIO()
    book.save(file)
    return file.getvalue()


def zipped(parts):
    file = BytesIO()
    with ZipFile(file, "w", ZIP_DEFLATED) as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    return file.getvalue()


def draft(data, **choices):
    """As it is read so far, with its questions."""
    return Upload(data).read(Choices(**{"game": "tarot", "date": A_DAY, **choices}))


def read(data, **choices):
    """Refuses while a question is open, as storing does."""
    incoming = draft(data, **choices)
    if questions := still_open(incoming.questions):
        raise Unanswered(questions)
    return incoming


def tapped(data, answer=0, **given):
    """With the same button of each question tapped. Also returns the questions' codes."""
    given, codes = {"game": "tarot", "date": A_DAY.isoformat(), **given}, []
    while questions := still_open((incoming := Upload(data).read(read_choices(given))).questions):
        problem, value = questions[0].problem, questions[0].answers[answer]
        assert message(problem)
        assert len(codes) < 9, codes
        codes.append(problem.code)
        earlier = given.get("roles", "") + "," if problem.field == "roles" else ""
        given[problem.field] = earlier + value
    return incoming, codes


def verdict_of(data):
    return Upload(data).reading(Choices()).totals


def turned(rows):
    return [list(column) for column in zip(*rows, strict=True)]


def scores_of(incoming):
    """For each deal, a score by name."""
    return [
        {session.names[p]: score for p, score in zip(deal.lineup, deal.scores, strict=True)}
        for session in incoming.sessions
        for deal in session.deals
    ]


def by_name(deals, names=NAMES):
    return [{n: s for n, s in zip(names, deal, strict=True) if s is not None} for deal in deals]


def remarks_of(incoming):
    assert all(message(remark) for remark in incoming.remarks)
    return [(remark.code, remark.field) for remark in incoming.remarks]


def refusal_of(data, **choices):
    with pytest.raises(Refused) as refusal:
        read(data, **choices)
    problem = refusal.value.problems[0]
    assert message(problem)
    return problem.code, problem.field
