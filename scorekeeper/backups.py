"""Copies of the SQLite database, and putting one back."""

import os
import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from itertools import count
from pathlib import Path
from tempfile import mkstemp

from django.core.management import CommandError
from django.db import connection
from django.db.migrations.loader import MigrationLoader
from django.utils import timezone


def back_up(target: Path) -> Path:
    """Copy the database as it stands at one instant, even while deals are being saved."""
    live = _live_file()
    if not live.exists():
        raise CommandError(
            f"There is no database at {live}. Set SCOREKEEPER_DATA_DIR as it is for the server."
        )
    if target.is_dir():
        target = _dated(target, "scorekeeper")
    if target.exists() and target.stat().st_size:
        raise CommandError(f"{target} already exists. Give a new name, or a folder.")
    if not target.parent.is_dir():
        raise CommandError(f"There is no folder {target.parent}. Make it first.")
    with _snapshot(live, beside=target) as copy:
        copy.replace(target)
    return target


def restore(backup: Path) -> Path | None:
    """Put a backup in the database's place, and return where the replaced one is kept."""
    live = _live_file()
    _check(backup)
    with _snapshot(backup, beside=live) as copy:
        kept = _set_aside(live)
        copy.replace(live)
    return kept


def automatic_copy(occasion: str) -> Path:
    folder = _live_file().parent / "backups"
    folder.mkdir(mode=0o700, exist_ok=True)
    return _dated(folder, occasion)


def from_later_release(applied: Iterable[tuple[str, str]]) -> bool:
    known = MigrationLoader(None).disk_migrations
    return any(app == "games" and (app, name) not in known for app, name in applied)


def _live_file() -> Path:
    if connection.vendor != "sqlite":
        raise CommandError(
            "The data is in PostgreSQL. Use pg_dump and pg_restore, as docs/hosts/hosting.md shows."
        )
    return Path(connection.settings_dict["NAME"])


def _dated(folder: Path, stem: str) -> Path:
    stem = f"{stem}-{timezone.localtime():%Y-%m-%d-%H%M%S}"
    files = (folder / f"{stem}{f'-{n}' if n else ''}.sqlite3" for n in count())
    return next(file for file in files if not file.exists())


@contextmanager
def _snapshot(source: Path, beside: Path) -> Iterator[Path]:
    """A whole, private copy under a passing name, so that no half-written backup is ever left."""
    try:
        descriptor, name = mkstemp(dir=beside.parent, suffix=".partial")
    except OSError as error:
        raise CommandError(
            f"Cannot write in {beside.parent} ({error.strerror}). Choose another folder."
        ) from error
    try:
        with (
            os.fdopen(descriptor, "wb") as copy,
            closing(sqlite3.connect(source, timeout=20)) as db,
        ):
            db.execute("VACUUM INTO ?", [name])
            os.fsync(copy)
        yield Path(name)
    except sqlite3.Error as error:
        raise CommandError(
            f"Cannot copy {source} to {beside} ({error}). Check the free space, and try again."
        ) from error
    finally:
        Path(name).unlink(missing_ok=True)


def _check(backup: Path) -> None:
    if not backup.is_file():
        raise CommandError(f"There is no file {backup}. Give one made by `scorekeeper backup`.")
    try:
        with closing(sqlite3.connect(backup)) as db:
            verdict = db.execute("PRAGMA integrity_check(1)").fetchone()[0]
            applied = db.execute("SELECT app, name FROM django_migrations").fetchall()
            db.execute("SELECT count(*) FROM games_deal")
    except sqlite3.Error as error:
        verdict = str(error)
    if verdict != "ok":
        raise CommandError(
            f"{backup} is damaged or is not a Scorekeeper backup ({' '.join(verdict.split())}). "
            "Nothing was changed: try another file."
        )
    if from_later_release(applied):
        raise CommandError(f"{backup} was made by a later release. Upgrade Scorekeeper first.")


def _set_aside(live: Path) -> Path | None:
    """Move the database rather than copy it, which works when it is damaged too."""
    if live.exists():
        try:
            # Folds the write-ahead log into the file, unless another program has it open.
            with closing(sqlite3.connect(live, timeout=1)) as db:
                db.execute("PRAGMA journal_mode=DELETE")
        except sqlite3.DatabaseError as error:
            if error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
                raise CommandError(f"Another program has {live} open. Stop it first.") from error
    kept = automatic_copy("before-restore")
    # A log left behind would be replayed into the restored database.
    for suffix in ("", "-wal", "-shm", "-journal"):
        if (file := Path(f"{live}{suffix}")).exists():
            file.rename(f"{kept}{suffix}")
    return kept if kept.exists() else None
