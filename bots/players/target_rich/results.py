"""What a line of play does if nobody answers it, in facts that its seat can know."""

from collections import Counter
from collections.abc import Sequence
from typing import TypeVar

from bots.players.target_rich.appraisal import Sense
from bots.players.target_rich.planning import Effort, Planner
from bots.players.target_rich.playout import muted
from games.engines.events import Event, Log
from games.engines.target_rich import events, movement, piles, selectors, turn
from games.engines.target_rich.actions import END_TURN, AnyAction, Recycle
from games.engines.target_rich.grid import DISTANCE, NOWHERE, NUMBERS
from games.engines.target_rich.state import TIEBREAK, State

E = TypeVar("E", bound=Event)

AFTER_A_DRAW = Effort(moves=8, spaces=2, width=4)


class Result:
    """A whole turn, or one answer. `futures` are guesses at the position a round later."""

    def __init__(
        self,
        world: State,
        sense: Sense,
        seat: int,
        run: Sequence[AnyAction],
        futures: Sequence[State],
    ) -> None:
        self.start, self.sense, self.seat, self.futures = world, sense, seat, futures
        self.actions = [action for action in run if action != END_TURN]
        self.log: Log = []
        self.state = state = muted(world, sense)
        """Before the turn's closing draw, which the seat cannot know."""
        if world.asked:
            state.asked, state.answers = (seat,), ()
        for action in self.actions:
            turn.perform(state, seat, action, self.log)
        if self._goes_on() and END_TURN not in run:
            self._go_on_with_known_cards()
        self.ended = state.clone()
        if self._goes_on():
            self.ended.decks = [(), (), ()]
            turn.perform(self.ended, seat, END_TURN, self.log)

    def _goes_on(self) -> bool:
        start, state = self.start, self.state
        return not start.asked and state.turn == start.turn and state.phase < TIEBREAK

    def _go_on_with_known_cards(self) -> None:
        state = self.state
        state.decks = [(), (), ()]
        for entry in self.log:
            drawn = entry.private
            if isinstance(drawn, events.CardDrawn) and drawn.card in state.hands[drawn.seat]:
                piles.from_hand(state, drawn.seat, drawn.card or "")
        for action in Planner(state, self.sense, AFTER_A_DRAW).plans()[0].actions:
            self.actions.append(action)
            turn.perform(state, self.seat, action, self.log)

    def told(self, kind: type[E]) -> list[E]:
        """The public events of one kind, before the next turn starts."""
        found = []
        for entry in self.log:
            if isinstance(entry.public, events.TurnStarted):
                break
            if isinstance(entry.public, kind):
                found.append(entry.public)
        return found

    def is_ours(self, seat: int) -> bool:
        return seat % 2 == self.seat % 2

    def damage(self, *, ours: bool) -> Counter[int]:
        """The HP that each Hunter of our team, or of theirs, loses."""
        lost: Counter[int] = Counter()
        for blow in self.told(events.Damaged):
            if self.is_ours(blow.seat) == ours:
                lost[blow.seat] += blow.amount
        return +lost

    def healing(self) -> Counter[int]:
        gained: Counter[int] = Counter()
        for cure in self.told(events.Healed):
            if self.is_ours(cure.seat):
                gained[cure.seat] += cure.amount
        return +gained

    def eliminated(self) -> set[int]:
        return {event.seat for event in self.told(events.Eliminated)}

    def spent(self) -> Counter[str]:
        """The cards that the seat plays or recycles."""
        return Counter(action.card for action in self.actions if hasattr(action, "card"))

    def payments_are_known(self) -> bool:
        """The cards of an eliminated Hunter are recycled, for Payments that depend on the cards."""
        chosen = sum(isinstance(action, Recycle) for action in self.actions)
        return len(self.told(events.CardRecycled)) == chosen and not self.eliminated()

    def distance(self, one: int, other: int) -> int | None:
        spaces = self.ended.spaces
        if NOWHERE in (spaces[one], spaces[other]):
            return None
        return DISTANCE[spaces[one]][spaces[other]]

    def can_strike(self, striker: int, victim: int) -> bool:
        """Whether a move and a strike would reach, as the stage stands after this line."""
        state = self.ended
        if (
            self.distance(striker, victim) is None
            or not selectors.strength(state, striker, "strike")
            or selectors.has(state, striker, "no_ability")
            or selectors.has(state, victim, "invincible")
        ):
            return False
        trial = state.clone()
        ends = [NUMBERS[move.to] for move in movement.routes(state, striker)]
        for space in (state.spaces[striker], *ends):
            trial.spaces[striker] = space
            if DISTANCE[space][state.spaces[victim]] <= selectors.range_of(trial, striker):
                return True
        return False
