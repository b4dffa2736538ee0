"""Accepts challenges, and plays them all by searching ahead: python bot.py URL TOKEN"""

import sys
from functools import lru_cache
from random import Random

from urllib3 import Retry, request

from games.engines.wire import Rules

GUESSES = 24
# In a playout, everybody takes the kinds of action that rank highest here, and else any.
HABITS = {"collect": 4, "take_goods": 4, "caravan": 4, "build": 3, "strike": 3, "expand": 2}
HABITS |= {"reserve": 1, "heal": 1, "sell": 0.5, "discard": -0.5, "trade": -2, "move_marker": -2}
# All that this program sends is safe to repeat.
RETRY = Retry(100, allowed_methods=None, status_forcelist=[429, 502, 503], backoff_factor=0.5)


def call(path, body=None):
    url, headers = f"{sys.argv[1]}/api/v1{path}", {"Authorization": f"Bearer {sys.argv[2]}"}
    method = "GET" if body is None else "POST"
    reply = request(method, url, json=body, headers=headers, retries=RETRY, timeout=40)
    # A match can end or move on while the bot thinks. The feed will tell.
    if reply.status >= 400 and not path.startswith("/matches/"):
        sys.exit(reply.json()["detail"])
    return reply.json()


def worth(rules, state):
    """Each seat's score, and in Targi a guess at what its stores and cards will yet bring."""
    scores, view = rules.engine.scores(state), rules.engine.view(state, None)
    if rules.game.id != "targi" or rules.engine.outcome(state):
        return scores
    goods = [min(p.dates, 4) + min(p.salt, 4) + min(p.pepper, 4) for p in view.players]
    rest = [2 * (p.gold + sum(map(len, p.rows))) + bool(p.reserved) for p in view.players]
    weight = 0.7 * min(1, (13 - view.round) / 4)
    return [score + weight * (a + b) for score, a, b in zip(scores, goods, rest, strict=True)]


def lead_after(rules, world, seat, option, rng):
    """Play the option and then the rest of the round, and see how far ahead my team is."""
    engine, team = rules.engine, next(team for team in rules.game.teams if seat in team)
    engine.apply(state := engine.clone(world), seat, option)
    while (asks := engine.asks(state)) and engine.round(state) == engine.round(world):
        legal = engine.legal(state, asks[0].seat)
        habit = max(legal, key=lambda a: HABITS.get(a.__struct_config__.tag, 0) + rng.random())
        engine.apply(state, asks[0].seat, habit)
    return sum(x if n in team else -x for n, x in enumerate(worth(rules, state), 1))


def choose(rules, match, rng):
    """Try the options in many guessed worlds, drop the worse half, and repeat."""
    leads = dict.fromkeys(rules.options(match), 0)
    while len(leads) > 1:
        for _ in range(GUESSES):
            world, luck = rules.guess(match, rng), rng.random()
            for option in leads:
                leads[option] += lead_after(rules, world, match["my_seat"], option, Random(luck))
        leads = dict(sorted(leads.items(), key=lambda item: -item[1])[: len(leads) // 2])
    return next(iter(leads))


@lru_cache
def rules_of(path):
    return Rules(call(f"{path}/rules"))


def attend(path):
    match = call(path)
    if match.get("prompt"):
        rules = rules_of(path)
        call(f"{path}/moves", rules.move(match, choose(rules, match, Random())))
    elif match.get("asked") and (match["clock"]["turn_seconds"] or 60) < 60:
        call(f"{path}/leave", {"reason": "I need a minute for each turn."})
    elif match.get("asked"):
        call(f"{path}/{'ready' if match['my_seat'] else 'join'}", {})


if __name__ == "__main__":
    news = call("/me/feed?after=now")
    waiting = [match["id"] for match in call("/matches?my_turn=true&limit=200")["results"]]
    while True:
        # One action in each match at a time. The feed names those that still wait after it.
        for match_id in dict.fromkeys(waiting):
            attend(f"/matches/{match_id}")
        news = call(f"/me/feed?after={news['cursor']}&wait=25")
        waiting = [item["match_id"] for item in news["results"] if item["my_turn"]]
