"""The five levels. Each sees only its seat's view, and guesses the rest."""

import time
from collections.abc import Callable, Iterator
from functools import partial
from itertools import cycle

from bots.players.protocol import Decision, Player
from bots.players.target_rich.appraisal import Sense, sense_of
from bots.players.target_rich.chances import FITTED
from bots.players.target_rich.evaluation import impatience
from bots.players.target_rich.lookahead import Search, best_plan, play_out
from bots.players.target_rich.planning import Effort, Plan, Planner
from bots.players.target_rich.playout import STYLES, Guess, answers_by_value, muted, try_plan
from games.engines.target_rich.actions import PASS, AnyAction, Move, Strike
from games.engines.target_rich.grid import DISTANCE, NUMBERS
from games.engines.target_rich.library import team_of
from games.engines.target_rich.state import State

BEGINNER_FORGETS_CARDS = 0.9
BEGINNER_AMBLES = 0.7
EASY = Effort(moves=2, spaces=1, width=1)
EASY_FORGETS_CARDS = 0.5
EASY_WANDERS = 0.25
MEDIUM = Effort(moves=6, spaces=2, width=3)
HARD = Effort(moves=16, spaces=3, width=10)
HARD_SEARCH = Search(candidates=8, margin=2.0, worlds=(3, 4, 6))
MASTER = Effort(moves=24, spaces=4, width=10, judge=FITTED)
MASTER_SEARCH = Search(candidates=10, margin=2.0, worlds=(2, 4, 6), head_start=1)


class Thought:
    """One decision, with a guessed world in which nobody plays a Sigma."""

    def __init__(self, decision: Decision) -> None:
        self.decision = decision
        self.world = self.guess_world()
        self.sense: Sense = sense_of(self.world.lineup)
        self.world.lineup = self.sense.quiet

    def guess_world(self) -> State:
        decision = self.decision
        world: State = decision.engine.sample(decision.view, decision.seat, decision.rng)
        return world

    def quiet_worlds(self) -> Iterator[State]:
        while True:
            yield muted(self.guess_world(), self.sense)

    def guesses(self) -> Iterator[Guess]:
        return (Guess(self.guess_world(), style) for style in cycle(STYLES))

    def hurried(self) -> bool:
        return self.decision.stop_at is not None and time.monotonic() >= self.decision.stop_at

    def planner(self, effort: Effort) -> Planner:
        return Planner(self.world, self.sense, effort, self.hurried)

    def first_action(self, plan: Plan, effort: Effort = EASY) -> AnyAction:
        return plan.actions[0] if plan.actions else self.planner(effort).closing_action()

    def answers(self) -> list[Plan]:
        seat, legal = self.decision.seat, self.decision.legal
        return answers_by_value(self.world, self.sense, seat, legal, self.hurried)

    def options(self, effort: Effort) -> list[Plan]:
        return self.answers() if self.world.asked else self.planner(effort).plans()

    def response(self) -> AnyAction:
        return self.answers()[0].actions[0]

    def forget_cards(self) -> None:
        self.world.hands[self.decision.seat] = self.world.resting = ()


def _beginner(thought: Thought) -> AnyAction:
    decision, world, rng = thought.decision, thought.world, thought.decision.rng
    forgets = rng.random() < BEGINNER_FORGETS_CARDS
    if world.asked:
        return PASS if forgets else thought.response()
    if forgets:
        thought.forget_cards()
    action = thought.first_action(thought.planner(EASY).plans()[0])
    if isinstance(action, Strike):
        action = rng.choice([each for each in decision.legal if isinstance(each, Strike)])
    elif isinstance(action, Move) and rng.random() < BEGINNER_AMBLES:
        # It sets out the right way, but does not count the spaces.
        goal = DISTANCE[NUMBERS[action.to]]
        gap = goal[world.spaces[decision.seat]]
        moves = [each for each in decision.legal if isinstance(each, Move)]
        action = rng.choice([move for move in moves if goal[NUMBERS[move.to]] < gap])
    return action


def _easy(thought: Thought) -> AnyAction:
    decision, world = thought.decision, thought.world
    forgets = decision.rng.random() < EASY_FORGETS_CARDS
    if world.asked:
        return PASS if forgets else thought.response()
    moves = [action for action in decision.legal if isinstance(action, Move)]
    if moves and decision.rng.random() < EASY_WANDERS:
        return decision.rng.choice(moves)
    if forgets:
        thought.forget_cards()
    return thought.first_action(thought.planner(EASY).plans()[0])


def _medium(thought: Thought) -> AnyAction:
    if thought.world.asked:
        return thought.response()
    return thought.first_action(thought.planner(MEDIUM).plans()[0])


def _hard(thought: Thought) -> AnyAction:
    if thought.world.asked:
        return thought.response()
    plans, try_in = thought.planner(HARD).plans(), partial(play_out, thought.sense)
    plan = best_plan(plans, try_in, thought.quiet_worlds(), HARD_SEARCH, thought.hurried)
    return thought.first_action(plan)


def masters_plan(thought: Thought, search: Search) -> Plan:
    world, seat = thought.world, thought.decision.seat
    # Playouts judge by the chance of winning, to which a stand-off costs nothing. Only a plan's
    # own value has impatience in it, so that counts for more as the match drags on.
    weight = search.first_impression + 2 * impatience(world, team_of(seat)) ** 2
    search, try_in = (
        search._replace(first_impression=weight),
        partial(try_plan, thought.sense, seat),
    )
    return best_plan(thought.options(MASTER), try_in, thought.guesses(), search, thought.hurried)


def _master(thought: Thought) -> AnyAction:
    return thought.first_action(masters_plan(thought, MASTER_SEARCH), MASTER)


def _play(think: Callable[[Thought], AnyAction], decision: Decision) -> AnyAction:
    # Against a uniform throw no strategy gains anything.
    if len(decision.legal) == 1 or decision.view.tiebreak:
        action: AnyAction = decision.rng.choice(decision.legal)
        return action
    return think(Thought(decision))


LEVELS: dict[str, Player] = {
    "beginner": partial(_play, _beginner),
    "easy": partial(_play, _easy),
    "medium": partial(_play, _medium),
    "hard": partial(_play, _hard),
    "master": partial(_play, _master),
}
