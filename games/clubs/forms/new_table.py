"""Who sits at a group's new table. Without JavaScript, each tap on a name sends the form."""

from collections.abc import Sequence

from django import forms
from django.http import QueryDict

from games import limits
from games.parsing import text
from games.players.pasted import pasted_names
from games.rules import AnyGame
from games.rules.outcome import Refused
from games.web.forms import CreationForm


class NewTableForm(CreationForm):
    """`names` is the table once the button that was pressed has had its effect."""

    players = forms.Field(required=False, widget=forms.MultipleHiddenInput)
    tap = forms.Field(required=False)
    guest = forms.Field(required=False)
    playing = forms.Field(required=False)

    def __init__(self, data: QueryDict | None, game: AnyGame, known: Sequence[str]) -> None:
        super().__init__(data)
        self.game, self.known = game, known
        self.names: list[str] = []  # in order of play
        self.typed_guest = ""  # who has not been seated yet

    @property
    def sizes(self) -> list[int]:
        """To choose from when there are more people than usually play, the default first."""
        game = self.game
        return [*range(game.sizes[-1], game.usual_size - 1, -1)] if game.most_sitting_out else []

    @property
    def size(self) -> int | None:
        return text.one_of(self.data.get("playing"), self.sizes)

    def clean(self) -> None:
        self.names = list(self.cleaned_data["players"] or [])[: limits.PLAYERS_IN_SESSION]
        self.typed_guest = self.cleaned_data["guest"] or ""
        if (tapped := self.cleaned_data["tap"]) in self.names:
            self.names.remove(tapped)
        elif tapped:
            self.names.append(tapped)
        else:
            self._seat_guests()

    def _seat_guests(self) -> None:
        """A guest who turns out to be one of the group's players takes that spelling."""
        names = list(self.names)
        try:
            for typed in pasted_names(self.typed_guest)[: limits.PLAYERS_IN_SESSION]:
                name = text.clean_name(typed, "guest", taken=names)
                names.append(text.find_name(name, self.known) or name)
        except Refused as refusal:
            self.add_refusal(refusal)
        else:
            self.names, self.typed_guest = names, ""
