import re
import runpy

import pytest

from config.settings import environment
from tests.support.servers import ROOT, Site


@pytest.fixture
def read(monkeypatch):
    def settings_with(**variables):
        for name, value in variables.items():
            monkeypatch.setenv(name, value)
        found = {}
        for module in ("environment", "base", "limits", "operations", "queue"):
            found |= runpy.run_path(ROOT / "config" / "settings" / f"{module}.py")
        return found

    return settings_with


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("DATABASE_URL", "mysql://root:hunter2@db/turnkeeper"),
        ("DATABASE_URL", "postgres://root:hunter2@db:port/turnkeeper"),
        ("DATABASE_URL", "postgres://root:hunter2@db"),
        ("REDIS_URL", "hunter2@redis:6379"),
        ("TURNKEEPER_DATA_DIR", f"{__file__}/data"),
        ("TURNKEEPER_PUBLIC_URL", "play.example.com"),
        ("TURNKEEPER_TRUSTED_PROXIES", "*"),
        ("TURNKEEPER_TRUSTED_PROXIES", "10.0.0.1,0.0.0.0/0"),
        ("TURNKEEPER_RATE_LIMITS", "maybe"),
        ("TURNKEEPER_RATES", "raeds=1/60"),
        ("TURNKEEPER_RATES", "reads=0/60"),
        ("TURNKEEPER_WEB_THREADS", "0"),
        ("TURNKEEPER_BOT_PROCESSES", "many"),
        ("TURNKEEPER_KEEP_GUESTS_DAYS", "-1"),
        ("TURNKEEPER_KEEP_NEWS_DAYS", "99999999"),
        ("TURNKEEPER_LOG_FORMAT", "xml"),
    ],
)
def test_a_bad_setting_is_refused_by_name_and_not_quoted(read, name, value):
    with pytest.raises(SystemExit, match=f"^{name} ") as refusal:
        read(**{name: value})

    assert "hunter2" not in str(refusal.value)


def test_an_empty_variable_counts_as_unset(read):
    found = read(TURNKEEPER_WEB_THREADS="", TURNKEEPER_RATE_LIMITS=" ", TURNKEEPER_PUBLIC_URL="")

    assert (found["WEB_THREADS"], found["RATE_LIMITS"]) == (4, True)
    assert not found["SECURE_SSL_REDIRECT"]


def test_one_rate_can_be_changed_alone(read):
    rates = read(TURNKEEPER_RATES="guests=200/600, moves=5/1")["RATES"]

    assert (rates["guests"], rates["moves"], rates["reads"]) == ((200, 600), (5, 1), (600, 60))


def test_the_public_address_is_an_allowed_host_and_origin(read):
    found = read(TURNKEEPER_PUBLIC_URL="https://play.example.com:8443/")

    assert "play.example.com" in found["ALLOWED_HOSTS"]
    assert found["CSRF_TRUSTED_ORIGINS"] == ["https://play.example.com:8443"]


def test_an_https_address_is_all_that_the_deployment_checks_need(tmp_path):
    with Site(tmp_path, TURNKEEPER_PUBLIC_URL="https://play.example.com") as site:
        done = site.run("check", "--deploy", "--fail-level", "WARNING", check=False)

    assert (done.stdout, done.stderr) == ("System check identified no issues (0 silenced).\n", "")


def test_the_operations_page_has_every_variable_and_rate(settings):
    page = (ROOT / "docs" / "operations.md").read_text()
    code = "".join(path.read_text() for path in (environment.ROOT / "config/settings").glob("*.py"))
    variables = set(re.findall(r'"(TURNKEEPER_\w+|[A-Z]+_URL)"', code))

    assert "REDIS_URL" in variables
    assert [name for name in sorted(variables) if f"`{name}`" not in page] == []
    for name, (count, seconds) in settings.RATES.items():
        assert f"| `{name}` | {count}/{seconds} |" in page
