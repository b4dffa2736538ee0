"""The legal actions. This is the one definition of what is allowed: `refusals` only explains.

Action objects are made once and shared, since building them would be most of a playout's cost.
"""

from collections.abc import Callable
from functools import cache, lru_cache
from typing import Final

from games.engines.protocol import Action
from games.engines.targi import board
from games.engines.targi import state as phases
from games.engines.targi.actions import (
    Caravan,
    ChooseGoods,
    ChooseReward,
    Collect,
    EndTurn,
    Expand,
    Goods,
    MoveMarker,
    PayRaid,
    Place,
    Rearrange,
    ReturnGoods,
    Sell,
    Source,
    TakeGoods,
    Trade,
)
from games.engines.targi.board import members, opposites
from games.engines.targi.cards import Power, TribeCard
from games.engines.targi.goods import GOODS, Stock, mixes, mixes_from
from games.engines.targi.layouts import layouts
from games.engines.targi.prices import prices
from games.engines.targi.state import Player, State

Options = tuple[Action, ...]

END_TURN: Final = EndTurn()
_PLACES: Final = {border: Place(border) for border in sorted(board.OPPOSITE)}
_TAKE_GOODS: Final = {cell: TakeGoods(cell) for cell in board.CELLS}
_ALWAYS_USABLE: Final[dict[int, Action]] = {
    **{border: Collect(border) for border in board.BORDER_GOODS},
    board.CARAVAN: Caravan(),
    board.EXPANSION: Expand(),
}
_REWARDS: Final = (ChooseReward("goods"), ChooseReward("gold"), ChooseReward("point"))

# Looking a member up on an enum is slow in Python 3.11, and these are read for every question.
_SHARE_ROBBER_CARD: Final = Power.SHARE_ROBBER_CARD.value
_PLAY_HAND: Final = Power.PLAY_HAND_FOR_EXTRA_GOOD.value
_SWAP_ONE_FOR_ONE: Final = Power.SWAP_ONE_FOR_ONE.value


def swap_rate(player: Player) -> int:
    """How many goods the Trader takes for another good."""
    return 1 if _SWAP_ONE_FOR_ONE in player.powers else 2


def _placements(state: State) -> Options:
    return free_borders(state.player, state.opponent, state.robber)


def free_borders(player: Player, opponent: Player, robber: int) -> Options:
    blocked = player.figures | opponent.figures | opposites(opponent.figures)
    if _SHARE_ROBBER_CARD not in player.powers:
        blocked |= 1 << robber
    return _places_outside(blocked)


@cache
def _places_outside(blocked: int) -> Options:
    return tuple([place for border, place in _PLACES.items() if not blocked >> border & 1])


def _turn_actions(state: State) -> Options:
    player = state.player
    reserved = player.reserved
    found: list[Action] = []
    for border in members(player.figures):
        if border in _ALWAYS_USABLE:
            found.append(_ALWAYS_USABLE[border])
        elif border == board.TRADER:
            if state.trades < board.TRADE_LIMIT:
                found += _trades(player.goods, swap_rate(player))
        elif border == board.SILVERSMITH:
            found += _sales(player.goods, player.gold)
        elif border == board.FATA_MORGANA:
            found += _marker_moves(player.markers, state.opponent.markers | state.face_down)
        elif reserved:
            _add_builds(found, player, reserved, "noble")
            found.append(reserved.discard)
    for cell in members(player.markers):
        card = state.centre[cell - 1]
        if type(card) is TribeCard:
            _add_tribe_card(found, player, card, "centre")
        else:
            found.append(_TAKE_GOODS[cell])
    if reserved and _PLAY_HAND in player.powers and not state.hand_power_used:
        _add_builds(found, player, reserved, "hand")
    found.append(END_TURN)
    return tuple(found)


def _add_tribe_card(found: list[Action], player: Player, card: TribeCard, source: Source) -> None:
    _add_builds(found, player, card, source)
    if player.reserved is None:
        found.append(card.reserve)
    found.append(card.discard)


def _add_builds(found: list[Action], player: Player, card: TribeCard, source: Source) -> None:
    dates, salt, pepper = player.goods
    for due, gold, _, builds in prices(player, card, source):
        if gold <= player.gold and due[0] <= dates and due[1] <= salt and due[2] <= pepper:
            for row in player.open_rows:
                found.append(builds[row])


@lru_cache(maxsize=4096)
def _trades(goods: Stock, rate: int) -> Options:
    found = []
    for give, held in zip(GOODS, goods, strict=True):
        if held >= rate:
            found += [Trade(give, get) for get in GOODS if get != give]
        if held >= board.GOODS_PER_GOLD:
            found.append(Trade(give, "gold"))
    return tuple(found)


@lru_cache(maxsize=4096)
def _sales(goods: Stock, gold: int) -> Options:
    return (
        *[
            Sell(give, count)
            for give, held in zip(GOODS, goods, strict=True)
            for count in board.GOODS_SALES
            if count <= held
        ],
        *[Sell("gold", count) for count in board.GOLD_SALES if count <= gold],
    )


@lru_cache(maxsize=4096)
def _marker_moves(markers: int, closed: int) -> Options:
    free = [cell for cell in board.CELLS if not (markers | closed) >> cell & 1]
    return tuple([MoveMarker(start, end) for start in members(markers) for end in free])


def _uses_of_drawn_card(state: State) -> Options:
    assert state.drawn is not None
    found: list[Action] = []
    _add_tribe_card(found, state.player, state.drawn, "expansion")
    return tuple(found)


@cache
def _goods_choices(count: int) -> Options:
    return tuple([ChooseGoods(Goods(*mix)) for mix in mixes(count)])


def _rearrangements(state: State) -> Options:
    rows = tuple(tuple(card.id for card in row) for row in state.player.rows)
    return tuple(map(Rearrange, layouts(rows)))


@lru_cache(maxsize=1024)
def _returns(goods: Stock) -> Options:
    excess = sum(goods) - board.GOODS_LIMIT
    return tuple([ReturnGoods(Goods(*mix)) for mix in mixes_from(goods, excess)])


def _raid_payments(state: State) -> Options:
    player, raid = state.player, board.RAIDS[state.robber]
    found = [PayRaid("exempt")] if Power.RAID_EXEMPT in player.powers else []
    if raid.goods:
        found += [PayRaid("goods", Goods(*mix)) for mix in mixes_from(player.goods, raid.goods)]
    if 0 < raid.gold <= player.gold:
        found.append(PayRaid("gold"))
    if raid.points <= player.points:
        found.append(PayRaid("points"))
    return tuple(found or [PayRaid("unable")])


BY_PHASE: Final[dict[str, Callable[[State], Options]]] = {
    phases.PLACE: _placements,
    phases.ACT: _turn_actions,
    phases.EXPAND: _uses_of_drawn_card,
    phases.CHOOSE_GOODS: lambda state: _goods_choices(state.choice_count),
    phases.CHOOSE_REWARD: lambda state: _REWARDS,
    phases.REARRANGE: _rearrangements,
    phases.RETURN_GOODS: lambda state: _returns(state.player.goods),
    phases.PAY_RAID: _raid_payments,
    phases.OVER: lambda state: (),
}


def refresh(state: State) -> State:
    """Work out the options of a state that was put together rather than played."""
    state.options = BY_PHASE[state.phase](state)
    return state
