from argparse import ArgumentParser
from typing import Any

from django.core.management import BaseCommand
from django.utils.translation import gettext as _

from games.links.services.links import live_link
from games.links.shared_links import url_of
from games.models import Group, Role, Tournament
from games.web.labels import label


class Command(BaseCommand):
    help = "Prints the running link of each named group, and of each tournament outside one."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--port", type=int, default=8000, help="the port to put in the links")

    def handle(self, *args: Any, port: int, **options: Any) -> None:
        groups = Group.objects.exclude(name="").order_by("name", "pk")
        tournaments = Tournament.objects.filter(group__name="", group__deleted_at=None)
        named = [(group.name, live_link(group, Role.RUN_GROUP)) for group in groups] + [
            (label(tournament), live_link(tournament, Role.RUN_TOURNAMENT))
            for tournament in tournaments.order_by("played_on", "pk")
        ]
        for name, link in named:
            # What is in the bin is listed too, since only its link can bring it back.
            shown = _("%s (in the bin)") % name if link.target.deleted_at else name
            self.stdout.write(f"{shown}\t{url_of(link, port)}")
        if not named:
            self.stderr.write(
                _("No group or tournament was found. Give this command the server’s settings.")
            )
