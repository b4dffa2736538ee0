"""When each kind of worker was last alive.

A heartbeat is an ordinary job. It travels from beat through the queue to a worker, as real work
does, so it stops whichever of the three has failed.
"""

from datetime import datetime

from django.conf import settings
from django.utils import timezone

from core.models import Heartbeat

EVERY_SECONDS = 10
LATE_SECONDS = 60


def record(name: str) -> None:
    Heartbeat.objects.bulk_create(
        [Heartbeat(name, timezone.now())],
        update_conflicts=True,
        unique_fields=["name"],
        update_fields=["at"],
    )


def last_alive() -> dict[str, datetime | None]:
    """By queue. None means that no worker has ever served it."""
    seen = dict(Heartbeat.objects.values_list("name", "at"))
    return {queue: seen.get(queue) for queue in settings.QUEUES}
