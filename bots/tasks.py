from celery import shared_task

from bots import turns


@shared_task
def play_turn(match_id: str) -> None:
    turns.play(match_id)


@shared_task
def sweep_bots() -> None:
    turns.recall_lost()
