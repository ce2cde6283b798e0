"""The form of a game's house rules, for a session or for a group's usual rules."""

from collections.abc import Iterable
from typing import Any

from django.http import QueryDict

from games.base.controls import Control, Section
from games.parsing import shapes
from games.registry import definition_of
from games.rules import AnyGame
from games.rules.game import Json
from games.rules.outcome import Problem, Refused, refuse_any
from games.table.sentences.house_rules import differences
from games.web import problems
from games.web.captions import words_for


class HouseRulesForm:
    """Shows `rules` (in full, or as changes), or else the `preset`, or else the `data` posted.

    Include house_rules/fields.html, with this as `form`, inside a <form>, and house_rules/head.html
    in the page's head. Its presets are links to the same page with `?preset=KEY`.
    """

    def __init__(
        self,
        game: AnyGame,
        rules: Json | None,
        players: int,
        data: QueryDict | None = None,
        preset: str | None = None,
    ) -> None:
        self.game, self.players, self.is_bound = game, players, data is not None
        self._house_rules = definition_of(game).house_rules
        self._start = game.presets(players).get(preset or "", rules or {})
        self.sections: list[Section] = self._house_rules.sections(players)
        self.problem = ""  # what stands beside no control

        values = self._values()
        for control in self._controls(hidden_too=True):
            holder, key = _place(values, control.name)
            control.show(holder[key])
            if data is not None:
                control.take(data)

    @property
    def presets(self) -> list[tuple[str, object, bool]]:
        """Key, name, and whether it is what the form shows."""
        return [
            (
                key,
                words_for(self.game).presets[key],
                not (self.is_bound or self._differs_from(changes)),
            )
            for key, changes in self.game.presets(self.players).items()
        ]

    @property
    def sent(self) -> list[tuple[str, str]]:
        """The names and values that post this form again."""
        return [pair for control in self._controls(hidden_too=True) for pair in control.sent()]

    @property
    def faulty(self) -> list[Control]:
        return [control for control in self._controls(hidden_too=False) if control.problem]

    def read(self) -> Json:
        """The rules in full. Raises `Refused`, having put each problem beside its control."""
        try:
            return shapes.full_rules(self.game, self._typed_rules())
        except Refused as refusal:
            self.show_problems(refusal.problems)
            raise

    def show_problems(self, found: Iterable[Problem]) -> None:
        controls = {control.name: control for control in self._controls(hidden_too=False)}
        elsewhere = []
        for field, message in problems.by_field(found).items():
            if control := controls.get(field.removeprefix("rules.")):
                control.problem = message
            else:
                elsewhere.append(message)
        self.problem = " ".join(elsewhere)

    def _differs_from(self, changes: Json) -> bool:
        return bool(differences(self.game, changes, self._start))

    def _values(self) -> Json:
        full = shapes.full_rules(self.game, self._start)
        return self._house_rules.to_form(full, self.players)

    def _typed_rules(self) -> Json:
        values, found = self._values(), list[Problem]()
        for control in self._controls(hidden_too=False):
            holder, key = _place(values, control.name)
            try:
                holder[key] = control.read()
            except Refused as refusal:
                found += refusal.problems
        refuse_any(found)
        return self._house_rules.from_form(values)

    def _controls(self, *, hidden_too: bool) -> list[Control]:
        parts = (part for section in self.sections for part in section.parts)
        return [control for part in parts for control in part.walk(hidden_too=hidden_too)]


def _place(values: Json, path: str) -> tuple[Any, str | int]:
    """The object or list that holds a dotted path's value, and the key to it."""
    *parents, last = path.split(".")
    holder: Any = values
    for parent in parents:
        holder = holder[parent]
    return holder, int(last) if isinstance(holder, list) else last
