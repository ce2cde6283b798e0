"""Making a backup of the SQLite database, and putting one back."""

import shutil
import sqlite3
from collections.abc import Iterable
from contextlib import suppress
from itertools import count
from pathlib import Path

from django.conf import settings
from django.core.management import CommandError
from django.db.migrations.loader import MigrationLoader
from django.utils import timezone

from scorekeeper import replaced_links, sqlite_files
from scorekeeper.language import gettext as _
from scorekeeper.sqlite_files import Damaged, live_file, log_of


def back_up(target: Path) -> Path:
    """Works while deals are being saved."""
    live = live_file()
    if not live.exists():
        message = _("There is no database at %s. Set SCOREKEEPER_DATA_DIR as it is for the server.")
        raise CommandError(message % live)
    if target.is_dir():
        target = _dated(target, "scorekeeper")
    if sqlite_files.has_content(target):
        raise CommandError(_("%s already exists. Give a new name, or a folder.") % target)
    if not target.parent.is_dir():
        raise CommandError(_("There is no folder %s. Make it first.") % target.parent)
    try:
        sqlite_files.copy(live, target)
    except (OSError, sqlite3.Error) as error:
        message = _("Cannot write %(file)s (%(cause)s). Check the free space and permissions.")
        raise CommandError(message % {"file": target, "cause": error}) from error
    return target


def restore(backup: Path) -> tuple[Path | None, int | None]:
    """Puts a backup in the database's place. Wherever this is interrupted, one of the two is there.

    Returns where the previous one is kept, and how many of the backup's links it had replaced, or
    None if it cannot be read.
    """
    live = live_file()
    _check(backup)
    with sqlite_files.replacing(live) as restored:
        with sqlite_files.opened(backup) as db:
            db.execute("VACUUM INTO ?", [str(restored)])
        kept = _keep(live) if live.exists() else None
        ended = None
        if kept:
            with suppress(Damaged, sqlite3.Error):
                ended = replaced_links.carry_over(live, restored)
        # A log left behind would be replayed into the restored database.
        for suffix in ("-wal", "-shm", "-journal"):
            Path(f"{live}{suffix}").unlink(missing_ok=True)
    return kept, ended


def may_lack_its_log(backup: Path) -> bool:
    """Whether this is the live file copied by hand. Its header says that it works with a log."""
    with backup.open("rb") as file:
        return file.read(19)[18:] == b"\x02" and not log_of(backup).exists()


def contents(file: Path) -> dict[str, int]:
    with sqlite_files.opened(file) as db:
        (sessions,) = db.execute("SELECT count(*) FROM games_session").fetchone()
        (deals,) = db.execute("SELECT count(*) FROM games_deal WHERE NOT removed").fetchone()
    return {"sessions": sessions, "deals": deals}


def automatic_copy(occasion: str) -> Path:
    folder = live_file().parent / "backups"
    folder.mkdir(mode=0o700, exist_ok=True)
    return _dated(folder, occasion)


def daily_folder() -> Path:
    return Path(settings.DATA_DIR) / "daily-copies"


def newest_sound_copy() -> Path | None:
    """Of those that Scorekeeper made by itself."""
    folders = (daily_folder(), live_file().parent / "backups")
    copies = [file for folder in folders for file in folder.glob("*.sqlite3")]
    for file in sorted(copies, key=lambda file: file.stat().st_mtime, reverse=True):
        with suppress(CommandError):
            _check(file)
            return file
    return None


def from_later_release(applied: Iterable[tuple[str, str]]) -> bool:
    known = MigrationLoader(None).disk_migrations
    return any(app == "games" and (app, name) not in known for app, name in applied)


def _dated(folder: Path, stem: str) -> Path:
    stem = f"{stem}-{timezone.localtime():%Y-%m-%d-%H%M%S}"
    files = (folder / f"{stem}{f'-{n}' if n else ''}.sqlite3" for n in count())
    return next(file for file in files if not file.exists())


def _check(backup: Path) -> None:
    if not backup.is_file():
        message = _("There is no file %s. Give one made by `scorekeeper backup`.")
        raise CommandError(message % backup)
    try:
        sqlite_files.check(backup)
        contents(backup)
        with sqlite_files.opened(backup) as db:
            applied = db.execute("SELECT app, name FROM django_migrations").fetchall()
    except (Damaged, sqlite3.Error) as error:
        message = _(
            "%(file)s is damaged or is not a Scorekeeper backup (%(cause)s). "
            "Nothing was changed: try another file."
        )
        raise CommandError(message % {"file": backup, "cause": error}) from error
    if from_later_release(applied):
        message = _("%s was made by a later release. Upgrade Scorekeeper first.")
        raise CommandError(message % backup)


def _keep(live: Path) -> Path:
    """Copies the database byte for byte, which works when it is damaged too."""
    try:
        # Folds the log into the file, unless another program has it open.
        with sqlite_files.opened(live, timeout=1) as db:
            db.execute("PRAGMA journal_mode=DELETE")
    except (Damaged, sqlite3.Error) as error:
        if getattr(error, "sqlite_errorcode", None) == sqlite3.SQLITE_BUSY:
            raise CommandError(_("Another program has %s open. Stop it first.") % live) from error
    kept = automatic_copy("before-restore")
    for source, target in ((log_of(live), log_of(kept)), (live, kept)):
        if source.exists():
            with sqlite_files.replacing(target) as unfinished:
                shutil.copyfile(source, unfinished)
    return kept
