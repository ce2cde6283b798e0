from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from games.rules.barbu.deal import BarbuRules
from games.wording.barbu import CONTRACTS, FACTS
from games.wording.house_rules import Statements
from games.wording.numbers import signed

POINTS = {
    "trick": _("Each trick"),
    "heart": _("Each heart"),
    "ace_of_hearts": FACTS["ace_of_hearts"],
    "queen": _("Each queen"),
    "king_of_hearts": FACTS["king_of_hearts"],
    "second_last_trick": FACTS["second_last_trick"],
    "last_trick": FACTS["last_trick"],
    "trump_trick": _("Each trick at Trumps"),
}
IN_PLAY = {
    "tricks": _("Tricks in a deal"),
    "hearts": _("Hearts in the pack"),
    "queens": _("Queens in the pack"),
}
SWITCHES = {
    "doubling": _("Doubles and redoubles"),
    "sweep": _("Taking them all reverses the sign"),
    "lowest_wins": _("The lowest total wins"),
}
ROUNDS = _("Deals for each player")
ROTATION = _("The choice passes on")
ROTATIONS = {"each_deal": _("after each deal"), "in_a_row": _("after all of a player’s deals")}


def statements(rules: BarbuRules) -> Statements:
    for contract, name in CONTRACTS.items():
        yield name, contract in rules.contracts
    for key, name in SWITCHES.items():
        yield name, getattr(rules, key)
    yield ROUNDS, str(rules.rounds or gettext("one for each contract"))
    yield ROTATION, str(ROTATIONS[rules.rotation])
    for key, name in POINTS.items():
        yield name, signed(getattr(rules.points, key))
    yield gettext("Places in the Domino"), " / ".join(map(signed, rules.points.domino))
    for key, name in IN_PLAY.items():
        yield name, str(getattr(rules.in_play, key))
