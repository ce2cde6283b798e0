"""What the preview's template needs: totals, problems and remarks in words, and the grid."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from django.http import QueryDict
from django.utils.translation import gettext as _

from games import limits
from games.exchange.choices import Choices, read_choices
from games.exchange.grid.drawing import draw
from games.exchange.grid.remarks import PLAIN_REMARKS
from games.exchange.grid.roles import Role
from games.exchange.grid.separated import ENCODINGS
from games.exchange.grid.sheets import quoted
from games.exchange.preview import Preview
from games.exchange.sentences import grid_roles
from games.exchange.services.plan import Plan
from games.parsing.text import one_of
from games.rules.outcome import Problem, Refused
from games.web.problems import message

MOST_PAGES = 10_000


class Worded(NamedTuple):
    sentence: str
    place: str  # in the file, where the sentence does not give it
    answers: list[tuple[str, str]]  # each a change to `roles`, and the words on its button


@dataclass
class PlayerLine:
    name: str
    is_new: bool
    deals: int = 0
    total: int = 0


def choices_in(form: QueryDict) -> tuple[Choices, tuple[Problem, ...]]:
    """With the role that was just tapped. A faulty date is a problem, and the rest is kept."""
    given = {key: form.get(key, "") for key in form}
    picked = f"{given['place']}:{given['role']}" if "role" in given and "place" in given else ""
    mends = [] if "reset" in given else [given.get("roles"), given.get("mend"), picked]
    given["roles"] = ",".join(filter(None, mends))
    # An answer that was only the page's own suggestion follows the roles as they change.
    for key in ("rows", "split"):
        if "confirm" not in given and given.get(key) == given.get(f"suggested_{key}"):
            given.pop(key, None)
    try:
        return read_choices(given), ()
    except Refused as refusal:
        return read_choices(given | {"date": "", "year": ""}), refusal.problems


def context_of(preview: Preview, plan: Plan | None, form: QueryDict) -> dict[str, object]:
    remarks = preview.remarks
    sheet, _colon, page = (form.get("turn") or form.get("page", "")).partition(":")
    shown = one_of(form.get("shown"), range(1_000))
    page_number = one_of(page, range(MOST_PAGES)) if shown is None or sheet == str(shown) else 1
    return {
        "preview": preview,
        "plan": plan,
        "choices": preview.choices,
        "players": _players(preview, plan) if plan else [],
        "doubts": by_kind(remark for remark in remarks if remark.code not in PLAIN_REMARKS),
        "remarks": by_kind(remark for remark in remarks if remark.code in PLAIN_REMARKS),
        "drawing": preview.reading and draw(preview.reading, shown, page_number or 1),
        "role_names": [(role, grid_roles.NAMES[role]) for role in Role],
        "row_roles": grid_roles.FOR_ROWS,
        "column_roles": grid_roles.FOR_COLUMNS,
        "sheet_roles": grid_roles.FOR_SHEETS,
        "encodings": ENCODINGS,
    }


def by_kind(problems: Iterable[Problem]) -> list[list[Worded]]:
    """Together, so that a hundred of one kind cannot bury the only one of another."""
    kinds: dict[str, list[Worded]] = defaultdict(list)
    for problem in problems:
        if problem.code == "import_changed" and problem.code in kinds:
            continue  # each has a card of its own, further down
        kinds[problem.code].append(Worded(_sentence(problem), _place(problem), _answers(problem)))
    return list(kinds.values())


def _sentence(problem: Problem) -> str:
    question = grid_roles.QUESTIONS.get(problem.code)
    return str(question) % problem.params if question else message(problem)


def _place(problem: Problem) -> str:
    if sheet := (problem.params or {}).get("sheet"):
        return _("Sheet “%(sheet)s”") % {"sheet": sheet}
    is_on_the_page = problem.field.startswith(("changed.", "player.", "date", "year", "encoding"))
    if problem.field and not problem.code.startswith("grid_") and not is_on_the_page:
        return _("In the file: %(path)s") % {"path": quoted(problem.field, limits.TITLE_LENGTH)}
    return ""


def _answers(problem: Problem) -> list[tuple[str, str]]:
    place = str((problem.params or {}).get("place", ""))
    answers = grid_roles.ANSWERS.get(problem.code, {}) if place else {}
    return [
        (",".join(f"{one}:{role}" for one in place.split(",")), str(words))
        for role, words in answers.items()
    ]


def _players(preview: Preview, plan: Plan) -> list[PlayerLine]:
    """Under the names that they will have in the group."""
    has_players = bool(preview.group and preview.group.players.exists())
    lines: dict[str, PlayerLine] = {}
    for name, deals, total in preview.results:
        player = plan.players[name]
        line = lines.setdefault(player.key, PlayerLine(player.name, has_players and not player.pk))
        line.deals += deals
        line.total += total
    return list(lines.values())
