"""Choosing among a few good turns by playing out the round that follows, in several worlds."""

from collections.abc import Callable, Sequence

from bots.players.target_rich.appraisal import Sense
from bots.players.target_rich.evaluation import evaluate
from bots.players.target_rich.planning import Effort, Plan, Planner, obvious_recycle
from games.engines.protocol import IllegalAction
from games.engines.target_rich import refusals, turn
from games.engines.target_rich.actions import END_TURN
from games.engines.target_rich.library import team_of
from games.engines.target_rich.state import TIEBREAK, State

REPLY = Effort(moves=2, spaces=1, width=1)
TURNS_AHEAD = 4
FIRST_IMPRESSION = 0.3
"""The weight of a plan's own value, which is free of the noise of guessed worlds."""


def shortlist(plans: Sequence[Plan], count: int, margin: float) -> list[Plan]:
    """The best plan for each first action, if it is within `margin` of the very best."""
    best: dict[object, Plan] = {}
    for plan in plans:
        if plan.value >= plans[0].value - margin:
            best.setdefault(plan.actions[:1], plan)
    return list(best.values())[:count]


def play_out(world: State, sense: Sense, plan: Plan) -> float:
    state, seat = world.clone(), world.active
    for action in plan.actions:
        try:
            refusals.check(state, seat, action)
        except IllegalAction:
            # The plan counted on a draw that went otherwise in this world.
            continue
        turn.perform(state, seat, action)
    if state.turn == world.turn and state.phase < TIEBREAK:
        if recycle := obvious_recycle(state, sense):
            turn.perform(state, seat, recycle)
        if state.turn == world.turn and state.phase < TIEBREAK:
            turn.perform(state, seat, END_TURN)
    while state.turn <= world.turn + TURNS_AHEAD and state.phase < TIEBREAK:
        state = Planner(state, sense, REPLY).plans()[0].ended
    return evaluate(state, sense, team_of(seat))


def best_plan(
    plans: list[Plan],
    sense: Sense,
    guess_world: Callable[[], State],
    rounds: Sequence[int],
    hurried: Callable[[], bool],
) -> Plan:
    """Successive halving: each round adds that many worlds, and then drops the worse half."""
    totals, seen = [0.0] * len(plans), 0
    alive = list(range(len(plans)))
    for worlds in rounds:
        if len(alive) == 1:
            break
        for _ in range(worlds):
            world, values = guess_world(), {}
            for index in alive:
                if hurried():
                    return plans[alive[0]]
                values[index] = play_out(world, sense, plans[index])
            seen += 1
            for index, value in values.items():
                totals[index] += value
            alive.sort(
                key=lambda index: -totals[index] / seen - FIRST_IMPRESSION * plans[index].value
            )
        alive = alive[: (len(alive) + 1) // 2]
    return plans[alive[0]]
