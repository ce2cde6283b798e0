"""How long one visitor's largest changes keep another table from saving."""

import time
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta
from threading import Event

from django.utils import timezone

from games import limits
from games.clubs.services import bringing, deletion, joining
from games.clubs.services.settings import change_settings
from games.links.services import links, replacing
from games.links.services.leaving import take_out
from games.models import Change, Deal, Group, Link, Role, Score
from games.players.services import groups, roster
from games.table.services import deals, house_rules
from games.table.services.recompute import recompute
from games.table.services.sessions import start_rematch
from tests.benchmarks.report import Row, duration
from tests.clubs.statistics.club import bulk_group
from tests.factories import GroupFactory, SessionFactory

MOST_SECONDS = 1
REMATCHES = 200


def measure(site):
    yield Row("Another table's slowest save, while someone:", "")
    for changes in (_longest_sessions, _most_sessions, _rematches):
        for label, change in changes():
            slowest = slowest_save_during(site, change)
            yield Row(f"  {label}", duration(slowest), "1 s", slowest <= MOST_SECONDS)


def _longest_sessions():
    group = bulk_group(5, limits.DEALS_IN_SESSION)
    played = Deal.objects.filter(session__group=group)
    Change.objects.bulk_create(
        Change(session_id=session, deal_id=pk, revision=place, before={}, after={})
        for pk, session, place in played.values_list("pk", "session", "place")
    )
    group.sessions.update(revision=limits.DEALS_IN_SESSION)
    session = group.sessions.first()
    first, rules = session.deals.earliest("place").uuid, {"misere": 10}
    yield (
        "changes the rules of 2,000 deals",
        lambda: house_rules.change_rules(session, rules, seen=0),
    )
    yield "removes the first of them", lambda: deals.remove_deal(session, first)
    Score.objects.filter(deal__session=session).update(points=0)
    yield "recomputes them, all wrong", lambda: recompute(session, write=True)
    _expire(group)
    yield "(the server) erases such sessions", deletion.erase_expired


def _most_sessions():
    count = limits.SESSIONS_IN_IMPORT
    group = bulk_group(count, limits.DEALS_IN_GROUP // count)
    roles = (Role.VIEW, Role.EDIT, Role.SCORE)
    sessions = group.sessions.values_list("pk", flat=True)
    Link.objects.bulk_create(Link(session_id=pk, role=role) for pk in sessions for role in roles)
    alice, running = group.players.get(name="Alice"), links.live_link(group, Role.RUN_GROUP)
    yield "renames a group of 10,000 sessions", lambda: change_settings(group, "Club", 9)
    yield "renames a player who sat at them all", lambda: roster.rename_player(alice, "Alix")
    yield "merges that player", lambda: roster.merge_players(alice, roster.add_player(group, "A"))
    yield "replaces the group's link, and its sessions'", lambda: _replace_all(running)
    yield "deletes the group", lambda: deletion.delete_group(group)
    yield "brings it back", lambda: deletion.undelete_group(group)
    kept = GroupFactory()
    same = {player.pk: groups.player_named(kept, player.name).pk for player in group.players.all()}
    yield "joins it to another", lambda: joining.join_groups(kept, group, same)
    _expire(kept)
    yield "(the server) erases it", deletion.erase_expired


def _rematches():
    evening, group = [SessionFactory()], GroupFactory()
    for _ in range(REMATCHES):
        evening.append(start_rematch(evening[-1]))
    names = dict(evening[0].group.players.values_list("pk", "name"))
    link = links.live_link(evening[0], Role.SCORE)
    yield "brings in 200 rematches", lambda: bringing.bring_sessions(group, evening, names)
    yield "takes them out again", lambda: take_out(link)


def _replace_all(running):
    replacing.replace(running)


def _expire(group):
    long_ago = timezone.now() - timedelta(days=limits.DAYS_TO_UNDELETE + 1)
    Group.objects.filter(pk=group.pk).update(deleted_at=long_ago)


def slowest_save_during(site, change):
    """The change runs in this process, on the server's database."""
    table, done = site.new_session(), Event()

    def keep_saving():
        waits = []
        while not (waits and done.wait(0.05)):
            started = time.perf_counter()
            assert site.add_deal(table).status == 201
            waits.append(time.perf_counter() - started)
        return max(waits)

    with ThreadPoolExecutor(1) as phone:
        saving = phone.submit(keep_saving)
        try:
            change()
        finally:
            done.set()
    return saving.result()
