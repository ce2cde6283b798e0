"""Creating a session, a group or an import once, however often its request is sent."""

import hashlib
from collections.abc import Callable
from dataclasses import dataclass

from django.db import transaction

from games.models import Link, Submission
from games.services.rate import counted_creation


@dataclass(frozen=True)
class Created:
    link: Link  # the one that was first handed out, even if it has since been replaced
    is_new: bool


@transaction.atomic
def create_once(
    address: str,
    key: tuple[object, ...],
    create: Callable[[], Link],
    *,
    is_over: Callable[[Link], bool] = lambda link: False,
) -> Created:
    """Calls `create`, within the address's rate, unless a request with this key already did.

    The key holds a token that only the sender knows, and whatever would make it another request.
    Once the first creation `is_over`, the same key creates again.
    """
    # The row's lock makes a second tap wait for the first.
    submission, _ = Submission.objects.select_for_update().get_or_create(digest=_digest(key))
    if submission.link and not is_over(submission.link):
        return Created(submission.link, is_new=False)
    with counted_creation(address):
        submission.link = link = create()
    submission.save()
    return Created(link, is_new=True)


def was_created(key: tuple[object, ...]) -> bool:
    """To spare a long preparation. Only `create_once` can be sure."""
    return Submission.objects.filter(digest=_digest(key), link__isnull=False).exists()


def _digest(key: tuple[object, ...]) -> str:
    return hashlib.sha256(ascii(key).encode()).hexdigest()


def session_is_over(link: Link) -> bool:
    """Someone who goes back to the form after a session wants another one with the same players."""
    return bool(link.session and (link.session.finished_at or link.session.deleted_at))
