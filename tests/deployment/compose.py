"""Runs the services of docker/compose.yaml as plain processes, on loopback."""

import re
import shlex
import shutil
import subprocess
from contextlib import ExitStack
from pathlib import Path

import psycopg
import yaml

from tests.deployment.image import DOCKERFILE, build_image
from tests.support.servers import ROOT, Server, Site, clean_environment
from tests.support.services import Postgres, Redis, postgres_program

DOCKER = ROOT / "docker"
SERVICES = yaml.safe_load((DOCKER / "compose.yaml").read_text())["services"]


def configure(folder, *arguments):
    """Run a copy of docker/configure, which writes beside itself."""
    script = shutil.copy(DOCKER / "configure", folder)
    return subprocess.run([script, *arguments], capture_output=True, text=True)


def read_dotenv(folder):
    return dict(re.findall(r"^(\w+)=(.*)$", (folder / ".env").read_text(), re.MULTILINE))


class _ComposeRedis(Redis):
    command = ()

    def start(self):
        self.launch([*self.command, "--bind", "127.0.0.1", "--port", str(self.port)])


class Compose(ExitStack):
    """Only addresses and the paths inside containers are replaced."""

    def __init__(self, folder, public_url, port, **more):
        super().__init__()
        self.folder = folder
        configure(folder, public_url).check_returncode()
        self.dotenv = read_dotenv(folder) | more
        self.postgres, self.redis, self.port = Postgres(), _ComposeRedis(), port
        self.programs = build_image(folder / "image") / "bin"
        self.sites, self.processes = {}, {}

    def fill_in(self, name, text):
        # The shell expands variables as Compose does.
        script = f"cat <<END\n{text}\nEND"
        text = subprocess.check_output(["/bin/sh", "-uc", script], env=self.dotenv, text=True)[:-1]
        for inside, here in {
            "8000": str(self.port),
            "0.0.0.0": "127.0.0.1",
            "postgres:5432": f"127.0.0.1:{self.postgres.port}",
            "redis:6379": f"127.0.0.1:{self.redis.port}",
            "/tmp/pulse": str(self.folder / f"{name}.pulse"),
        }.items():
            text = re.sub(rf"(?<!\w){re.escape(inside)}\b", here, text)
        return text

    def command(self, name):
        return [self.fill_in(name, word) for word in SERVICES[name]["command"]]

    def environment(self, name):
        return {
            key: self.fill_in(name, text) for key, text in SERVICES[name]["environment"].items()
        }

    def start_stores(self):
        self.redis.command = self.command("redis")
        self.enter_context(self.redis)
        self.enter_context(self.postgres)
        # What the postgres image does with an empty volume.
        user = self.environment("postgres")["POSTGRES_USER"]
        with psycopg.connect(self.postgres.url, autocommit=True) as connection:
            connection.execute(f"CREATE ROLE {user} SUPERUSER LOGIN")
            connection.execute(f"CREATE DATABASE {user} OWNER {user}")

    def site(self, name):
        if name not in self.sites:
            image = dict(re.findall(r"^ENV (?!PATH)(\w+)=(.*)$", DOCKERFILE, re.MULTILINE))
            site = Site(self.folder / name, [self.programs / "turnkeeper"], DATABASE_URL="")
            self.sites[name] = self.enter_context(site)
            data = {"TURNKEEPER_DATA_DIR": str(site.folder / "data")}
            site.env = clean_environment() | image | data | self.dotenv | self.environment(name)
            site.env.pop("PYTHONPATH", None)
        return self.sites[name]

    def up(self, *names):
        for name in names:
            self.processes[name] = self.site(name).spawn(*self.command(name))

    def web(self):
        server = Server(self.site("web"), self.processes["web"], self.port)
        self.callback(server.http.close)
        return server

    def stop(self, *names):
        for name in names:
            self.processes[name].terminate()
        return [self.processes[name].wait(60) for name in names]

    def shell(self, name, script):
        """Run a line as `docker compose exec` would."""
        env = clean_environment() | self.environment(name)
        folders = [self.programs, Path(postgres_program("pg_dump")).parent]
        env["PATH"] = ":".join([*map(str, folders), env["PATH"]])
        env |= {"PGHOST": "127.0.0.1", "PGPORT": str(self.postgres.port)}
        script = script.replace("redis-cli", f"redis-cli -p {self.redis.port}")
        return subprocess.run(script, shell=True, env=env, cwd=self.folder, capture_output=True)

    def is_healthy(self, name):
        kind, *words = [self.fill_in(name, each) for each in SERVICES[name]["healthcheck"]["test"]]
        return (
            self.shell(name, words[0] if kind == "CMD-SHELL" else shlex.join(words)).returncode == 0
        )
