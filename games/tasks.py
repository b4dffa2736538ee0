from core.jobs import periodic
from core.pruning import pruner
from games.services import news, outages, pruning, vacations
from games.services.sweep import sweep


@periodic(0.5, "timers")
def sweep_deadlines() -> None:
    sweep()


@periodic(1, "notices")
def sweep_news() -> None:
    news.spread_leftovers()


@periodic(5, "timers")
def sweep_vacations() -> None:
    vacations.apply_abandoned()


pruner("stale lobbies", "KEEP_LOBBIES_DAYS")(pruning.cancel_lobbies)
pruner("cancelled lobbies", "KEEP_LOBBIES_DAYS")(pruning.delete_cancelled_lobbies)
pruner("guests", "KEEP_GUESTS_DAYS")(pruning.close_guests)
pruner("deleted guests", "KEEP_GUESTS_DAYS")(pruning.forget_closed_guests)
pruner("feed items", "KEEP_NEWS_DAYS")(pruning.forget_news)
pruner("outages", "KEEP_NEWS_DAYS")(outages.forget)
pruner("past vacations")(vacations.forget_past_years)
