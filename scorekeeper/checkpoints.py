"""Moves SQLite's log into the database file, at moments when nobody can write.

Up to 3.51.2, SQLite can lose a commit when one connection does this as another writes: see "The
WAL-Reset Bug" at sqlite.org/wal.html. So its automatic checkpoints are switched off. The one that
it makes when the last connection closes is safe, because it locks the whole file.
"""

import sqlite3
import threading
import time
from contextlib import suppress
from pathlib import Path

from django.db import connection

from scorekeeper import sqlite_files
from scorekeeper.environment import LOG_BYTES

SECONDS_BETWEEN_LOOKS = 1


def fold_log(file: Path, timeout: float = 20) -> bool:
    """Returns whether all of it was moved. A reader that began earlier holds some of it back.

    SQLite's blocking modes would not do: when they cannot get the lock, they go on without it.
    """
    with sqlite_files.opened(file, timeout) as lock, sqlite_files.opened(file) as db:
        lock.execute("BEGIN IMMEDIATE")
        busy, logged, moved = db.execute("PRAGMA wal_checkpoint(PASSIVE)").fetchone()
    return bool(not busy and moved == logged)


def keep_log_short() -> None:
    """For as long as this process lives."""
    if connection.vendor == "sqlite":
        threading.Thread(target=_watch, args=[sqlite_files.live_file()], daemon=True).start()


def _watch(file: Path) -> None:
    folded = None
    while True:
        time.sleep(SECONDS_BETWEEN_LOOKS)
        # The log keeps everything meanwhile, and a save reports a full disk or damage.
        with suppress(OSError, sqlite3.Error, sqlite_files.Damaged):
            log = sqlite_files.log_of(file).stat()
            if log.st_size > LOG_BYTES and log.st_mtime_ns != folded and fold_log(file):
                folded = log.st_mtime_ns
