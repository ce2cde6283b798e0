"""What a table asks for all evening, against the floor."""

from games.rules import GAMES
from tests.benchmarks import seeding
from tests.benchmarks.report import Row, duration, ratio
from tests.benchmarks.wire import Phone, Stopwatch

ROUNDS = 12
TABLES_A_ROUND = 5
# In a row, so that a light request is not timed in the wake of a heavy one.
LIGHT_REPEATS, HEAVY_REPEATS = 50, 10
ENDLESS_GAMES = ("tarot", "poker_joker")  # Barbu ends at 28 deals


def measure(site):
    phone = Phone(site.port)
    polled = seeding.table("tarot", 28)
    revision = polled.session.revision
    long_tables = {game: seeding.table(game, 280) for game in ENDLESS_GAMES}
    rounds = [
        {game: [seeding.table(game, 27, 1) for _ in range(TABLES_A_ROUND)] for game in GAMES}
        for _ in range(ROUNDS)
    ]
    with Stopwatch(site.port) as watch:
        for tables_by_game in rounds:
            for game, tables in tables_by_game.items():
                watch.time("floor", [phone.get("/healthz")] * LIGHT_REPEATS)
                watch.time("poll", [phone.poll(polled.sheet, revision)] * LIGHT_REPEATS, 204)
                _play_28th_deal(watch, phone, game, tables)
                if game in long_tables:
                    watch.time((game, "long"), [phone.get(long_tables[game].sheet)] * HEAVY_REPEATS)

    floor = watch.median("floor")
    yield Row("The floor, /healthz", duration(floor))
    yield ratio("A poll with nothing new", watch.median("poll"), floor, 1.5)
    queries = seeding.query_count(f"{polled.sheet}poll?revision={revision}")
    yield Row("  its queries", str(queries), "one", queries == 1)
    for name, label, most in (
        ("preview", "A preview", 10),
        ("save", "Saving deal 28", 30),
        ("read back", "Reading the session back", 30),
        ("refresh", "A scorer's refresh after that change", 30),
        ("viewer's refresh", "A viewer's refresh", 30),
        ("sheet", "The whole sheet at 28 deals", 40),
        ("first", "A table's very first sheet", 40),
    ):
        for game in GAMES:
            yield ratio(f"{label}, {game}", watch.median((game, name)), floor, most)
    for game in long_tables:
        long, short = watch.median((game, "long")), watch.median((game, "sheet"))
        yield ratio(f"The sheet at 280 deals against 28, {game}", long, short, 2)
        few, many = (
            seeding.query_count(table.sheet) for table in (rounds[0][game][0], long_tables[game])
        )
        yield Row("  their queries", f"{many} against {few}", "the same", few == many)


def _play_28th_deal(watch, phone, game, tables):
    forms = [(table.sheet, table.coming[0].fields) for table in tables]
    sheets = [table.sheet for table in tables]
    watch.time((game, "first"), map(phone.get, sheets))
    watch.time((game, "preview"), [phone.preview(*form) for form in forms] * 4)
    watch.time((game, "save"), [phone.save(table, table.coming[0]) for table in tables], 201)
    watch.time((game, "read back"), map(phone.read_back, tables))
    for table in tables:
        since = table.session.revision
        watch.time((game, "refresh"), [phone.refresh(table.sheet, since, table.form_shape)])
        watch.time((game, "viewer's refresh"), [phone.refresh(table.viewed_sheet, since)])
    watch.time((game, "sheet"), map(phone.get, sheets))
