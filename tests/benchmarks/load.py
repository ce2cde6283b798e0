"""A full hall: every phone polls, and every table enters a deal a minute."""

import asyncio
import gc
import resource
import time
from contextlib import ExitStack
from itertools import cycle, islice
from random import Random
from socket import create_connection

import psutil

from games.ledger import Ledger
from games.rules import GAMES
from tests.benchmarks import seeding
from tests.benchmarks.report import Row, duration
from tests.benchmarks.wire import END_OF_HEAD, Phone, status_and_length

TABLES, PHONES_A_TABLE = 250, 4
MINUTE = 60
ARRIVAL = 30  # seconds over which the phones open their sheets, before the minute starts
PREVIEWS = 6  # before each save, a second apart
STALLED_UPLOADS = 50
TIMEOUT = 6  # after which the page gives up
WITHIN, MOST_MEGABYTES = 0.25, 400


def measure(site):
    _, ceiling = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(8192, ceiling), ceiling))
    random = Random(6)
    games = islice(cycle(GAMES), TABLES)
    tables = [seeding.table(game, random.randrange(27), coming=2) for game in games]
    gc.freeze()  # a pause of this process would be charged to the server

    hall = Hall(site, tables, deal=0)
    asyncio.run(hall.run())
    yield from hall.rows(f"{TABLES} tables, {TABLES * PHONES_A_TABLE:,} phones", has_targets=True)

    hall = Hall(site, tables, deal=1)
    with ExitStack() as stack:
        for table in tables[:STALLED_UPLOADS]:
            deal = table.coming[1]
            upload = stack.enter_context(create_connection(("127.0.0.1", site.port)))
            upload.sendall(Phone(site.port).save(table, deal)[: -len(deal.body) // 2])
        asyncio.run(hall.run())
    yield from hall.rows(f"The same with {STALLED_UPLOADS} stalled uploads", has_targets=False)


class Hall:
    def __init__(self, site, tables, deal):
        self.port, self.server = site.port, psutil.Process(site.process.pid)
        self.deals = [(table, table.coming[deal]) for table in tables]
        self.revisions = [table.session.revision + deal for table in tables]
        self.random = Random(deal)
        self.latencies, self.errors, self.acknowledged, self.memory = [], [], [], 0
        self.start = time.monotonic() + ARRIVAL

    async def run(self):
        async with asyncio.TaskGroup() as tasks:
            tasks.create_task(self._watch_memory())
            for (table, deal), revision in zip(self.deals, self.revisions, strict=True):
                tasks.create_task(self._score(table, deal))
                for seat in range(PHONES_A_TABLE):
                    # Half of the phones hold the scoring link, whose sheet carries the form.
                    sheet = table.viewed_sheet if seat % 2 else table.sheet
                    tasks.create_task(self._follow(table, sheet, revision))

    async def _follow(self, table, sheet, revision):
        phone, line = Phone(self.port), Line(self.port)
        due = self.start - ARRIVAL * self.random.random()
        await self._ask(line, phone.get(sheet), due)
        # Like the page, it makes up for no poll that a reply of over a second has cost it.
        while (due := max(due + 1, time.monotonic())) < self.start + MINUTE:
            if newer := await self._ask(line, phone.poll(sheet, revision), due):
                refresh = phone.refresh(sheet, revision, table.form_shape)
                await self._ask(line, refresh, time.monotonic())
                revision = int(newer)
        line.close()

    async def _score(self, table, deal):
        phone, line = Phone(self.port), Line(self.port)
        due = self.start + MINUTE * self.random.random()
        for early in range(PREVIEWS, 0, -1):
            await self._ask(line, phone.preview(table.sheet, deal.fields), due - early)
        if await self._ask(line, phone.save(table, deal), due):
            self.acknowledged.append((table, deal))
            await self._ask(line, phone.read_back(table), time.monotonic())
        line.close()

    async def _ask(self, line, request, due):
        """The reply's body. Its delay counts from `due`, even if it could not be sent then."""
        await asyncio.sleep(due - time.monotonic())
        try:
            async with asyncio.timeout(TIMEOUT):
                status, body = await line.exchange(request)
        except (OSError, EOFError) as error:
            line.close()
            status, body = type(error).__name__, None
        if due >= self.start:
            self.latencies.append(time.monotonic() - due)
        if status in (200, 201, 204):
            return body
        self.errors.append(status)
        return None

    async def _watch_memory(self):
        processes = [self.server, *self.server.children(recursive=True)]
        while time.monotonic() < self.start + MINUTE:
            usages = [await asyncio.to_thread(each.memory_full_info) for each in processes]
            # Where the system can tell, a page that the processes share counts once.
            self.memory = max(self.memory, sum(getattr(use, "pss", use.rss) for use in usages))
            await asyncio.sleep(2)

    def rows(self, title, has_targets):
        def row(measure, figure, target, holds):
            return Row(measure, figure, target, holds) if has_targets else Row(measure, figure)

        times, errors, megabytes = sorted(self.latencies), self.errors, self.memory / 1e6
        stored = sum(_is_stored(*saved) for saved in self.acknowledged)
        slow = times[len(times) * 99 // 100]
        yield Row(title, f"{len(times):,} requests")
        yield Row("  errors", f"{len(errors)} {set(errors) or ''}", "none", not errors)
        yield Row("  deals acknowledged and stored", str(stored), f"all {TABLES}", stored == TABLES)
        yield Row("  median request", duration(times[len(times) // 2]))
        yield row("  99% of requests within", duration(slow), "250 ms", slow <= WITHIN)
        yield Row("  slowest request", duration(times[-1]))
        yield row(
            "  peak memory",
            f"{megabytes:.0f} MB",
            f"{MOST_MEGABYTES} MB",
            megabytes <= MOST_MEGABYTES,
        )


def _is_stored(table, deal):
    stored = Ledger(table.session).find(deal.id)
    return bool(stored) and stored.scores == deal.scores


class Line:
    """A kept connection, opened when it is first needed."""

    def __init__(self, port):
        self.port, self.reader, self.writer = port, None, None

    async def exchange(self, request):
        if not self.writer:
            self.reader, self.writer = await asyncio.open_connection("127.0.0.1", self.port)
        self.writer.write(request)
        status, length = status_and_length(await self.reader.readuntil(END_OF_HEAD))
        return status, await self.reader.readexactly(length)

    def close(self):
        if self.writer:
            self.writer.close()
        self.writer = None
