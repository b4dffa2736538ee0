"""A beam search over what is left of the active Hunter's turn, in one guessed world."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from bots.players.target_rich.appraisal import Sense
from bots.players.target_rich.evaluation import (
    evaluate,
    hand_worth,
    health,
    impatience,
    purse_worth,
    stake,
)
from bots.players.target_rich.shortlists import best_moves, best_plays
from games.engines.target_rich import piles, selectors, turn
from games.engines.target_rich.actions import END_TURN, AnyAction, Heal, Recycle, Strike
from games.engines.target_rich.library import team_of
from games.engines.target_rich.state import DRAW, FULL_HP, HAND_LIMIT, State


class Effort(NamedTuple):
    moves: int
    spaces: int
    """How many spaces are tried for each card."""
    width: int
    """How many lines go on to the next phase."""
    judge: Callable[[State, Sense, int, float], float] = evaluate
    recycles: int = HAND_LIMIT
    """How many cards are tried for recycling, the least wanted first."""


class Plan(NamedTuple):
    value: float
    actions: tuple[AnyAction, ...]
    state: State
    """After those actions."""
    ended: State
    """After the best ability too, if it is still to use, and the end of the turn."""


def obvious_ability(state: State) -> Strike | Heal | None:
    seat, best, most = state.active, None, 0.0
    for action in turn.abilities(state):
        hp = state.hp[action.target]
        if isinstance(action, Strike):
            after = hp - selectors.strength(state, seat, "strike")
        else:
            after = min(FULL_HP, hp + selectors.strength(state, seat, "heal"))
        if (gain := abs(health(after) - health(hp)) * stake(state, action.target)) > most:
            best, most = action, gain
    return best


def obvious_recycle(state: State, sense: Sense) -> Recycle | None:
    seat = state.active
    hand, purse = state.hands[seat], state.payments[seat]
    if not hand or purse >= selectors.payment_cap(state, seat) - 1:
        return None
    best, most = None, 0.0
    for action in turn.recycles(state):
        trial = state.clone()
        piles.from_hand(trial, seat, action.card)
        piles.recycle(trial, seat, action.card, seat, None)
        gain = purse_worth(trial, seat) - purse_worth(state, seat)
        gain += hand_worth(sense, trial.hands[seat]) - hand_worth(sense, hand)
        if gain > most:
            best, most = action, gain
    return best


class Planner:
    """Plans for the seat whose turn it is. The state must have no windows."""

    def __init__(
        self, state: State, sense: Sense, effort: Effort, hurried: Callable[[], bool] = bool
    ) -> None:
        self.start, self.sense, self.effort, self.hurried = state, sense, effort, hurried
        self.seat, self.turn = state.active, state.turn
        self.haste = impatience(state, team_of(self.seat))

    def is_on(self, state: State) -> bool:
        return state.turn == self.turn and state.phase < DRAW

    def judged(self, state: State, actions: tuple[AnyAction, ...], *, ability: bool) -> Plan:
        ended = state.clone()
        if ability and self.is_on(ended) and (action := obvious_ability(ended)):
            turn.perform(ended, self.seat, action)
        if self.is_on(ended):
            turn.perform(ended, self.seat, END_TURN)
        return Plan(
            self.effort.judge(ended, self.sense, team_of(self.seat), self.haste),
            actions,
            state,
            ended,
        )

    def extended(self, plan: Plan, options: Sequence[AnyAction], *, ability: bool) -> list[Plan]:
        found = []
        for action in options:
            if self.hurried():
                break
            state = plan.state.clone()
            turn.perform(state, self.seat, action)
            found.append(self.judged(state, (*plan.actions, action), ability=ability))
        return found

    def plans(self) -> list[Plan]:
        """Whole turns up to the recycle phase, best first."""
        sense, effort = self.sense, self.effort
        beam = [self.judged(self.start, (), ability=True)]
        beam += self.extended(beam[0], best_moves(self.start, sense, effort.moves), ability=True)
        for plan in self._live(beam):
            options = best_plays(plan.state, sense, "alpha", effort.spaces)
            beam += self.extended(plan, options, ability=True)
        beam = [each for plan in _best(beam)[: effort.width] for each in self._abilities(plan)]
        for plan in self._live(beam):
            options = best_plays(plan.state, sense, "omega", effort.spaces)
            beam += self.extended(plan, options, ability=False)
        return _best(beam)

    def _live(self, beam: list[Plan]) -> list[Plan]:
        return [plan for plan in _best(beam)[: self.effort.width] if self.is_on(plan.state)]

    def _abilities(self, plan: Plan) -> list[Plan]:
        if not self.is_on(plan.state) or not (obvious := obvious_ability(plan.state)):
            return [plan]
        state = plan.state.clone()
        turn.perform(state, self.seat, obvious)
        others = [action for action in turn.abilities(plan.state) if action != obvious]
        return [
            plan._replace(actions=(*plan.actions, obvious), state=state),
            *(self.extended(plan, others, ability=False) if self.effort.width > 1 else ()),
        ]

    def closing_action(self) -> AnyAction:
        """With nothing else to do: recycle, if simulation says that it pays, or end the turn."""
        options = sorted(turn.recycles(self.start), key=lambda r: self.sense.cards[r.card].keep)
        if not options:
            return END_TURN
        idle = self.judged(self.start, (), ability=False)
        tried = self.extended(idle, options[: self.effort.recycles], ability=False)
        best = _best([idle, *tried])[0]
        return best.actions[0] if best.actions else END_TURN


def _best(plans: list[Plan]) -> list[Plan]:
    return sorted(plans, key=lambda plan: -plan.value)
