"""What a bot is given, and where each game's bots are found."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from importlib import import_module
from random import Random
from typing import Any

from games.engines.protocol import AnyEngine


@dataclass(frozen=True, slots=True)
class Decision:
    """One question to a bot: its seat's view and nothing more."""

    engine: AnyEngine
    seat: int
    view: Any
    legal: Sequence[Any]
    rng: Random
    stop_at: float | None = None
    """In live play, the `time.monotonic()` at which to answer with the best action so far.
    Otherwise budgets count work, so that a seed repeats."""


Player = Callable[[Decision], Any]
"""Returns one of `legal`. Successive decisions of a seat may go to different processes."""


def random_player(decision: Decision) -> Any:
    return decision.rng.choice(decision.legal)


def players(game_id: str) -> Mapping[str, Player]:
    """A game's players by level: `random`, and the `LEVELS` of `bots.players.<game>.levels`."""
    return {"random": random_player, **import_module(f"bots.players.{game_id}.levels").LEVELS}
