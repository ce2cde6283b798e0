"""Writes many rows in short transactions, so that tables can save their deals in between."""

import time
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from typing import Any, TypeVar

from django.db import connection, models, transaction

T = TypeVar("T")
M = TypeVar("M", bound=models.Model)

MODELS_AT_ONCE = 100
ROWS_AT_ONCE = 2_000
ROWS_IN_STATEMENT = 100
WRITING_SECONDS = 0.2
# SQLite keeps no queue: a waiting writer tries again every 0.1 s, so a shorter rest can be missed.
RESTING_SECONDS = 0.11


class Pace:
    def __init__(self) -> None:
        self._rested_at = time.monotonic()

    def create(self, model: type[M], rows: Iterable[M]) -> list[M]:
        created = []
        for batch in self.batches(rows, MODELS_AT_ONCE):
            created += model._default_manager.bulk_create(batch)
        return created

    def insert(self, statement: str, rows: Iterable[Sequence[Any]]) -> None:
        """`statement` ends with VALUES.

        Not `executemany`, which lets other threads run after each row while it holds the lock.
        """
        for batch in self.batches(rows, ROWS_AT_ONCE):
            with transaction.atomic(), connection.cursor() as cursor:
                for start in range(0, len(batch), ROWS_IN_STATEMENT):
                    some = batch[start : start + ROWS_IN_STATEMENT]
                    marks = ", ".join(f"({', '.join(['%s'] * len(row))})" for row in some)
                    cursor.execute(f"{statement} {marks}", [value for row in some for value in row])

    def batches(self, rows: Iterable[T], size: int) -> Iterator[list[T]]:
        pending = iter(rows)
        while batch := list(islice(pending, size)):
            self.rest_if_due()
            yield batch

    def rest_if_due(self) -> None:
        if connection.vendor == "sqlite" and time.monotonic() - self._rested_at > WRITING_SECONDS:
            time.sleep(RESTING_SECONDS)
            self._rested_at = time.monotonic()
