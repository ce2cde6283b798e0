"""The limit on how fast one address can create sessions, groups and imports."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta

from django.conf import settings
from django.db import connection, transaction
from django.utils import timezone

from games.models import Creation
from games.rules.outcome import Problem, Refused

PERIOD_SECONDS = {"s": 1, "m": 60, "h": 3600, "d": 86_400}


class TooFast(Refused):
    def __init__(self, seconds: int) -> None:
        super().__init__(Problem("too_fast", params={"minutes": -(-seconds // 60)}))
        self.seconds = seconds


@contextmanager
def counted_creation(address: str) -> Iterator[None]:
    """Refuses an address past the rate. What is refused inside does not count."""
    with transaction.atomic():
        _lock_address(address)
        check_rate(address)
        Creation.objects.filter(made_at__lte=timezone.now() - _period()).delete()
        Creation.objects.create(address=address)
        yield


def check_rate(address: str) -> None:
    """Without counting anything."""
    most, start = int(settings.CREATE_RATE.split("/")[0]), timezone.now() - _period()
    if not most:
        raise TooFast(int(_period().total_seconds()))
    recent = Creation.objects.filter(address=address, made_at__gt=start).order_by("-made_at")
    if in_the_way := recent[most - 1 :].first():
        raise TooFast(int((in_the_way.made_at - start).total_seconds()) + 1)


def _period() -> timedelta:
    return timedelta(seconds=PERIOD_SECONDS[settings.CREATE_RATE.split("/")[1]])


def _lock_address(address: str) -> None:
    """Or a burst of requests would all find room. SQLite's transactions take turns already."""
    if connection.vendor == "postgresql":
        with connection.cursor() as cursor:
            cursor.execute("SELECT pg_advisory_xact_lock(hashtext(%s))", [address])
