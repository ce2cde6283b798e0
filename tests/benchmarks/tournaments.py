"""A tournament of 400 against one of 40, played through the API."""

import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from random import Random
from threading import Event

from django.db import transaction

from games.demo.club import play_deals
from games.models import Role, Tournament
from games.tournaments.services.changing import sessions_of
from games.tournaments.tags import entrant_cookie
from tests.benchmarks.report import Row, duration, ratio
from tests.benchmarks.wire import Phone, Stopwatch
from tests.factories import secret_of
from tests.tournaments.hall import names, url_of

SIZES = SMALL, LARGE = 40, 400
ROUNDS, DEALS, READINGS = 5, 4, 5
MOST_RATIO, MOST_SECONDS = 15, 1
PAGES = {"standings": "Its standings", "wall": "Its wall", "me": "A player's own page"}


def measure(site):
    starting, waits = dict.fromkeys(SIZES, 0), []
    with _saving_at_another_table(site, waits):
        tournaments = {size: _create(site, size) for size in SIZES}
    for number in range(1, ROUNDS + 1):
        for size, tournament in tournaments.items():
            with _saving_at_another_table(site, waits):
                starting[size] += _start_round(site, tournament, number) / ROUNDS
            _play_round(tournament, number)

    with Stopwatch(site.port) as watch:
        for _ in range(READINGS):
            for size, tournament in tournaments.items():
                _read_pages(site, watch, size, tournament)
    with _saving_at_another_table(site, waits), Stopwatch(site.port) as beside:
        _read_pages(site, beside, LARGE, tournaments[LARGE])

    yield Row("Starting a round for 40 players", duration(starting[SMALL]))
    yield ratio("Starting a round for 400 against 40", starting[LARGE], starting[SMALL], MOST_RATIO)
    for page, label in PAGES.items():
        large, small = watch.median((LARGE, page)), watch.median((SMALL, page))
        yield ratio(f"{label} after five rounds, against 40", large, small, MOST_RATIO)
    yield Row("A player's quiet poll", duration(watch.median((LARGE, "poll"))))
    slowest = max(waits)
    label = "Another table's slowest save meanwhile"
    yield Row(label, duration(slowest), "1 s", slowest <= MOST_SECONDS)


def _create(site, size):
    body = {"game": "tarot", "players": names(size), "rounds": ROUNDS, "deals": DEALS}
    assert site.post_json("/api/v1/tournaments", body).status == 201
    return Tournament.objects.latest("pk")


def _start_round(site, tournament, number):
    url = f"/api/v1/tournaments/{secret_of(tournament, Role.RUN_TOURNAMENT)}/rounds"
    started = time.perf_counter()
    reply = site.post_json(url, {"number": number})
    assert reply.status == 201, reply.text
    return time.perf_counter() - started


@transaction.atomic
def _play_round(tournament, number):
    random = Random(number)
    for session in sessions_of(tournament, number):
        play_deals(random, session, 10 * DEALS)  # it stops at the end; passed deals do not count


def _read_pages(site, watch, size, tournament):
    phone, url = Phone(site.port), url_of(tournament, role=Role.PLAY_TOURNAMENT)
    phone.headers["Cookie"] += f"; {entrant_cookie(tournament)}=0"
    for page in PAGES:
        watch.time((size, page), [phone.fetch(url + page)])
    revision = site.get(f"{url}me/poll").text
    watch.time((size, "poll"), [phone.poll(f"{url}me/", revision)], 204)


@contextmanager
def _saving_at_another_table(site, waits):
    table, done = site.new_session(), Event()

    def keep_saving():
        while True:
            started = time.perf_counter()
            assert site.add_deal(table).status == 201
            waits.append(time.perf_counter() - started)
            if done.wait(0.05):
                return

    with ThreadPoolExecutor(1) as phone:
        saving = phone.submit(keep_saving)
        try:
            yield
        finally:
            done.set()
    saving.result()
