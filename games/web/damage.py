"""Telling a damaged SQLite database from one that is only busy or full."""

import sqlite3
import threading

# Set once this process has met a damaged page of the database. Only a restore mends that, and a
# restore needs a restart.
damage_found = threading.Event()


def is_damage(error: BaseException | None) -> bool:
    code = getattr(error, "sqlite_errorcode", 0) & 0xFF  # the higher bits give details
    return code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
