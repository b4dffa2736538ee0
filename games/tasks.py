from celery import shared_task

from games.services.sweep import sweep


@shared_task
def sweep_deadlines() -> None:
    sweep()
