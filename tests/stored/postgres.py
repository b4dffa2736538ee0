"""Puts a release's stored SQLite database on PostgreSQL, under the schema of that release."""

import sqlite3
from contextlib import closing

import psycopg

MIGRATE_TO = """
from django.db import connection
from django.db.migrations.executor import MigrationExecutor
MigrationExecutor(connection).migrate({})
"""


def load(sqlite_file, site):
    with closing(sqlite3.connect(sqlite_file)) as old:
        applied = dict(old.execute("SELECT app, name FROM django_migrations ORDER BY id"))
        site.run("shell", "--no-imports", "-c", MIGRATE_TO.format(list(applied.items())))
        with psycopg.connect(site.env["DATABASE_URL"]) as new:
            new.execute("SET TIME ZONE 'UTC'")
            tables = new.execute("SELECT tablename FROM pg_tables WHERE schemaname = 'public'")
            for table in {name for (name,) in tables} - {"django_migrations"}:
                _copy(old.execute(f"SELECT * FROM {table}"), table, new)


def _copy(rows, table, new):
    names = [column[0] for column in rows.description]
    columns = ", ".join(f'"{name}"' for name in names)
    with new.cursor().copy(f"COPY {table} ({columns}) FROM STDIN") as copy:
        for row in rows:
            copy.write_row(row)
    if "id" in names:
        [sequence] = new.execute("SELECT pg_get_serial_sequence(%s, 'id')", [table]).fetchone()
        if sequence:
            new.execute(f"SELECT setval(%s, max(id)) FROM {table}", [sequence])
