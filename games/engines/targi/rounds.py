"""The course of a round: placing, the end of each turn, raids, and the end of the game."""

from typing import Final

from games.engines.events import Log
from games.engines.targi import board, narration, powers
from games.engines.targi.actions import EndTurn, PayRaid, Place, ReturnGoods
from games.engines.targi.cards import Power
from games.engines.targi.goods import NOTHING, amounts, minus
from games.engines.targi.state import ACT, OVER, PAY_RAID, PLACE, RETURN_GOODS, State

GOOD_IF_NONE: Final = Power.GOOD_IF_NONE.value
_NO_GOODS: Final = frozenset[int]()


def start_round(state: State, log: Log | None) -> None:
    state.round += 1
    state.phase = PLACE
    _give_turn(state, state.first_seat)
    if log is not None:
        narration.round_started(log, state)
    for player in (state.player, state.opponent):
        player.figures_to_place = board.FIGURES - player.loses_figure
        if player.loses_figure and log is not None:
            narration.figure_lost(log, player)
        player.loses_figure = False


def place(state: State, action: Place, log: Log | None) -> None:
    player, opponent = state.player, state.opponent
    player.figures |= 1 << action.border
    player.figures_to_place -= 1
    if log is not None:
        narration.figure_placed(log, player, action.border)
    if opponent.figures_to_place:
        state.player, state.opponent = opponent, player
        state.turn += 1
    elif player.figures_to_place:
        state.turn += 1
    else:
        _start_actions(state, log)


def _start_actions(state: State, log: Log | None) -> None:
    state.phase = ACT
    _give_turn(state, state.first_seat)
    for player in (state.player, state.opponent):
        player.markers = board.crossings(player.figures)
        if log is not None:
            narration.markers_placed(log, player)


def end_turn(state: State, action: EndTurn, log: Log | None) -> None:
    player = state.player
    player.figures = player.markers = 0
    if GOOD_IF_NONE in player.powers and not state.goods_from_cards:
        powers.offer_goods(state, 1, GOOD_IF_NONE)
    else:
        apply_limits(state, log)


def apply_limits(state: State, log: Log | None) -> None:
    player = state.player
    if player.gold > board.GOLD_LIMIT:
        if log is not None:
            narration.gold_lost(log, player, player.gold - board.GOLD_LIMIT)
        player.gold = board.GOLD_LIMIT
    if sum(player.goods) > board.GOODS_LIMIT:
        state.phase = RETURN_GOODS
    else:
        _finish_turn(state, log)


def return_goods(state: State, action: ReturnGoods, log: Log | None) -> None:
    state.player.goods = minus(state.player.goods, action.goods.stock)
    if log is not None:
        narration.goods_returned(log, state.player, action.goods.stock)
    _finish_turn(state, log)


def _finish_turn(state: State, log: Log | None) -> None:
    if log is not None:
        narration.turn_ended(log, state.player)
    state.hand_power_used = False
    state.goods_from_cards = state.extra_goods_taken = _NO_GOODS
    if state.player.seat == state.first_seat:
        state.phase = ACT
        _give_turn(state, state.opponent.seat)
    else:
        _finish_round(state, log)


def _finish_round(state: State, log: Log | None) -> None:
    if board.TABLEAU_SIZE in (state.player.built, state.opponent.built):
        # Ruling: no raid follows a twelfth card, even if the robber's next step is a corner.
        end_game(state, "twelve_cards", log)
        return
    if state.last_round <= state.round < board.ROUNDS:
        end_game(state, "time_limit", log)
        return
    if state.face_down and log is not None:
        narration.cards_turned_up(log, state, board.members(state.face_down))
    state.face_down = 0
    state.first_seat = state.player.seat
    state.robber += 1
    if state.robber in board.RAIDS:
        state.phase = PAY_RAID
        _give_turn(state, state.first_seat)
        if log is not None:
            narration.raid_started(log, state.robber)
    else:
        start_round(state, log)


def pay_raid(state: State, action: PayRaid, log: Log | None) -> None:
    player, raid, method = state.player, board.RAIDS[state.robber], action.method
    goods = action.goods.stock if action.goods else NOTHING
    gold = raid.gold if method == "gold" else 0
    points = raid.points if method == "points" else 0
    player.goods = minus(player.goods, goods)
    player.gold -= gold
    player.points -= points
    if log is not None:
        narration.raid_answered(log, state, method, amounts(goods, gold, points))
    if method == "unable":
        state.opponent.points += raid.points
    elif method != "exempt" and Power.POINT_AFTER_RAID in player.powers:
        player.points += 1
        if log is not None:
            narration.power_used(log, player, Power.POINT_AFTER_RAID, amounts(points=1))

    if player.seat == state.first_seat:
        _give_turn(state, state.opponent.seat)
    elif state.robber == board.LAST_RAID:
        end_game(state, "last_raid", log)
    else:
        state.robber += 1
        start_round(state, log)


def end_game(state: State, reason: str, log: Log | None) -> None:
    state.phase = OVER
    state.end_reason = reason
    state.options = ()
    if log is not None:
        narration.game_ended(log, state)


def _give_turn(state: State, seat: int) -> None:
    state.turn += 1
    if state.player.seat != seat:
        state.player, state.opponent = state.opponent, state.player
