"""Hosts, limits and logs."""

from config.settings.environment import env

ALLOWED_HOSTS = env.list("TURNKEEPER_ALLOWED_HOSTS", default=["localhost", "127.0.0.1", "[::1]"])

RATE_LIMITS = env.str("TURNKEEPER_RATE_LIMITS", "on").strip().lower() != "off"
MAX_OPEN_MATCHES = env.int("TURNKEEPER_MAX_OPEN_MATCHES", 100)
MAX_BOT_MATCHES = env.int("TURNKEEPER_MAX_BOT_MATCHES", 25)

WEB_THREADS = env.int("TURNKEEPER_WEB_THREADS", 4)

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "handlers": {"console": {"class": "logging.StreamHandler"}},
    "root": {"handlers": ["console"], "level": "WARNING"},
    "loggers": {"django.request": {"level": "ERROR"}},
}

CHORES: list[tuple[str, str, float]] = []
