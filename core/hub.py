"""The clients that wait in this process, by what they wait for."""

import asyncio
import threading
from collections.abc import Iterable
from itertools import groupby
from operator import attrgetter

from django.conf import settings
from django.http import HttpRequest

WAITER = "turnkeeper.waiter"
WOKEN_AT_ONCE = 100

Change = tuple[str, int]
"""A topic, and the version or position that it has reached."""


def match_topic(match_id: str) -> str:
    return f"match:{match_id}"


def feed_topic(user_id: str) -> str:
    return f"feed:{user_id}"


class Waiter:
    """One request. Its view calls `watch` and `hold`, and the ASGI layer then awaits `wait`."""

    __slots__ = (
        "after",
        "ends_at",
        "is_behind",
        "loop",
        "seconds",
        "topic",
        "wakes",
        "wants_to_wait",
        "woken",
    )

    def __init__(self, loop: asyncio.AbstractEventLoop) -> None:
        self.loop = loop
        self.topic = ""
        self.after = 0
        self.is_behind = False
        """Whether its topic has gone past `after`."""
        self.seconds = 0.0
        self.ends_at: float | None = None
        self.wants_to_wait = False
        self.wakes = 0
        self.woken: asyncio.Future[bool] = loop.create_future()

    def begin(self, topic: str, after: int, seconds: float) -> None:
        self.topic, self.after, self.seconds = topic, after, seconds
        self.ends_at = self.loop.time() + seconds

    def hold(self) -> None:
        if self.ends_at and not hub.closed:
            self.wants_to_wait = self.loop.time() < self.ends_at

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

    def release(self, _cause: object = None) -> None:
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

    def follow(self, waiter: Waiter, leader: Waiter) -> None:
        """Wait like `leader`, whose view read the database for both. Call this on their loop."""
        if waiter.ends_at is None:
            waiter.begin(leader.topic, leader.after, leader.seconds)
            self.add(waiter)
            # A change before this point reached only the leader.
            if leader.is_behind:
                waiter.wake()
        waiter.hold()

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
                waiter.is_behind = True
        for loop, waiters in groupby(due, key=attrgetter("loop")):
            loop.call_soon_threadsafe(_wake_in_turns, list(waiters))

    def close(self) -> None:
        """Answer everybody now, so that a shutdown need not sit out their waits."""
        self.closed = True
        with self._lock:
            everybody = [waiter for waiters in self._waiters.values() for waiter in waiters]
        for waiter in everybody:
            waiter.release()


hub = Hub()


def _wake_in_turns(waiters: list[Waiter]) -> None:
    """A few at a time, so that a crowd does not keep the loop from all other requests."""
    for _ in range(min(len(waiters), WOKEN_AT_ONCE)):
        waiters.pop().wake()
    if waiters:
        waiters[0].loop.call_soon(_wake_in_turns, waiters)


def watch(request: HttpRequest, topic: str, after: int, seconds: float) -> None:
    """Call this before reading the database, or a commit in between would wake nobody."""
    waiter: Waiter | None = request.META.get(WAITER)
    if waiter and seconds and waiter.ends_at is None:
        waiter.begin(topic, after, min(seconds, settings.MAX_WAIT_SECONDS))
        hub.add(waiter)


def hold(request: HttpRequest) -> None:
    """Keep this view's answer back, and ask again when what it watches changes."""
    waiter: Waiter | None = request.META.get(WAITER)
    if waiter:
        waiter.hold()


def was_held(request: HttpRequest) -> bool:
    waiter: Waiter | None = request.META.get(WAITER)
    return bool(waiter and waiter.wakes)
