from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from django.utils.translation import gettext_lazy as _

from games.barbu import sheet, words
from games.base.chips import Chip, Row, Text
from games.base.deal_form import DealForm, Fields, given
from games.rules.barbu import turns
from games.rules.barbu.deal import COUNT_KEYS, SEAT_KEYS, BarbuDeal, Contract, keys_of
from games.rules.barbu.refusals import can_double
from games.rules.game import Json

DOUBLES = _("%(by)s doubles")
REDOUBLES = _("%(by)s redoubles")
COMPULSORY = _("compulsory")
PLAYED = _("played")


@dataclass(frozen=True)
class Part:
    """A fact of the deal, shown only for the contracts that count it."""

    key: str
    label: Text
    hidden: bool
    cells: str = ""
    row: Row | None = None


class BarbuForm(DealForm):
    template = "games/barbu/entry.html"
    labels = {"contract": _("Contract"), "order": _("Order of going out"), **words.FACTS}
    fullest_rules = sheet.FULLEST_RULES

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
    def _contract(self) -> Contract | None:
        return next((key for key in self.rules.contracts if key == self.typed("contract")), None)

    @property
    def _keys(self) -> tuple[str, ...]:
        return tuple(filter(self.rules.needs, keys_of(self._contract))) if self._contract else ()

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
        fields["was_contract"] = deal.contract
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

    @property
    def _declarer(self) -> str:
        return self.typed("declarer") or self.typed("dealer")

    def _played(self) -> list[tuple[int, str]]:
        return [(turns.declarer_of(played), played.deal.contract) for played in self.past()]

    def script_words(self) -> Mapping[str, object]:
        return {
            **words.CAPTION,
            "doubles": DOUBLES,
            "redoubles": REDOUBLES,
            "redouble": _("redouble"),
            "compulsory": COMPULSORY,
            "played": PLAYED,
            "bid": _("%(taker)s · %(contract)s: count"),
            "owed_to": sheet.OWED_TO,
            "repeated": sheet.REPEATED,
            **{code: words.BarbuWords.problems[code] for code in ("wrong_sum", "too_few_hearts")},
        }

    def for_script(self) -> Json:
        return super().for_script() | {"played": self._played()}

    def contract(self) -> Row:
        """A correction offers played contracts too, so that two can be swapped one at a time."""
        was = self.typed("was_contract")
        played = {key for player, key in self._played() if str(player) == self._declarer} - {was}
        row = self.row(
            "contract", ((k, words.SHORT_CONTRACTS[k], "") for k in self.rules.contracts)
        )
        row.chips[:] = [
            replace(chip, hint=PLAYED, disabled=not (was or chip.checked))
            if chip.value in played
            else chip
            for chip in row.chips
        ]
        return row.spoken_as((words.CONTRACTS[key] for key in self.rules.contracts), hints=True)

    def parts(self) -> dict[str, Part]:
        counted = {key for contract in self.rules.contracts for key in keys_of(contract)}
        return {
            key: Part(
                key,
                self.labels[key],
                hidden=key not in self._keys,
                cells="" if key in SEAT_KEYS else self.cells(key),
                row=self.player_row(key) if key in SEAT_KEYS else None,
            )
            for key in (*COUNT_KEYS, *SEAT_KEYS, "order")
            if key in counted
        }

    def keys(self) -> range:
        return range(max(vars(self.rules.in_play).values()) + 1)

    def doubles(self) -> list[tuple[int, bool, Row]]:
        """Each player, whether they are the declarer, and whom they can double."""
        rows = []
        for by, name in self.short_names.items() if self.rules.doubling else ():
            declares = str(by) == self._declarer
            label = REDOUBLES if declares else DOUBLES
            row = self.player_row(f"doubles.{by}", "many", str(label) % {"by": name})
            row.chips[:] = [self._double(by, chip) for chip in row.chips if chip.player != by]
            rows.append((by, declares, replace(row, speaks_hints=True)))
        return rows

    def _double(self, by: int, chip: Chip) -> Chip:
        """With no script to follow the ticks, the declarer is offered every redouble."""
        declarer = next((player for player in self.lineup if str(player) == self._declarer), None)
        if declarer is None or not self._contract:
            return chip
        against = int(chip.value)
        legal = can_double(self._contract, declarer, by, against, ((against, by),))
        is_next_deal = not (self.typed("was_contract") or self.typed("before"))
        compulsory = (
            is_next_deal
            and against == declarer
            and by in turns.compulsory_doubles(declarer, self.lineup, self.rules, self.past())
        )
        return replace(
            chip, hint=COMPULSORY if compulsory else "", disabled=not (legal or chip.checked)
        )
