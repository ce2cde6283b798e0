"""Checking and copying SQLite files, so that a copy is either whole or absent."""

import os
import sqlite3
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from tempfile import mkstemp

from django.core.management import CommandError
from django.db import connection

from games.web.damage import is_damage
from scorekeeper.language import gettext as _

UNFINISHED = ".partial"


class Damaged(Exception):
    """Its text is SQLite's own account of the damage."""


def live_file() -> Path:
    if connection.vendor != "sqlite":
        raise CommandError(
            _("The data is in PostgreSQL. Use pg_dump and pg_restore: see docs/hosts/postgresql.md")
        )
    return Path(connection.settings_dict["NAME"])


def log_of(file: Path) -> Path:
    """The write-ahead log, which holds the latest changes until they are folded into the file."""
    return Path(f"{file}-wal")


def has_content(file: Path) -> bool:
    return file.exists() and file.stat().st_size > 0


@contextmanager
def opened(file: Path, timeout: float = 20) -> Iterator[sqlite3.Connection]:
    try:
        with closing(sqlite3.connect(file, timeout=timeout)) as db:
            db.execute("PRAGMA fullfsync=ON")
            db.execute("PRAGMA wal_autocheckpoint=0")
            yield db
    except sqlite3.Error as error:
        if is_damage(error):
            raise Damaged(error) from error
        raise


def check(file: Path, *, quickly: bool = False) -> None:
    """Reads every page. The slower check also compares each index with its table."""
    with opened(file) as db:
        (verdict,) = db.execute(f"PRAGMA {'quick' if quickly else 'integrity'}_check(1)").fetchone()
    if verdict != "ok":
        raise Damaged(verdict.splitlines()[-1])


def copy(source: Path, target: Path) -> None:
    """Copies the database as it stands at one instant, and checks the copy. Holds up no writer."""
    with replacing(target) as unfinished:
        with opened(source) as db:
            db.execute("VACUUM INTO ?", [str(unfinished)])
        check(unfinished)


@contextmanager
def replacing(target: Path) -> Iterator[Path]:
    """A private file to fill, which takes the target's place in one step once it is on the disk."""
    descriptor, name = mkstemp(dir=target.parent, suffix=UNFINISHED)
    unfinished = Path(name)
    try:
        with os.fdopen(descriptor, "wb"):
            yield unfinished
            _flush(descriptor)
        unfinished.replace(target)
    finally:
        unfinished.unlink(missing_ok=True)


def _flush(descriptor: int) -> None:
    os.fsync(descriptor)
    if sys.platform == "darwin":  # where fsync leaves the data in the drive's own cache
        import fcntl

        with suppress(OSError):  # network drives refuse
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)
