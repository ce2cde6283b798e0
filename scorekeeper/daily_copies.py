"""The copies that the server makes by itself: one for each day of use, and one when it stops."""

import errno
import os
import shutil
from contextlib import suppress
from pathlib import Path

from django.conf import settings
from django.utils import timezone
from filelock import FileLock, Timeout

from scorekeeper import backups, sqlite_files

KEPT = 14
# The copy must leave room for the deals to come.
SPARE_BYTES = 20 * 1024 * 1024


def make(*, stopping: bool = False) -> None:
    """The day's first copy is never overwritten, so a mistake made later that day can be undone."""
    name = f"{timezone.localdate()}{'-at-stop' if stopping else ''}.sqlite3"
    target = backups.daily_folder() / name
    # Of several workers, one is enough.
    with suppress(Timeout), FileLock(settings.DATA_DIR / "copying.lock", timeout=0):
        if stopping or not target.exists():
            _copy_if_changed(sqlite_files.live_file(), target)


def _copy_if_changed(live: Path, target: Path) -> None:
    # A copy bears the time of the last write that it holds. Days without one push no copy out.
    files = [
        file.stat() for file in (live, sqlite_files.log_of(live)) if sqlite_files.has_content(file)
    ]
    written = max(file.st_mtime_ns for file in files)
    folder = target.parent
    older = sorted(set(folder.glob("????-??-??*.sqlite3")) - {target}, key=lambda file: file.stem)
    if any(file.stat().st_mtime_ns == written for file in folder.glob("*.sqlite3")):
        return
    with sqlite_files.opened(live) as db:
        if not db.execute("SELECT 1 FROM games_group").fetchone():
            return

    folder.mkdir(mode=0o700, exist_ok=True)
    for abandoned in folder.glob(f"*{sqlite_files.UNFINISHED}*"):
        abandoned.unlink()
    if shutil.disk_usage(folder).free < sum(file.st_size for file in files) + SPARE_BYTES:
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))
    sqlite_files.copy(live, target)
    os.utime(target, ns=(written, written))
    for surplus in older[: 1 - KEPT]:
        surplus.unlink()
