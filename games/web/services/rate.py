"""The limits on how fast one address can create things, and send files to import."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta

from django.conf import settings
from django.db import connection, transaction
from django.utils import timezone

from games.models import Creation
from games.rules.outcome import Problem, Refused

PERIOD_SECONDS = {"s": 1, "m": 60, "h": 3600, "d": 86_400}
# A file is sent again with each answer to its preview.
UPLOADS_FOR_A_CREATION = 5


class TooFast(Refused):
    def __init__(self, seconds: int) -> None:
        super().__init__(Problem("too_fast", params={"minutes": -(-seconds // 60)}))
        self.seconds = seconds


@contextmanager
def counted_creation(address: str | None, cost: int = 1) -> Iterator[None]:
    """Refuses an address past the rate. What is refused inside does not count.

    The host's own commands have no address, and no limit.
    """
    with transaction.atomic():
        if address is not None:
            _spend(address, _allowance(), cost)
        yield


def check_rate(address: str | None) -> None:
    """Without counting anything."""
    if address is not None:
        _check(address, _allowance())


def count_upload(address: str, size: int) -> None:
    """Uploads have their own allowance, so that previews never stop a table from starting."""
    spender, allowance = f"upload {address}"[:64], UPLOADS_FOR_A_CREATION * _allowance()
    # Before the transaction, so that a flood of refused uploads holds up no table's save.
    check_rate(address)
    _check(spender, allowance)
    with transaction.atomic():
        _spend(spender, allowance, 1 + (size >> 20))


def _spend(spender: str, allowance: int, cost: int) -> None:
    """Any room left is enough, or a low rate would refuse a large import for ever."""
    _lock(spender)
    _check(spender, allowance)
    Creation.objects.filter(made_at__lte=timezone.now() - _period()).delete()
    Creation.objects.bulk_create(Creation(address=spender) for _ in range(cost))


def _check(spender: str, allowance: int) -> None:
    if not allowance:
        raise TooFast(int(_period().total_seconds()))
    start = timezone.now() - _period()
    recent = Creation.objects.filter(address=spender, made_at__gt=start).order_by("-made_at")
    if in_the_way := recent[allowance - 1 :].first():
        raise TooFast(int((in_the_way.made_at - start).total_seconds()) + 1)


def _allowance() -> int:
    return int(settings.CREATE_RATE.split("/")[0])


def _period() -> timedelta:
    return timedelta(seconds=PERIOD_SECONDS[settings.CREATE_RATE.split("/")[1]])


def _lock(spender: str) -> None:
    """Or a burst of requests would all find room. SQLite's transactions take turns already."""
    if connection.vendor == "postgresql":
        with connection.cursor() as cursor:
            cursor.execute("SELECT pg_advisory_xact_lock(hashtext(%s))", [spender])
