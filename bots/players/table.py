"""Plays one game of any kind between bots, each of which sees only its seat's view."""

import time
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from random import Random
from typing import Any

from bots.players.protocol import Decision, Player
from games.engines.events import Log
from games.engines.protocol import AnyEngine, Game, Outcome, Setup
from games.engines.rng import secret_from_seed

ROUND_LIMIT = 20

Watcher = Callable[[Any, int, Any], None]
"""Is shown the true state, the seat and its action, just before the action is applied."""


@dataclass(frozen=True, slots=True)
class Played:
    outcome: Outcome
    state: Any
    thinking: Mapping[int, list[float]]
    """By seat, the CPU-seconds of each decision."""


def seeded_setup(game: Game, seed: str) -> Setup:
    return Setup(secret_from_seed(seed), round_limit=ROUND_LIMIT if game.needs_time_limit else None)


def play_game(
    engine: AnyEngine,
    setup: Setup,
    players: Mapping[int, Player],
    log: Log | None = None,
    watch: Watcher | None = None,
) -> Played:
    """Play to the end, with a player for each seat. The same arguments give the same game."""
    state = engine.start(setup, log)
    rngs = {seat: Random(setup.secret + bytes([seat])) for seat in players}
    thinking: dict[int, list[float]] = {seat: [] for seat in players}
    while asks := engine.asks(state):
        seat = asks[0].seat
        view, legal = engine.view(state, seat), engine.legal(state, seat)
        started = time.process_time()
        action = players[seat](Decision(engine, seat, view, legal, rngs[seat]))
        thinking[seat].append(time.process_time() - started)
        if watch is not None:
            watch(state, seat, action)
        engine.apply(state, seat, action, log)
    outcome = engine.outcome(state)
    assert outcome is not None, "a game that asks nobody is over"
    return Played(outcome, state, thinking)
