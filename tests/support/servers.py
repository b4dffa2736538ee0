"""Turnkeeper's own commands as real processes."""

import fcntl
import hashlib
import os
import subprocess
import sys
from contextlib import ExitStack, contextmanager, suppress
from functools import cache
from importlib.metadata import version
from pathlib import Path
from tempfile import TemporaryDirectory

import httpx
import psycopg

from tests.support.players import Player, eventually
from tests.support.services import Redis, create_database, free_port, postgres_program

ROOT = Path(__file__).resolve().parents[2]
TURNKEEPER = [sys.executable, str(ROOT / "manage.py")]
TEMPLATES = ROOT / ".tests_cache"
QUICK_PASSWORDS = {"DJANGO_SETTINGS_MODULE": "tests.support.quick_passwords"}


def clean_environment():
    ours = ("TURNKEEPER_", "DATABASE_URL", "REDIS_URL", "EMAIL_URL", "DJANGO_SETTINGS_MODULE")
    return {name: value for name, value in os.environ.items() if not name.startswith(ours)}


class Site(ExitStack):
    """One installation: a data folder, its settings, and the processes started on it.

    It is embedded, unless `DATABASE_URL` and `REDIS_URL` are given or the tests run with services.
    Its database is migrated already, unless `DATABASE_URL` is given, if only as "".
    """

    def __init__(self, folder, program=TURNKEEPER, **env):
        super().__init__()
        self.folder, self.program = Path(folder), program
        self.folder.mkdir(parents=True, exist_ok=True)
        self.redis = None
        if "DATABASE_URL" not in env and (server := os.environ.get("TEST_DATABASE_URL")):
            self.redis = self.enter_context(Redis())
            env |= {"DATABASE_URL": migrated_postgres(server), "REDIS_URL": self.redis.url}
        elif "DATABASE_URL" not in env:
            (self.folder / "db.sqlite3").write_bytes(migrated_sqlite())
        defaults = {"TURNKEEPER_DATA_DIR": str(folder), "TURNKEEPER_RATE_LIMITS": "off"}
        self.env = clean_environment() | defaults | env

    @property
    def log(self):
        return (self.folder / "log").read_text()

    def run(self, *arguments, **options):
        """Run a command to its end."""
        return subprocess.run(
            [*self.program, *map(str, arguments)],
            env=self.env,
            cwd=self.folder,
            text=True,
            capture_output=True,
            **{"check": True, "timeout": 300} | options,
        )

    def spawn(self, *arguments):
        """Start a command, which is stopped with the site."""
        with (self.folder / "log").open("ab") as log:
            command = [*self.program, *map(str, arguments)]
            process = subprocess.Popen(
                command, env=self.env, cwd=self.folder, stdout=log, stderr=log
            )
        self.callback(stop, process)
        return process

    def serve(self, command="serve", port=None, *, host="127.0.0.1"):
        """Start `serve` or `web`, and wait until it is ready."""
        port = port or free_port()
        server = Server(self, self.spawn(command, "--host", host, "--port", port), port)
        self.callback(server.http.close)
        eventually(server.is_ready, 120)
        return server


@contextmanager
def _template_name():
    """Names a database that has today's migrations. One process at a time may make it.

    Migrating takes seconds, so every test process and every run copies the same template.
    """
    digest = hashlib.sha256(f"{version('django')} {version('django-oauth-toolkit')}".encode())
    for path in sorted([*ROOT.glob("*/migrations/*.py"), *ROOT.glob("*/*/migrations/*.py")]):
        digest.update(path.name.encode() + path.read_bytes())
    TEMPLATES.mkdir(exist_ok=True)
    with (TEMPLATES / "lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        yield f"migrated_{digest.hexdigest()[:16]}"


@cache
def migrated_sqlite():
    """The bytes of an empty, migrated database."""
    with _template_name() as name:
        if not (template := TEMPLATES / f"{name}.sqlite3").exists():
            with TemporaryDirectory(dir=TEMPLATES) as folder, Site(folder, DATABASE_URL="") as site:
                site.run("migrate")
                (site.folder / "db.sqlite3").rename(template)
        return template.read_bytes()


def migrated_postgres(server):
    """The URL of a new, migrated database on the server of that URL."""
    with _template_name() as name, psycopg.connect(server, autocommit=True) as connection:
        if not connection.execute("SELECT 1 FROM pg_database WHERE datname = %s", [name]).rowcount:
            draft = create_database(server)
            _migrate_postgres(draft, TEMPLATES / f"{name}.dump")
            connection.execute(f"ALTER DATABASE {draft.rpartition('/')[2]} RENAME TO {name}")
    return create_database(server, name)


def _migrate_postgres(url, dump):
    """Only the first server is migrated. The others load its dump, which is much quicker."""
    if dump.exists():
        subprocess.run([postgres_program("pg_restore"), "-1", "-d", url, dump], check=True)
        return
    with TemporaryDirectory() as folder, Site(folder, DATABASE_URL=url) as site:
        site.run("migrate")
    dump.write_bytes(subprocess.check_output([postgres_program("pg_dump"), "-Fc", url]))


class Server:
    def __init__(self, site, process, port):
        self.site, self.process, self.port = site, process, port
        self.url = f"http://127.0.0.1:{port}"
        self.http = httpx.Client(base_url=self.url, timeout=60, trust_env=False)

    def is_ready(self):
        assert self.process.poll() is None, self.site.log
        with suppress(httpx.TransportError):
            return self.http.get("/readyz").status_code == 200
        return False

    def register(self, username=None):
        return Player.register(self.http, username)


def stop(process):
    process.terminate()
    try:
        process.wait(60)
    finally:
        process.kill()
