"""Runs the web server, Celery workers and beat, alone or together."""

import logging
import os
import select
import signal
import subprocess
import sys
import threading
import warnings
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import Any

from celery import beat, signals
from django.conf import settings
from django.db import connections

from config.celery import app
from config.settings.environment import ROOT

logger = logging.getLogger(__name__)

START_SECONDS = 60
STOP_SECONDS = 20
THREADS = {"timers": 3, "notices": 16}


def run_worker(queue: str, ready_fd: int | None = None) -> None:
    """Be the Celery worker of one queue."""
    if ready_fd is not None:
        _report_to_supervisor(ready_fd)
    if queue in THREADS:
        pool, concurrency = "threads", THREADS[queue]
    else:
        # Thinking gives way to requests and timers when cores are short.
        os.nice(5)
        pool, concurrency = "prefork", settings.BOT_PROCESSES
    connections.close_all()
    # Celery warns root about pickled messages, and ours are JSON.
    warnings.filterwarnings("ignore", "You're running the worker with superuser privileges")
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


def _report_to_supervisor(ready_fd: int) -> None:
    def say_ready(**kwargs: Any) -> None:
        with suppress(OSError):
            os.write(ready_fd, b".")

    def die_with_supervisor() -> None:
        os.read(sys.stdin.fileno(), 1)
        os.killpg(0, signal.SIGKILL)

    signals.worker_ready.connect(say_ready, weak=False)
    threading.Thread(target=die_with_supervisor, daemon=True).start()


class _Worker:
    """A child process that serves one queue, in a process group of its own."""

    def __init__(self, queue: str) -> None:
        self.queue = queue
        self.ready, write_end = os.pipe()
        # -P keeps a stray config.py in the working directory from shadowing ours.
        command = [sys.executable, "-P", "-m", "config", "worker", queue, f"--ready-fd={write_end}"]
        path = os.pathsep.join(filter(None, [str(ROOT), os.environ.get("PYTHONPATH")]))
        self.process = subprocess.Popen(
            command,
            stdin=subprocess.PIPE,
            pass_fds=[write_end],
            env=os.environ | {"PYTHONPATH": path},
            process_group=0,
        )
        os.close(write_end)

    def reap(self) -> None:
        with suppress(subprocess.TimeoutExpired):
            self.process.wait(STOP_SECONDS)
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(self.process.pid, signal.SIGKILL)
        self.process.communicate()
        os.close(self.ready)


@contextmanager
def workers(queues: Sequence[str]) -> Iterator[None]:
    """Keep a worker running for each queue, so that no kind of work waits behind another."""
    running = [_Worker(queue) for queue in queues]
    stopping = threading.Event()

    def replace_the_dead() -> None:
        while not stopping.wait(1):
            for place, worker in enumerate(running):
                if worker.process.poll() is not None:
                    logger.error("The %s worker died, and is started again", worker.queue)
                    worker.reap()
                    running[place] = _Worker(worker.queue)

    watcher = threading.Thread(target=replace_the_dead, name="supervisor", daemon=True)
    watcher.start()
    try:
        for worker in list(running):
            # With Redis down no worker gets ready, but the API can serve all the same.
            select.select([worker.ready], [], [], 5 if settings.REDIS_URL else START_SECONDS)
        yield
    finally:
        stopping.set()
        watcher.join()
        for worker in running:
            worker.process.terminate()
        for worker in running:
            worker.reap()


class _Scheduler(beat.Scheduler):
    """Keeps no file, and takes a new connection after a failure instead of blocking on the old."""

    def apply_entry(self, entry: Any, producer: Any = None) -> None:
        try:
            app.send_task(entry.task, **entry.options)
        except Exception as error:
            logger.warning("Could not schedule %s: %s", entry.task, error)

    producer: Any = None


@contextmanager
def beating() -> Iterator[None]:
    """Run Celery beat in a thread. Any number may run: every periodic task is safe to repeat."""
    scheduler = _Scheduler(app, max_interval=1)
    stopping = threading.Event()

    def tick() -> None:
        while not stopping.wait(max(0, scheduler.tick())):
            pass

    threading.Thread(target=tick, name="beat", daemon=True).start()
    try:
        yield
    finally:
        stopping.set()


def exit_on_signal() -> None:
    """Let SIGTERM and SIGINT unwind the stack, so that children are stopped in order."""
    for number in (signal.SIGTERM, signal.SIGINT):
        signal.signal(number, lambda *_: sys.exit(0))
