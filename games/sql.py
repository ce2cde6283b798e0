"""Plain SQL for the few statements behind every preview, sheet and saved deal.

The ORM takes ten times longer to write such a statement than the database takes to run it.
Everything else uses the ORM. These helpers send no signals, and follow the models' own fields.
"""

from collections.abc import Callable, Iterator, Sequence
from functools import cache
from typing import Any, TypeVar

from django.db import DEFAULT_DB_ALIAS, connection, connections
from django.db.models import Field, Model

M = TypeVar("M", bound=Model)


def select(statement: str, *params: object) -> list[tuple[Any, ...]]:
    with connection.cursor() as cursor:
        cursor.execute(statement, params)  # type: ignore[arg-type]
        return list(cursor.fetchall())


def execute(statement: str, *params: object) -> None:
    with connection.cursor() as cursor:
        cursor.execute(statement, params)  # type: ignore[arg-type]


def execute_many(statement: str, rows: Sequence[Sequence[Any]]) -> None:
    with connection.cursor() as cursor:
        cursor.executemany(statement, rows)


def columns(model: type[Model], alias: str) -> str:
    """What to select for `load`."""
    return ", ".join(f'{alias}."{field.column}"' for field in model._meta.concrete_fields)


def load(model: type[M], row: Iterator[Any]) -> M | None:
    """Takes this model's columns off a row. None where an outer join found nothing."""
    database, values = connections[DEFAULT_DB_ALIAS], []
    for column, converters in _converters(model):
        value = next(row)
        for convert in converters:
            value = convert(value, column, database)
        values.append(value)
    instance = model.from_db(DEFAULT_DB_ALIAS, [], values)
    return None if instance.pk is None else instance


@cache
def _converters(model: type[Model]) -> list[tuple[Any, list[Callable[..., Any]]]]:
    columns = [field.cached_col for field in model._meta.concrete_fields]
    return [
        (column, connection.ops.get_db_converters(column) + column.get_db_converters(connection))
        for column in columns
    ]


def insert(instance: M) -> M:
    fields = _written(type(instance))
    names = ", ".join(f'"{field.column}"' for field in fields)
    marks = ", ".join(["%s"] * len(fields))
    statement = f"INSERT INTO {instance._meta.db_table} ({names}) VALUES ({marks})"
    with connection.cursor() as cursor:
        if cursor.db.features.can_return_columns_from_insert:
            cursor.execute(f"{statement} RETURNING id", _values(instance, fields))
            (instance.pk,) = cursor.fetchone()
        else:
            cursor.execute(statement, _values(instance, fields))
            instance.pk = cursor.lastrowid
    instance._state.adding, instance._state.db = False, DEFAULT_DB_ALIAS
    return instance


def update(instance: Model) -> None:
    fields = _written(type(instance))
    changes = ", ".join(f'"{field.column}" = %s' for field in fields)
    statement = f"UPDATE {instance._meta.db_table} SET {changes} WHERE id = %s"
    execute(statement, *_values(instance, fields), instance.pk)


def _written(model: type[Model]) -> list["Field[Any, Any]"]:
    return [field for field in model._meta.concrete_fields if not field.primary_key]


def _values(instance: Model, fields: Sequence["Field[Any, Any]"]) -> list[Any]:
    database = connections[DEFAULT_DB_ALIAS]
    return [field.get_db_prep_save(getattr(instance, field.attname), database) for field in fields]
