"""A group's pages as its sessions pile up."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from threading import Event

from tests.benchmarks.report import Row, duration, ratio
from tests.benchmarks.seeding import query_count, table
from tests.benchmarks.wire import Phone, Stopwatch
from tests.clubs.statistics.club import bulk_group, player_page, results_lists
from tests.factories import view_url

ROUNDS = 15
UNNOTICED = 0.25  # seconds


def measure(site):
    phone, small, large = Phone(site.port), bulk_group(100), bulk_group(1000)
    standings = [view_url(group, "standings?season=all") for group in (small, large)]
    others = {
        "A player's page": view_url(large, player_page(large, "Alice")),
        "Records": view_url(large, "records"),
        "A group's home": view_url(large, ""),
    }
    with Stopwatch(site.port) as watch:
        for _ in range(ROUNDS):
            for path in (*standings, *others.values()):
                watch.time(path, [phone.get(path)])
        playing = table("tarot", 13, coming=ROUNDS, group=large)
        watch.time("save", [phone.save(playing, deal) for deal in playing.coming], 201)

    at_100, at_1000 = map(watch.median, standings)
    yield Row("Standings at 100 sessions", duration(at_100))
    yield ratio("Standings at 1,000 sessions against 100", at_1000, at_100, 10)
    few, many = map(query_count, standings)
    yield Row("  their queries", f"{many} against {few}", "the same", few == many)
    for label, path in others.items():
        yield Row(f"{label} at 1,000 sessions", duration(watch.median(path)))
    yield Row("Saving a deal in that group", duration(watch.median("save")))

    yield from _large_championship(site)

    with _loading_again_and_again(site, [others["A player's page"], others["Records"]]):
        slowest = _slowest_request_of_a_table(site)
    label = "A table's slowest request beside two such pages"
    yield Row(label, duration(slowest), "250 ms", slowest <= UNNOTICED)


def _large_championship(site):
    phone, groups = Phone(site.port), [results_lists(40, players) for players in (40, 400)]
    with Stopwatch(site.port) as watch:
        for label, page in (
            ("A championship", "standings?"),
            ("Ratings", "standings?sort=rating&"),
        ):
            paths = [view_url(group, f"{page}season=all") for group in groups]
            for path in paths * 5:
                watch.time(path, [phone.get(path)])
            of_40, of_400 = map(watch.median, paths)
            yield ratio(f"{label}, 40 lists of 400 players against 40", of_400, of_40, 10)


@contextmanager
def _loading_again_and_again(site, paths):
    done = Event()

    def load(path):
        with Stopwatch(site.port) as watch:
            while not done.is_set():
                watch.time(path, [Phone(site.port).get(path)])

    with ThreadPoolExecutor(len(paths)) as visitors:
        loads = [visitors.submit(load, path) for path in paths]
        try:
            yield
        finally:
            done.set()
    for each in loads:
        each.result()


def _slowest_request_of_a_table(site):
    phone, playing = Phone(site.port), table("tarot", 13, coming=ROUNDS)
    with Stopwatch(site.port) as watch:
        for revision, deal in enumerate(playing.coming, playing.session.revision):
            watch.time("table", [phone.poll(playing.sheet, revision)], 204)
            watch.time("table", [phone.preview(playing.sheet, deal.fields)])
            watch.time("table", [phone.save(playing, deal)], 201)
            watch.time("table", [phone.get(playing.sheet)])
    return watch.slowest("table")
