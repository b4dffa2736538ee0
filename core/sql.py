"""Plain SQL for the few queries that every request or move makes.

Building a query through the ORM costs several times what running it does. These statements are
made once from the models' fields, and give and take ordinary model instances.
"""

from collections.abc import Sequence
from datetime import datetime
from functools import cached_property, lru_cache
from typing import Any, Generic, NamedTuple, TypeVar

import psycopg
from django.core.exceptions import FieldDoesNotExist
from django.db import DEFAULT_DB_ALIAS, connections
from django.db.models import Model

M = TypeVar("M", bound=Model)

_PLAIN = frozenset({str, int, bool, type(None)})
_SAME_AS_TEXT = frozenset({int, bool, datetime})


@lru_cache(maxsize=256)
def _numbered(sql: str) -> str:
    """psycopg would do this itself, but anew each time for a statement of over 50 values."""
    first, *rest = sql.split("%s")
    return first + "".join(f"${number}{part}" for number, part in enumerate(rest, 1))


def run(sql: str, values: Sequence[Any], prepare: bool = True) -> list[tuple[Any, ...]]:
    """Execute a statement, and give its rows. Do not prepare one whose plan depends on values."""
    database = connections[DEFAULT_DB_ALIAS]
    with database.cursor() as cursor:
        if prepare and database.vendor == "postgresql" and not database.queries_logged:
            # Django's own cursors paste values into the text, so the server plans each query anew.
            # This kind binds them, and prepares a statement that recurs. Django cannot log those.
            cursor.cursor = psycopg.RawCursor(database.connection)
            sql = _numbered(sql)
        cursor.execute(sql, values)
        gives_rows = sql.startswith("SELECT ") or " RETURNING " in sql
        return list(cursor.fetchall()) if gives_rows else []


class Statement(NamedTuple):
    sql: str
    values: Sequence[Any]


def write(*statements: Statement) -> list[tuple[Any, ...]]:
    """Make writes to different tables, none of which reads another's. Gives what the last returns.

    PostgreSQL takes them as one statement, since a round trip costs more than a small write.
    """
    if connections[DEFAULT_DB_ALIAS].vendor != "postgresql":
        return [run(*statement) for statement in statements][-1]
    *others, last = statements
    steps = ", ".join(f"w{number} AS ({each.sql})" for number, each in enumerate(others))
    # Text has no type of its own. With types, each mix of nulls would be prepared anew.
    values = [
        str(value) if type(value) in _SAME_AS_TEXT else value
        for each in statements
        for value in each.values
    ]
    return run(f"WITH {steps} {last.sql}" if steps else last.sql, values)


class Columns(Generic[M]):
    """Some fields of a model, or all of them. A field that is left out loads when it is read."""

    def __init__(self, model: type[M], *names: str) -> None:
        self.model = model
        self.table = model._meta.db_table
        self.fields = [f for f in model._meta.concrete_fields if not names or f.name in names]
        if unknown := set(names) - {field.name for field in self.fields}:
            raise FieldDoesNotExist(f"{model.__name__} has no column named {min(unknown)!r}")
        self.attributes = [field.attname for field in self.fields]
        self.names = [f'"{field.column}"' for field in self.fields]

    def __len__(self) -> int:
        return len(self.fields)

    def __str__(self) -> str:
        return ", ".join(f"{self.table}.{name}" for name in self.names)

    @cached_property
    def _converters(self) -> list[tuple[int, Any, Any]]:
        database = connections[DEFAULT_DB_ALIAS]
        columns: list[Any] = [field.get_col(self.table) for field in self.fields]
        return [
            (place, converter, column)
            for place, column in enumerate(columns)
            for converter in database.ops.get_db_converters(column)
            + column.get_db_converters(database)
        ]

    def read(self, row: Sequence[Any], start: int = 0) -> M:
        values = list(row[start : start + len(self.fields)])
        database = connections[DEFAULT_DB_ALIAS]
        for place, converter, column in self._converters:
            values[place] = converter(values[place], column, database)
        return self.model.from_db(DEFAULT_DB_ALIAS, self.attributes, values)

    def values(self, rows: Sequence[M]) -> list[Any]:
        """As the database takes them, one row after another."""
        database = connections[DEFAULT_DB_ALIAS]
        return [
            value if type(value) in _PLAIN else field.get_db_prep_save(value, database)
            for row in rows
            for field in self.fields
            for value in [getattr(row, field.attname)]
        ]

    def inserting(self, rows: Sequence[M], or_update: bool = False) -> Statement:
        """With `or_update`, rows whose id exists are overwritten, all in the one statement."""
        marks = ", ".join([f"({', '.join(['%s'] * len(self))})"] * len(rows))
        sql = f"INSERT INTO {self.table} ({', '.join(self.names)}) VALUES {marks}"
        if or_update:
            changes = ", ".join(
                f"{name} = excluded.{name}" for name in self.names if name != '"id"'
            )
            sql += f" ON CONFLICT (id) DO UPDATE SET {changes}"
        return Statement(sql, self.values(rows))

    def updating(self, row: M) -> Statement:
        changes = ", ".join(f"{name} = %s" for name in self.names)
        sql = f"UPDATE {self.table} SET {changes} WHERE id = %s"
        return Statement(sql, [*self.values([row]), row.pk])


def without_id(model: type[M]) -> Columns[M]:
    """For updating a row, or inserting one whose id the database gives."""
    return Columns(model, *(f.name for f in model._meta.concrete_fields if not f.primary_key))
