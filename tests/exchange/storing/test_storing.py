"""An import is stored whole or not at all."""

import os
import re
import signal
from concurrent.futures import ThreadPoolExecutor
from datetime import date
from types import SimpleNamespace

import pytest
from django.db import connection
from django.utils import timezone

from games import limits
from games.clubs.services import deletion
from games.clubs.statistics.championship import championship
from games.clubs.statistics.ranking import Ranking
from games.clubs.statistics.results import names_in as names_by_id
from games.clubs.statistics.results import results as results_in
from games.exchange.incoming import Incoming, IncomingGroup
from games.exchange.services import storing
from games.exchange.services.storing import carry_out
from games.exchange.tournament_json import results_tournament
from games.models import Deal, Group, Role, Session
from games.players.services import roster
from games.rules import GAMES
from tests.exchange.storing.files import (
    evening,
    export,
    exported,
    first_totals,
    imported,
    names_in,
    planned,
    refusal,
    results,
    stored,
)
from tests.factories import GroupFactory, SessionFactory, add_deal, run_url, secret_of
from tests.hosting.site import Site, rows, wait_until
from tests.tournaments.hall import names

pytestmark = pytest.mark.django_db

SETTINGS = {
    "season_month": 1,
    "usual_rules": {"tarot": {"misere": 10}},
    "championship": {"best": 5},
}


def settings_of(group):
    group.refresh_from_db()
    return group.season_month, group.usual_rules["tarot"]["misere"], group.championship.get("best")


def after_staging(monkeypatch, interruption):
    stage = storing.stage

    def interrupted(*arguments):
        monkeypatch.setattr(storing, "stage", stage)
        staged = stage(*arguments)
        interruption()
        return staged

    monkeypatch.setattr(storing, "stage", interrupted)


def test_an_empty_group_takes_the_season_and_rules_and_keeps_its_name():
    group = GroupFactory(name="Ici")
    imported(export(evening(7, 10), **SETTINGS), group)
    assert (group.name, *settings_of(group)) == ("Ici", 1, 10, 5)


def test_a_group_that_has_played_takes_only_the_rules_that_it_lacks():
    group = SessionFactory(group=GroupFactory()).group
    imported(export(**SETTINGS), group)
    imported(export(usual_rules={"tarot": {"misere": 20}}), group)
    assert settings_of(group) == (9, 10, None)


def test_a_list_of_400_is_a_finished_tournament_in_the_championship(client):
    rounds = [list(range(400)), [None, *[-100] * 399]]
    listed = results_tournament(GAMES["tarot"], {}, "Open", date(2024, 3, 7), names(400), rounds)
    group = stored(Incoming([], IncomingGroup("Le club"), tournaments=[listed])).group
    tournament = group.live_tournaments.get()
    assert tournament.finished_at

    found = results_in(group.plain_sessions, [tournament])
    table = championship(found, names_by_id(group), Ranking())
    totals = {row.name: row.total for row in table.rows}
    assert (len(totals), totals["Player 399"], totals["Player 0"]) == (400, 299, 0)
    assert "Player 399" in client.get(run_url(group, "standings?season=all"), follow=True).text


def test_nothing_shows_until_all_of_it_is_written(client, monkeypatch):
    session = SessionFactory(group=GroupFactory(), names=["Alice", "Bruno", "Émile", "Fanny"])
    add_deal(session)
    group, seen = session.group, []

    def look():
        pages = ("", "players/", "standings", "deleted", "imports")
        replies = [client.get(run_url(group, page), follow=True) for page in pages]
        assert {reply.status_code for reply in replies} == {200}
        texts = [re.sub(r'value="[\w-]{22,}"', "", reply.text) for reply in replies]
        seen.append((exported(group), texts))

    look()
    after_staging(monkeypatch, look)
    imported(export(evening(7, 10), tournaments=[results(8, [1, 2, 3, 4])]), group)
    assert seen[0] == seen[1]


def test_of_two_imports_at_once_the_second_stores_nothing(monkeypatch):
    group, data = GroupFactory(), export(evening(7, 10))
    after_staging(monkeypatch, lambda: imported(data, group))
    assert refusal(imported, data, group) == "import_overtaken"
    assert (Session.objects.count(), Group.objects.count()) == (1, 1)


def test_a_player_added_meanwhile_is_not_doubled(monkeypatch):
    group = GroupFactory()
    after_staging(monkeypatch, lambda: roster.add_player(group, "ALICE"))
    assert refusal(imported, export(evening(7, 10)), group) == "import_overtaken"
    imported(export(evening(7, 10)), group)
    assert names_in(group) == ["ALICE", "Bruno", "Chloé", "David"]


def test_a_group_that_fills_up_meanwhile_keeps_what_would_be_replaced(monkeypatch):
    monkeypatch.setattr(limits, "DEALS_IN_GROUP", 2)
    group = imported(export(evening(7, 10))).group
    after_staging(monkeypatch, lambda: add_deal(SessionFactory(group=group)))
    assert refusal(imported, export(evening(7, 1, 2)), group, changed="replace") == "group_full"
    assert first_totals(group) == [30, 186]


def test_what_a_killed_import_leaves_is_erased_at_the_next_start(monkeypatch):
    group, deleted = GroupFactory(), imported(export(evening(7, 10))).group
    deletion.delete_group(deleted)
    pair = [roster.add_player(group, name) for name in ("Alice", "Bruno")]
    with monkeypatch.context() as killed:
        killed.setattr(deletion, "erase_group", lambda group: None)
        after_staging(killed, lambda: 1 / 0)
        with pytest.raises(ZeroDivisionError):
            carry_out(planned(export(evening(7, 10)), group))
    storing.clear_unfinished()
    assert (set(Group.objects.all()), Deal.objects.count()) == ({group, deleted}, 1)
    roster.merge_players(*pair)
    assert names_in(group) == ["Bruno"]


def test_an_import_that_another_server_has_cleared_stores_nothing(monkeypatch):
    group = GroupFactory()
    after_staging(monkeypatch, storing.clear_unfinished)
    assert refusal(imported, export(evening(7, 10)), group) == "import_overtaken"
    assert (Group.objects.get(), Session.objects.count()) == (group, 0)


@pytest.mark.skipif(connection.vendor != "sqlite", reason="PostgreSQL's disk is elsewhere")
def test_an_import_that_would_fill_the_disk_is_refused_first(monkeypatch):
    free = SimpleNamespace(free=storing.BYTES_KEPT_FREE + 200_000)
    monkeypatch.setattr(storing.shutil, "disk_usage", lambda folder: free)
    monkeypatch.setattr(storing, "BYTES_IN_A_ROW", 10**9)
    assert refusal(imported, export(evening(7, 10))) == "import_no_room"
    assert not Group.objects.exists()


def test_a_link_that_is_replaced_meanwhile_imports_nothing(client, monkeypatch):
    group = GroupFactory()
    url = f"/api/v1/groups/{secret_of(group, Role.RUN_GROUP)}/import"
    after_staging(monkeypatch, lambda: group.links.update(revoked_at=timezone.now()))
    assert client.post(url, export(evening(7, 10)), "application/json").status_code == 404
    assert not Session.objects.exists()


def test_a_session_that_is_scored_in_meanwhile_is_not_replaced(monkeypatch):
    outcome = imported(export(evening(7, 10)))
    after_staging(monkeypatch, lambda: add_deal(outcome.sessions[0]))
    again = export(evening(7, 20))
    assert refusal(imported, again, outcome.group, changed="replace") == "import_overtaken"
    assert first_totals(outcome.group) == [30 + 186]


def test_an_import_counts_toward_the_rate_by_its_size(settings, monkeypatch):
    settings.CREATE_RATE = "3/h"
    monkeypatch.setattr(storing, "ROWS_IN_A_CREATION", 2)
    imported(export(evening(7, 10)))
    assert refusal(imported, export(evening(7, 10))) == "too_fast"


@pytest.fixture
def site(tmp_path):
    site = Site(tmp_path)
    site.start()
    yield site
    site.stop()


def test_a_server_killed_midway_has_none_of_it_and_takes_it_again(site):
    group = site.request("POST", "/api/v1/import", export(evening(1, 5))).json
    export_url = f"{group['url']}export.json"
    before = site.get(export_url).json
    data = export(evening(1, 6), *(evening(day, *range(day, day + 1_000)) for day in range(2, 8)))
    url = f"{group['import_url']}?changed=replace"
    with ThreadPoolExecutor(1) as sender:
        sending = sender.submit(site.request, "POST", url, data)
        wait_until(lambda: rows(site.database, "games_deal") > 1, "nothing is being written")
        os.killpg(site.process.pid, signal.SIGKILL)
    assert sending.exception()
    site.wait_for_exit()

    site.start()
    assert site.get(export_url).json == before
    assert site.request("POST", url, data).json["sessions"] == 7
    assert sum(len(one["deals"]) for one in site.get(export_url).json["sessions"]) == 6_001
