"""Targi's analyst: every choice is valued by the lead that its forecast promises."""

from collections.abc import Sequence
from functools import cached_property
from math import sqrt
from typing import Final

from bots.players.analysis import Actions, Analysis, Line
from bots.players.protocol import Decision
from bots.players.targi import acting, raids, reasons
from bots.players.targi.forecast import TurnForecast, contest
from bots.players.targi.placing import marker_choices
from bots.players.targi.rehearsal import Turn, play_round
from bots.players.targi.stages import ALL_POWERS
from bots.players.targi.weights import Weights, coach_weights
from games.engines.protocol import Action, AnyEngine
from games.engines.targi import actions, board
from games.engines.targi.refusals import refusal
from games.engines.targi.state import PAY_RAID, PLACE, Player, State

_ALL_CELLS: Final = board.as_set(list(board.CELLS))
_USES_A_CARD: Final = (actions.Build, actions.Reserve, actions.Discard, actions.TakeGoods)


class _Study:
    """What the three kinds of decision have in common. `state` is a sample of the view."""

    def __init__(self, engine: AnyEngine, state: State, weights: Weights) -> None:
        self.engine, self.state, self.weights = engine, state, weights

    def best(self) -> Line:
        return self._best

    @cached_property
    def _best(self) -> Line:
        return self._search()

    def _search(self) -> Line:
        raise NotImplementedError

    def _value(self, state: State, action: Action) -> float:
        """`state` is the studied one, or a later one in the same turn."""
        raise NotImplementedError

    def value(self, actions: Actions) -> float:
        best = self.best()
        if tuple(actions) == best.actions[: len(actions)]:
            return best.value
        state = self.state.clone()
        for action in actions[:-1]:
            self.engine.apply(state, self.state.player.seat, action)
        if state.player.seat != self.state.player.seat or actions[-1] not in state.options:
            raise refusal(state, self.state.player.seat, actions[-1])
        study = self if state.turn == self.state.turn else _study(self.engine, state, self.weights)
        # A plan simplifies the order of a turn, so another order can come out a shade higher.
        return min(best.value, study._value(state, actions[-1]))

    def evidence(self, value: float) -> Sequence[float]:
        state = self.state
        room = board.TABLEAU_SIZE - max(player.built for player in state.players)
        rounds_to_see = min(board.ROUNDS - state.round, room)
        # Luck adds up like a random walk, and a little is left even in the last round.
        return (value / sqrt(rounds_to_see + 0.25),)


class _Placement(_Study):
    def __init__(self, engine: AnyEngine, state: State, weights: Weights) -> None:
        super().__init__(engine, state, weights)
        self.contest = contest(state, weights)

    def _search(self) -> Line:
        border, lead = self.contest.best()
        return Line((actions.Place(border),), lead)

    def _value(self, state: State, action: Action) -> float:
        assert isinstance(action, actions.Place)
        return self.contest.value(action.border)

    def reason(self, better: Actions, played: Actions = ()) -> str:
        border = better[0].border
        if played:
            other = played[0].border
        else:
            # What a placement denies the opponent shows only beside another. The card opposite
            # would deny the same.
            others = [each.border for each in self.state.options if isinstance(each, actions.Place)]
            others = [each for each in others if each not in (border, board.OPPOSITE[border])]
            other = max(others or [border], key=self.contest.value)
        state, seat = self.state, self.state.player.seat
        one, two = (play_round(state, each, seat, self.weights) for each in (border, other))
        return reasons.for_placement(state, border, other, one, two, bool(played))


class _Turn(_Study):
    def __init__(self, engine: AnyEngine, state: State, weights: Weights) -> None:
        super().__init__(engine, state, weights)
        self.forecast = TurnForecast(state, weights)

    def _search(self) -> Line:
        state, seat, run = self.state.clone(), self.state.player.seat, []
        while True:
            action = acting.next_action(state, self.forecast, self.forecast.spite)
            run.append(action)
            before = state.clone()
            if self.engine.reveals(state, seat, action):
                break
            self.engine.apply(state, seat, action)
            if state.turn != before.turn or not state.options:
                break
        return Line(tuple(run), self._value(before, action))

    def _value(self, state: State, action: Action) -> float:
        used = state.face_down
        if isinstance(action, _USES_A_CARD):
            used = acting.after(state, action).face_down
        judge = _Lead(self.forecast, used)
        if isinstance(action, actions.Trade):
            return acting.best_trades(state, [action], judge)[1]
        return acting.worth_of(state, action, judge)

    def reason(self, better: Actions, played: Actions = ()) -> str:
        return reasons.for_turn(self.forecast, better, played)


class _Lead:
    """Turns a plan's worth into a lead, and makes the best use of the Fata Morgana."""

    def __init__(self, forecast: TurnForecast, used: int) -> None:
        self.forecast, self.used = forecast, used
        self.draws, self.rows = forecast.draws, forecast.rows

    def turn(
        self,
        player: Player,
        figures: int,
        markers: int,
        wild: int = 0,
        open_powers: int = ALL_POWERS,
        extras_taken: frozenset[int] = frozenset(),
    ) -> float:
        forecast = self.forecast
        targets = _ALL_CELLS & ~(self.used | forecast.state.opponent.markers)
        return -forecast.their_worth + max(
            forecast.turn(player, figures, cells, wild, open_powers, extras_taken)
            + forecast.next_round(self.used | cells | forecast.their_cells)
            for cells in marker_choices(figures, markers, targets)
        )


class _Raid(_Study):
    def _search(self) -> Line:
        action = raids.best_payment(self.engine, self.state, self.weights)
        return Line((action,), self._value(self.state, action))

    def _value(self, state: State, action: Action) -> float:
        return raids.lead_after(self.engine, state, action, self.weights)

    def reason(self, better: Actions, played: Actions = ()) -> str:
        plain = reasons.for_raid(self.state, better[0], played[0] if played else None)
        if not played or self.state.robber == board.LAST_RAID:
            return plain
        return reasons.for_next_round(self.state, *map(self._next_turn, (better, played))) or plain

    def _next_turn(self, payment: Actions) -> Turn:
        opening = raids.settled(self.engine, self.state, payment[0], self.weights)
        border, _ = contest(opening, self.weights).best()
        return play_round(opening, border, self.state.player.seat, self.weights)[0]


def _study(engine: AnyEngine, state: State, weights: Weights) -> _Placement | _Raid | _Turn:
    if state.phase == PLACE:
        return _Placement(engine, state, weights)
    return (_Raid if state.phase == PAY_RAID else _Turn)(engine, state, weights)


class TargiAnalyst:
    odds: Sequence[float] = (0.9,)

    def __call__(self, decision: Decision) -> Analysis:
        state = decision.engine.sample(decision.view, decision.seat, decision.rng)
        return _study(decision.engine, state, coach_weights())
