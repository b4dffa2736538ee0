"""What each choice is worth, for hints and reviews."""

from collections.abc import Sequence
from functools import cached_property
from itertools import islice
from statistics import fmean

from bots.players.analysis import Actions, Line
from bots.players.protocol import Decision
from bots.players.target_rich import reasons
from bots.players.target_rich.chances import FITTED, HP_A_LOGIT, lead_at
from bots.players.target_rich.levels import MASTER, Thought, masters_plan
from bots.players.target_rich.lookahead import Search
from bots.players.target_rich.planning import Planner
from bots.players.target_rich.playout import Future, muted, play_on
from bots.players.target_rich.results import Result
from games.engines.target_rich import turn
from games.engines.target_rich.actions import END_TURN, PASS, AnyAction
from games.engines.target_rich.library import team_of
from games.engines.target_rich.state import TIEBREAK, State

Run = tuple[AnyAction, ...]

SEARCH = Search(candidates=4, margin=1.5, worlds=(2, 3), head_start=1)
WORLDS = 8


class Analysis:
    """Chooses as `master` does, with less search, and then values lines in further worlds.

    In the worlds that chose it the best line was lucky, which would be held against all others.
    """

    def __init__(self, decision: Decision) -> None:
        self.decision, self.seat, self.team = decision, decision.seat, team_of(decision.seat)
        self.thought = Thought(decision)
        self.world, self.sense = self.thought.guess_world(), self.thought.sense
        self.guesses = list(islice(self.thought.guesses(), WORLDS))
        self.futures: dict[Run, list[Future]] = {}

    def best(self) -> Line:
        engine, state, run = self.decision.engine, self.world.clone(), list[AnyAction]()
        for action in self._best_run:
            run.append(action)
            if engine.reveals(state, self.seat, action):
                break
            turn.perform(state, self.seat, action)
        return Line(tuple(run), self._value(self._best_run))

    def value(self, actions: Actions) -> float:
        # A line that seems to beat the best does so within the noise of a few worlds.
        return min(self._value(self._completed(tuple(actions))), self._value(self._best_run))

    def evidence(self, value: float) -> Sequence[float]:
        return (value / 10,)

    def reason(self, better: Actions, played: Actions = ()) -> str:
        if self.world.phase == TIEBREAK:
            return reasons.ANY_THROW
        one, other = self._result(better), self._result(played or self._instead_of(better))
        return reasons.sentence(one, other, in_hindsight=bool(played))

    def _instead_of(self, actions: Actions) -> Run:
        """What a hint is compared with: doing nothing or, if that is the hint, the next best."""
        idle: Run = (PASS,) if self.world.asked else (END_TURN,)
        if tuple(actions) != idle:
            return idle
        runs = (plan.actions[:1] for plan in self.thought.options(MASTER))
        return next((run for run in runs if run not in ((), idle)), idle)

    @cached_property
    def _best_run(self) -> Run:
        if self.world.phase == TIEBREAK:
            return (self.decision.rng.choice(self.decision.legal),)
        run = masters_plan(self.thought, SEARCH).actions
        return run if self.world.asked else self._closed(run)

    def _completed(self, run: Run) -> Run:
        """These actions, and the best that could follow them in this turn."""
        if self.world.phase == TIEBREAK or self._best_run[: len(run)] == run:
            return self._best_run
        state, certain = self._after(run)
        if self.world.asked or not certain:
            return run
        return self._closed(run + Planner(state, self.sense, MASTER).plans()[0].actions)

    def _closed(self, run: Run) -> Run:
        """A plan with its recycles and the end of the turn, or as far as its first unknown card."""
        state, closed = muted(self.world, self.sense), list[AnyAction]()
        while self._is_certain(state):
            ahead = run[len(closed) :]
            closed.append(
                ahead[0] if ahead else Planner(state, self.sense, MASTER).closing_action()
            )
            turn.perform(state, self.seat, closed[-1])
        return tuple(closed)

    def _is_certain(self, state: State) -> bool:
        """The turn goes on, and nothing in it has depended on this world's guesses."""
        return (
            state.turn == self.world.turn
            and state.phase < TIEBREAK
            and state.secrets_touched == self.world.secrets_touched
        )

    def _after(self, run: Run) -> tuple[State, bool]:
        state = muted(self.world, self.sense)
        for action in run:
            turn.perform(state, self.seat, action)
        return state, self._is_certain(state)

    def _futures(self, run: Run) -> list[Future]:
        if run not in self.futures:
            self.futures[run] = [play_on(each, self.sense, self.seat, run) for each in self.guesses]
        return self.futures[run]

    def _value(self, run: Run) -> float:
        if self.world.phase == TIEBREAK:
            return FITTED.lead(self.world, self.sense, self.team)
        return lead_at(fmean(future.chance for future in self._futures(run)))

    def _result(self, actions: Actions) -> Result:
        run = self._completed(tuple(actions))
        later = [future.state for future in self._futures(run)]
        return Result(self.world, self.sense, self.seat, run, later)


class Analyst:
    # The evaluation is itself fitted to results, so its own scale gives the odds.
    odds: Sequence[float] = (10 / HP_A_LOGIT,)

    def __call__(self, decision: Decision) -> Analysis:
        return Analysis(decision)


ANALYST = Analyst()
