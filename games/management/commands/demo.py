from argparse import ArgumentParser
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand
from django.urls import reverse

from games.demo.club import EVENINGS, add_club
from games.links.services.links import live_link
from games.models import Role
from games.web.network import home_address


class Command(BaseCommand):
    help = "Adds a made-up club with a season of each game, and prints its link."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--port", type=int, default=8000, help="the port to put in the link")
        parser.add_argument("--evenings", type=int, help="how many weeks it has played")

    def handle(self, *args: Any, port: int, evenings: int | None, **options: Any) -> None:
        group = add_club(evenings=evenings or EVENINGS)
        path = reverse("group", args=[live_link(group, Role.RUN_GROUP).secret])
        self.stdout.write(f"Added “{group.name}”, with {group.sessions.count()} sessions.")
        origin = settings.PUBLIC_URL or f"http://localhost:{port}"
        self.stdout.write(f"While the server runs, open {origin}{path}")
        if not settings.PUBLIC_URL and (address := home_address()):
            self.stdout.write(f"On a phone on the same network: http://{address}:{port}{path}")
