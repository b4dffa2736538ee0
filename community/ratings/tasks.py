from community.ratings import counting
from core.jobs import periodic


@periodic(1, "notices", counting.pending())
def sweep_ratings() -> None:
    counting.sweep()
