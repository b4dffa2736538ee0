"""Lets a query ride along with an earlier one, since a round trip costs more than either."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from typing import Any

from django.db import connection

from core import sql

Row = tuple[Any, ...]


@dataclass(slots=True)
class _Rider:
    query: sql.Statement
    rows: list[Row] | None = None


_rider: ContextVar[_Rider | None] = ContextVar("rider", default=None)


@contextmanager
def expecting(query: sql.Statement | None) -> Iterator[None]:
    """The block is likely to `run` this query, whose first column is never null.

    Its rows may then be as old as the block. SQLite has no round trips to save.
    """
    before = _rider.set(_Rider(query) if query and connection.vendor == "postgresql" else None)
    try:
        yield
    finally:
        _rider.reset(before)


def carry(query: sql.Statement, columns: int) -> Row | None:
    """The only row of a query, if it has one. The query that is expected is run with it."""
    if (rider := _rider.get()) is None:
        return next(iter(sql.run(*query)), None)
    # Such a join can only be a nested loop, which keeps the order of the rider's rows.
    both = f"SELECT * FROM ({query.sql}) AS one LEFT JOIN ({rider.query.sql}) AS rider ON true"
    if not (rows := sql.run(both, [*query.values, *rider.query.values])):
        return None
    rider.rows = [row[columns:] for row in rows if row[columns] is not None]
    return rows[0][:columns]


def run(query: sql.Statement) -> list[Row]:
    """As `sql.run`. Rows that rode along serve once, so asking again gives fresh ones."""
    rider = _rider.get()
    if rider is None or rider.rows is None or rider.query != query:
        return sql.run(*query)
    _rider.set(None)
    return rider.rows
