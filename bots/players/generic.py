"""A player for any game, which knows only the engine protocol.

It guesses the hidden cards, tries each option in that guess, plays on at random, and takes the
option that did best over all its guesses. This is flat Monte Carlo search with determinization.
"""

import time
from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from typing import TYPE_CHECKING, Any

from games.engines.protocol import AnyEngine

if TYPE_CHECKING:
    from bots.players.protocol import Decision

Teams = Sequence[Sequence[int]]

# A playout that has not ended after this many actions is judged by the scores.
DEPTH = 60


@dataclass(frozen=True, slots=True)
class GenericPlayer:
    teams: Teams
    guesses: int
    actions: int
    """It starts no further guess once its playouts have taken this many actions."""

    def __call__(self, decision: "Decision") -> Any:
        engine, seat, rng = decision.engine, decision.seat, decision.rng
        # Shuffled, so that ties and a search that is cut short favour no option.
        options = rng.sample(list(decision.legal), len(decision.legal))
        if len(options) == 1:
            return options[0]
        totals = [(0, 0)] * len(options)
        spent = 0
        for guess in range(self.guesses):
            try:
                world = engine.sample(decision.view, seat, rng)
            except NotImplementedError:
                break
            # The same luck for every option, so that only the option makes the difference.
            luck = rng.getrandbits(64)
            values: list[tuple[int, int]] = []
            for option in options:
                if decision.stop_at is not None and time.monotonic() >= decision.stop_at:
                    return options[_best(totals if guess else values)]
                state = engine.clone(world)
                engine.apply(state, seat, option)
                spent += 1 + _play_out(engine, state, Random(luck))
                values.append(self._value(engine, state, seat))
            totals = [(a + c, b + d) for (a, b), (c, d) in zip(totals, values, strict=True)]
            if spent >= self.actions:
                break
        return options[_best(totals)]

    def _value(self, engine: AnyEngine, state: Any, seat: int) -> tuple[int, int]:
        """1 for a win and -1 for a loss, and then the lead over the best other team."""
        scores, outcome = engine.scores(state), engine.outcome(state)
        totals = [(seat in team, sum(scores[each - 1] for each in team)) for team in self.teams]
        lead = max(t for own, t in totals if own) - max(t for own, t in totals if not own)
        if outcome is None or not outcome.winners:
            return 0, lead
        return 1 if seat in outcome.winners else -1, lead


def _best(values: Sequence[tuple[int, int]]) -> int:
    return max(range(len(values)), key=values.__getitem__, default=0)


def _play_out(engine: AnyEngine, state: Any, rng: Random) -> int:
    """Gives the number of actions that it took."""
    for taken in range(DEPTH):
        if not (asks := engine.asks(state)):
            return taken
        seat = asks[0].seat
        engine.apply(state, seat, rng.choice(engine.legal(state, seat)))
    return DEPTH


def generic_players(teams: Teams) -> dict[str, GenericPlayer]:
    return {
        "beginner": GenericPlayer(teams, guesses=0, actions=0),
        "easy": GenericPlayer(teams, guesses=1, actions=500),
        "medium": GenericPlayer(teams, guesses=10, actions=5_000),
        "hard": GenericPlayer(teams, guesses=100, actions=30_000),
    }
