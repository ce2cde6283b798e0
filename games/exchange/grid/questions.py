"""What a file leaves open. Nothing is stored until each question has its answer."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from games.exchange.grid.sheets import Row, Sheet
from games.rules.outcome import Problem, Refused


@dataclass(frozen=True)
class Excerpt:
    """The cells that a question is about: these rows, or one column of them."""

    sheet: Sheet
    header: Row
    rows: Sequence[Row]
    column: int | None = None


@dataclass(frozen=True)
class Question:
    problem: Problem  # its field is the parameter that answers it
    answers: Sequence[str] = ()  # none where a date is typed
    given: str | None = None
    excerpt: Excerpt | None = None
    kind: str = ""  # questions of one code and one kind are asked once
    count: int = 1


class Unanswered(Refused):
    def __init__(self, questions: Sequence[Question]) -> None:
        Refused.__init__(self, *(question.problem for question in questions))
        self.questions = questions


def still_open(questions: Iterable[Question]) -> list[Question]:
    return [question for question in questions if not question.given]


def ask_role(
    problem: Problem, places: Iterable[str], roles: Iterable[str], excerpt: Excerpt, kind: str = ""
) -> Question:
    """Each answer gives one of the `roles` to all the `places`."""
    places = list(places)
    answers = [",".join(f"{place}:{role}" for place in places) for role in roles]
    return Question(replace(problem, field="roles"), answers, excerpt=excerpt, kind=kind)


def asked_once(questions: Iterable[Question]) -> list[Question]:
    """Joins the questions about roles that are alike. The first stands for the others."""
    alike: dict[object, list[Question]] = {}
    for question in questions:
        alike.setdefault((question.problem.code, question.kind), []).append(question)
    joined = []
    for same in alike.values():
        each_answer = zip(*(question.answers for question in same), strict=True)
        answers = [",".join(dict.fromkeys(values)) for values in each_answer]
        joined.append(replace(same[0], answers=answers, count=len(same)))
    return joined
