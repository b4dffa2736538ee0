"""Running matches in known positions."""

from tests.support.players import start

CENTRE = {"goods": ["gold", "dates", "salt", "pepper", "point"]}


def place(border):
    return {"type": "place", "border": border}


def collect(border):
    return {"type": "collect", "border": border}


def trade(give, get):
    return {"type": "trade", "give": give, "get": get}


def targi_opening(ada, bob, **body):
    """Ada's view of a new match in which she places first."""
    sandbox = {"first_seat": 1, "seed": "opening", "draws": CENTRE} | body.pop("sandbox", {})
    return ada.view(start([ada, bob], sandbox=sandbox, **body))


def targi_actions(ada, bob, **body):
    """Ada's view as her actions begin, with figures on the Trader, the Caravan and the salt."""
    match = targi_opening(ada, bob, **body)
    for player, border in zip([ada, bob] * 3, [5, 2, 13, 6, 3, 11], strict=True):
        player.move(player.view(match["id"]), place(border))
    return ada.view(match["id"])


def holdings(match, seat=1):
    player = match["state"]["players"][seat - 1]
    return {key: player[key] for key in ("dates", "salt", "pepper", "gold")}
