from collections.abc import Iterator
from datetime import datetime, timedelta

from celery import shared_task

from bots import turns
from bots.coach import studying
from bots.models import Hint, Review, SealedAnswers
from core.jobs import NOW, periodic, waits_until
from core.pruning import deleting, pruner
from games.models import Match

waits_until(Match, "bot_due_at")
waits_until(Hint, "due_at")
waits_until(Review, "due_at")


@shared_task
def play_turn(match_id: str) -> None:
    """The message stands for one turn, but another match's may go first."""
    turns.play_next()


@shared_task
def give_answers(match_id: str, prompt_ids: list[str]) -> None:
    turns.give_answers(match_id, prompt_ids)


@periodic(1, "timers", Match.objects.filter(bot_due_at__lte=NOW))
def sweep_bots() -> None:
    turns.recall_lost()


@shared_task
def study() -> None:
    studying.work()


@periodic(5, "timers", *(kind.objects.filter(due_at__lte=NOW) for kind in (Hint, Review)))
def sweep_studies() -> None:
    studying.recall_lost()


@pruner("hints")
def forget_hints(now: datetime) -> Iterator[int]:
    """One that is asked for again comes out the same."""
    return deleting(Hint.objects.filter(created_at__lt=now - timedelta(days=1)))


@pruner("bots' sealed answers")
def forget_sealed_answers(now: datetime) -> Iterator[int]:
    return deleting(SealedAnswers.objects.exclude(match__status__in=Match.RUNNING))
