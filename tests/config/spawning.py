"""Settings under which no process is forked, as on macOS."""

import billiard

from config.runtime import forking
from config.settings import *  # noqa: F403

billiard.set_start_method("spawn", force=True)
forking.is_safe = lambda: False
BOT_PROCESSES = 1
