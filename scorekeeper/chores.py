"""What the server does by itself. A chore that fails is reported, and the tables play on."""

import itertools
import logging
import sqlite3
import sys
import time

from django.core.management import call_command
from django.db import connection

from games.web.damage import damage_found
from scorekeeper import checkpoints, daily_copies, database, sqlite_files
from scorekeeper.language import gettext as _

HOUR = 3600
HOURS_BETWEEN_ERASURES = 6

logger = logging.getLogger(__name__)


def while_serving() -> None:
    for hours in itertools.count(1):
        _copy()
        time.sleep(HOUR)
        if hours % HOURS_BETWEEN_ERASURES == 0:
            erase_deleted()


def after_serving() -> None:
    if connection.vendor != "sqlite":
        return
    try:
        # So that a copy of the database file alone is complete.
        if not checkpoints.fold_log(sqlite_files.live_file(), timeout=5):
            raise sqlite3.OperationalError("database is locked")
    except (sqlite3.Error, sqlite_files.Damaged) as error:
        message = _(
            "The latest deals are still in %(file)s (%(cause)s). Keep it with the database."
        )
        log = sqlite_files.log_of(sqlite_files.live_file())
        _tell(message % {"file": log, "cause": error})
    _copy(stopping=True)


def erase_deleted() -> None:
    try:
        call_command("erase_deleted", verbosity=0)
    except Exception:
        logger.exception(_("Could not erase what was deleted long ago"))
    finally:
        connection.close()


def clear_unfinished_imports() -> None:
    from games.exchange.services.storing import clear_unfinished  # needs Django set up

    try:
        clear_unfinished()
    except Exception:
        logger.exception(_("Could not erase an unfinished import"))


def _copy(*, stopping: bool = False) -> None:
    if connection.vendor != "sqlite":
        return
    try:
        daily_copies.make(stopping=stopping)
    except sqlite_files.Damaged as damage:
        damage_found.set()
        _tell(database.damage_advice(damage))
    except (OSError, sqlite3.Error) as error:
        _tell(_("Could not make the daily copy (%s). Check the free space.") % error)


def _tell(message: str) -> None:
    # Not through the log, which would take a long word of a path for a link, and hide it.
    print(message, file=sys.stderr, flush=True)
