"""Django itself: apps, middleware, the database and passwords."""

from contextlib import suppress
from typing import Any

from config.settings.environment import DATA_DIR, env, refuse, stored_secret_key, text

DEBUG = False
SECRET_KEY = text("TURNKEEPER_SECRET_KEY") or stored_secret_key()
PACKS_DIR = DATA_DIR / "packs"

INSTALLED_APPS = [
    "config",
    "bots",
    "games",
    "console",
    "client",
    "notifications",
    "accounts",
    "accounts.oauth",
    "django.contrib.admin",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.messages",
    "django.contrib.sessions",
    "django.contrib.staticfiles",
    "corsheaders",
    "oauth2_provider",
    "rest_framework",
    "drf_spectacular",
    "drf_spectacular_sidecar",
]

MIDDLEWARE = [
    "config.runtime.monitoring.observe",
    "config.middleware.check_proxy",
    "django.middleware.security.SecurityMiddleware",
    "corsheaders.middleware.CorsMiddleware",
    "django.middleware.gzip.GZipMiddleware",
    "config.middleware.check_address",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "accounts.web.throttling.limit_attempts",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
]

ROOT_URLCONF = "config.urls"

TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
            ]
        },
    }
]


def _from_url(url: str) -> dict[str, Any]:
    database: dict[str, Any] = {}
    if url.startswith(("postgres://", "postgresql://", "sqlite://")):
        with suppress(ValueError):
            database = env.db_url_config(url)
    if not database.get("NAME"):
        refuse("DATABASE_URL", "must look like postgres://USER:PASSWORD@HOST:5432/NAME.")
    return database


def _database() -> dict[str, Any]:
    if url := text("DATABASE_URL"):
        database = _from_url(url)
    else:
        database = {"ENGINE": "django.db.backends.sqlite3", "NAME": str(DATA_DIR / "db.sqlite3")}
    if database["ENGINE"].endswith("sqlite3"):
        # SQLite has no row locks: an immediate transaction takes the one write lock instead.
        options = {
            "transaction_mode": "IMMEDIATE",
            "timeout": 20,
            "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL",
        }
    else:
        database["ENGINE"] = "config.runtime.postgresql"
        # A frozen process must not keep a match locked for ever.
        options = {"connect_timeout": 3, "options": "-c idle_in_transaction_session_timeout=30s"}
    database["OPTIONS"] = options | database.get("OPTIONS", {})
    return {"CONN_MAX_AGE": None, "CONN_HEALTH_CHECKS": True} | database


DATABASES = {"default": _database()}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

AUTH_USER_MODEL = "accounts.User"
PASSWORD_HASHERS = ["django.contrib.auth.hashers.Argon2PasswordHasher"]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": "django.contrib.auth.password_validation.MinimumLengthValidator"},
    {"NAME": "django.contrib.auth.password_validation.CommonPasswordValidator"},
]

TIME_ZONE = "UTC"
USE_I18N = False

STATIC_URL = "/static/"
# Served straight from the installed packages, so there is no collectstatic step.
WHITENOISE_USE_FINDERS = True
STATICFILES_FINDERS = [
    "django.contrib.staticfiles.finders.AppDirectoriesFinder",
    "games.static_files.GameFilesFinder",
]
