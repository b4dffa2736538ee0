from celery import shared_task

from bots import turns
from core.jobs import periodic


@shared_task
def play_turn(match_id: str) -> None:
    turns.play(match_id)


@periodic(1, "timers")
def sweep_bots() -> None:
    turns.recall_lost()
