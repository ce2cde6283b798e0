import re
from datetime import timedelta

import pytest

from games.table.services import deals
from games.table.services.deletion import delete_session
from tests.clubs.statistics.club import ACE_ONLY, DAY, FALLEN, FULL, play, visit
from tests.factories import GARDE, add_deal
from tests.reading import words

pytestmark = pytest.mark.django_db

# The federation's example, which gives the taker +1746.
CHELEM = {
    **GARDE,
    "points": 87,
    "poignees": [{"size": "simple"}],
    "petit_au_bout": "attack",
    "chelem_announced": True,
    "chelem_by": "attack",
}


def records(group):
    """By label: the holders, the value and the link."""
    pattern = (
        r'href="([^"]*)">\s*<span><small.*?>(.*?)</small> <strong>(.*?)</strong>.*?<b .*?>(.*?)<'
    )
    found = re.findall(pattern, visit(group, "records").text, re.DOTALL)
    return {label: (words(holders), value, link) for link, label, holders, value in found}


def held(group):
    return {label: f"{holders} {value}" for label, (holders, value, _) in records(group).items()}


def test_tarot(group):
    play(
        group,
        CHELEM,
        {"taker": 1, "contract": "prise", "bouts": 0, "points": 58},  # 27 a share
        {"taker": 2, "contract": "garde_sans", "bouts": 1, "points": 51},  # 100
        {"taker": 3, "contract": "garde", "bouts": 3, "points": 35},  # −52
        {"taker": 3, "contract": "garde_contre", "bouts": 0, "points": 45},  # −216
        [-5000, 5000, 0, 0],
    )
    found = held(group)
    assert found["Best deal"] == found["Finest chelem"] == "Alice +1746"
    assert found["Costliest deal"] == "David −648"
    assert found["Best take without a bout"] == "Bruno +81"
    assert found["Narrowest escape"] == "Chloé +300"
    assert found["Cruellest near miss"] == "David −156"


def test_half_a_point_short_is_a_near_miss(group):
    play(group, {**GARDE, "points": 40.5}, players=3)
    assert held(group)["Cruellest near miss"] == "Alice −104"


def test_barbu_where_the_lowest_total_wins_too(group):
    play(group, {"contract": "no_tricks", "tricks": [5, 4, 3, 1]}, game="barbu")
    reversed_rules = {"lowest_wins": True, "points": {"trick": 2}}
    play(
        group, {"contract": "no_tricks", "tricks": [1, 9, 3, 0]}, game="barbu", rules=reversed_rules
    )
    # Undoubled −20/0/0/0: Alice pays Bruno their difference.
    doubled = {"contract": "barbu", "king_of_hearts": 0, "doubles": [[1, 0]]}
    play(group, doubled, game="barbu", rules={"doubling": True})
    found = held(group)
    assert found["Worst haul of tricks"] == "Bruno +18"
    assert found["Costliest deal"] == "Alice −40"
    assert found["Best deal with doubles"] == "Bruno +20"


def test_poker_joker(group):
    play(
        group,
        {"hands": [{"grid": FULL}, {"combinations": {"carre": 2}}]},
        {"hands": [{"grid": ACE_ONLY}, {"combinations": {"paire": 1}}]},
        game="poker_joker",
    )
    found = held(group)
    assert found["Best deal"] == "Alice +72"
    assert found["Best grid that still lost"] == "Bruno +8"
    assert found["Leanest grid that still won"] == "Bruno +2"


def test_the_first_to_set_a_record_keeps_it_and_it_links_to_their_deal(client, group):
    play(group, {**GARDE, "taker": 1})
    earlier = play(group, finished=False, played_on=DAY - timedelta(days=1))
    stored = add_deal(earlier)
    holders, _, link = records(group)["Best deal"]
    assert holders == "Alice"
    assert link.endswith(f"/sessions/{earlier.uuid}/?deal={stored.id}")
    assert client.get(link).url.endswith(f"/deals/{stored.id}/")


def test_removed_deals_and_deleted_sessions_hold_none(group):
    session = play(group, FALLEN, finished=False)
    deals.remove_deal(session, add_deal(session, CHELEM).id)
    delete_session(play(group, CHELEM))
    assert held(group)["Best deal"] == "Bruno, Chloé, David +58"


def test_over_whole_sessions(group):
    play(group, [90, 10, -20, -80])
    play(group, [10, 8, -8, -10], names=["Émile", "Bruno", "Chloé", "David"])
    play(group, [50, 50, -10, -90])
    play(group, [-60, 95, 20, -55])
    found = held(group)
    assert found["Best session"] == "Bruno +95"
    assert found["Worst session"] == "David −90"
    assert found["Widest winning margin"] == "Alice 80"
    assert found["Closest finish"] == "Émile 2"
    assert found["Most wins in a row"] == "Alice 2"
