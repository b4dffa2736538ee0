"""Chooses among the actions of a turn, or of a raid, by the plan that each one leaves."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from math import fsum
from typing import Final, Protocol

from bots.players.targi.purses import pack
from bots.players.targi.stages import GOOD_IF_NONE, HAND_POWER
from bots.players.targi.stores import trades
from bots.players.targi.tableau import Tableau
from games.engines.protocol import Action
from games.engines.targi import actions, board, options
from games.engines.targi import state as phases
from games.engines.targi.cards import Power, TribeCard
from games.engines.targi.engine import carry_out
from games.engines.targi.goods import NOTHING, Stock, minus, plus
from games.engines.targi.state import Player, State

# Each trade costs this much, so that of two ways to the same goods the shorter is taken.
_TRADE_COST: Final = 1e-4
# Selling or ending the turn waits for anything else that is as good.
_PATIENCE: Final = 1e-6
_PENDING: Final = (phases.EXPAND, phases.CHOOSE_REWARD, phases.REARRANGE)
_FATA_MORGANA: Final = 1 << board.FATA_MORGANA


class Judge(Protocol):
    """A `Planner`, or something that weighs the plans of several."""

    draws: Sequence[TribeCard]
    rows: Tableau

    def turn(
        self,
        player: Player,
        figures: int,
        markers: int,
        wild: int = ...,
        open_powers: int = ...,
        extras_taken: frozenset[int] = ...,
    ) -> float: ...


def obvious_action(legal: Sequence[Action]) -> Action | None:
    """Goods can be taken before anything else at no loss, unless their marker might yet move."""
    kinds = {type(action): action for action in reversed(legal)}
    for kind in (actions.Collect, actions.Caravan):
        if kind in kinds:
            return kinds[kind]
    return None if actions.MoveMarker in kinds else kinds.get(actions.TakeGoods)


def next_action(state: State, planner: Judge, spite: Callable[[TribeCard], float]) -> Action:
    return obvious_action(state.options) or best_action(state, planner, spite)


def best_action(
    state: State,
    planner: Judge,
    spite: Callable[[TribeCard], float],
    out_of_time: Callable[[], bool] = lambda: False,
) -> Action:
    """`spite` is what it is worth to take a tribe card out of the centre."""
    legal = state.options
    if any(type(action) is actions.MoveMarker for action in legal):
        move = _best_marker_move(state, planner)
        legal = tuple(action for action in legal if type(action) is not actions.MoveMarker)
        if first := move or obvious_action(legal):
            return first
    # The Fata Morgana has had its chance, so no plan below counts on it.
    best, best_worth = legal[-1], float("-inf")
    for action in legal:
        if type(action) is not actions.Trade:
            worth = worth_of(state, action, planner) + _side_effects(state, action, spite)
            if worth > best_worth:
                best, best_worth = action, worth
            if out_of_time():
                return best
    if offers := [action for action in legal if type(action) is actions.Trade]:
        trade, worth = best_trades(state, offers, planner, out_of_time)
        worth += fsum(max(0.0, spite(card)) for card in _marked_tribe_cards(state))
        if worth > best_worth:
            return trade
    return best


def _marked_tribe_cards(state: State) -> list[TribeCard]:
    marked = [state.centre[cell - 1] for cell in board.members(state.player.markers)]
    return [card for card in marked if isinstance(card, TribeCard)]


def _side_effects(state: State, action: Action, spite: Callable[[TribeCard], float]) -> float:
    if type(action) is actions.EndTurn:
        return -_PATIENCE
    worth = -_PATIENCE if type(action) is actions.Sell else 0.0
    for card in _marked_tribe_cards(state):
        worth += spite(card) if action == card.discard else max(0.0, spite(card))
    return worth


def _best_marker_move(state: State, planner: Judge) -> Action | None:
    best, best_worth = None, _worth(state, planner) + _TRADE_COST
    for action in state.options:
        if type(action) is actions.MoveMarker:
            worth = worth_of(state, action, planner)
            if worth > best_worth:
                best, best_worth = action, worth
    return best


def best_trades(
    state: State,
    offers: list[actions.Trade],
    planner: Judge,
    out_of_time: Callable[[], bool] = lambda: False,
) -> tuple[Action, float]:
    """The first trade of the best whole visit, by a breadth-first search of the holdings."""
    rate = options.swap_rate(state.player)
    queue: list[tuple[Stock, int, Action, int]] = []
    for offer in offers:
        traded = after(state, offer).player
        queue.append((traded.goods, traded.gold, offer, 1))
    seen = {(goods, gold) for goods, gold, _, _ in queue}
    done = state.clone()
    done.player.figures ^= 1 << board.TRADER
    best, best_worth = queue[0][2], float("-inf")
    for goods, gold, first, count in queue:
        done.player.goods, done.player.gold = goods, gold
        worth = _worth(done, planner) - count * _TRADE_COST
        if worth > best_worth:
            best, best_worth = first, worth
        if out_of_time():
            break
        for left, bought in trades(goods, rate):
            if (left, gold + bought) not in seen:
                seen.add((left, gold + bought))
                queue.append((left, gold + bought, first, count + 1))
    return best, best_worth


def after(state: State, action: Action) -> State:
    state = state.clone()
    carry_out(state, action)
    return state


def worth_of(state: State, action: Action, planner: Judge) -> float:
    player = state.player
    match action:
        case actions.EndTurn():
            return planner.turn(player, 0, 0, open_powers=_open_powers(state) & GOOD_IF_NONE)
        case actions.Caravan():
            # A plan starts with this draw anyway, but the draw ends a visit to the Trader.
            figures = player.figures & ~(bool(state.trades) << board.TRADER)
            return _worth(replace(state, player=replace(player, figures=figures)), planner)
        case actions.Expand():
            return _worth_of_drawing(state, planner)
        case actions.PayRaid():
            return _worth_of_paying(state, action, planner)
        case actions.ReturnGoods(goods):
            return _worth_with_goods(state, minus(player.goods, goods.stock), planner)
        case actions.ChooseGoods(goods) if state.choice_reason == Power.GOOD_IF_NONE:
            return _worth_with_goods(state, plus(player.goods, goods.stock), planner)
    return _worth(after(state, action), planner)


def _worth_with_goods(state: State, goods: Stock, planner: Judge) -> float:
    """For the questions that come after the end of the turn."""
    return planner.turn(replace(state.player, goods=goods), 0, 0, open_powers=0)


def _worth_of_drawing(state: State, planner: Judge) -> float:
    drawn = after(state, actions.Expand())
    total = 0.0
    for card in planner.draws:
        drawn.drawn = card
        total += _worth(drawn, planner)
    # Knowing the card early can only help, so a draw wins a tie.
    return total / len(planner.draws) + _PATIENCE


def _worth_of_paying(state: State, action: actions.PayRaid, planner: Judge) -> float:
    player, raid, method = state.player, board.RAIDS[state.robber], action.method
    stores = planner.rows.stores(player.reserved)
    goods = minus(player.goods, action.goods.stock if action.goods else NOTHING)
    worth = stores.kept[pack(goods, player.gold - (method == "gold"), player.gold_on_card)]
    worth -= raid.points * (method == "points")
    return worth + (method != "exempt" and Power.POINT_AFTER_RAID in player.powers)


def _worth(state: State, planner: Judge) -> float:
    if state.phase in _PENDING:
        answers = options.BY_PHASE[state.phase](state)
        return max(_worth(after(state, answer), planner) for answer in answers)
    player = state.player
    return planner.turn(
        player,
        player.figures,
        player.markers,
        state.choice_count,
        _open_powers(state),
        state.extra_goods_taken,
    )


def _open_powers(state: State) -> int:
    return HAND_POWER * (not state.hand_power_used) | GOOD_IF_NONE * (not state.goods_from_cards)
