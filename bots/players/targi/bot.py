"""The player behind every level up to `hard`. They differ in how far they look."""

import time
from contextlib import suppress
from dataclasses import dataclass

from bots.players.protocol import Decision
from bots.players.targi.acting import best_action, obvious_action
from bots.players.targi.features import GAIN_ON_OFFER
from bots.players.targi.placing import (
    OutOfTime,
    Prospects,
    place_against,
    place_alone,
    place_at_a_glance,
    stop_at,
)
from bots.players.targi.planner import Planner, unseen
from bots.players.targi.tableau import outlook_for
from bots.players.targi.weights import Weights, tuned_weights
from games.engines.protocol import Action
from games.engines.targi.actions import Place
from games.engines.targi.cards import Card, GoodsCard, TribeCard
from games.engines.targi.state import PLACE, State


@dataclass(frozen=True, slots=True)
class Effort:
    tribe_draws: int
    """How many of the unseen tribe cards stand for a draw by Tribal Expansion."""
    thorough: bool
    """Whether to try every Caravan draw, every move of a marker and every new layout."""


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
    looks_ahead: bool = True
    """Whether it thinks of the figures that it has yet to place."""

    def __call__(self, decision: Decision) -> Action:
        if obvious := obvious_action(decision.legal):
            return obvious
        seat, rng, deadline = decision.seat, decision.rng, decision.stop_at
        weights = self.weights or tuned_weights()
        state: State = decision.engine.sample(decision.view, seat, rng)

        def out_of_time() -> bool:
            return deadline is not None and time.monotonic() >= deadline

        def planner(for_seat: int, effort: Effort) -> Planner:
            player, tribes = state.players[for_seat - 1], unseen(state, TribeCard)
            draws = rng.sample(tribes, min(effort.tribe_draws, len(tribes)))
            outlook = outlook_for(state, player, weights, effort.thorough)
            goods = unseen(state, GoodsCard) if effort.thorough else ()
            return Planner(state, player, outlook, draws, goods)

        mine = planner(seat, self.effort)
        theirs = planner(state.opponent.seat, self.effort) if self.blocks else None

        def spite(card: Card) -> float:
            if theirs is None or not isinstance(card, TribeCard):
                return 0.0
            their_edge = theirs.rows.gain(card) - mine.rows.gain(card)
            return weights.weigh([(GAIN_ON_OFFER, their_edge)], mine.outlook.around.rounds_left)

        if state.phase != PLACE:
            return best_action(state, mine, spite, out_of_time)
        if not self.looks_ahead:
            return Place(place_at_a_glance(state, Prospects(mine), self.noise, rng))
        border, check = 0, stop_at(deadline)
        with suppress(OutOfTime):
            # Under a deadline, each answer is kept ready in case the next search is cut off.
            if theirs is None or deadline is not None:
                quick = Prospects(planner(seat, QUICK) if theirs else mine)
                if deadline is not None:
                    border = place_at_a_glance(state, quick, 0.0, rng)
                border = place_alone(state, quick, self.noise, rng, check)
            if theirs is not None:
                spites = list(map(spite, state.centre))
                border = place_against(state, Prospects(mine), Prospects(theirs), spites, check)
        return Place(border)
