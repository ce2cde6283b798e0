"""The limit on how fast one address can create sessions, groups and imports."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta

from django.conf import settings
from django.db import transaction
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
    most, unit = settings.CREATE_RATE.split("/")
    start = timezone.now() - timedelta(seconds=PERIOD_SECONDS[unit])
    recent = Creation.objects.filter(address=address, made_at__gt=start)
    if recent.count() >= int(most):
        oldest = recent.order_by("made_at").first()
        raise TooFast(int((oldest.made_at - start).total_seconds()) + 1 if oldest else 1)
    with transaction.atomic():
        Creation.objects.filter(made_at__lte=start).delete()
        Creation.objects.create(address=address)
        yield
