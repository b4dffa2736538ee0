"""A correspondence player, who comes when asked, answers, leaves a plan and goes."""

from tests.support.players import options


def visit(player, match_id, choose, plans=True):
    """Answer for as long as the player is asked. Gives the match, or None if they were not."""
    match = player.view(match_id)
    if not match["prompt"]:
        return None
    while match["prompt"]:
        match = player.move(match, choose(match))
    if plans and not match["result"]:
        path = f"/matches/{match_id}/plan"
        plan = player.get(path)
        actions = [each["action"] for each in plan["options"]]
        # A Sigma is left to its first choice of target, so that it is listed once.
        actions = [each for each in actions if len(each) == 2]
        body = {"actions": actions, "otherwise": "pass", "revision": plan["revision"]}
        player.ok("PUT", path, body)
    return match


def at_random(rng):
    return lambda match: rng.choice(options(match))
