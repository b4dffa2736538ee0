"""Plain SQL for the few queries that every request or move makes.

Building a query through the ORM costs several times what running it does. These statements are
made once from the models' fields, and give and take ordinary model instances.
"""

from collections.abc import Sequence
from functools import cached_property
from typing import Any, Generic, TypeVar

import psycopg
from django.db import DEFAULT_DB_ALIAS, connections
from django.db.backends.utils import CursorWrapper
from django.db.models import Model

M = TypeVar("M", bound=Model)


def _cursor() -> CursorWrapper:
    database = connections[DEFAULT_DB_ALIAS]
    cursor = database.cursor()
    if database.vendor == "postgresql" and not database.queries_logged:
        # Django's own cursors paste values into the text, so the server plans each query anew.
        # This kind binds them, and prepares a statement that recurs. Django cannot log those.
        cursor.cursor = psycopg.Cursor(database.connection)
        database.connection.prepare_threshold = 1
    return cursor


def run(sql: str, values: Sequence[Any], prepare: bool = True) -> list[tuple[Any, ...]]:
    """Execute a statement that gives rows. Do not prepare one whose plan depends on its values."""
    with _cursor() if prepare else connections[DEFAULT_DB_ALIAS].cursor() as cursor:
        cursor.execute(sql, values)
        return list(cursor.fetchall())


class Columns(Generic[M]):
    """Some fields of a model, or all of them. A field that is left out loads when it is read."""

    def __init__(self, model: type[M], *names: str) -> None:
        self.model = model
        self.table = model._meta.db_table
        self.fields = [f for f in model._meta.concrete_fields if not names or f.name in names]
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

    def _write(self, sql: str, rows: Sequence[M], *more: Any) -> None:
        database = connections[DEFAULT_DB_ALIAS]
        values = [
            field.get_db_prep_save(getattr(row, field.attname), database)
            for row in rows
            for field in self.fields
        ]
        with _cursor() as cursor:
            cursor.execute(sql, [*values, *more])

    def insert(self, rows: Sequence[M], or_update: bool = False) -> None:
        """With `or_update`, rows whose id exists are overwritten, all in the one statement."""
        marks = ", ".join([f"({', '.join(['%s'] * len(self))})"] * len(rows))
        sql = f"INSERT INTO {self.table} ({', '.join(self.names)}) VALUES {marks}"
        if or_update:
            changes = ", ".join(f"{name} = excluded.{name}" for name in self.names[1:])
            sql += f" ON CONFLICT (id) DO UPDATE SET {changes}"
        self._write(sql, rows)

    def update(self, row: M) -> None:
        changes = ", ".join(f"{name} = %s" for name in self.names)
        self._write(f"UPDATE {self.table} SET {changes} WHERE id = %s", [row], row.pk)


def without_id(model: type[M]) -> Columns[M]:
    """For inserting rows whose id the database gives."""
    return Columns(model, *(f.name for f in model._meta.concrete_fields if not f.primary_key))
