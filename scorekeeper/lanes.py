"""Limits how many GET requests of each kind a worker serves at once.

A worker has many threads, so that stalled uploads cannot stop it. But Python runs one thread at a
time, and when a hundred compete each request costs several times more. Without this limit, a rush
of phones becomes a backlog that never clears. A request that waits for its lane sleeps.
"""

import re
import threading
from collections.abc import Iterator
from contextlib import contextmanager

# After this a request goes ahead anyway, so that a few slow ones cannot block a lane.
SECONDS_TO_WAIT = 1

# Pages that may add up a whole group, or draw a picture.
_SLOW_PATH = re.compile(r"^/g/.*(?<!/poll)$|/(news|print)$|^/[^/]/.*\.(png|csv|json)$")


class Lane:
    def __init__(self, width: int) -> None:
        self._places = threading.Semaphore(width)

    @contextmanager
    def place(self) -> Iterator[None]:
        has_place = self._places.acquire(timeout=SECONDS_TO_WAIT)
        try:
            yield
        finally:
            if has_place:
                self._places.release()


POLLS, PAGES, SLOW_PAGES = Lane(1), Lane(2), Lane(1)


def lane_of_page(path: str) -> Lane:
    """Slow pages have a lane of their own, so that a table never waits behind them."""
    return SLOW_PAGES if _SLOW_PATH.search(path) else PAGES
