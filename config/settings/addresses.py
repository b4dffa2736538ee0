"""The settings that are URLs. Each is checked at the start, by the library that will use it."""

import re
from contextlib import suppress
from typing import Any
from urllib.parse import urlsplit

import idna
import redis

from config.settings.environment import env, refuse, text

ESCAPE = "In a password, write / as %2F, ? as %3F and # as %23."


def is_cut_short(url: str) -> bool:
    """Whether a / or the like in the password ended the host early, which may still parse."""
    parts = urlsplit(url)
    rest = parts.path + parts.query.partition("=")[0] + parts.fragment
    return bool(parts.netloc) and "@" not in parts.netloc and "@" in rest


def _public_url() -> str:
    """As a browser would write it in an `Origin` header."""
    name = "TURNKEEPER_PUBLIC_URL"
    pattern = r"(https?)://([^\s/?#@:]+|\[[0-9a-f:.]+\])(?::([0-9]{1,5}))?(/.*)?"
    found = re.fullmatch(pattern, text(name, "http://127.0.0.1:8000").lower())
    if found and (found[4] or "").strip("/"):
        refuse(name, "may not have a path: Turnkeeper is served at the root of its own host name.")
    with suppress(idna.IDNAError):
        if found and int(found[3] or 0) < 2**16:
            scheme, host, port, _ = found.groups()
            if not re.fullmatch(r"[a-z0-9_.-]+|\[.*\]", host):
                host = idna.encode(host, uts46=True).decode()
            is_usual = port in (None, "443" if scheme == "https" else "80")
            return f"{scheme}://{host}" if is_usual else f"{scheme}://{host}:{port}"
    return refuse(name, "must look like https://play.example.com.")


def _redis_url() -> str:
    if not (url := text("REDIS_URL")):
        return ""
    with suppress(ValueError, TypeError, AttributeError, redis.RedisError):
        # This tries the options, and does not connect.
        connection = redis.ConnectionPool.from_url(url).make_connection()
        parts = urlsplit(url)
        # redis-py would take a database that is not a number for database 0.
        has_place = parts.path if parts.scheme == "unix" else re.fullmatch(r"[/0-9]*", parts.path)
        if connection and has_place and not is_cut_short(url):
            return url
    return refuse(
        "REDIS_URL",
        f"must look like redis://:PASSWORD@HOST:6379/0, with redis-py's options only. {ESCAPE}",
    )


def email_settings(url: str) -> dict[str, Any]:
    with suppress(ValueError):
        if urlsplit(url).scheme in env.EMAIL_SCHEMES and not is_cut_short(url):
            found: dict[str, Any] = env.email_url_config(url)
            backend = found["EMAIL_BACKEND"].split(".")[-2]
            needed = {"smtp": "EMAIL_HOST", "filebased": "EMAIL_FILE_PATH"}.get(backend)
            has_both = found.get("EMAIL_USE_TLS") and found.get("EMAIL_USE_SSL")
            if (not needed or found[needed]) and not has_both:
                return found
    return refuse("EMAIL_URL", f"must look like smtp+tls://USER:PASSWORD@HOST:587. {ESCAPE}")


PUBLIC_URL = _public_url()
PUBLIC_URL_IS_SET = bool(text("TURNKEEPER_PUBLIC_URL"))
REDIS_URL = _redis_url()
