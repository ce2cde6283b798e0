from django.utils.translation import gettext as _

from games.forms.house_rules.controls import Number, OneOf, Section, SignedNumber, SomeOf, Switch
from games.rules.barbu.presets import DOMINO_VALUES
from games.rules.game import Json
from games.wording.barbu import CONTRACTS
from games.wording.house_rules import barbu as words
from games.wording.numbers import ordinal


def sections(players: int) -> list[Section]:
    hints = {
        "doubling": _("Before the play, two players can bet on who will score better."),
        "sweep": _("For a player who takes every trick, every heart or every queen."),
        "lowest_wins": _("For tables that count penalties as positive points."),
        "ace_of_hearts": _("In place of an ordinary heart’s value."),
    }
    rounds_hint = _("Leave empty to play every contract.")
    places = [
        SignedNumber(
            f"points.domino.{place}", _("Domino, %(place)s out") % {"place": ordinal(place + 1)}
        )
        for place in range(players)
    ]
    values = [
        SignedNumber(f"points.{key}", label, hints.get(key, ""))
        for key, label in words.POINTS.items()
    ]
    return [
        Section(
            _("The game"),
            [
                SomeOf("contracts", _("Contracts played"), options=CONTRACTS),
                Number("rounds", words.ROUNDS, rounds_hint, optional=True),
                OneOf("rotation", words.ROTATION, options=words.ROTATIONS),
                *(Switch(key, label, hints[key]) for key, label in words.SWITCHES.items()),
            ],
        ),
        Section(
            _("Values"),
            [*values, *places],
            _("Tap a sign to change it. The Salade adds up the five penalties."),
            reversible=True,
        ),
        Section(
            _("The pack"),
            [Number(f"in_play.{key}", label) for key, label in words.IN_PLAY.items()],
            _("Each deal’s counts must add up to these."),
            in_session=_(
                "The pack and the Domino’s places are those of %(players)s players. To seat more "
                "or fewer, untick the Domino, change the players, then come back and start from "
                "a preset. Once tricks or a Domino are on the sheet, a newcomer can only take "
                "someone’s seat."
            )
            % {"players": players},
        ),
    ]


def spread(rules: Json, players: int) -> Json:
    """Rules made for another number of players get the usual places for this one."""
    if len(rules["points"]["domino"]) != players:
        rules["points"]["domino"] = list(DOMINO_VALUES[players])
    return rules
