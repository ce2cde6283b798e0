"""Creating a session, a group or an import once, however often its request is sent."""

import hashlib
from collections.abc import Callable
from dataclasses import dataclass

from django.db import transaction

from games.models import Link, Submission
from games.web.services.rate import counted_creation


@dataclass(frozen=True)
class Created:
    link: Link  # the one that was first handed out, even if it has since been replaced
    is_new: bool


@transaction.atomic
def create_once(
    address: str | None,
    key: tuple[object, ...],
    create: Callable[[], Link],
    *,
    cost: int = 1,
    is_over: Callable[[Link], bool] = lambda link: False,
    alias: tuple[object, ...] | None = None,
) -> Created:
    """Calls `create`, within the address's rate, unless a request with this key already did.

    The key holds a token that only the sender knows, and whatever would make it another request.
    Once the first creation `is_over`, the same key creates again. An `alias` is the key under
    which the same request may come by another route, earlier or later.
    """
    # The row's lock makes a second tap wait for the first.
    locked = Submission.objects.select_for_update()
    submissions = [locked.get_or_create(digest=_digest(one))[0] for one in (key, alias) if one]
    link = next((one.link for one in submissions if one.link and not is_over(one.link)), None)
    is_new = link is None
    if link is None:
        with counted_creation(address, cost):
            link = create()
    for submission in submissions:
        if submission.link != link:
            submission.link = link
            submission.save()
    return Created(link, is_new)


def api_session_key(secret: str) -> tuple[object, ...]:
    return ("api session", secret)


def was_created(key: tuple[object, ...]) -> bool:
    """To spare a long preparation. Only `create_once` can be sure."""
    return Submission.objects.filter(digest=_digest(key), link__isnull=False).exists()


def _digest(key: tuple[object, ...]) -> str:
    return hashlib.sha256(ascii(key).encode()).hexdigest()


def session_is_over(link: Link) -> bool:
    """Someone who goes back to the form after a session wants another one with the same players."""
    return bool(link.session and (link.session.finished_at or link.session.deleted_at))
