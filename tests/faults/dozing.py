"""Settings under which the first bot to think leaves its process id behind, and then hangs."""

import os
import time

from bots.players.targi import levels
from config.settings import *  # noqa: F403
from config.settings import DATA_DIR

_medium = levels.LEVELS["medium"]


def _doze_once(decision):
    thinker = DATA_DIR / "thinker"
    if not thinker.exists():
        thinker.write_text(str(os.getpid()))
        time.sleep(120)
    return _medium(decision)


levels.LEVELS = {**levels.LEVELS, "medium": _doze_once}
