"""Matches played through the API up to the position that a browser test is about."""

from tests.support.players import options, start

NO_CLOCK = {"turn_seconds": None}


def targi(players, *borders, **sandbox):
    """Seat 1 starts, and the seats take turns to place on these border cards."""
    sandbox = {"first_seat": 1, "seed": "page", **sandbox}
    match_id = start(players, clock=NO_CLOCK, sandbox=sandbox)
    for index, border in enumerate(borders):
        player = players[index % 2]
        player.move(player.view(match_id), {"type": "place", "border": border})
    return players[0].view(match_id)


def target_rich(players, seed="page", rounds=20, hunters=(), clock=None, **match_options):
    clock = {"preset": "correspondence", "round_limit": rounds, **(clock or {})}
    sandbox = {"first_seat": 1, "seed": seed}
    return start(
        players, "target_rich", hunters, clock=clock, sandbox=sandbox, options=match_options
    )


def advance(players, match_id, until, choose):
    """Play `choose(match)` for whoever is asked. Gives the player and view that fit `until`."""
    match = players[0].view(match_id)
    while not match["result"]:
        player = players[match["waiting_on"][0]["seat"] - 1]
        match = player.view(match_id)
        if not match["prompt"]:
            continue  # Its time ran out meanwhile.
        if until(match):
            return player, match
        match = player.move(match, choose(match))
    raise AssertionError("The match ended first")


def idle(match):
    return (options(match, type="end_turn") or options(match, type="pass"))[0]


def events(player, match, kind):
    return [event for event in player.events(match["id"]) if event["type"] == kind]
