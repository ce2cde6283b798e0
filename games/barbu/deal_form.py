from collections.abc import Sequence
from dataclasses import dataclass

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from games.barbu import words
from games.base.deal_form import Chip, DealForm, Fields, Row, Text, given
from games.rules.barbu.deal import COUNT_KEYS, SEAT_KEYS, BarbuDeal, Contract, keys_of
from games.rules.game import Json


@dataclass(frozen=True)
class Part:
    """A fact of the deal, shown only for the contracts that count it."""

    key: str
    label: Text
    contracts: str
    hidden: bool
    cells: Sequence[Chip] = ()
    in_play: int = 0
    row: Row | None = None


class BarbuForm(DealForm):
    template = "games/barbu/entry.html"
    labels = {"contract": _("Contract"), "order": _("Order of going out"), **words.FACTS}

    def read(self) -> Json:
        if self.choice("contract") is None:
            return {}
        facts = {key: self._fact(key) for key in self._keys}
        doubles = [
            [self.seat_of(player, "doubles") for player in (str(by), against)]
            for by in self.lineup
            for against in self.data.getlist(f"doubles.{by}")
        ]
        declarer = self.seat("declarer", required=False)
        return given(contract=self.typed("contract"), declarer=declarer, **facts, doubles=doubles)

    @property
    def _keys(self) -> tuple[str, ...]:
        chosen: list[Contract] = [c for c in self.rules.contracts if c == self.typed("contract")]
        return tuple(filter(self.rules.needs, keys_of(chosen[0]))) if chosen else ()

    def _fact(self, key: str) -> int | list[int] | None:
        if key in SEAT_KEYS:
            return self.seat(key)
        players = len(self.lineup)
        if key in COUNT_KEYS:
            return self._numbers(key, getattr(self.rules.in_play, key))
        places = self._numbers(key, players * (players + 1) // 2)
        if places and sorted(places) != list(range(1, players + 1)):
            self.refuse("domino_order", key)
        return places and sorted(range(players), key=places.__getitem__)

    def _numbers(self, key: str, total: int) -> list[int] | None:
        """One for each seat. A last blank takes what is left, as do all when nothing is."""
        numbers = [self.integer(f"{key}_{player}", key) for player in self.lineup]
        left = max(0, total - sum(number or 0 for number in numbers))
        if left and numbers.count(None) > 1:
            self.refuse("required", key)
            return None
        return [left if number is None else number for number in numbers]

    @staticmethod
    def fields_of(deal: BarbuDeal, lineup: Sequence[int]) -> Fields:
        fields: Fields = {"contract": deal.contract, "declarer": lineup[deal.declarer]}
        for key in COUNT_KEYS:
            for seat, count in enumerate(getattr(deal, key) or ()):
                fields[f"{key}_{lineup[seat]}"] = count
        for key in SEAT_KEYS:
            if (taker := getattr(deal, key)) is not None:
                fields[key] = lineup[taker]
        for place, seat in enumerate(deal.order or (), 1):
            fields[f"order_{lineup[seat]}"] = place
        for by, against in deal.doubles:
            fields.setdefault(f"doubles.{lineup[by]}", []).append(lineup[against])
        return fields

    def other_declarer(self) -> str:
        """Only the API lets someone other than the dealer declare; a correction keeps it."""
        return "" if self.typed("declarer") == self.typed("dealer") else self.typed("declarer")

    def contract(self) -> Row:
        options = ((key, words.SHORT_CONTRACTS[key], "") for key in self.rules.contracts)
        return self.row("contract", options)

    def parts(self) -> dict[str, Part]:
        parts = {}
        for key in filter(self.rules.needs, (*COUNT_KEYS, *SEAT_KEYS, "order")):
            if contracts := " ".join(c for c in self.rules.contracts if key in keys_of(c)):
                parts[key] = Part(
                    key,
                    self.labels[key],
                    contracts,
                    hidden=key not in self._keys,
                    cells=self.cells(key),
                    in_play=getattr(self.rules.in_play, key, 0),
                    row=self.player_row(key) if key in SEAT_KEYS else None,
                )
        return parts

    def keys(self) -> range:
        return range(max(vars(self.rules.in_play).values()) + 1)

    def doubles(self) -> list[tuple[int, Row]]:
        rows = []
        for by, name in self.names.items() if self.rules.doubling else ():
            row = self.player_row(f"doubles.{by}", "many", gettext("%(by)s doubles") % {"by": name})
            row.chips[:] = [chip for chip in row.chips if chip.player != by]
            rows.append((by, row))
        return rows
