"""The home page's form: a game, names in order of play, and optionally rules and an end."""

import re
from dataclasses import dataclass

from django import forms
from django.http import QueryDict
from django.utils.functional import cached_property
from django.utils.translation import gettext as _

from games.base.words import GameWords
from games.models import new_secret
from games.parsing import shapes, text
from games.rules import GAMES, AnyGame
from games.rules.game import Json
from games.rules.outcome import Refused
from games.rules.table import Table
from games.table.forms.end import EndForm
from games.web import problems
from games.web.captions import words_for
from games.web.forms import CreationForm, WholeNumberField

MOST_NAMES = max(game.most_seated for game in GAMES.values())
OWN = "own"  # as a preset: those of the field `rules`
FIRST_GAME = next(iter(GAMES.values()))


@dataclass(frozen=True)
class GameChoice:
    game: AnyGame
    words: GameWords
    chosen: bool
    presets: list[tuple[str, str, bool]]  # key, name, chosen

    @property
    def ends_by_its_rules(self) -> bool:
        size = self.game.usual_size
        rules, table = shapes.read_rules(self.game, None), Table(tuple(range(size)), size)
        return self.game.length(rules, table) is not None


class StartForm(CreationForm, EndForm):
    game = forms.ChoiceField(choices=[(key, key) for key in GAMES], required=False)
    name = forms.Field(required=False, widget=forms.MultipleHiddenInput)
    playing = WholeNumberField(required=False)
    # If the reply is lost, the phone starts the session through the API with this key.
    key = forms.CharField(required=False, min_length=32, widget=forms.HiddenInput)
    rules = forms.CharField(required=False, widget=forms.HiddenInput)  # as JSON
    series = forms.CharField(required=False)  # the secret of an earlier session

    def __init__(self, data: QueryDict | None = None, draft: QueryDict | None = None) -> None:
        """`draft` fills the form in without sending it."""
        initial = {**draft.dict(), "name": draft.getlist("name")} if draft else {}
        # Whoever wrote the address must not know the keys of the session that it starts.
        super().__init__(data, initial=initial | {"token": new_secret(), "key": ""})
        self.name_errors: dict[str, str] = {}
        for game in GAMES.values():
            presets = [*words_for(game).presets.items(), (OWN, OWN)]
            self.fields[f"preset_{game.key}"] = forms.ChoiceField(choices=presets, required=False)

    def add_refusal(self, refusal: Refused) -> None:
        """A problem with one name goes beside that name."""
        seats = {f"players.{seat}" for seat in range(MOST_NAMES)}
        self.refusal = refusal
        for field, message in problems.by_field(refusal.problems).items():
            if field in seats:
                self.name_errors[field] = message
            else:
                self.add_error("end" if field.startswith("end.") else None, message)

    @property
    def other_errors(self) -> list[str]:
        """Those that stand beside neither a name nor the end."""
        fields = self.errors.keys() - EndForm.base_fields.keys()
        return [str(error) for field in sorted(fields) for error in self.errors[field]]

    @property
    def chosen_game(self) -> AnyGame:
        return GAMES.get(self["game"].value(), FIRST_GAME)

    @cached_property
    def names(self) -> list[str]:
        """Blank fields at the end are spare, as far as the game can do without them."""
        least = self.chosen_game.sizes[0]
        names = _spread(self["name"].value() or [])
        names += [""] * (least - len(names))
        while len(names) > least and not names[-1].strip():
            names.pop()
        return names

    @property
    def asks_playing(self) -> bool:
        game = self.chosen_game
        return bool(game.most_sitting_out) and len(self.names) >= game.sizes[-1]

    @property
    def number_playing(self) -> int | None:
        return self.cleaned_data["playing"] if self.asks_playing else None

    @property
    def table_size(self) -> int:
        """How many will play each deal, as far as the names typed so far tell."""
        game, count = self.chosen_game, len(self.names)
        if not self.names[-1].strip():
            return game.usual_size
        asked = text.one_of(self["playing"].value(), game.sizes) if self.asks_playing else None
        return asked or min(count, game.sizes[-1])

    def chosen_rules(self) -> Json:
        game = self.chosen_game
        if (preset := self._preset(game)) != OWN:
            return game.presets(self.table_size)[preset]
        own = shapes.parse_json(self["rules"].value().encode())
        return shapes.full_rules(game, shapes.read(dict, own))

    def _presets(self, game: AnyGame) -> dict[str, str]:
        names = {key: str(words_for(game).presets[key]) for key in game.presets(game.usual_size)}
        if game is self.chosen_game and self["rules"].value():
            names[OWN] = _("Our own rules")
        return names

    def _preset(self, game: AnyGame) -> str:
        presets, chosen = self._presets(game), self[f"preset_{game.key}"].value()
        return str(chosen) if chosen in presets else next(iter(presets))

    def games(self) -> list[GameChoice]:
        return [
            GameChoice(
                game,
                words_for(game),
                game is self.chosen_game,
                [
                    (key, name, key == self._preset(game))
                    for key, name in self._presets(game).items()
                ],
            )
            for game in GAMES.values()
        ]

    def seats(self) -> list[tuple[str, str, str]]:
        """What was typed in each field, its error, and whether it is open, spare or hidden."""
        game = self.chosen_game
        names = self.names + [""] * (MOST_NAMES - len(self.names))
        names[MOST_NAMES - 1 :] = [", ".join(names[MOST_NAMES - 1 :])]
        states = ["open"] * max(len(self.names), game.usual_size)
        states += ["spare"] * (len(states) < game.most_seated) + ["hidden"] * MOST_NAMES
        return [
            (name, self.name_errors.get(f"players.{seat}", ""), states[seat])
            for seat, name in enumerate(names)
        ]


def _spread(fields: list[str]) -> list[str]:
    """Several names in one field, with commas between them, take the blank fields after it."""
    names: list[str] = []
    for seat, typed in enumerate(fields):
        if typed.strip() or len(names) <= seat:
            parts = [part.strip() for part in re.split("[,;]", typed) if part.strip()]
            names += parts or [""]
    return names
