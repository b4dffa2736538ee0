"""Values a raid payment by the round that follows it, whose cards are face up by then."""

from typing import Final

from bots.players.targi import acting
from bots.players.targi.forecast import contest
from bots.players.targi.placing import Check, no_deadline
from bots.players.targi.planner import Planner
from bots.players.targi.stores import TIE_BREAK
from bots.players.targi.tableau import outlook_for
from bots.players.targi.weights import Weights
from games.engines.protocol import Action, AnyEngine
from games.engines.targi import scoring
from games.engines.targi.state import OVER, PAY_RAID, State

# So many payments are searched, if they seem to cost no more than this beyond the cheapest.
_SEARCHED: Final = 3
_MARGIN: Final = 0.5


def best_payment(
    engine: AnyEngine, state: State, weights: Weights, check: Check = no_deadline
) -> Action:
    likely = _likely_payments(state, weights)
    if len(likely) == 1:
        return likely[0]
    return max(likely, key=lambda pay: lead_after(engine, state, pay, weights, False, check))


def _likely_payments(state: State, weights: Weights) -> list[Action]:
    """The cheapest payments, judged without a look at the centre."""
    outlook = outlook_for(state, state.player, weights, thorough=False)
    planner = Planner(state, state.player, outlook, ())
    worths = {action: acting.worth_of(state, action, planner) for action in state.options}
    ranked = sorted(worths, key=lambda action: -worths[action])[:_SEARCHED]
    return [action for action in ranked if worths[action] >= worths[ranked[0]] - _MARGIN]


def settled(engine: AnyEngine, state: State, payment: Action, weights: Weights) -> State:
    """After this payment, and the opponent's likeliest if theirs is still to come."""
    state = state.clone()
    engine.apply(state, state.player.seat, payment)
    if state.phase == PAY_RAID:
        engine.apply(state, state.player.seat, _likely_payments(state, weights)[0])
    return state


def lead_after(
    engine: AnyEngine,
    state: State,
    payment: Action,
    weights: Weights,
    thorough: bool = True,
    check: Check = no_deadline,
) -> float:
    seat, state = state.player.seat, settled(engine, state, payment, weights)
    if state.phase == OVER:
        totals, winners = scoring.totals(state), scoring.winners(state)
        tie_break = TIE_BREAK * ((seat in winners) - (3 - seat in winners))
        return totals[seat - 1] - totals[2 - seat] + tie_break
    _, lead = contest(state, weights, thorough, check).best()
    return lead if state.player.seat == seat else -lead
