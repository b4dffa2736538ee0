import json
import re
from random import Random

import httpx
import pytest

from config.celery import QUEUES
from tests.config.compose import DOCKERFILE, SERVICES, Compose, configure, read_dotenv
from tests.support.players import ME, PASSWORD, Player, bot, eventually, play, problem, start
from tests.support.servers import ROOT

OURS = ("web", "worker", "bots", "beat")
HOST = "play.example.com"


def test_every_queue_has_a_worker_and_every_lasting_service_a_health_check():
    commands = [each["command"] for each in SERVICES.values()]
    served = [word for command in commands if command[0] == "worker" for word in command]

    assert set(QUEUES) <= set(served)
    assert [name for name, each in SERVICES.items() if "healthcheck" not in each] == ["migrate"]


def test_the_image_is_not_root_and_only_the_web_is_published():
    assert re.findall(r"^USER (.*)", DOCKERFILE, re.MULTILINE) == ["10001"]
    (port,) = [port for each in SERVICES.values() for port in each.get("ports", ())]
    assert port.startswith("127.0.0.1:")


def test_no_secret_has_a_default():
    assert not re.search("SECRET|PASSWORD|TOKEN", DOCKERFILE)
    for service in SERVICES.values():
        for name, value in service["environment"].items():
            if re.search("SECRET|PASSWORD|AUTH|DATABASE_URL|REDIS_URL", name):
                assert re.search(r"\$\{\w+:\?", value), name


def test_configure_makes_private_secrets_once(tmp_path):
    assert "Usage" in configure(tmp_path, HOST).stderr
    assert configure(tmp_path, f"https://{HOST}").returncode == 0
    written = read_dotenv(tmp_path)

    assert configure(tmp_path, f"https://{HOST}").returncode == 1
    assert read_dotenv(tmp_path) == written
    assert len(set(written.values())) == 5
    assert (tmp_path / ".env").stat().st_mode & 0o077 == 0


@pytest.fixture(scope="module")
def compose(tmp_path_factory):
    folder = tmp_path_factory.mktemp("compose")
    with Compose(folder, f"https://{HOST}", COMPOSE_SUBNET="127.0.0.1/32") as compose:
        compose.start_stores()
        compose.site("migrate").run(*compose.command("migrate"))
        assert not any(compose.is_healthy(name) for name in OURS)
        compose.up(*OURS)
        for name in ("postgres", "redis", *OURS):
            eventually(lambda name=name: compose.is_healthy(name), 120)
        yield compose


@pytest.fixture
def through_proxy(compose):
    def client(forwarded_for="192.0.2.1", proxy="127.0.0.1"):
        headers = {"Host": HOST, "X-Forwarded-Proto": "https", "X-Forwarded-For": forwarded_for}
        http = httpx.Client(
            base_url=compose.web().url,
            headers=headers,
            timeout=60,
            transport=httpx.HTTPTransport(local_address=proxy),
        )
        return compose.enter_context(http)

    return client


@pytest.mark.services
class TestAsPlainProcesses:
    def test_the_deployment_checks_are_clean(self, compose):
        done = compose.site("web").run("check", "--deploy", "--fail-level", "WARNING")

        assert "no issues (0 silenced)" in done.stdout

    def test_bots_move_and_deadlines_fire(self, through_proxy):
        ada, bob = Player.register(through_proxy()), Player.register(through_proxy())
        against_bot = ada.create(seats=[ME, bot("easy")], sandbox={"first_seat": 2})["id"]
        hurried = start([ada, bob], clock={"turn_seconds": 1})

        assert ada.get(f"/matches/{against_bot}", after_version=1, wait=50)["prompt"]
        ended = ada.get(f"/matches/{hurried}", after_version=2, wait=50)
        assert ended["result"]["reason"] == "timeout"

    def test_links_and_cookies_are_https(self, through_proxy):
        http = through_proxy()
        ada = Player.register(http)
        ada.create(), ada.create()

        page = http.get("/admin/login/")

        assert ada.get("/matches", limit=1)["next"].startswith(f"https://{HOST}/api/v1/matches?")
        assert "Secure" in page.headers["Set-Cookie"]
        assert page.headers["Strict-Transport-Security"].startswith("max-age=2592000")

    def test_plain_http_is_redirected_but_not_for_probes(self, compose):
        http, token = compose.web().http, compose.dotenv["TURNKEEPER_METRICS_TOKEN"]

        assert http.get("/api/v1/games").headers["Location"] == f"https://{HOST}/api/v1/games"
        assert http.get("/metrics").status_code == 401
        scraped = http.get("/metrics", headers={"Authorization": f"Bearer {token}"})
        assert "turnkeeper_database_up 1.0" in scraped.text

    def test_a_proxy_that_is_not_trusted_is_named(self, through_proxy):
        reply = through_proxy(proxy="127.0.0.2").get("/api/v1/games")

        assert "127.0.0.2 is not in" in problem(reply, 400, "invalid_request")["detail"]

    def test_limits_go_by_the_address_that_the_proxy_saw(self, through_proxy):
        name = Player.register(through_proxy()).username

        def log_in(forwarded_for, password):
            body = {"username": name, "password": password}
            return through_proxy(forwarded_for).post("/api/v1/auth/login", json=body).status_code

        guesses = [log_in(f"203.0.113.{made_up}, 198.51.100.1", "guess") for made_up in range(11)]

        assert guesses == [401] * 10 + [429]
        assert log_in("198.51.100.2", PASSWORD) == 200

    def test_the_documented_backup_is_restored_and_played_on(self, compose, through_proxy):
        page = (ROOT / "docs" / "operations.md").read_text()
        dump, *restore = re.findall(r"^docker compose exec -T postgres (.*)", page, re.MULTILINE)
        ada, bob = Player.register(through_proxy()), Player.register(through_proxy())
        match_id = start([ada, bob])
        play([ada, bob], match_id, Random(1), until=lambda match: match["version"] > 20)
        before = ada.view(match_id), ada.events(match_id)
        compose.shell("postgres", dump).check_returncode()
        ada.post(f"/matches/{match_id}/resign")

        assert compose.stop(*OURS) == [0] * len(OURS)
        for line in restore:
            compose.shell("postgres", line).check_returncode()
        compose.site("migrate").run(*compose.command("migrate"))
        compose.up(*OURS)
        eventually(compose.web().is_ready, 120)

        assert (ada.view(match_id), ada.events(match_id)) == before
        later = play([ada, bob], match_id, Random(1), until=lambda match: match["version"] > 30)
        assert later["status"] == "active"

    def test_nothing_is_written_to_the_read_only_file_system(self, compose):
        folders = [compose.site(name).folder / "data" for name in ("migrate", *OURS)]

        assert [path for folder in folders for path in folder.iterdir()] == []

    def test_every_line_of_every_log_is_json_and_holds_no_secret(self, compose, through_proxy):
        ada = Player.register(through_proxy("198.51.100.7"))
        written = "".join(compose.site(name).log for name in OURS)

        lines = [json.loads(line) for line in written.splitlines()]

        assert "198.51.100.7" in {line.get("address") for line in lines}
        assert {line["level"] for line in lines} == {"info"}
        secrets = [value for name, value in compose.dotenv.items() if len(value) == 64]
        assert [each for each in (ada.token, PASSWORD, *secrets) if each in written] == []
