"""House rules in players' words."""

from django.utils.translation import gettext as _

from games.parsing import shapes
from games.registry import definition_of
from games.rules import AnyGame
from games.rules.game import Json


def differences(game: AnyGame, before: Json, after: Json) -> list[str]:
    """A phrase for each rule that changed. Either side may be in full or changes to standard."""
    old, new = _stated(game, before), _stated(game, after)
    return [_phrase(rule, old.get(rule), now) for rule, now in new.items() if now != old.get(rule)]


def departures(game: AnyGame, rules: Json, players: int) -> list[str]:
    """How these rules differ from those that this many players start with."""
    return differences(game, game.first_preset(players), rules)


def _stated(game: AnyGame, rules: Json) -> dict[str, str | bool]:
    statements = definition_of(game).house_rules.statements(shapes.read_rules(game, rules))
    return {str(rule): value for rule, value in statements}


def _phrase(rule: str, was: str | bool | None, now: str | bool) -> str:
    if isinstance(now, bool):
        text = _("%(rule)s: yes") if now else _("%(rule)s: no")
    elif not (_is_number(was) and _is_number(now)):
        # Only numbers read well after "instead of".
        text = _("%(rule)s: %(now)s")
    else:
        text = _("%(rule)s: %(now)s instead of %(was)s")
    return text % {"rule": rule, "now": now, "was": was}


def _is_number(value: str | bool | None) -> bool:
    return isinstance(value, str) and value.lstrip("−").isdecimal()
