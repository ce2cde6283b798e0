"""Two ways of answering the phone's questions, and what each must leave on the server."""

from collections import Counter
from itertools import pairwise

# The answer that each card proposes: static/js/table/sheet/questions.js.
PROPOSED = {
    **dict.fromkeys(["sameHands", "samePenalty", "warned", "kept", "overwritten"], "ok"),
    **dict.fromkeys(["merge", "lost"], "confirm"),
    **dict.fromkeys(["changed", "lostEdit"], "insist"),
    "people": "named",
    "finished": "reopen",
    "unstarted": "start",
    "wentOn": "drop",
}


def is_turn(row):
    return "manual" not in row["deal"]


class Hasty:
    """Taps the proposed answer without reading."""

    def __init__(self, evening):
        self.evening = evening

    def answer(self, tab, card, view):
        assert card["kind"] in PROPOSED, [step.get("refusal") for step in card["steps"]]
        tab.answer(PROPOSED[card["kind"]])

    def correct_mistakes(self, tab):
        """Reads the sheet no more than the questions."""

    def check(self, stored):
        """Whatever was entered is there, and once only if it was entered identically."""
        entries = self.evening.entries
        counts = Counter(map(entries.index, stored))
        turns = [(hand, deal) for hand, deal in stored if "manual" not in deal]
        for at, (hand, deal) in enumerate(entries):
            places = [place for place, turn in enumerate(turns) if turn == (hand, deal)]
            # Passes on either side of a hand are two passes, even if haste put that hand there.
            are_apart = len(places) > 1 and all(b - a > 1 for a, b in pairwise(places))
            is_right = counts[at] == 1 or ("passed" in deal and are_apart)
            assert is_right, f"Hand {hand.number} counts {counts[at]} times"
            self.evening.happened["doubled pass"] += counts[at] - 1


class Truthful(Hasty):
    """Remembers the evening."""

    def hand(self, row):
        return self.evening.hand_of[row["id"]]

    def answer(self, tab, card, view):
        if card["kind"] in ("merge", "lost"):
            self.arrange(tab, card)
        elif card["kind"] == "people":
            tab.answer("seated")
        elif card["kind"] == "wentOn":
            tab.answer("finish")
        else:
            super().answer(tab, card, view)

    def arrange(self, tab, card):
        """Leaves out its own copy of a hand that is there, and puts the others in order."""
        mine = {step["id"] for step in card["steps"]}
        rows = list(card["rows"])
        counted = [self.hand(row) for row in rows if row["id"] not in mine]
        for row in [row for row in rows if row["id"] in mine]:
            if self.hand(row) in counted:
                tab.answer("skip", row["id"])
                mine.remove(row["id"])
            counted.append(self.hand(row))
        skipped = {step["id"] for step in card["steps"]} - mine
        for row in [row for row in rows if row["id"] in mine and is_turn(row)] * 2:
            for choice, by in (("earlier", -1), ("later", 1)):
                while self.is_misplaced(row, rows, by, skipped):
                    tab.answer(choice, row["id"])
                    at = rows.index(row)
                    rows.insert(at + by, rows.pop(at))
        tab.answer("confirm")

    def is_misplaced(self, row, rows, by, skipped):
        at, number = rows.index(row), self.hand(row).number
        beyond = rows[:at] if by < 0 else rows[at + 1 :]
        others = [
            self.hand(one).number for one in beyond if is_turn(one) and one["id"] not in skipped
        ]
        return any((other - number) * by < 0 for other in others)

    def correct_mistakes(self, tab):
        view = tab.view
        if view.get("card") or view.get("closed"):
            return
        for row in view["deals"]:
            if {key: fact for key, fact in row["deal"].items() if key != "declarer"} != self.hand(
                row
            ).deal:
                self.evening.happened["correction"] += 1
                tab.correct(row["number"], self.hand(row).deal)

    def check(self, stored):
        """Exactly the true hands, and in their order unless an organiser has them."""
        entered = [hand for hand, _ in self.evening.entries]
        truth = [(hand, hand.deal) for hand in self.evening.hands if hand in entered]
        assert sorted(stored, key=lambda one: one[0].number) == truth, [
            hand.number for hand, _ in stored
        ]
        turns = [hand.number for hand, deal in stored if "manual" not in deal]
        assert self.evening.closes or turns == sorted(turns), turns
