"""Choosing among a few good turns by playing out the round that follows, in several worlds."""

from collections.abc import Callable, Iterator, Sequence
from itertools import islice
from typing import NamedTuple, TypeVar

from bots.players.target_rich.appraisal import Sense
from bots.players.target_rich.evaluation import evaluate, impatience
from bots.players.target_rich.planning import Effort, Plan, Planner, obvious_recycle
from games.engines.protocol import IllegalAction
from games.engines.target_rich import refusals, turn
from games.engines.target_rich.actions import END_TURN
from games.engines.target_rich.library import team_of
from games.engines.target_rich.state import TIEBREAK, State

World = TypeVar("World")

REPLY = Effort(moves=2, spaces=1, width=1)
TURNS_AHEAD = 4


class Search(NamedTuple):
    candidates: int
    margin: float
    """A plan that seems this much worse than the best is not played out."""
    worlds: tuple[int, ...]
    """How many each round adds."""
    first_impression: float = 0.3
    """The weight of a plan's own value, which is free of the noise of guessed worlds."""
    head_start: float = 0.0
    """While there are few worlds, a plan's own value counts as this many."""


def shortlist(plans: Sequence[Plan], count: int, margin: float) -> list[Plan]:
    """The best plan for each first action, if it is within `margin` of the very best."""
    best: dict[object, Plan] = {}
    for plan in plans:
        if plan.value >= plans[0].value - margin:
            best.setdefault(plan.actions[:1], plan)
    return list(best.values())[:count]


def play_out(sense: Sense, world: State, plan: Plan) -> float:
    """The way of `hard`: nobody plays a Sigma, and only the last position counts."""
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
    return evaluate(state, sense, team_of(seat), impatience(world, team_of(seat)))


def best_plan(
    plans: list[Plan],
    try_in: Callable[[World, Plan], float],
    worlds: Iterator[World],
    search: Search,
    hurried: Callable[[], bool] = bool,
) -> Plan:
    """Successive halving: each round adds some worlds, and then drops the worse half."""
    plans = shortlist(plans, search.candidates, search.margin)
    totals, seen = [0.0] * len(plans), 0
    alive = list(range(len(plans)))
    for count in search.worlds:
        if len(alive) == 1:
            break
        for world in islice(worlds, count):
            values = {}
            for index in alive:
                if hurried():
                    return plans[alive[0]]
                values[index] = try_in(world, plans[index])
            seen += 1
            for index, value in values.items():
                totals[index] += value
            weight = max(search.first_impression, search.head_start / seen)
            alive.sort(key=lambda index: -totals[index] / seen - weight * plans[index].value)
        alive = alive[: (len(alive) + 1) // 2]
    return plans[alive[0]]
