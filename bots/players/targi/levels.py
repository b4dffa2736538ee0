"""The Targi levels. All judge a tribe alike, and differ in how far they look."""

import time
from contextlib import suppress
from dataclasses import dataclass

from bots.players.protocol import Decision, Player
from bots.players.targi.acting import best_action, obvious_action
from bots.players.targi.features import GAIN_ON_OFFER
from bots.players.targi.placing import OutOfTime, Prospects, place_against, place_alone
from bots.players.targi.planner import Effort, Planner
from bots.players.targi.weights import Weights, tuned_weights
from games.engines.protocol import Action
from games.engines.targi.actions import Place
from games.engines.targi.cards import Card, TribeCard
from games.engines.targi.state import PLACE, State

QUICK = Effort(tribe_draws=3, thorough=False)
THOROUGH = Effort(tribe_draws=12, thorough=True)


@dataclass(frozen=True, slots=True)
class Bot:
    effort: Effort
    blocks: bool = False
    """Whether it also plans the opponent's turn, and places against it."""
    noise: float = 0.0
    """The standard deviation, in points, of its error in judging a placement."""
    weights: Weights | None = None
    """None for the tuned ones."""

    def __call__(self, decision: Decision) -> Action:
        if obvious := obvious_action(decision.legal):
            return obvious
        seat, rng, stop_at = decision.seat, decision.rng, decision.stop_at
        weights = self.weights or tuned_weights()
        state: State = decision.engine.sample(decision.view, seat, rng)

        def out_of_time() -> bool:
            return stop_at is not None and time.monotonic() >= stop_at

        def planner(for_seat: int, effort: Effort) -> Planner:
            return Planner(state, for_seat, weights, effort, rng)

        mine = planner(seat, self.effort)
        theirs = planner(state.opponent.seat, self.effort) if self.blocks else None

        def spite(card: Card) -> float:
            if theirs is None or not isinstance(card, TribeCard):
                return 0.0
            their_edge = theirs.rows.gain(card) - mine.rows.gain(card)
            return weights.weigh([(GAIN_ON_OFFER, their_edge)], mine.outlook.around.rounds_left)

        if state.phase != PLACE:
            return best_action(state, mine, spite, out_of_time)
        best: Action = decision.legal[0]
        with suppress(OutOfTime):
            if theirs is None or stop_at is not None:
                # Under a deadline, a quick answer is kept ready in case the full search is cut off.
                quick = Prospects(planner(seat, QUICK) if theirs else mine, out_of_time)
                best = Place(place_alone(state, quick, self.noise, rng))
            if theirs is not None:
                sides = Prospects(mine, out_of_time), Prospects(theirs, out_of_time)
                best = Place(place_against(state, *sides, list(map(spite, state.centre))))
        return best


LEVELS: dict[str, Player] = {
    "easy": Bot(QUICK, noise=1.5),
    "medium": Bot(QUICK),
    "hard": Bot(THOROUGH, blocks=True),
}
