"""Checks the database, and brings it up to this release, one program at a time."""

import os
import shlex
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from django.conf import settings
from django.core.management import CommandError, call_command
from django.db import connection
from django.db.migrations.executor import MigrationExecutor
from filelock import FileLock, Timeout

from scorekeeper import backups, sqlite_files
from scorekeeper.language import gettext as _


@contextmanager
def sole_use() -> Iterator[None]:
    """Holds the data folder. The system lets go of it when the process ends, however it ends."""
    lock = FileLock(settings.DATA_DIR / "serving.lock", is_singleton=True, timeout=1)
    try:
        lock.acquire()
    except Timeout:
        message = _(
            "Scorekeeper is already serving from %s. "
            "Stop it first, or set SCOREKEEPER_DATA_DIR to another folder."
        )
        raise CommandError(message % settings.DATA_DIR) from None
    try:
        yield
    finally:
        lock.release()


def prepare() -> None:
    """Refuses a database that cannot be trusted with scores, and upgrades one that can."""
    if connection.vendor == "sqlite":
        _check_sqlite(sqlite_files.live_file())
    else:
        _check_postgresql()
    _upgrade()


def _check_sqlite(live: Path) -> None:
    if not sqlite_files.has_content(live):
        if copy := backups.newest_sound_copy():
            message = _(
                "The database %(file)s is missing or empty. To bring back its latest copy, run: "
                "%(command)s (or, to start with no scores, set SCOREKEEPER_DATA_DIR to a new "
                "folder)."
            )
            raise CommandError(message % {"file": live, "command": _restore_command(copy)})
        return
    for file in (live, sqlite_files.log_of(live), Path(f"{live}-shm")):
        if file.exists() and not os.access(file, os.R_OK | os.W_OK):
            message = _(
                "%s is read-only for this user, so no deal could be saved. "
                "Give this user permission to write to it, then start again."
            )
            raise CommandError(message % file)
    sqlite_files.check(live, quickly=True)


def damage_advice(damage: Exception) -> str:
    facts = {"file": sqlite_files.live_file(), "cause": damage}
    if copy := backups.newest_sound_copy():
        message = _(
            "The database %(file)s is damaged (%(cause)s). To go back to its latest sound copy, "
            "with the server stopped, run: %(command)s"
        )
        return message % (facts | {"command": _restore_command(copy)})
    message = _(
        "The database %(file)s is damaged (%(cause)s), and the data folder has no sound copy. "
        "Run `scorekeeper restore FILE` with a backup, or see docs/hosts/backups.md"
    )
    return message % facts


def _restore_command(copy: Path) -> str:
    quoted = f'"{copy}"' if os.name == "nt" else shlex.quote(str(copy))
    return f"scorekeeper restore {quoted}"


def _check_postgresql() -> None:
    # Outside the pool, which reports a wrong password or a stopped server as a mere timeout.
    with (
        connection.wrap_database_errors,
        connection.Database.connect(**connection.get_connection_params()) as db,  # type: ignore[attr-defined]
    ):
        encoding, read_only = db.execute(
            "SELECT current_setting('server_encoding'), current_setting('transaction_read_only')"
        ).fetchone()
    if encoding != "UTF8":
        message = _(
            "The database's encoding is %s, which cannot hold every name and note. Make one with "
            "`createdb --encoding UTF8 --locale C --template template0`: see "
            "docs/hosts/postgresql.md"
        )
        raise CommandError(message % encoding)
    if read_only == "on":
        raise CommandError(
            _("PostgreSQL is read-only, so no deal could be saved. Check DATABASE_URL.")
        )


def _upgrade() -> None:
    """Applies the migrations that are due, after backing up an SQLite database in use."""
    executor = MigrationExecutor(connection)
    applied = executor.loader.applied_migrations
    if backups.from_later_release(applied):
        raise CommandError(
            _(
                "The database was made by a later release of Scorekeeper. "
                "Upgrade Scorekeeper, or restore a backup made by this release."
            )
        )
    if not executor.migration_plan(executor.loader.graph.leaf_nodes()):
        return
    with sole_use():
        if applied and connection.vendor == "sqlite":
            copy = backups.back_up(backups.automatic_copy("before-upgrade"))
            print(_("Upgrading the database. A copy from before the upgrade is in %s") % copy)
        call_command("migrate", interactive=False, verbosity=0)


def disconnect() -> None:
    """Neither a connection nor the threads of a pool can be handed down to a forked worker."""
    connection.close()
    if connection.vendor == "postgresql":
        connection.close_pool()  # type: ignore[attr-defined]
