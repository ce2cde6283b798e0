from datetime import date, datetime

import pytest
from django.utils import timezone

from games.clubs.services.settings import set_usual_rules
from games.ledger import Ledger
from games.models import Session
from games.players.services import roster
from games.rules import GAMES
from games.table.services import sessions
from tests.clubs.club import names_in, played
from tests.factories import NAMES, GroupFactory, SessionFactory, run_url, sheet_url, view_url

pytestmark = [pytest.mark.django_db, pytest.mark.usefixtures("in_english")]


@pytest.fixture
def group():
    group = GroupFactory()
    for name in NAMES:
        roster.add_player(group, name)
    return group


def start(client, group, names, game="tarot", **more):
    return client.post(run_url(group, f"new/{game}"), {"players": names, "start": "", **more})


def test_it_seats_the_names_in_the_order_given(client, group):
    reply = start(client, group, ["David", "Alice", "Chloé"])
    session = group.sessions.get()
    assert reply.url == sheet_url(session)
    assert Ledger(session).names == ["David", "Alice", "Chloé"]


def test_without_javascript_a_tap_seats_or_unseats_and_stores_nothing(client, group):
    def tap(name):
        form = {"players": ["David", "Alice"], "tap": name}
        return client.post(run_url(group, "new/tarot"), form).context["table"].names

    assert tap("Bruno") == ["David", "Alice", "Bruno"]
    assert tap("David") == ["Alice"]
    assert not Session.objects.exists()


def test_a_guest_takes_the_last_seat_and_joins_the_group(client, group):
    start(client, group, ["Alice", "Bruno"], guest=" Zoé ")
    assert Ledger(group.sessions.get()).names == ["Alice", "Bruno", "Zoé"]
    assert "Zoé" in names_in(group)


def test_a_guest_who_is_a_member_is_that_member(client, group):
    reply = client.post(run_url(group, "new/tarot"), {"guest": "CHLOÉ", "add": ""})
    assert reply.context["table"].names == ["Chloé"]


@pytest.mark.parametrize(
    ("names", "guest", "cause"),
    [([], "", "3 to 7 players"), (NAMES[:2], "", "3 to 7"), (NAMES[:3], "alice", "already a")],
)
def test_a_refusal_keeps_the_table(client, group, names, guest, cause):
    reply = start(client, group, names, guest=guest)
    assert reply.status_code == 422
    assert cause in reply.text
    assert (reply.context["table"].names, reply.context["table"].typed_guest) == (names, guest)


@pytest.mark.parametrize(
    ("seated", "chosen", "playing"),
    [(6, "", 5), (6, "4", 4), (5, "4", 4), (4, "5", 4), (3, "4", 3)],
)
def test_tarot_is_played_at_five_or_at_four(client, group, seated, chosen, playing):
    start(client, group, NAMES[:seated], playing=chosen)
    assert group.sessions.get().playing == playing


def test_a_double_tap_starts_one_session(client, group):
    first, second = (start(client, group, NAMES[:4], token="once") for _ in range(2))
    assert first.url == second.url == sheet_url(group.sessions.get())


def test_the_same_page_can_start_another_table_or_another_session(client, group):
    start(client, group, NAMES[:4], token="once")
    sessions.set_finished(group.sessions.get(), True)
    start(client, group, NAMES[:4], token="once")
    start(client, group, NAMES[4:], token="once")
    assert group.sessions.filter(finished_at=None).count() == 2


def test_it_marks_who_is_at_a_table_and_leaves_out_the_retired(client, group):
    played(group)
    SessionFactory(group=group, game="poker_joker", names=["Bruno", "Fanny"])
    roster.set_retired(group.players.get(name="Gaspard"), True)
    chips = client.get(run_url(group, "new/barbu")).context["chips"]
    assert [chip["name"] for chip in chips] == NAMES[:6]
    assert [chip["name"] for chip in chips if chip["busy"]] == ["Bruno", "Fanny"]


def test_it_plays_under_the_usual_rules(client, group):
    set_usual_rules(group, GAMES["tarot"], {"misere": 10})
    start(client, group, NAMES[:4])
    assert group.sessions.get().rules["misere"] == 10


SHORT_PACK = {"tricks": 8, "hearts": 8}


@pytest.mark.parametrize(
    ("usual", "seated", "tricks", "domino"),
    [
        (None, 5, 10, [45, 20, 5, 0, -5]),
        ({"doubling": True}, 3, 17, [45, 20, 0]),
        ({"in_play": SHORT_PACK}, 5, 6, [45, 20, 5, 0, -5]),
        ({"in_play": SHORT_PACK, "points": {"domino": [4, 3, 2, 1]}}, 4, 8, [4, 3, 2, 1]),
        ({"in_play": SHORT_PACK, "points": {"domino": [4, 3, 2, 1]}}, 3, 10, [45, 20, 0]),
    ],
)
def test_barbu_is_fitted_to_the_number_of_players(client, group, usual, seated, tricks, domino):
    if usual:
        set_usual_rules(group, GAMES["barbu"], usual)
    start(client, group, NAMES[:seated], "barbu")
    rules = group.sessions.get().rules
    assert (rules["in_play"]["tricks"], rules["points"]["domino"]) == (tricks, domino)
    assert rules["doubling"] == ("doubling" in (usual or {}))


def test_a_viewing_link_starts_nothing(client, group):
    reply = client.post(view_url(group, "new/tarot"), {"players": NAMES[:4], "start": ""})
    assert reply.status_code == 403
    assert not Session.objects.exists()


def test_it_offers_the_last_tables_players_if_the_game_suits_them(client, group):
    played(group)
    played(group, names=["Fanny", "Alice", "Émile"])
    assert "Fanny, Alice, Émile" in client.get(run_url(group, "new/barbu")).text
    assert 'name="again"' not in client.get(run_url(group, "new/poker_joker")).text
    reply = client.post(run_url(group, "new/tarot"), {"again": ""})
    assert reply.context["table"].names == ["Fanny", "Alice", "Émile"]


def test_otherwise_it_offers_the_games_own_last_table_without_the_retired(client, group):
    played(group)
    SessionFactory(group=group, game="poker_joker", names=["Yves", "Zoé"])
    roster.set_retired(group.players.get(name="Bruno"), True)
    assert client.get(run_url(group, "new/tarot")).context["last_table"] == [
        "Alice",
        "Chloé",
        "David",
    ]


def test_several_guests_are_typed_at_once(client, group):
    start(client, group, [], guest="Anne, bruno, Cyril")
    assert Ledger(group.sessions.get()).names == ["Anne", "Bruno", "Cyril"]


@pytest.mark.parametrize(
    ("last_deal", "start_time", "day"),
    [
        ("3 23:40", "4 00:20", 3),
        ("4 01:30", "4 05:00", 3),
        ("3 16:00", "4 00:20", 4),
        ("4 01:30", "4 06:30", 4),
    ],
)
def test_a_table_started_after_midnight_stays_in_its_evening(
    client, group, monkeypatch, last_deal, start_time, day
):
    def moment(text):
        return timezone.make_aware(datetime.strptime(f"2024-10-{text}", "%Y-%m-%d %H:%M"))

    played(group, played_on=date(2024, 10, 3))
    group.sessions.update(updated_at=moment(last_deal))
    monkeypatch.setattr(timezone, "now", lambda: moment(start_time))
    start(client, group, NAMES[:3])
    assert group.sessions.latest("pk").played_on == date(2024, 10, day)


def test_a_rematch_after_midnight_stays_in_its_evening_and_its_season(client, group, monkeypatch):
    session = played(group, played_on=date(2024, 8, 31))
    now = timezone.make_aware(datetime(2024, 9, 1, 0, 20))
    group.sessions.update(updated_at=now)
    monkeypatch.setattr(timezone, "now", lambda: now)
    client.post(f"{sheet_url(session)}rematch")
    assert [table.played_on for table in group.sessions.all()] == [date(2024, 8, 31)] * 2
    assert "Season 2023–2024" in client.get(run_url(group, "standings"), follow=True).text
