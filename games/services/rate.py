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
        most, unit = settings.CREATE_RATE.split("/")
        period = PERIOD_SECONDS[unit]
        start = timezone.now() - timedelta(seconds=period)
        if not int(most):
            raise TooFast(period)
        recent = Creation.objects.filter(address=address, made_at__gt=start).order_by("-made_at")
        if in_the_way := recent[int(most) - 1 :].first():
            raise TooFast(int((in_the_way.made_at - start).total_seconds()) + 1)
        Creation.objects.filter(made_at__lte=start).delete()
        Creation.objects.create(address=address)
        yield


def _lock_address(address: str) -> None:
    """Or a burst of requests would all find room. SQLite's transactions take turns already."""
    if connection.vendor == "postgresql":
        with connection.cursor() as cursor:
            cursor.execute("SELECT pg_advisory_xact_lock(hashtext(%s))", [address])
