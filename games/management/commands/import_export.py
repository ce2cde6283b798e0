from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError
from django.utils.translation import gettext as _

from games.exchange.services.command import import_file
from games.links.shared_links import url_of
from games.rules.outcome import Refused
from games.web import problems


class Command(BaseCommand):
    help = "Imports a JSON export of any size, and prints its link."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path)
        parser.add_argument("--port", type=int, default=8000, help="the port to put in the link")

    def handle(self, *args: Any, file: Path, port: int, **options: Any) -> None:
        if not file.is_file():
            raise CommandError(_("There is no file %s. Give a JSON export.") % file)
        try:
            link = import_file(file)
        except Refused as refusal:
            cause = problems.sentence(refusal.problems[:5])
            raise CommandError(_("Nothing was imported. %s") % cause) from refusal
        self.stdout.write(_("Imported. Open %s") % url_of(link, port))
