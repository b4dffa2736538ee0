"""The Celery worker of one queue, as a child of `config.runtime.processes`."""

import logging
import os
import signal
import sys
import threading
import warnings
from contextlib import suppress
from typing import Any

import celery.apps.worker
from celery import bootsteps
from celery.worker import consumer, state
from django.conf import settings
from django.db import connections

from config.celery import app
from config.runtime import logs

logger = logging.getLogger(__name__)

THREADS = {"timers": 3, "notices": 16}


def _tell_supervisor(line: str) -> None:
    with suppress(OSError):
        os.write(sys.stdin.fileno(), f"{line}\n".encode(errors="replace"))


def _send_heartbeat() -> None:
    _tell_supervisor("")


def _send_cause(error: BaseException | None) -> None:
    _tell_supervisor(logs.scrub(f"{type(error).__name__}: {error}").splitlines()[0])


class _LastWords(logging.Handler):
    """Celery catches what ends a worker, and only logs it."""

    def emit(self, record: logging.LogRecord) -> None:
        if record.exc_info and record.name == "celery.worker":
            _send_cause(record.exc_info[1])


class _Heartbeat(bootsteps.StartStopStep):
    """Tells the supervisor each second that the loop which takes tasks still turns."""

    requires = ("celery.worker.consumer.tasks:Tasks",)
    timer: Any = None

    def start(self, parent: Any) -> None:
        _send_heartbeat()
        self.timer = parent.timer.call_repeatedly(1, _send_heartbeat)

    def stop(self, parent: Any) -> None:
        if self.timer:
            self.timer.cancel()


class Consumer(consumer.Consumer):
    def ensure_connected(self, conn: Any) -> Any:
        """Celery alone backs off to half a minute, for which bots would idle after an outage."""

        def failed(error: Exception, interval: float) -> None:
            _send_heartbeat()
            logger.warning("Cannot reach the queue: %s", error, extra={"outage": True})

        pace = {"interval_start": 1, "interval_step": 0, "interval_max": 1}
        conn.ensure_connection(failed, callback=state.maybe_shutdown, **pace)
        return super().ensure_connected(conn)


def _die_with_supervisor() -> None:
    # Standard input is a socket whose other end closes when the supervisor dies, however it dies.
    with suppress(OSError):
        os.read(sys.stdin.fileno(), 1)
    os.killpg(0, signal.SIGKILL)


def run_worker(queue: str) -> None:
    threading.Thread(target=_die_with_supervisor, daemon=True).start()
    logging.getLogger("celery.worker").addHandler(_LastWords(logging.CRITICAL))
    try:
        _work(queue)
    except Exception as error:
        _send_cause(error)
        raise


def _work(queue: str) -> None:
    if queue in THREADS:
        pool, concurrency = "threads", THREADS[queue]
    else:
        # Thinking gives way to requests and timers when cores are short.
        os.nice(5)
        pool, concurrency = "prefork", settings.BOT_PROCESSES
    connections.close_all()
    # Celery warns root about pickled messages, and ours are JSON.
    warnings.filterwarnings("ignore", "You're running the worker with superuser privileges")
    # Even with --quiet, Celery would print "Warm shutdown" among the JSON lines.
    celery.apps.worker.safe_say = lambda *args, **kwargs: None  # type: ignore[attr-defined]
    app.conf.worker_consumer = "config.runtime.worker:Consumer"
    app.steps["consumer"].add(_Heartbeat)
    app.worker_main(
        [
            "--quiet",
            "worker",
            f"--queues={queue}",
            f"--pool={pool}",
            f"--concurrency={concurrency}",
            f"--hostname={queue}-{os.getpid()}@%h",
            # With a limit, only Redis with forked workers notices at once that a slot is free.
            f"--prefetch-multiplier={int(pool == 'prefork' and bool(settings.REDIS_URL))}",
            "--without-gossip",
            "--without-mingle",
            "--without-heartbeat",
        ]
    )
