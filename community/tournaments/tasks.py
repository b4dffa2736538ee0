from collections.abc import Iterator
from datetime import datetime

from community.models.tournaments import Fixture, Tournament
from community.tournaments import rounds
from core.jobs import NOW, periodic, waits_until
from core.pruning import deleting, pruner

waits_until(Tournament, "due_at")


@periodic(
    0.5,
    "timers",
    Tournament.objects.filter(due_at__lte=NOW),
    Fixture.objects.filter(due=True),
    Fixture.objects.filter(unheard=True),
)
def sweep_tournaments() -> None:
    rounds.sweep()


@pruner("tournaments that never started", "KEEP_LOBBIES_DAYS")
def forget_tournaments(before: datetime) -> Iterator[int]:
    """Empty ones only, so that no club loses a list of entries that it is slowly filling."""
    old = Tournament.objects.filter(created_at__lt=before, round=0, due_at=None)
    yield from deleting(old.filter(status=Tournament.Status.CANCELLED))
    yield from deleting(old.filter(members=None))
