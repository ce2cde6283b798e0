"""Keeps a busy worker from drowning in its own threads.

A worker has many threads so that stalled uploads cannot stop it. But Python runs one at a time,
and when a hundred contend for that, each request costs several times more: a short rush would
become a backlog that never clears. Those that wait in a lane sleep, and cost nothing.
"""

import threading
from collections.abc import Iterator
from contextlib import contextmanager

# After this a request goes ahead regardless, so that a few slow ones cannot shut a lane.
SECONDS_TO_WAIT = 1


class Lane:
    def __init__(self, width: int) -> None:
        self._places = threading.Semaphore(width) if width > 1 else threading.Lock()

    @contextmanager
    def turn(self) -> Iterator[None]:
        has_place = self._places.acquire(timeout=SECONDS_TO_WAIT)
        try:
            yield
        finally:
            if has_place:
                self._places.release()
