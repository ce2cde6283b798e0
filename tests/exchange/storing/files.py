"""Small exports, and ways to import them."""

import json
import re
from urllib.parse import urlencode

import pytest
from django.http import QueryDict

from games.exchange.json_export import group_json
from games.exchange.json_import import read_export
from games.exchange.services.plan import plan_for
from games.exchange.services.storing import carry_out
from games.ledger import Ledger
from games.rules.outcome import Refused

NAMES = ["Alice", "Bruno", "Chloé", "David"]


def evening(day, *shares, names=NAMES, **more):
    """In each deal the first player wins a share from each of the others."""
    others = len(names) - 1
    return {
        "game": "tarot",
        "played_on": f"2024-03-{day:02}",
        "players": [{"name": name} for name in names],
        "deals": [
            {
                "dealer": 0,
                "lineup": list(range(len(names))),
                "deal": {"manual": [others * share] + [-share] * others},
            }
            for share in shares
        ],
        **more,
    }


def results(day, *rounds, names=NAMES):
    return {
        "game": "tarot",
        "played_on": f"2024-03-{day:02}",
        "players": [{"name": name} for name in names],
        "round_count": len(rounds),
        "finished": True,
        "rounds": [
            {"scores": [{"player": who, "points": n} for who, n in enumerate(scores)]}
            for scores in rounds
        ],
    }


def export(*sessions, **more):
    return json.dumps({"format": 2, "name": "Le club", "sessions": sessions, **more}).encode()


def planned(data, group=None, **answers):
    return plan_for(read_export(data), group, QueryDict(urlencode(answers)))


def imported(data, group=None, **answers):
    return carry_out(planned(data, group, **answers))


def first_totals(group):
    """The first player's total in each session, by date."""
    return [Ledger(one).totals[0] for one in group.plain_sessions.order_by("played_on", "pk")]


def stored(incoming, group=None):
    return carry_out(plan_for(incoming, group))


def refusal(action, *arguments, **options):
    """The code with which the action is refused."""
    with pytest.raises(Refused) as raised:
        action(*arguments, **options)
    return raised.value.problems[0].code


def names_in(group):
    return sorted(group.players.values_list("name", flat=True))


def exported(group):
    """The group's export, without what an import does not keep."""
    return json.loads(re.sub(rb'"revision":\d+,', b"", group_json(group, with_paid=True)))
