from typing import Any

from django.core.management import BaseCommand

from games.clubs.services.deletion import erase_expired


class Command(BaseCommand):
    help = "Erases the groups and sessions whose deletion can no longer be undone."

    def handle(self, *args: Any, verbosity: int, **options: Any) -> None:
        groups, sessions = erase_expired()
        if verbosity:
            self.stdout.write(f"Groups erased: {groups}. Sessions erased: {sessions}.")
