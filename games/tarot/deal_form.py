from collections import Counter
from collections.abc import Mapping, Sequence

from django.utils.functional import cached_property
from django.utils.translation import gettext, ngettext
from django.utils.translation import gettext_lazy as _

from games.base.chips import Chip, Row
from games.base.deal_form import DealForm, Fields, given
from games.base.numbers import plain
from games.parsing import text
from games.rules.game import Json
from games.rules.tarot import USUAL_MISERE, Tarot
from games.rules.tarot import deal as tarot
from games.rules.tarot.refusals import MAX_POIGNEES, MISERES_EACH
from games.tarot import words

POIGNEES_IN_SIGHT = 3
POIGNEES_WITH_A_NAME = 2  # the pack has too few trumps for a third
ALONE = "alone"
OFFLINE_PROBLEMS = ("piles_disagree", "poignee_holder")
# Each choice's label, whether a chelem was announced, and who made one.
CHELEMS = {
    "announced_made": (_("Announced and made"), True, "attack"),
    "made": (_("Made, not announced"), False, "attack"),
    "announced_failed": (_("Announced, not made"), True, None),
    "defence": (_("Made by the defence"), False, "defence"),
    "announced_defence": (_("Announced, but made by the defence"), True, "defence"),
}
SHORT_CONTRACTS = {"garde_sans": _("G. sans"), "garde_contre": _("G. contre")}
# A deal does not record which kind a misère was, so the form does not ask.
MISERES = (_("Misère"), _("Second misère"))
TRUMPS = _("%(count)s trumps")
# For the card counter: how many the pack has, and what each is worth in half-points.
HONOURS = {
    "bouts": (_("Bouts"), 3, 9),
    "kings": (_("Kings"), 4, 9),
    "queens": (_("Queens"), 4, 7),
    "knights": (_("Knights"), 4, 5),
    "jacks": (_("Jacks"), 4, 3),
}


class TarotForm(DealForm):
    template = "games/tarot/entry.html"
    labels = {
        "taker": _("Taker"),
        "partner": _("Partner"),
        "contract": _("Contract"),
        "bouts": _("Bouts"),
        "points": _("Points"),
        "petit_au_bout": _("Petit au bout"),
        "chelem": _("Chelem"),
        "pile": _("Whose pile"),
    }
    fullest_rules = tarot.TarotRules(
        contracts=dict.fromkeys(tarot.CONTRACTS, tarot.ContractValue(25, 1)), misere=USUAL_MISERE
    )

    def read(self) -> Json:
        # A passed deal stays one while only its note, dealer or players are corrected.
        played = any(self.typed(name) for name in ("taker", "contract", "bouts", "points"))
        if passed := self.typed("passed") or ("" if played else self.typed("was_passed")):
            return {"passed": passed}
        taker = self.seat("taker")
        called = self.has_partner and self.data.getlist("partner") != [ALONE]
        partner = self.seat("partner") if called else None
        contract = self.choice("contract")
        chelem_announced, chelem_by = self._chelem()
        return given(
            taker=taker,
            partner=None if partner == taker else partner,
            contract=contract,
            bouts=self.integer("bouts", "bouts") if self.choice("bouts") else None,
            points=self._points(),
            poignees=self._poignees(),
            petit_au_bout=self.choice("petit_au_bout", required=False),
            chelem_announced=chelem_announced,
            chelem_by=chelem_by,
            miseres=[
                self.seat_of(player, "miseres")
                for kind in range(MISERES_EACH)
                for player in self.data.getlist(f"misere_{kind}")
            ],
        )

    def _points(self) -> float | None:
        attack, defence = self.typed("points"), self.typed("defence_points")
        with self.noting():
            counted = text.read_number(defence, "points") if defence else 0
            left = tarot.CARD_POINTS - counted
            points = left if defence and not attack else text.read_number(attack, "points")
            if defence and points != left:
                self.refuse("piles_disagree", "points", total=float(points + counted))
            return float(points) if points % 1 else int(points)
        return None

    def _chelem(self) -> tuple[bool, str | None]:
        """Whether one was announced, and who made one."""
        if (chosen := self.choice("chelem", required=False)) in CHELEMS:
            return CHELEMS[chosen][1:]
        if chosen:
            self.refuse("unknown_choice", "chelem", expected=", ".join(CHELEMS))
        return False, None

    def _poignees(self) -> list[Json]:
        return [
            given(size=size, by=self._shown_by(row))
            for row in range(MAX_POIGNEES)
            if (size := self.choice(f"poignees.{row}", required=False))
        ]

    def _shown_by(self, row: int) -> int | None:
        """Someone who turns out to sit out is left out. The rules say if a name is needed."""
        seats = {str(player): seat for seat, player in enumerate(self.lineup)}
        return seats.get(self.choice(f"shown_by.{row}", required=False) or "")

    @staticmethod
    def fields_of(deal: tarot.TarotDeal | tarot.PassedDeal, lineup: Sequence[int]) -> Fields:
        if isinstance(deal, tarot.PassedDeal):
            return {"was_passed": deal.passed}
        fields = given(
            taker=lineup[deal.taker],
            partner=_partner_field(deal, lineup),
            contract=deal.contract,
            bouts=deal.bouts,
            points=plain(deal.points),
            defence_points=plain(tarot.CARD_POINTS - deal.points),
            petit_au_bout=deal.petit_au_bout,
            chelem=chelem_field(deal.chelem_announced, deal.chelem_by),
        )
        for row, poignee in enumerate(deal.poignees):
            fields[f"poignees.{row}"] = poignee.size
            if poignee.by is not None:
                fields[f"shown_by.{row}"] = lineup[poignee.by]
        declared = Counter(lineup[seat] for seat in deal.miseres)
        for kind in range(MISERES_EACH):
            fields[f"misere_{kind}"] = [player for player in declared if declared[player] > kind]
        return fields

    def slot_of(self, field: str) -> str:
        slot = super().slot_of(field)
        if slot == "shown_by":
            return "poignees"
        return "chelem" if slot.startswith("chelem") else slot

    def script_words(self) -> Mapping[str, object]:
        return {
            **words.CAPTION,
            "trumps": TRUMPS,
            "bid": _("%(taker)s · %(contract)s: count"),
            "one_too_many": _("%(points)s point too many"),
            "too_many": _("%(points)s points too many"),
            "one_missing": _("%(points)s point missing"),
            "missing": _("%(points)s points missing"),
            "piles_sum": _("%(attack)s + %(defence)s = %(total)s, not 91"),
            "keep_attack": _("Keep %(points)s for the attack"),
            "keep_defence": _("Keep %(points)s for the defence"),
            "count": _("Count the cards"),
            **{code: words.TarotWords.problems[code] for code in OFFLINE_PROBLEMS},
            "too_many_points": _("The pack has only 91 points."),
            "other_cards": _("The pack has 59 other cards: count from 0 to 59."),
            "pile_worth": _("This pile is worth %(points)s points."),
            "use_count": _("Enter for the attack: %(points)s points, bouts: %(bouts)s"),
            "replaces": _("This replaces what is entered above."),
        }

    def for_script(self) -> Json:
        return super().for_script() | {"trumps": tarot.POIGNEE_TRUMPS}

    @property
    def has_partner(self) -> bool:
        return len(self.lineup) == tarot.PLAYERS_WITH_PARTNER

    def taker(self) -> Row:
        return self.player_row("taker")

    def partner(self) -> Row:
        row = self.player_row("partner")
        row.chips.append(Chip(ALONE, _("Alone"), checked=self.typed("partner") == ALONE))
        return row

    def contract(self) -> Row:
        options = []
        for key, value in self.rules.offered:
            other_name = gettext("Petite") + " " if key == "prise" else ""
            label = SHORT_CONTRACTS.get(key, words.CONTRACTS[key])
            options.append((key, label, f"{other_name}×\N{NO-BREAK SPACE}{value.multiplier}"))
        names = (words.CONTRACTS[key] for key, _value in self.rules.offered)
        return self.row("contract", options).spoken_as(names, hints=True)

    def bouts(self) -> Row:
        hint = gettext("%(points)s pts")
        options = ((n, str(n), hint % {"points": p}) for n, p in enumerate(tarot.TARGETS))
        return self.row("bouts", options, label=_("Attack’s bouts")).spoken_as(
            ngettext(
                "%(bouts)s bout, %(points)s points needed",
                "%(bouts)s bouts, %(points)s points needed",
                bouts,
            )
            % {"bouts": bouts, "points": points}
            for bouts, points in enumerate(tarot.TARGETS)
        )

    def petit_au_bout(self) -> Row:
        return self._sides("petit_au_bout", "optional")

    def chelem(self) -> Row:
        return self.row("chelem", ((key, CHELEMS[key][0], "") for key in CHELEMS), "optional")

    def poignees(self) -> list[tuple[Row, Row | None]]:
        """Each one's size and who showed it. As many as a deal can hold, so none is dropped."""
        trumps = tarot.POIGNEE_TRUMPS.get(len(self.lineup), tarot.POIGNEE_TRUMPS[Tarot.usual_size])
        sizes = zip(words.POIGNEES.items(), trumps, strict=True)
        options = [(size, name, TRUMPS % {"count": count}) for (size, name), count in sizes]
        label = gettext("Poignée")
        rows = []
        for row in range(MAX_POIGNEES):
            numbered = f"{label} {row + 1}" if row else label
            size = self.row(f"poignees.{row}", options, "optional", numbered)
            by = self.player_row(f"shown_by.{row}", "optional", _("Shown by"))
            rows.append((size, by if row < POIGNEES_WITH_A_NAME else None))
        return rows

    @cached_property
    def poignees_in_sight(self) -> int:
        used = [row + 1 for row in range(MAX_POIGNEES) if self.typed(f"poignees.{row}")]
        return max([POIGNEES_IN_SIGHT, *used])

    def shown_by(self) -> list[tuple[str, str]]:
        """For the further poignées, which only the API can give to a player."""
        names = (f"shown_by.{row}" for row in range(POIGNEES_WITH_A_NAME, MAX_POIGNEES))
        return [(name, self.typed(name)) for name in names]

    def has_rare_bonus(self) -> bool:
        return any(chip.checked for row in (self.chelem(), *self.miseres()) for chip in row.chips)

    def miseres(self) -> list[Row]:
        kinds = MISERES if self.rules.misere else ()
        return [self.player_row(f"misere_{n}", "many", label) for n, label in enumerate(kinds)]

    def pile(self) -> Row:
        return self._sides("pile", "optional")

    def honours(self) -> list[tuple[Row, int]]:
        return [
            (
                self.row(
                    f"count_{key}", ((n, str(n), "") for n in range(most + 1)), "optional", name
                ),
                worth,
            )
            for key, (name, most, worth) in HONOURS.items()
        ]

    def _sides(self, name: str, kind: str) -> Row:
        return self.row(name, ((side, label, "") for side, label in words.SIDES.items()), kind)


def _partner_field(deal: tarot.TarotDeal, lineup: Sequence[int]) -> int | str | None:
    if deal.ally is not None:
        return lineup[deal.ally]
    return ALONE if len(lineup) == tarot.PLAYERS_WITH_PARTNER else None


def chelem_field(announced: bool, by: str | None) -> str | None:
    return next((key for key in CHELEMS if CHELEMS[key][1:] == (announced, by or None)), None)
