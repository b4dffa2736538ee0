"""Settings for tests, which never touch a developer's own data, database or Redis."""

import atexit
import os
import shutil
import tempfile

for name in [*os.environ]:
    if name.startswith("TURNKEEPER_") or name in ("DATABASE_URL", "REDIS_URL", "EMAIL_URL"):
        del os.environ[name]

_folder = tempfile.mkdtemp(prefix="turnkeeper-tests-")
atexit.register(shutil.rmtree, _folder, ignore_errors=True)
os.environ |= {
    "TURNKEEPER_DATA_DIR": _folder,
    "TURNKEEPER_RATE_LIMITS": "off",
    "DATABASE_URL": os.environ.get("TEST_DATABASE_URL", ""),
    "REDIS_URL": os.environ.get("TEST_REDIS_URL", ""),
}

from config.settings import *  # noqa: E402, F403
from config.settings import DATABASES  # noqa: E402

if "sqlite" in DATABASES["default"]["ENGINE"]:
    DATABASES["default"]["OPTIONS"]["init_command"] += "; PRAGMA synchronous=OFF"

PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
BOT_SEALED_SECONDS = 0
