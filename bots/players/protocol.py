"""What a bot is given, and where each game's bots are found."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any

from bots.players.generic import generic_players
from games.engines.protocol import AnyEngine
from games.engines.registry import get_game, get_plugin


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


def players(game_id: str, rules_version: int | None = None) -> Mapping[str, Player]:
    """A game's players by level: `random`, its own, and the generic one for the other levels."""
    generic = generic_players(get_game(game_id, rules_version).teams)
    levels: dict[str, Player] = {"random": random_player, **generic, **get_plugin(game_id).bots}
    levels.setdefault("master", levels["hard"])
    return levels
