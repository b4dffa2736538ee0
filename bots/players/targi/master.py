"""The strongest level, which plays by the analyst's forecasts."""

from contextlib import suppress
from dataclasses import dataclass

from bots.players.protocol import Decision
from bots.players.targi.acting import best_action, obvious_action
from bots.players.targi.bot import QUICK, Bot
from bots.players.targi.forecast import TurnForecast, contest
from bots.players.targi.placing import OutOfTime, stop_at
from bots.players.targi.raids import best_payment
from bots.players.targi.weights import Weights, master_weights
from games.engines.protocol import Action
from games.engines.targi.actions import Place
from games.engines.targi.state import PAY_RAID, PLACE, State


@dataclass(frozen=True, slots=True)
class Master:
    weights: Weights | None = None
    """None for the trained ones."""

    def __call__(self, decision: Decision) -> Action:
        if obvious := obvious_action(decision.legal):
            return obvious
        weights = self.weights or master_weights()
        if decision.stop_at is None:
            return _search(decision, weights)
        ready = Bot(QUICK, weights=weights)(decision)
        with suppress(OutOfTime):
            return _search(decision, weights)
        return ready


def _search(decision: Decision, weights: Weights) -> Action:
    check = stop_at(decision.stop_at)
    check()
    state: State = decision.engine.sample(decision.view, decision.seat, decision.rng)
    if state.phase == PLACE:
        return Place(contest(state, weights, check=check).best()[0])
    if state.phase == PAY_RAID:
        return best_payment(decision.engine, state, weights, check)
    forecast = TurnForecast(state, weights, check=check)
    return best_action(state, forecast, forecast.spite)
