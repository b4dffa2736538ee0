from core.jobs import periodic
from games.services.sweep import sweep


@periodic(0.5, "timers")
def sweep_deadlines() -> None:
    sweep()
