"""Brings the database up to this release, and keeps two programs from doing so at once."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.conf import settings
from django.core.management import CommandError, call_command
from django.db import connection
from django.db.migrations.executor import MigrationExecutor
from filelock import FileLock, Timeout

from scorekeeper import backups


@contextmanager
def sole_use() -> Iterator[None]:
    """Hold the data folder. The system lets go of it when the process ends, however it ends."""
    lock = FileLock(settings.DATA_DIR / "serving.lock", is_singleton=True, timeout=1)
    try:
        lock.acquire()
    except Timeout:
        raise CommandError(
            f"Scorekeeper is already serving from {settings.DATA_DIR}. "
            "Stop it first, or set SCOREKEEPER_DATA_DIR to another folder."
        ) from None
    try:
        yield
    finally:
        lock.release()


def upgrade() -> None:
    """Apply the migrations that are due, after backing up an SQLite database in use."""
    _connect_once()
    executor = MigrationExecutor(connection)
    applied = executor.loader.applied_migrations
    if backups.from_later_release(applied):
        raise CommandError(
            "The database was made by a later release of Scorekeeper. "
            "Upgrade Scorekeeper, or restore a backup made by this release."
        )
    if not executor.migration_plan(executor.loader.graph.leaf_nodes()):
        return
    with sole_use():
        if applied and connection.vendor == "sqlite":
            copy = backups.back_up(backups.automatic_copy("before-upgrade"))
            print(f"Upgrading the database. A copy from before the upgrade is in {copy}")
        call_command("migrate", interactive=False, verbosity=0)


def _connect_once() -> None:
    # Outside the pool, which reports a wrong password or a stopped server as a mere timeout.
    if connection.vendor == "postgresql":
        with connection.wrap_database_errors:
            connection.Database.connect(**connection.get_connection_params()).close()  # type: ignore[attr-defined]


def disconnect() -> None:
    """Neither a connection nor the threads of a pool can be handed down to a forked worker."""
    connection.close()
    if connection.vendor == "postgresql":
        connection.close_pool()  # type: ignore[attr-defined]
