"""The three levels. Each sees only its seat's view, and guesses the rest."""

import time
from collections.abc import Callable
from functools import partial

from bots.players.protocol import Decision, Player
from bots.players.target_rich.appraisal import Sense, sense_of
from bots.players.target_rich.evaluation import evaluate
from bots.players.target_rich.lookahead import best_plan, shortlist
from bots.players.target_rich.planning import Effort, Plan, Planner
from games.engines.target_rich import turn
from games.engines.target_rich.actions import PASS, AnyAction, Move
from games.engines.target_rich.library import team_of
from games.engines.target_rich.state import State

EASY = Effort(moves=2, spaces=1, width=1)
EASY_FORGETS_CARDS = 0.5
EASY_WANDERS = 0.25
MEDIUM = Effort(moves=6, spaces=2, width=3)
HARD = Effort(moves=16, spaces=3, width=10)
HARD_CANDIDATES = 8
HARD_MARGIN = 2.0
HARD_WORLDS = (3, 4, 6)


class Thought:
    """One decision, with a guessed world in which nobody plays a Sigma."""

    def __init__(self, decision: Decision) -> None:
        self.decision = decision
        self.world = self._sample()
        self.sense: Sense = sense_of(self.world.lineup)
        self.world.lineup = self.sense.quiet

    def _sample(self) -> State:
        decision = self.decision
        world: State = decision.engine.sample(decision.view, decision.seat, decision.rng)
        return world

    def guess_world(self) -> State:
        world = self._sample()
        world.lineup = self.sense.quiet
        return world

    def hurried(self) -> bool:
        return self.decision.stop_at is not None and time.monotonic() >= self.decision.stop_at

    def planner(self, effort: Effort) -> Planner:
        return Planner(self.world, self.sense, effort, self.hurried)

    def first_action(self, plan: Plan) -> AnyAction:
        return plan.actions[0] if plan.actions else self.planner(EASY).closing_action()

    def response(self) -> AnyAction:
        seat, values = self.decision.seat, dict[AnyAction, float]()
        self.world.asked, self.world.answers = (seat,), ()
        for action in self.decision.legal:
            state = self.world.clone()
            turn.perform(state, seat, action)
            values[action] = evaluate(state, self.sense, team_of(seat))
            if self.hurried():
                break
        return max(values, key=values.__getitem__)


def _easy(thought: Thought) -> AnyAction:
    decision, world = thought.decision, thought.world
    forgets = decision.rng.random() < EASY_FORGETS_CARDS
    if world.asked:
        return PASS if forgets else thought.response()
    moves = [action for action in decision.legal if isinstance(action, Move)]
    if moves and decision.rng.random() < EASY_WANDERS:
        return decision.rng.choice(moves)
    if forgets:
        world.hands[decision.seat] = world.resting = ()
    return thought.first_action(thought.planner(EASY).plans()[0])


def _medium(thought: Thought) -> AnyAction:
    if thought.world.asked:
        return thought.response()
    return thought.first_action(thought.planner(MEDIUM).plans()[0])


def _hard(thought: Thought) -> AnyAction:
    if thought.world.asked:
        return thought.response()
    plans = shortlist(thought.planner(HARD).plans(), HARD_CANDIDATES, HARD_MARGIN)
    plan = best_plan(plans, thought.sense, thought.guess_world, HARD_WORLDS, thought.hurried)
    return thought.first_action(plan)


def _play(think: Callable[[Thought], AnyAction], decision: Decision) -> AnyAction:
    # Against a uniform throw no strategy gains anything.
    if len(decision.legal) == 1 or decision.view.tiebreak:
        action: AnyAction = decision.rng.choice(decision.legal)
        return action
    return think(Thought(decision))


LEVELS: dict[str, Player] = {
    "easy": partial(_play, _easy),
    "medium": partial(_play, _medium),
    "hard": partial(_play, _hard),
}
