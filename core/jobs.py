"""Background work, which each app registers for itself in its `tasks` module."""

from collections.abc import Callable
from typing import Any, NamedTuple

from celery import shared_task


class Periodic(NamedTuple):
    task: str
    queue: str
    seconds: float


SCHEDULE: list[Periodic] = []


def periodic(
    seconds: float, queue: str, *, name: str | None = None, enabled: bool = True
) -> Callable[[Callable[[], None]], Any]:
    """Make a function a Celery task that beat sends every so often. It must be safe to repeat."""

    def register(function: Callable[[], None]) -> Any:
        task = name or f"{function.__module__}.{function.__name__}"
        if enabled:
            SCHEDULE.append(Periodic(task, queue, seconds))
        return shared_task(name=task)(function)

    return register
