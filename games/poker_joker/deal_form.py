from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from django.utils.html import escape
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from games.base.chips import Text, attributes
from games.base.deal_form import DealForm, Fields
from games.base.words import labelled
from games.parsing import shapes
from games.poker_joker.words import CAPTION, COMBINATIONS, PokerJokerWords
from games.rules.game import Json
from games.rules.outcome import Refused
from games.rules.poker_joker import Hand, PokerJokerDeal, check_hand, hand_lines
from games.rules.poker_joker.grid import COLUMNS, ROWS

SUITS = (("♠", _("spades")), ("♥", _("hearts")), ("♦", _("diamonds")), ("♣", _("clubs")))
AS_TEXT = "\N{VARIATION SELECTOR-15}"  # or phones draw a suit as an emoji
RANKS: tuple[Text, ...] = (
    pgettext_lazy("ace", "A"),
    pgettext_lazy("king", "K"),
    pgettext_lazy("queen", "Q"),
    pgettext_lazy("jack", "J"),
    *("10", "9", "8", "7"),
)


@dataclass(frozen=True)
class HandFields:
    player: int
    name: str
    sits_out: bool
    full: bool
    counted: bool
    cards: SafeString  # a checked card is hidden
    counts: list[tuple[str, Text, str]]


class PokerJokerForm(DealForm):
    template = "games/poker_joker/entry.html"

    def read(self) -> Json:
        hands = [self._hand(seat) for seat in range(len(self.lineup))]
        for seat, hand in enumerate(hands):
            if not hand:
                counted = self.typed(f"counted_{self.lineup[seat]}")
                self.refuse("untouched_counts" if counted else "untouched_grid", f"hands.{seat}")
        return {"hands": hands}

    def _hand(self, seat: int) -> Json | None:
        player = self.lineup[seat]
        if self.typed(f"counted_{player}"):
            counts = {key: self.integer(f"{key}_{player}", f"hands.{seat}") for key in COMBINATIONS}
            typed = any(self.typed(f"{key}_{player}") for key in COMBINATIONS)
            return {"combinations": {key: n or 0 for key, n in counts.items()}} if typed else None
        hidden = self.data.getlist(f"hidden_{player}")
        if not hidden and not self.typed(f"full_{player}"):
            return None
        rows = ([f"{row}{column}" for column in range(COLUMNS)] for row in range(ROWS))
        return {"grid": ["".join("0" if at in hidden else "1" for at in row) for row in rows]}

    @staticmethod
    def fields_of(deal: PokerJokerDeal, lineup: Sequence[int]) -> Fields:
        fields: Fields = {}
        for player, hand in zip(lineup, deal.hands, strict=True):
            if hand.combinations:
                fields[f"counted_{player}"] = True
                fields |= {f"{key}_{player}": n for key, n in vars(hand.combinations).items()}
            elif hidden := [
                f"{row}{column}"
                for row, cards in enumerate(hand.grid or ())
                for column in range(COLUMNS)
                if cards[column] == "0"
            ]:
                fields[f"hidden_{player}"] = hidden
            else:
                fields[f"full_{player}"] = True
        return fields

    def slot_of(self, field: str) -> str:
        slots = {f"deal.hands.{seat}": f"hand_{p}" for seat, p in enumerate(self.lineup)}
        return slots.get(".".join(field.split(".")[:3]), super().slot_of(field))

    def label_of(self, slot: str) -> Text:
        return {f"hand_{index}": name for index, name in self.names.items()}.get(slot, "")

    def remark(self, slot: str, message: str) -> str:
        """Only one hand is in sight at a time, so a remark says whose it is about."""
        about = [self.names[p] for p in self.lineup if slot in (f"hand_{p}", "hands")]
        if not about or message.startswith(tuple(labelled(name, "") for name in about)):
            return message
        return labelled(", ".join(about), message)

    def script_words(self) -> Mapping[str, object]:
        problems = PokerJokerWords.problems
        return {
            **CAPTION,
            "next": _("Next grid"),
            "hidden": _("Hidden: %(count)s"),
            "untouched_grid": labelled("%(name)s", problems["untouched_grid"]),
            "untouched_counts": labelled("%(name)s", problems["untouched_counts"]),
        }

    def so_far(self) -> str:
        """The first grid's points, while the second is still to come."""
        for seat, player in enumerate(self.lineup):
            try:
                hand = shapes.read(Hand, self._hand(seat))
            except Refused:
                continue
            if not any(check_hand(hand)):
                lines = hand_lines(hand, self.rules, seat)
                terms = " + ".join(f"{COMBINATIONS[ln.code]} {ln.amount}".lower() for ln in lines)
                total = f"{terms} = {sum(line.amount for line in lines)}" if lines else "0"
                return labelled(self.names[player], total)
        return ""

    def hands(self) -> list[HandFields]:
        return [
            HandFields(
                player,
                name,
                sits_out=player not in self.lineup,
                full=bool(self.typed(f"full_{player}")),
                counted=bool(self.typed(f"counted_{player}")),
                cards=self._cards(player),
                counts=[
                    (f"{key}_{player}", label, self.typed(f"{key}_{player}"))
                    for key, label in COMBINATIONS.items()
                ],
            )
            for player, name in self.names.items()
        ]

    def _cards(self, player: int) -> SafeString:
        """Written here and not in the template for speed, as chips are."""
        name, ranks, cards = f"hidden_{player}", [escape(rank) for rank in RANKS], []
        hidden = self.data.getlist(name)
        for row, (symbol, suit) in enumerate(SUITS):
            for column, rank in enumerate(ranks):
                place = f"{row}{column}"
                control = attributes(name=name, value=place, checked=place in hidden)
                cards.append(
                    f'<label class="playing-card suit-{row}">'
                    f'<input type="checkbox"{control} aria-label="{rank} {escape(suit)}">'
                    f'<span aria-hidden="true">{rank}<br>{symbol}{AS_TEXT}</span></label>'
                )
        return mark_safe("".join(cards))
