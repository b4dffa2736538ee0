from collections.abc import Iterator
from datetime import datetime

from community.models.seeks import Seek
from community.seeks import pairing
from core.jobs import NOW, periodic, waits_until
from core.pruning import deleting, pruner
from games.models import Match

waits_until(Seek, "due_at")


@periodic(
    0.5, "timers", Seek.objects.filter(due_at__lte=NOW), Seek.objects.filter(expires_at__lte=NOW)
)
def sweep_seeks() -> None:
    pairing.sweep()


@pruner("seeks", "KEEP_LOBBIES_DAYS")
def forget_seeks(before: datetime) -> Iterator[int]:
    ended = Seek.objects.filter(created_at__lt=before, expires_at=None)
    return deleting(ended.exclude(match__status__in=Match.RUNNING))
