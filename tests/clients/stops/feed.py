from tests.support.players import start


def visit(tour):
    """The feed holds news of a match, and news that has to be asked for by its type."""
    ada, bob = tour.player(), tour.player()
    start([ada, bob])
    bob.post("/seeks", {"game": "target_rich", "partner": ada.username})
    assert tour.go("get_feed", ada)["results"]
    assert tour.go("get_feed", ada, types=["partner_wanted", "paired"])["results"]
