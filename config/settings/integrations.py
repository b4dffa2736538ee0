"""Mail, OAuth and webhooks."""

from config.settings.environment import env

PUBLIC_URL = env.str("TURNKEEPER_PUBLIC_URL", "http://127.0.0.1:8000").rstrip("/")

NOTICE_SWEEPS: list[tuple[str, str, float]] = []
