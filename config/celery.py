"""The Celery app and its schedule."""

from typing import Any

from celery import Celery, signals
from django.conf import settings
from django.db import close_old_connections

QUEUES = ("timers", "notices", "bots")

# Celery's Django fix-up opens a database connection for each task; the signals below keep one.
app = Celery("turnkeeper", fixups=[])
app.config_from_object("django.conf:settings", namespace="CELERY")
app.autodiscover_tasks(lambda: [*settings.INSTALLED_APPS])
app.set_default()


app.conf.beat_schedule = {
    task: {"task": task, "schedule": seconds, "options": {"queue": queue, "expires": 10 + seconds}}
    for task, queue, seconds in [*settings.SWEEPS, *settings.NOTICE_SWEEPS, *settings.CHORES]
}


@signals.task_prerun.connect
def _drop_broken_connections(**kwargs: Any) -> None:
    close_old_connections()
