"""Celery beat, in a thread. Any number may run: every periodic task is safe to repeat."""

import logging
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta
from typing import Any

from celery import beat
from django.db import close_old_connections, connection

from config.celery import OUTAGES, app
from games.services.sweep import sweep

logger = logging.getLogger(__name__)

STAND_IN_SECONDS = 0.5


class Scheduler(beat.Scheduler):
    """Keeps no file, and takes a new connection after a failure instead of blocking on the old."""

    producer: Any = None
    sent_at = 0.0

    def setup_schedule(self) -> None:
        super().setup_schedule()
        # Nothing remembers the last run, and a process may not live for a chore's whole period.
        for entry in self.schedule.values():
            entry.last_run_at = app.now() - timedelta(days=366)

    def apply_entry(self, entry: Any, producer: Any = None) -> None:
        try:
            app.send_task(entry.task, **entry.options)
            self.sent_at = time.monotonic()
        except Exception as error:
            logger.warning("Cannot send the sweeps: %s", error, extra={"outage": True})


def _stand_in(scheduler: Scheduler, stopping: threading.Event) -> None:
    """While no message gets out, settle deadlines here: clocks do not stop for Redis."""
    while not stopping.wait(STAND_IN_SECONDS):
        if time.monotonic() - scheduler.sent_at > 2 * STAND_IN_SECONDS:
            try:
                close_old_connections()
                sweep()
            except OUTAGES as error:
                logger.warning("The database is unavailable: %s", error, extra={"outage": True})
            except Exception:
                logger.exception("The sweep failed", extra={"outage": True})
    connection.close()


@contextmanager
def beating() -> Iterator[threading.Thread]:
    scheduler = Scheduler(app, max_interval=1)
    stopping = threading.Event()

    def tick() -> None:
        while not stopping.wait(max(0, scheduler.tick())):
            pass

    ticking = threading.Thread(target=tick, name="beat", daemon=True)
    ticking.start()
    threading.Thread(target=_stand_in, args=[scheduler, stopping], daemon=True).start()
    try:
        yield ticking
    finally:
        stopping.set()
