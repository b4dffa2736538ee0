from collections.abc import Iterator
from datetime import datetime

from community.models.tournaments import Tournament
from community.tournaments import rounds
from core.jobs import periodic
from core.pruning import deleting, pruner


@periodic(0.5, "timers")
def sweep_tournaments() -> None:
    rounds.sweep()


@pruner("tournaments that never started", "KEEP_LOBBIES_DAYS")
def forget_tournaments(before: datetime) -> Iterator[int]:
    """Empty ones only, so that no club loses a list of entries that it is slowly filling."""
    old = Tournament.objects.filter(created_at__lt=before, round=0, due_at=None)
    yield from deleting(old.filter(status=Tournament.Status.CANCELLED))
    yield from deleting(old.filter(members=None))
