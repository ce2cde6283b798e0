"""Whatever is imported, replaced, deleted, undone and brought back, no evening counts twice."""

from collections import Counter
from contextlib import suppress
from random import Random

import pytest

from games.exchange.services.returning import WouldCountTwice
from games.exchange.services.undoing import bring_back, undo
from games.ledger import Ledger
from games.players.services import roster
from games.rules.outcome import Refused
from games.table.services.deletion import delete_session, undelete_session
from tests.exchange.storing.files import NAMES, evening, export, imported, planned
from tests.factories import GroupFactory

pytestmark = pytest.mark.django_db

DAYS = [1, 2, 3]


def shares(day, version):
    """The hundreds tell the evening, and the last deal has two versions."""
    return [100 * day + deal for deal in range(5)] + [100 * day + 50 + version]


def a_file(random):
    days = sorted(random.sample(DAYS, random.randint(1, len(DAYS))))
    deals = {day: shares(day, random.randrange(2)) for day in days}
    if random.random() < 0.3:  # as one session
        return export(evening(days[0], *(share for day in days for share in deals[day])))
    return export(*(evening(day, *deals[day]) for day in days))


def deals_by_evening(group):
    deals = (deal for session in group.live_sessions for deal in Ledger(session).deals)
    return Counter(-deal.scores[1] // 100 for deal in deals)


def take_a_step(group, random):
    action = random.choice(["import", "import", "delete", "undelete", "undo", "bring back"])
    sessions, records = list(group.sessions.order_by("pk")), list(group.imports.order_by("pk"))
    if action == "import" or not (sessions and records):
        data = a_file(random)
        asked = planned(data, group).differences
        # Whoever adds a second version on purpose gets two, so this one only keeps or replaces.
        options = {one.field: ["keep", "replace" if one.here else "add"] for one in asked}
        imported(data, group, **{field: random.choice(own) for field, own in options.items()})
    elif action == "delete":
        delete_session(random.choice(sessions))
    elif action == "undelete":
        with suppress(WouldCountTwice):
            undelete_session(random.choice(sessions))
    elif action == "undo":
        undo(random.choice(records), random.choice(["keep", "remove"]))
    else:
        with suppress(Refused):
            bring_back(random.choice(records), random.choice([None, "keep"]))
    return action


@pytest.mark.parametrize("seed", range(4))
def test_no_evening_ever_counts_twice(seed):
    group, random, steps = GroupFactory(), Random(seed), []
    roster.add_players(group, NAMES)
    for _ in range(30):
        steps.append(take_a_step(group, random))
        assert set(deals_by_evening(group).values()) <= {6}, steps
