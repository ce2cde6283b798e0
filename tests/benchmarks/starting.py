"""From the command to the first page served."""

import tempfile
import time
from pathlib import Path
from statistics import median

from tests.benchmarks.report import Row, duration
from tests.hosting.site import Site

ROUNDS = 5


def measure(_site):
    first, later = zip(*(_start_twice() for _ in range(ROUNDS)), strict=True)
    yield Row("A first start, with an empty data folder", duration(median(first)))
    yield Row("A later start", duration(median(later)))


def _start_twice():
    with tempfile.TemporaryDirectory(prefix="scorekeeper-bench-") as folder:
        site = Site(Path(folder))
        return _time_start(site), _time_start(site)


def _time_start(site):
    started = time.perf_counter()
    try:
        site.start()
        return time.perf_counter() - started
    finally:
        site.stop()
