"""Mail and webhooks."""

from urllib.parse import urlsplit

from config.settings.environment import env, number, switch, text, words

PUBLIC_URL = text("TURNKEEPER_PUBLIC_URL", "http://127.0.0.1:8000").rstrip("/")

# With no server named, Django would try SMTP on localhost.
_email_url = text("EMAIL_URL")
MAIL_ENABLED = bool(_email_url)
globals().update(env.email_url_config(_email_url or "dummymail://"))
EMAIL_TIMEOUT = 10
DEFAULT_FROM_EMAIL = (
    text("TURNKEEPER_MAIL_FROM") or f"Turnkeeper <no-reply@{urlsplit(PUBLIC_URL).hostname}>"
)
MAIL_QUIET_SECONDS = number("TURNKEEPER_MAIL_QUIET_SECONDS", 15 * 60, least=0)
PASSWORD_RESET_TIMEOUT = 3600

WEBHOOK_ALLOWED_HOSTS = [each.lower() for each in words("TURNKEEPER_WEBHOOK_ALLOWED_HOSTS")]
WEBHOOK_PUBLIC_HOSTS = switch("TURNKEEPER_WEBHOOK_PUBLIC_HOSTS", True)
WEBHOOK_TIMEOUT_SECONDS = 10.0
MAX_WEBHOOKS = number("TURNKEEPER_MAX_WEBHOOKS", 10, least=0)
