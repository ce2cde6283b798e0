"""The `scorekeeper` command."""

import os
import sqlite3
import sys
from argparse import SUPPRESS, ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Callable
from pathlib import Path

import django
from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.core.management import CommandError, call_command
from django.db import DatabaseError, connection
from django.utils import translation

from games.web import network
from games.web.damage import is_damage
from scorekeeper import __version__, backups, checkpoints, database, server
from scorekeeper.language import gettext as _
from scorekeeper.language import terminal_language
from scorekeeper.sqlite_files import Damaged, live_file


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
    except Damaged as damage:
        sys.exit(database.damage_advice(damage))
    except (DatabaseError, sqlite3.Error) as error:
        sys.exit(_database_advice(error))
    except OSError as error:
        message = _("%(cause)s. Check the free space and permissions in %(folder)s.")
        sys.exit(message % {"cause": error, "folder": settings.DATA_DIR})
    except KeyboardInterrupt:
        sys.exit(130)


def _serve(options: Namespace) -> None:
    # Behind a proxy its headers are believed, so by default nothing else may reach the server.
    host = options.host or ("127.0.0.1" if settings.PUBLIC_URL else "0.0.0.0")
    server.serve(host, _port(options), options.workers)


def _port(options: Namespace) -> int:
    """Hosting platforms give theirs in PORT."""
    try:
        return options.port or _read_port(os.environ.get("PORT", "").strip() or "8000")
    except ArgumentTypeError as error:
        raise CommandError(f"PORT: {error}") from error


def _print_links(command: str, options: Namespace, *arguments: object, **more: object) -> None:
    """Runs a command whose output holds links, for a server on this host and port."""
    port = _port(options)
    database.prepare()
    checkpoints.keep_log_short()
    if options.host:
        os.environ[network.LISTENING_ON] = options.host
    call_command(command, *arguments, port=port, **more)


def _demo(options: Namespace) -> None:
    _print_links("demo", options, evenings=options.evenings)


def _links(options: Namespace) -> None:
    with translation.override(terminal_language()):
        _print_links("links", options)


def _import(options: Namespace) -> None:
    with translation.override(terminal_language()):
        _print_links("import_export", options, options.file.absolute())


def _backup(options: Namespace) -> None:
    print(_("Backed up to %s") % backups.back_up(options.file))


def _restore(options: Namespace) -> None:
    copied_by_hand = options.file.is_file() and backups.may_lack_its_log(options.file)
    with database.sole_use():
        kept, ended = backups.restore(options.file)
    print(_("Restored %s") % options.file)
    print(_("Sessions: %(sessions)s. Deals: %(deals)s.") % backups.contents(live_file()))
    if copied_by_hand:
        warning = _(
            "This file was copied by hand. Unless the server had stopped cleanly, its latest deals "
            "were in the -wal file: put that beside it as %s-wal, and restore again."
        )
        print(warning % options.file.name)
    if ended:
        print(_("Links that had been replaced since, and stay replaced: %s.") % ended)
    elif ended is None:
        warning = _(
            "The previous database could not be read, so any link replaced since this backup may "
            "work again. Tell those who replaced one to do it again."
        )
        print(warning)
    if kept:
        print(_("The database that it replaced is in %s") % kept)


def _recompute(options: Namespace) -> None:
    database.prepare()
    call_command("recompute", write=options.write)


def _database_advice(error: Exception) -> str:
    cause = str(error).strip().partition("\n")[0]
    if is_damage(error.__cause__):
        return database.damage_advice(error)
    if connection.vendor == "sqlite":
        message = _("Cannot use %(file)s (%(cause)s). Check the free space and its permissions.")
        return message % {"file": live_file(), "cause": cause}
    message = _("Cannot use the database (%s). Check DATABASE_URL, and that PostgreSQL is running.")
    return message % cause


def _number_up_to(highest: int) -> Callable[[str], int]:
    def number(text: str) -> int:
        if not (text.isdecimal() and 1 <= int(text) <= highest):
            raise ArgumentTypeError(_("give a number from 1 to %s") % highest)
        return int(text)

    return number


_read_port = _number_up_to(65535)


def _parser() -> ArgumentParser:
    parser = ArgumentParser(
        prog="scorekeeper",
        description=_("Serve score sheets for French Tarot, Barbu and Poker Joker."),
        epilog=_(
            "Settings: SCOREKEEPER_DATA_DIR, SCOREKEEPER_PUBLIC_URL, SCOREKEEPER_CREATE_RATE, "
            "SCOREKEEPER_TIME_ZONE and DATABASE_URL. See docs/hosts/hosting.md."
        ),
    )
    parser.set_defaults(run=_serve)
    parser.add_argument("--version", action="version", version=__version__)
    parser.add_argument(
        "--host", help=_("address to listen on (default: all, or 127.0.0.1 with a public URL)")
    )
    parser.add_argument("--port", type=_read_port, help=_("port (default: PORT, or 8000)"))
    parser.add_argument(
        "--workers", type=_number_up_to(64), default=1, help=_("processes (default: 1)")
    )
    commands = parser.add_subparsers(title=_("instead of serving"), metavar="COMMAND")

    linking = ArgumentParser(add_help=False)
    linking.add_argument(
        "--port", type=_read_port, default=SUPPRESS, help=_("the port to put in the link")
    )
    linking.add_argument(
        "--host", default=SUPPRESS, help=_("the address that the server listens on")
    )

    links = commands.add_parser(
        "links", parents=[linking], help=_("print the running link of each group and tournament")
    )
    links.set_defaults(run=_links)

    importing = commands.add_parser(
        "import", parents=[linking], help=_("import a JSON export of any size, and print its link")
    )
    importing.add_argument("file", type=Path, metavar="FILE")
    importing.set_defaults(run=_import)

    demo = commands.add_parser(
        "demo", parents=[linking], help=_("add a sample club, and print its link")
    )
    demo.add_argument("--evenings", type=_number_up_to(52), help=_("how many weeks it has played"))
    demo.set_defaults(run=_demo)

    backup = commands.add_parser("backup", help=_("copy the database, also while serving"))
    backup.add_argument("file", type=Path, metavar="FILE", help=_("a new file, or a folder"))
    backup.set_defaults(run=_backup)

    restore = commands.add_parser("restore", help=_("replace the database with a backup"))
    restore.add_argument("file", type=Path, metavar="FILE")
    restore.set_defaults(run=_restore)

    recompute = commands.add_parser(
        "recompute", help=_("check every stored score against its deal")
    )
    recompute.add_argument("--write", action="store_true", help=_("store the recomputed scores"))
    recompute.set_defaults(run=_recompute)
    return parser
