"""The wheel with nothing but its declared dependencies. Each run tries other surroundings too."""

import re
import subprocess
import tomllib

import pytest
import redis

from tests.deployment.outside import Outside
from tests.support import processes
from tests.support.installs import Install
from tests.support.players import ME, bot, eventually
from tests.support.servers import ROOT, Site
from tests.support.services import PgBouncer, Postgres, Redis, TlsRedis

pytestmark = pytest.mark.services


@pytest.fixture
def outside(tmp_path):
    with Outside(tmp_path) as outside:
        yield outside


def site_of(install, folder, **settings):
    site = Site(folder, install.program, **settings)
    site.env.pop("PYTHONPATH", None)
    return site


def complaints(site):
    return re.findall(r"^.*(?:Traceback|WARNING|ERROR|CRITICAL).*", site.log, re.MULTILINE)


@pytest.fixture(scope="module")
def newest(tmp_path_factory):
    return Install(tmp_path_factory.mktemp("newest"))


def test_the_wheel_works_through_a_pooler_and_redis_over_tls(newest, outside, tmp_path):
    with (
        Postgres() as postgres,
        PgBouncer(postgres) as pooler,
        TlsRedis(outside.certificates) as store,
    ):
        options = "db=2&protocol=2&health_check_interval=30"
        settings = outside.settings | {
            "DATABASE_URL": pooler.leading_to(postgres.url),
            "TURNKEEPER_DATABASE_POOLER": "on",
            "REDIS_URL": f"{store.url}?{options}&ssl_ca_certs={outside.certificates.authority}",
            "CELERY_BROKER_URL": "memory://",
        }
        with site_of(newest, tmp_path / "site", **settings) as site:
            outside.use_everything(site.serve().http)

            assert complaints(site) == []
        with redis.Redis.from_url(settings["REDIS_URL"]) as client:
            assert list(client.info("keyspace")) == ["db2"]


def test_the_lowest_allowed_versions_work_with_spawned_bots_and_unix_sockets(outside, tmp_path):
    declared = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["dependencies"]
    lowest = ["==".join(re.match(r"([^>]+)>=([^,]+)", each).groups()) for each in declared]
    install = Install(tmp_path / "env", *lowest)
    # What billiard does by itself on macOS.
    (packages,) = tmp_path.glob("env/lib/*/site-packages")
    (packages / "spawn.pth").write_text(
        "import billiard.context as it; it._default_context._default_context = it.SpawnContext()"
    )
    with Postgres() as postgres, Redis() as store:
        settings = outside.settings | {
            "DATABASE_URL": f"postgres:///postgres?user=postgres&host={postgres.folder}"
            f"&port={postgres.port}",
            "REDIS_URL": f"unix://{store.socket}?db=2",
        }
        with site_of(install, tmp_path / "site", **settings) as site:
            server = site.serve()
            outside.use_everything(server.http)

            assert complaints(site) == []
            family = ",".join(map(str, processes.descendants(server.process.pid)))
            commands = subprocess.check_output(["ps", "-ww", "-o", "args=", "-p", family])
            assert b"billiard.spawn" in commands
        with redis.Redis.from_url(store.url) as client:
            assert list(client.info("keyspace")) == ["db2"]


def test_the_wheel_needs_no_setting_and_imports_nothing_from_the_folder(newest, tmp_path):
    with site_of(newest, tmp_path / "elsewhere", DATABASE_URL="") as site:
        del site.env["TURNKEEPER_DATA_DIR"]
        site.env["XDG_DATA_HOME"] = str(tmp_path / "share")
        for stray in ("config.py", "bots.py", "games.py"):
            (site.folder / stray).write_text("raise SystemExit('The wrong module was imported')")
        ada = site.serve().register()

        match = ada.create(seats=[ME, bot()], sandbox={"first_seat": 2})

        eventually(lambda: ada.view(match["id"])["prompt"])
        assert (tmp_path / "share/turnkeeper/db.sqlite3").exists()
        assert complaints(site) == []
