"""The environment, and the folder for what a server must remember without being told."""

import os
import secrets
import sys
import tempfile
from contextlib import suppress
from pathlib import Path
from typing import NoReturn

import environ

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
    value = text(name, "on" if default else "off").lower()
    if value not in ("on", "true", "yes", "1", "off", "false", "no", "0"):
        refuse(name, "must be on or off.")
    return value in ("on", "true", "yes", "1")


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


DATA_DIR = _data_dir()


def stored_secret_key() -> str:
    path = DATA_DIR / "secret_key"
    try:
        if not path.exists():
            _write_key(path)
        key = path.read_text().strip()
    except OSError as error:
        refuse("TURNKEEPER_DATA_DIR", f"must be a folder to write in. {path}: {error.strerror}.")
    return key or refuse("TURNKEEPER_SECRET_KEY", f"is not set, and {path} is empty.")


def _write_key(path: Path) -> None:
    with tempfile.NamedTemporaryFile("w", dir=path.parent) as draft:
        draft.write(secrets.token_urlsafe(50))
        draft.flush()
        os.fsync(draft.fileno())
        # Processes that start together must agree: a link is whole, and only one wins.
        with suppress(FileExistsError):
            os.link(draft.name, path)
