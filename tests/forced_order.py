"""Puts someone else's write in the middle of a request."""

from contextlib import contextmanager
from itertools import count
from unittest.mock import patch

from django.db import connection, transaction


@contextmanager
def just_before_the_lock(other_write):
    """Runs `other_write` once, as if the next writer had waited for it."""
    waiting = [other_write]

    def atomic():
        if waiting:
            waiting.pop()()
        return transaction.atomic()

    with patch("games.models.locking.transaction", atomic=atomic):
        yield
    assert not waiting, "No lock was taken."


@contextmanager
def after_the_first_query(other_write):
    """A read takes no lock, so anything can happen once it has looked up its link."""
    queries = count(1)

    def watch(execute, *arguments):
        if next(queries) == 2:
            other_write()
        return execute(*arguments)

    with connection.execute_wrapper(watch):
        yield
    assert next(queries) > 2, "There was no second query."
