from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from games.barbu.words import CONTRACTS, FACTS
from games.base.controls import (
    HouseRules,
    Number,
    OneOf,
    Section,
    SignedNumber,
    SomeOf,
    Statements,
    Switch,
)
from games.base.numbers import ordinal, signed
from games.rules.barbu.deal import BarbuRules
from games.rules.barbu.presets import DOMINO_VALUES
from games.rules.game import Json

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


def sections(players: int) -> list[Section]:
    hints = {
        "doubling": gettext("Before the play, two players can bet on who will score better."),
        "sweep": gettext("For a player who takes every trick, every heart or every queen."),
        "lowest_wins": gettext("For tables that count penalties as positive points."),
        "ace_of_hearts": gettext("In place of an ordinary heart’s value."),
    }
    rounds_hint = gettext("Leave empty to play every contract.")
    places = [
        SignedNumber(
            f"points.domino.{place}",
            gettext("Domino, %(place)s out") % {"place": ordinal(place + 1)},
        )
        for place in range(players)
    ]
    values = [
        SignedNumber(f"points.{key}", label, hints.get(key, "")) for key, label in POINTS.items()
    ]
    return [
        Section(
            gettext("The game"),
            [
                SomeOf("contracts", gettext("Contracts played"), options=CONTRACTS),
                Number("rounds", ROUNDS, rounds_hint, optional=True),
                OneOf("rotation", ROTATION, options=ROTATIONS),
                *(Switch(key, label, hints[key]) for key, label in SWITCHES.items()),
            ],
        ),
        Section(
            gettext("Values"),
            [*values, *places],
            gettext("Tap a sign to change it. The Salade adds up the five penalties."),
            reversible=True,
        ),
        Section(
            gettext("The pack"),
            [Number(f"in_play.{key}", label) for key, label in IN_PLAY.items()],
            gettext("Each deal’s counts must add up to these."),
            in_session=gettext(
                "The pack and the Domino’s places are those of %(players)s players. To seat more "
                "or fewer, untick the Domino, change the players, then come back and start from "
                "a preset. Once tricks or a Domino are on the sheet, a newcomer can only take "
                "someone’s seat."
            )
            % {"players": players},
        ),
    ]


def to_form(rules: Json, players: int) -> Json:
    """Rules made for another number of players get the usual places for this one."""
    if len(rules["points"]["domino"]) != players:
        rules["points"]["domino"] = list(DOMINO_VALUES[players])
    return rules


HOUSE_RULES = HouseRules(statements, sections, to_form)
