"""Turns what the host has set into settings. Each refusal is one line that names the fix."""

import re
import secrets
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryFile
from typing import Any
from urllib.parse import urlsplit
from zoneinfo import ZoneInfo

import environ
from django.core.exceptions import ImproperlyConfigured
from filelock import FileLock

from scorekeeper.language import gettext as _

# Connections for each worker: PostgreSQL's default limit of 100 leaves room for nine workers.
POOL_SIZE = 10
# SQLite's log is moved into the database once it is larger than this.
LOG_BYTES = 4 * 1024 * 1024


def prepare_data_folder(folder: Path) -> str:
    """Make the folder if it is new, and return the secret key kept in it."""
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        TemporaryFile(dir=folder).close()
        (folder / "static").mkdir(exist_ok=True)
        return _secret_key(folder / "secret-key")
    except OSError as error:
        message = _(
            "Cannot write in %(folder)s (%(cause)s). "
            "Set SCOREKEEPER_DATA_DIR to a folder that you can write in."
        )
        raise ImproperlyConfigured(message % {"folder": folder, "cause": error.strerror}) from error


def _secret_key(file: Path) -> str:
    # Processes that start together must agree on one key, and none may read half of it.
    with FileLock(file.with_suffix(".lock")):
        file.touch(mode=0o600)
        key = file.read_text().strip()
        if not key:
            key = secrets.token_urlsafe(48)
            file.write_text(key)
        return key


def public_origin(url: str) -> str:
    """The address as a browser spells it in an Origin header, or "" on a home network."""
    if not url.strip():
        return ""
    advice = _("Give a scheme and a host with no path, such as https://scores.example.org.")
    refusal = _refusal("SCOREKEEPER_PUBLIC_URL", url, advice)
    try:
        parts = urlsplit(url.strip())
        host, port = (parts.hostname or "").encode("idna").decode(), parts.port
    except ValueError as error:
        raise refusal from error
    default_port = {"http": 80, "https": 443}.get(parts.scheme)
    if not (default_port and host) or parts.path.strip("/") or parts.query or parts.username:
        raise refusal
    origin = f"{parts.scheme}://[{host}]" if ":" in host else f"{parts.scheme}://{host}"
    return origin if port in (None, default_port) else f"{origin}:{port}"


def rate(text: str) -> str:
    spelling = "".join(text.lower().split())
    if not re.fullmatch("[0-9]{1,9}/[smhd]", spelling):
        advice = _("Give a number and a period (s, m, h or d), such as 120/h.")
        raise _refusal("SCOREKEEPER_CREATE_RATE", text, advice)
    return spelling


def time_zone(name: str) -> str:
    try:
        return ZoneInfo(name).key
    except (KeyError, ValueError, OSError) as error:
        advice = _("Give a name such as Europe/Paris.")
        raise _refusal("SCOREKEEPER_TIME_ZONE", name, advice) from error


def _refusal(setting: str, value: str, advice: str) -> ImproperlyConfigured:
    message = _("%(setting)s cannot be %(value)s.") % {"setting": setting, "value": repr(value)}
    return ImproperlyConfigured(f"{message} {advice}")


def database(url: str, data_folder: Path) -> dict[str, Any]:
    scheme = url.partition(":")[0]
    if not url:
        return _sqlite(data_folder / "scorekeeper.sqlite3")
    if scheme == "sqlite" and (name := _parsed(url)["NAME"]) != ":memory:":
        return _sqlite(Path(name).absolute())
    if scheme in ("postgres", "postgresql"):
        return _postgresql(_parsed(url))
    raise _unusable_url()


def _parsed(url: str) -> dict[str, Any]:
    try:
        config: dict[str, Any] = environ.Env.db_url_config(url)
    except ValueError:
        raise _unusable_url() from None
    if not config.get("NAME"):
        raise _unusable_url()
    return config


def _unusable_url() -> ImproperlyConfigured:
    # The value is not quoted back: it may hold a password.
    return ImproperlyConfigured(
        _(
            "DATABASE_URL must look like postgres://USER:PASSWORD@HOST:PORT/NAME. "
            "Unset it to use SQLite."
        )
    )


def _sqlite(file: Path) -> dict[str, Any]:
    pragmas = [
        "journal_mode=WAL",  # readers never wait for the writer
        "wal_autocheckpoint=0",  # checkpoints.py makes them, and says why
        f"journal_size_limit={LOG_BYTES}",
        "synchronous=FULL",  # a deal is on the disk before it is acknowledged
        "fullfsync=ON",  # on macOS, not only in the drive's own cache
        "secure_delete=ON",  # what is erased does not linger in free pages
        "cache_size=-256",  # in kB, and each of many threads has its own
    ]
    return {
        "ENGINE": "django.db.backends.sqlite3",
        "NAME": file,
        "CONN_MAX_AGE": None,
        "OPTIONS": {
            # A deferred transaction that turns to writing fails at once instead of waiting.
            "transaction_mode": "IMMEDIATE",
            "timeout": 20,
            "init_command": "; ".join(f"PRAGMA {pragma}" for pragma in pragmas),
        },
    }


def _postgresql(config: dict[str, Any]) -> dict[str, Any]:
    if not (find_spec("psycopg") and find_spec("psycopg_pool")):
        raise ImproperlyConfigured(
            _(
                "DATABASE_URL needs the PostgreSQL driver. "
                'Install Scorekeeper with its extra: pip install ".[postgres]"'
            )
        )
    # Short waits: a phone hears soon that the database is away, and the pool, whose retries
    # would otherwise space out over minutes, notices soon that it is back.
    pool = {"min_size": 2, "max_size": POOL_SIZE, "timeout": 5, "reconnect_timeout": 5}
    return config | {
        "CONN_MAX_AGE": 0,  # the pool keeps the connections, not the threads
        "CONN_HEALTH_CHECKS": True,
        "OPTIONS": {"connect_timeout": 5, **config.get("OPTIONS", {}), "pool": pool},
    }
