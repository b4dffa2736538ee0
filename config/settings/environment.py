"""The environment, and the folder for what a server must remember without being told."""

import os
import secrets
import tempfile
from contextlib import suppress
from pathlib import Path

import environ

env = environ.Env()

ROOT = Path(__file__).resolve().parent.parent.parent


def _default_data_dir() -> Path:
    if (ROOT / "manage.py").exists():
        return ROOT / ".data"
    return Path(env.str("XDG_DATA_HOME", "") or Path.home() / ".local" / "share") / "turnkeeper"


DATA_DIR = Path(env.str("TURNKEEPER_DATA_DIR", "") or _default_data_dir()).expanduser().resolve()
DATA_DIR.mkdir(mode=0o700, parents=True, exist_ok=True)

REDIS_URL: str = env.str("REDIS_URL", "")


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
