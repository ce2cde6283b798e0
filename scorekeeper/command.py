"""The `scorekeeper` command."""

import os
import sys
from argparse import SUPPRESS, ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Callable
from pathlib import Path

import django
from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.core.management import CommandError, call_command
from django.db import DatabaseError, connection

from scorekeeper import __version__, backups, database, server


def main() -> None:
    options = _parser().parse_args()
    # Whatever the shell has set for development or for another Django project.
    os.environ["DJANGO_SETTINGS_MODULE"] = "scorekeeper.settings"
    os.environ["SCOREKEEPER_DEBUG"] = "false"
    # A console that cannot draw the QR code must not stop the server.
    sys.stdout.reconfigure(errors="replace")  # type: ignore[union-attr]
    try:
        django.setup()
        try:
            options.run(options)
        finally:
            database.disconnect()
    except (CommandError, ImproperlyConfigured) as refusal:
        sys.exit(str(refusal))
    except DatabaseError as error:
        sys.exit(_database_advice(error))
    except OSError as error:
        sys.exit(f"{error}. Check the free space and permissions in {settings.DATA_DIR}.")
    except KeyboardInterrupt:
        sys.exit(130)


def _serve(options: Namespace) -> None:
    # Behind a proxy its headers are believed, so by default nothing else may reach the server.
    host = options.host or ("127.0.0.1" if settings.PUBLIC_URL else "0.0.0.0")
    server.serve(host, options.port, options.workers)


def _demo(options: Namespace) -> None:
    database.upgrade()
    call_command("demo", port=options.port)


def _backup(options: Namespace) -> None:
    print(f"Backed up to {backups.back_up(options.file)}")


def _restore(options: Namespace) -> None:
    with database.sole_use():
        kept = backups.restore(options.file)
    print(f"Restored {options.file}")
    if kept:
        print(f"The database that it replaced is in {kept}")


def _recompute(options: Namespace) -> None:
    database.upgrade()
    call_command("recompute", write=options.write)


def _database_advice(error: DatabaseError) -> str:
    cause = str(error).strip().partition("\n")[0]
    if connection.vendor == "sqlite":
        return (
            f"Cannot use {connection.settings_dict['NAME']} ({cause}). Check the free space and "
            "its permissions; if it is damaged, run `scorekeeper restore FILE`."
        )
    return f"Cannot use the database ({cause}). Check DATABASE_URL, and that PostgreSQL is running."


def _number_up_to(highest: int) -> Callable[[str], int]:
    def number(text: str) -> int:
        if not (text.isdecimal() and 1 <= int(text) <= highest):
            raise ArgumentTypeError(f"give a number from 1 to {highest}")
        return int(text)

    return number


def _parser() -> ArgumentParser:
    parser = ArgumentParser(
        prog="scorekeeper",
        description="Serve score sheets for French Tarot, Barbu and Poker Joker.",
        epilog="Settings: SCOREKEEPER_DATA_DIR, SCOREKEEPER_PUBLIC_URL, SCOREKEEPER_CREATE_RATE, "
        "SCOREKEEPER_TIME_ZONE and DATABASE_URL. See docs/hosts/hosting.md.",
    )
    parser.set_defaults(run=_serve)
    parser.add_argument("--version", action="version", version=__version__)
    parser.add_argument(
        "--host", help="address to listen on (default: all, or 127.0.0.1 with a public URL)"
    )
    port = _number_up_to(65535)
    parser.add_argument("--port", type=port, default=8000, help="port (default: 8000)")
    parser.add_argument(
        "--workers", type=_number_up_to(64), default=1, help="processes (default: 1)"
    )
    commands = parser.add_subparsers(title="instead of serving", metavar="COMMAND")

    demo = commands.add_parser("demo", help="add a sample club, and print its link")
    demo.add_argument("--port", type=port, default=SUPPRESS, help="the port to put in the link")
    demo.set_defaults(run=_demo)

    backup = commands.add_parser("backup", help="copy the database, also while serving")
    backup.add_argument("file", type=Path, metavar="FILE", help="a new file, or a folder")
    backup.set_defaults(run=_backup)

    restore = commands.add_parser("restore", help="replace the database with a backup")
    restore.add_argument("file", type=Path, metavar="FILE")
    restore.set_defaults(run=_restore)

    recompute = commands.add_parser("recompute", help="check every stored score against its deal")
    recompute.add_argument("--write", action="store_true", help="store the recomputed scores")
    recompute.set_defaults(run=_recompute)
    return parser
