"""Mail and webhooks."""

import re
from contextlib import suppress
from email.utils import parseaddr
from urllib.parse import urlsplit

from django.core.mail.message import sanitize_address

from config.settings.addresses import PUBLIC_URL, email_settings
from config.settings.environment import number, refuse, switch, text, words


def mail_sender(public_url: str) -> str:
    if not (sender := text("TURNKEEPER_MAIL_FROM")):
        return f"Turnkeeper <no-reply@{urlsplit(public_url).hostname}>"
    with suppress(ValueError):
        _, address = parseaddr(sanitize_address(sender, "utf-8"))
        if re.fullmatch(r"\S+@\S+", address):
            return sender
    return refuse("TURNKEEPER_MAIL_FROM", "must look like Our Club <games@example.com>.")


# With no server named, Django would try SMTP on localhost.
_email_url = text("EMAIL_URL")
MAIL_ENABLED = bool(_email_url)
globals().update(email_settings(_email_url or "dummymail://"))
EMAIL_TIMEOUT = 10
DEFAULT_FROM_EMAIL = mail_sender(PUBLIC_URL)
MAIL_QUIET_SECONDS = number("TURNKEEPER_MAIL_QUIET_SECONDS", 15 * 60, least=0)
PASSWORD_RESET_TIMEOUT = 3600

WEBHOOK_ALLOWED_HOSTS = [each.lower() for each in words("TURNKEEPER_WEBHOOK_ALLOWED_HOSTS")]
WEBHOOK_PUBLIC_HOSTS = switch("TURNKEEPER_WEBHOOK_PUBLIC_HOSTS", True)
WEBHOOK_TIMEOUT_SECONDS = 10.0
MAX_WEBHOOKS = number("TURNKEEPER_MAX_WEBHOOKS", 10, least=0)
