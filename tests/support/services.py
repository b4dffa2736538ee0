"""Throwaway PostgreSQL, Redis and PgBouncer servers on loopback.

`python -m tests.support.services COMMAND...` runs a command with the first two, named in
`TEST_DATABASE_URL` and `TEST_REDIS_URL`, which the tests then use instead of SQLite.
"""

import os
import secrets
import shutil
import signal
import socket
import subprocess
import sys
import tempfile
from contextlib import suppress
from pathlib import Path

import psycopg

from tests.support.players import eventually


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def postgres_program(name):
    debian = sorted(Path("/usr/lib/postgresql").glob(f"*/bin/{name}"))
    found = str(debian[-1]) if debian else shutil.which(name)
    assert found, f"PostgreSQL's {name} is not installed"
    return found


def create_database(server_url, template="template1"):
    """A new database on the server of that URL."""
    name = f"turnkeeper_{secrets.token_hex(4)}"
    with psycopg.connect(server_url, autocommit=True) as connection:
        connection.execute(f"CREATE DATABASE {name} TEMPLATE {template}")
    return f"{server_url.rpartition('/')[0]}/{name}"


class Service:
    stop_signal = signal.SIGTERM

    def __init__(self):
        self.port = free_port()
        self.folder = Path(tempfile.mkdtemp(prefix="turnkeeper-service-"))
        self.process = None

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *error):
        self.stop()
        shutil.rmtree(self.folder, ignore_errors=True)

    def launch(self, command, **options):
        with (self.folder / "log").open("ab") as log:
            self.process = subprocess.Popen(
                command, stdout=log, stderr=log, cwd=self.folder, **options
            )
        eventually(self.answers)

    def answers(self):
        assert self.process.poll() is None, self.log
        with suppress(OSError), socket.create_connection(("127.0.0.1", self.port), 1):
            return True
        return False

    @property
    def log(self):
        return (self.folder / "log").read_text()

    def unprivileged(self):
        """The options for a server that refuses to run as root."""
        if os.geteuid() != 0:
            return {}
        shutil.chown(self.folder, "nobody")
        return {"user": "nobody"}

    def stop(self, how=None):
        self.process.send_signal(signal.SIGCONT)
        self.process.send_signal(how or self.stop_signal)
        self.process.wait(60)


class Redis(Service):
    @property
    def url(self):
        return f"redis://127.0.0.1:{self.port}/0"

    @property
    def socket(self):
        return self.folder / "redis.sock"

    def start(self):
        self.launch(["redis-server", "--bind", "127.0.0.1", "--save", "", *self.listeners()])

    def listeners(self):
        return ["--port", str(self.port), "--unixsocket", self.socket]


class TlsRedis(Redis):
    def __init__(self, certificates):
        super().__init__()
        self.certificates = certificates

    @property
    def url(self):
        return f"rediss://:hunter2@127.0.0.1:{self.port}"

    def listeners(self):
        return [
            *("--port", "0", "--tls-port", str(self.port), "--requirepass", "hunter2"),
            *("--tls-cert-file", self.certificates.chain, "--tls-key-file", self.certificates.key),
            *("--tls-auth-clients", "no"),
        ]


class Postgres(Service):
    stop_signal = signal.SIGINT

    def __init__(self, *flags):
        super().__init__()
        self.flags = flags

    @property
    def url(self):
        return f"postgres://postgres@127.0.0.1:{self.port}/postgres"

    def start(self):
        user = self.unprivileged()
        data = self.folder / "data"
        if not data.exists():
            init = [postgres_program("initdb"), "-U", "postgres", "-A", "trust", "-E", "UTF8", "-N"]
            subprocess.run([*init, data], check=True, capture_output=True, cwd=self.folder, **user)
        address = ["-h", "127.0.0.1", "-p", str(self.port), "-k", self.folder, "-N", "200"]
        self.launch([postgres_program("postgres"), "-D", data, *address, *self.flags], **user)

    def answers(self):
        with suppress(psycopg.OperationalError), psycopg.connect(self.url, connect_timeout=2):
            return True
        return False


class PgBouncer(Service):
    """In transaction mode, with so few sessions that every client meets them all."""

    def __init__(self, postgres, *settings):
        super().__init__()
        self.postgres, self.settings = postgres, settings

    def leading_to(self, database_url):
        return database_url.replace(f":{self.postgres.port}/", f":{self.port}/")

    def start(self):
        lines = [
            "[databases]",
            f"* = host=127.0.0.1 port={self.postgres.port} user=postgres",
            "[pgbouncer]",
            "listen_addr = 127.0.0.1",
            f"listen_port = {self.port}",
            "unix_socket_dir =",
            "auth_type = any",
            "pool_mode = transaction",
            "default_pool_size = 5",
            "server_round_robin = 1",
            *self.settings,
        ]
        (self.folder / "pgbouncer.ini").write_text("\n".join(lines))
        program = shutil.which("pgbouncer") or "/usr/sbin/pgbouncer"
        self.launch([program, "pgbouncer.ini"], **self.unprivileged())


if __name__ == "__main__":
    # No test here cuts the power, so none needs to wait for the disk.
    with Postgres("-c", "fsync=off") as postgres, Redis() as redis:
        urls = {"TEST_DATABASE_URL": postgres.url, "TEST_REDIS_URL": redis.url}
        status = subprocess.call(sys.argv[1:], env=os.environ | urls)
    sys.exit(status)
