"""The environment, and the folder for what a server must remember without being told."""

import os
import secrets
import sys
import tempfile
from contextlib import suppress
from pathlib import Path
from typing import NoReturn

import environ
import redis

env = environ.Env()

ROOT = Path(__file__).resolve().parent.parent.parent


def refuse(name: str, advice: str) -> NoReturn:
    """One line and no traceback. It never quotes the value, which may hold a password."""
    sys.exit(f"{name} {advice}")


def text(name: str, default: str = "") -> str:
    """An empty variable counts as unset, which is how Compose passes on one that is."""
    return os.environ.get(name, "").strip() or default


def words(name: str, default: str = "") -> list[str]:
    return [word.strip() for word in text(name, default).split(",") if word.strip()]


def number(name: str, default: int, least: int = 1, most: int = 10**9) -> int:
    value = text(name, str(default))
    if not value.isdecimal() or not least <= int(value) <= most:
        refuse(name, f"must be a whole number from {least} to {most}.")
    return int(value)


def choice(name: str, default: str, *others: str) -> str:
    value = text(name, default).lower()
    if value not in (default, *others):
        refuse(name, f"must be one of: {', '.join(dict.fromkeys([default, *others]))}.")
    return value


def switch(name: str, default: bool) -> bool:
    return choice(name, "on" if default else "off", "on", "off") == "on"


def _data_dir() -> Path:
    if (ROOT / "manage.py").exists():
        default = ROOT / ".data"
    else:
        default = Path(text("XDG_DATA_HOME") or Path.home() / ".local" / "share") / "turnkeeper"
    folder = Path(text("TURNKEEPER_DATA_DIR") or default).expanduser().resolve()
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        refuse("TURNKEEPER_DATA_DIR", f"must be a folder to write in. {folder}: {error.strerror}.")
    return folder


def _redis_url() -> str:
    if url := text("REDIS_URL"):
        try:
            redis.ConnectionPool.from_url(url)
        except ValueError:
            refuse("REDIS_URL", "must look like redis://:PASSWORD@HOST:6379/0.")
    return url


DATA_DIR = _data_dir()
REDIS_URL = _redis_url()


def stored_secret_key() -> str:
    path = DATA_DIR / "secret_key"
    if not path.exists():
        with tempfile.NamedTemporaryFile("w", dir=DATA_DIR) as draft:
            draft.write(secrets.token_urlsafe(50))
            draft.flush()
            os.fsync(draft.fileno())
            # Processes that start together must agree: a link is whole, and only one wins.
            with suppress(FileExistsError):
                os.link(draft.name, path)
    return path.read_text().strip()
