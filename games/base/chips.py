"""A form's chips and cells. Their markup is written here because a form has over a hundred of
them, which took half of a sheet's time as a template."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from html import escape

from django.utils.functional import Promise
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import pgettext

Text = str | Promise


@dataclass(frozen=True)
class Chip:
    value: str
    label: Text
    hint: Text = ""  # a script may change it
    checked: bool = False
    player: int | None = None  # the chip is hidden while this player sits out
    hidden: bool = False
    disabled: bool = False
    spoken: Text = ""  # its whole name, for a screen reader, where the label is short of that


@dataclass(frozen=True)
class Row:
    """A labelled row of chips. Its `kind` is "one" (required), "optional" or "many"."""

    name: str
    label: Text
    chips: list[Chip]
    kind: str = "one"
    speaks_hints: bool = False  # after the chips' whole names, which would otherwise hide them

    def spoken_as(self, names: Iterable[Text], *, hints: bool = False) -> "Row":
        chips = [replace(chip, spoken=name) for chip, name in zip(self.chips, names, strict=True)]
        return replace(self, chips=chips, speaks_hints=hints)

    def html(self) -> SafeString:
        """An optional row has checkboxes, which a script keeps to one tick."""
        return self._html(self.chips, "radio" if self.kind == "one" else "checkbox")

    def unscripted_html(self) -> SafeString:
        """With no script, an optional row has radio buttons, and one more to clear them."""
        if self.kind != "optional":
            return self.html()
        return self._html([*self.chips, Chip("", pgettext("a choice", "Clear"))], "radio")

    def _html(self, chips: list[Chip], input_type: str) -> SafeString:
        return mark_safe("".join(self._chip(chip, input_type) for chip in chips))

    def _chip(self, chip: Chip, input_type: str) -> str:
        hint_id = self.speaks_hints and f"hint-{self.name}-{chip.value}"
        outer = attributes(data_player=chip.player, hidden=chip.hidden)
        control = attributes(
            type=input_type,
            name=self.name,
            value=chip.value,
            checked=chip.checked,
            disabled=chip.disabled,
            aria_label=chip.spoken not in ("", chip.label) and chip.spoken,
            aria_describedby=hint_id,
        )
        name = attributes(data_name=chip.player, data_short=chip.player is not None)
        return (
            f'<label class="chip"{outer}><input{control}>'
            f"<span{name}>{escape(str(chip.label))}</span>"
            f"<small{attributes(id=hint_id)}>{escape(str(chip.hint))}</small></label>"
        )


def cells_html(prefix: str, cells: Iterable[Chip], *, signed: bool = False) -> SafeString:
    """A typed value for each player, in the fields PREFIX_INDEX."""
    return mark_safe("".join(_cell(prefix, cell, signed) for cell in cells))


def _cell(prefix: str, cell: Chip, signed: bool) -> str:
    control = attributes(
        name=f"{prefix}_{cell.player}",
        value=cell.value,
        placeholder=signed and "0",
        # A phone's number pad has no minus.
        inputmode=not signed and "numeric",
        aria_label=cell.spoken != cell.label and cell.spoken,
    )
    return (
        f'<label class="cell"{attributes(data_player=cell.player, hidden=cell.hidden)}>'
        f'<input{control} data-keyed><small data-name="{cell.player}" data-short>'
        f"{escape(str(cell.label))}</small></label>"
    )


def attributes(**values: object) -> str:
    """True gives the bare name, and False or None nothing."""
    return "".join(
        f" {name.replace('_', '-')}" + ("" if value is True else f'="{escape(str(value))}"')
        for name, value in values.items()
        if value is not None and value is not False
    )
