"""The clients that wait in this process, by what they wait for."""

import asyncio
import threading
from collections.abc import Iterable

from django.conf import settings
from django.http import HttpRequest

WAITER = "turnkeeper.waiter"

Change = tuple[str, int]
"""A topic, and the version or position that it has reached."""


def match_topic(match_id: str) -> str:
    return f"match:{match_id}"


def feed_topic(user_id: str) -> str:
    return f"feed:{user_id}"


class Waiter:
    """One request. Its view calls `watch` and `hold`, and the ASGI layer then awaits `wait`."""

    __slots__ = ("after", "ends_at", "loop", "topic", "wakes", "wants_to_wait", "woken")

    def __init__(self, loop: asyncio.AbstractEventLoop) -> None:
        self.loop = loop
        self.topic = ""
        self.after = 0
        self.ends_at: float | None = None
        self.wants_to_wait = False
        self.wakes = 0
        self.woken: asyncio.Future[bool] = loop.create_future()

    async def wait(self) -> bool:
        """Whether the view should be asked again. If not, its last answer stands."""
        assert self.ends_at is not None
        self.wants_to_wait = False
        timer = self.loop.call_at(self.ends_at, self.release)
        try:
            again = await self.woken
        finally:
            timer.cancel()
        self.woken = self.loop.create_future()
        self.wakes += 1
        return again

    def wake(self, again: bool = True) -> None:
        if not self.woken.done():
            self.woken.set_result(again)

    def release(self) -> None:
        self.ends_at = 0
        self.wake(again=False)


class Hub:
    def __init__(self) -> None:
        self._waiters: dict[str, set[Waiter]] = {}
        self._lock = threading.Lock()
        self.closed = False

    def __len__(self) -> int:
        with self._lock:
            return sum(map(len, self._waiters.values()))

    def add(self, waiter: Waiter) -> None:
        with self._lock:
            self._waiters.setdefault(waiter.topic, set()).add(waiter)

    def forget(self, waiter: Waiter) -> None:
        with self._lock:
            if waiters := self._waiters.get(waiter.topic):
                waiters.discard(waiter)
                if not waiters:
                    del self._waiters[waiter.topic]

    def wake(self, changes: Iterable[Change]) -> None:
        """Safe from any thread. Old news wakes nobody, so a change may be reported twice."""
        with self._lock:
            due = [
                waiter
                for topic, reached in changes
                for waiter in self._waiters.get(topic, ())
                if reached > waiter.after
            ]
        for waiter in due:
            waiter.loop.call_soon_threadsafe(waiter.wake)

    def close(self) -> None:
        """Answer everybody now, so that a shutdown need not sit out their waits."""
        self.closed = True
        with self._lock:
            everybody = [waiter for waiters in self._waiters.values() for waiter in waiters]
        for waiter in everybody:
            waiter.release()


hub = Hub()


def watch(request: HttpRequest, topic: str, after: int, seconds: float) -> None:
    """Call this before reading the database, or a commit in between would wake nobody."""
    waiter: Waiter | None = request.META.get(WAITER)
    if waiter and seconds and waiter.ends_at is None:
        seconds = min(seconds, settings.MAX_WAIT_SECONDS)
        waiter.topic, waiter.after, waiter.ends_at = topic, after, waiter.loop.time() + seconds
        hub.add(waiter)


def hold(request: HttpRequest) -> None:
    """Keep this view's answer back, and ask again when what it watches changes."""
    waiter: Waiter | None = request.META.get(WAITER)
    if waiter and waiter.ends_at and not hub.closed:
        waiter.wants_to_wait = waiter.loop.time() < waiter.ends_at


def was_held(request: HttpRequest) -> bool:
    waiter: Waiter | None = request.META.get(WAITER)
    return bool(waiter and waiter.wakes)
