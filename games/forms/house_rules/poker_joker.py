from django.utils.translation import gettext as _

from games.forms.house_rules.controls import Section, SignedNumber, Switch
from games.wording.house_rules.poker_joker import ADJACENT
from games.wording.poker_joker import COMBINATIONS


def sections(players: int) -> list[Section]:
    hint = _(
        "Face up, face up, hidden, face up is then a paire and not a brelan. "
        "Deals entered as numbers of combinations keep those numbers."
    )
    values = [SignedNumber(f"points.{key}", name) for key, name in COMBINATIONS.items()]
    return [
        Section(_("The game"), [Switch("adjacent", ADJACENT, hint)]),
        Section(_("Values"), values),
    ]
