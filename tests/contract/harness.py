"""Seeded random games of every registered game, for the contract tests to inspect.

A game joins by being registered and having a module `tests/contract/<game id>.py` with:

- `GAMES`: how many random games to play;
- `cards(engine, state)`: a Counter of every card, wherever it lies;
- `twin(engine, state, seat, rng)`: a copy with all that the seat (None: a spectator) cannot see
  dealt afresh, future chance included;
- `has_secrets(state)`: false once counting the cards in sight tells where all the others lie;
- `may_be_unlisted(action)`: whether the rules could allow it though `legal` does not list it.
"""

import json
from functools import cache, reduce
from importlib import import_module
from operator import or_
from random import Random
from typing import Any, NamedTuple

import msgspec
import pytest

from bots.players.table import seeded_setup
from games.engines.registry import GAME_IDS, builtin_engine, get_game

MOST_ACTIONS = 20_000

every_game = pytest.mark.parametrize("game_id", GAME_IDS)


class Step(NamedTuple):
    """The state before an action. Tests share it, so they change only clones."""

    state: Any
    seat: int
    action: Any


class RandomGame(NamedTuple):
    setup: Any
    steps: list[Step]
    log: list
    end: Any


def hooks(game_id):
    return import_module(f"tests.contract.{game_id}")


def seats(game_id):
    return sorted(seat for team in get_game(game_id).teams for seat in team)


@cache
def random_game(game_id, number):
    engine, rng = builtin_engine(game_id), Random(number)
    setup = seeded_setup(get_game(game_id), f"contract:{number}")
    log, steps = [], []
    state = engine.start(setup, log)
    while (asks := engine.asks(state)) and len(steps) < MOST_ACTIONS:
        seat = rng.choice(asks).seat
        action = rng.choice(engine.legal(state, seat))
        steps.append(Step(engine.clone(state), seat, action))
        engine.apply(state, seat, action, log)
    return RandomGame(setup, steps, log, state)


def random_games(game_id):
    return [random_game(game_id, number) for number in range(hooks(game_id).GAMES)]


def some_steps(game_id, count):
    """Steps from all the games, spread evenly over the types of action so that rare ones count."""
    by_type = {}
    for game in random_games(game_id):
        for step in game.steps:
            by_type.setdefault(type(step.action), []).append(step)
    rng, share = Random(count), max(1, count // len(by_type))
    return [
        step for steps in by_type.values() for step in rng.sample(steps, min(share, len(steps)))
    ]


def after(engine, state, seat, action):
    """The state and the log that an action leads to, leaving `state` alone."""
    state, log = engine.clone(state), []
    engine.apply(state, seat, action, log)
    return state, log


def heard_by(seat, log):
    return [entry.private if seat in entry.seats else entry.public for entry in log]


def stored(engine, state):
    """As a database gives it back: through real JSON, with the keys reordered."""
    return json.loads(json.dumps(engine.dump(state), sort_keys=True, allow_nan=False))


def shown_to(engine, state, seat):
    """All that the service may tell this seat, or a spectator, about a state."""
    legal = list(engine.legal(state, seat)) if seat else []
    return {
        "view": engine.view(state, seat),
        "asks": list(engine.asks(state)),
        "legal": legal,
        "labels": [engine.label(state, seat, action) for action in legal],
        "reveals": [engine.reveals(state, seat, action) for action in legal],
        "round": engine.round(state),
        "scores": engine.scores(state),
        "outcome": engine.outcome(state),
    }


@cache
def action_type(game_id):
    return reduce(or_, get_game(game_id).wire.actions)


def distortions(game_id, action):
    """Well-formed actions that differ from this one in a single absurd value."""
    for data in _distorted(json.loads(msgspec.json.encode(action))):
        try:
            yield msgspec.convert(data, action_type(game_id))
        except msgspec.ValidationError:
            continue


def _distorted(value):
    if isinstance(value, dict):
        for key, inner in value.items():
            yield from ({**value, key: other} for other in _distorted(inner))
    elif isinstance(value, list):
        yield from ([], value + value)
        for at, inner in enumerate(value):
            yield from ([*value[:at], other, *value[at + 1 :]] for other in _distorted(inner))
    elif isinstance(value, str):
        yield from ("", "no_such_thing")
    elif isinstance(value, int):
        yield from (-1, 0, value + 1, 10**30)
