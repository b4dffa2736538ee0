"""Plays planned turns out, to see what they build and bring. Nothing is drawn in them."""

from collections.abc import Sequence
from typing import Final, NamedTuple

from bots.players.targi import acting
from bots.players.targi.forecast import TurnForecast, contest
from bots.players.targi.weights import Weights
from games.engines.protocol import Action
from games.engines.targi import actions, board, options
from games.engines.targi.cards import TribeCard
from games.engines.targi.state import Player, State

_DRAWS: Final = {board.CARAVAN: actions.Caravan(), board.EXPANSION: actions.Expand()}


class Turn(NamedTuple):
    """A turn up to its end, before the storage limits."""

    before: Player
    after: Player
    actions: tuple[Action, ...] = ()
    draws: tuple[int, ...] = ()
    """The border cards with which it would also draw."""

    @property
    def built(self) -> list[TribeCard]:
        old = sum(self.before.rows, ())
        return [card for card in sum(self.after.rows, ()) if card not in old]


def play_turn(forecast: TurnForecast, first: Sequence[Action] = ()) -> tuple[Turn, State]:
    """These actions and then the best ones, and the state just before the turn's end."""
    before, state = forecast.state.player, forecast.state.clone()
    done: list[Action] = []
    draws = [border for border in _DRAWS if before.figures >> border & 1]
    state.player.figures &= ~board.as_set(draws)
    given = [action for action in first if action not in _DRAWS.values()]
    while True:
        legal = options.refresh(state).options
        if given and given[0] in legal:
            action = given.pop(0)
        else:
            action = acting.next_action(state, forecast, forecast.spite)
        if action == options.END_TURN:
            if options.END_TURN in first:
                draws = []
            return Turn(before, state.player, tuple(done), tuple(draws)), state
        done.append(action)
        state = acting.after(state, action)


def play_round(state: State, border: int, seat: int, weights: Weights) -> tuple[Turn, Turn]:
    """The seat's turn and the opponent's, after this placement and then the best ones."""
    for each in contest(state, weights).line(border):
        state = acting.after(state, actions.Place(each))
    first, state = play_turn(TurnForecast(state, weights))
    state.player.figures = state.player.markers = 0
    state.player, state.opponent = state.opponent, state.player
    state.trades, state.hand_power_used = 0, False
    state.goods_from_cards = state.extra_goods_taken = frozenset()
    second, _ = play_turn(TurnForecast(state, weights))
    return (first, second) if first.before.seat == seat else (second, first)
