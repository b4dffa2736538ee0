"""Names the rule that an action breaks, once it is known not to be among the options.

Reasons rest on public facts alone, and repeat a client's value only after it proves to be in range.
"""

from typing import Final

from games.engines.protocol import Action, IllegalAction
from games.engines.targi import actions, board
from games.engines.targi import state as phases
from games.engines.targi.cards import Power, TribeCard
from games.engines.targi.goods import GOODS, Stock
from games.engines.targi.options import swap_rate
from games.engines.targi.prices import prices
from games.engines.targi.state import State
from games.engines.targi.wording import (
    BORDER_NAMES,
    card_name,
    counted,
    goods_text,
    listed,
    payment_text,
    raid_text,
)

_TRIBE_CARD_ACTIONS: Final = (actions.Build, actions.Reserve, actions.Discard)
_TURN_ACTIONS: Final = (
    *_TRIBE_CARD_ACTIONS,
    actions.Collect,
    actions.Caravan,
    actions.Expand,
    actions.Trade,
    actions.Sell,
    actions.MoveMarker,
    actions.TakeGoods,
    actions.EndTurn,
)
_EXPECTED: Final[dict[str, tuple[tuple[type[Action], ...], str]]] = {
    phases.PLACE: ((actions.Place,), "place a figure"),
    phases.ACT: (_TURN_ACTIONS, "use a figure or a marker, or end your turn"),
    phases.EXPAND: (_TRIBE_CARD_ACTIONS, "build, reserve or discard the card that you drew"),
    phases.CHOOSE_GOODS: ((actions.ChooseGoods,), "choose your goods"),
    phases.CHOOSE_REWARD: ((actions.ChooseReward,), "choose your reward"),
    phases.REARRANGE: ((actions.Rearrange,), "choose the layout of your rows"),
    phases.RETURN_GOODS: ((actions.ReturnGoods,), "return the goods above the limit"),
    phases.PAY_RAID: ((actions.PayRaid,), "answer the raid"),
}


def refusal(state: State, seat: int, action: Action) -> IllegalAction:
    if state.phase == phases.OVER:
        return IllegalAction("game_over", "The game is over")
    if seat != state.player.seat:
        return IllegalAction("not_your_turn", "It is your opponent's turn")
    expected, duty = _EXPECTED[state.phase]
    if not isinstance(action, expected):
        return IllegalAction("wrong_phase", f"That cannot be done now: you must {duty}")
    try:
        _check(state, action)
    except IllegalAction as broken:
        return broken
    return IllegalAction("not_an_option", "That action is not among your options")


def _require(holds: object, rule: str, detail: str) -> None:
    if not holds:
        raise IllegalAction(rule, detail)


def _check(state: State, action: Action) -> None:
    match action:
        case actions.Place(border):
            _check_place(state, border)
        case actions.Collect(border):
            _check_border(border)
            detail = f"Border card {border} ({BORDER_NAMES[border]}) has no good to collect"
            _require(border in board.BORDER_GOODS, "not_a_goods_border", detail)
            _check_figure(state, border)
        case actions.Caravan():
            _check_figure(state, board.CARAVAN)
        case actions.Expand():
            _check_figure(state, board.EXPANSION)
        case actions.Trade():
            _check_trade(state, action)
        case actions.Sell():
            _check_sale(state, action)
        case actions.MoveMarker(start, end):
            _check_marker_move(state, start, end)
        case actions.TakeGoods(cell):
            _check_marker(state, cell)
            raise IllegalAction("not_a_goods_card", f"Cell {cell} holds a tribe card")
        case actions.Build():
            _check_build(state, action)
        case actions.Reserve(card_id):
            _check_on_offer(state, _tribe_card(state, card_id))
            raise IllegalAction("hand_full", "You already hold a reserved card")
        case actions.Discard(card_id):
            card = _tribe_card(state, card_id)
            if card is state.player.reserved and state.drawn is None:
                _check_figure(state, board.NOBLE)
            _check_on_offer(state, card)
        case actions.ChooseGoods(goods):
            _check_count(goods.stock, state.choice_count, "choose")
        case actions.ReturnGoods(goods):
            _check_count(goods.stock, sum(state.player.goods) - board.GOODS_LIMIT, "return")
            _check_held(state, goods.stock)
        case actions.Rearrange():
            _check_layout(state, action)
        case actions.PayRaid():
            _check_raid_payment(state, action)


def _check_border(border: int) -> None:
    _require(border in board.BORDERS, "no_such_border", "Border cards are numbered 1 to 16")


def _check_place(state: State, border: int) -> None:
    _check_border(border)
    name, theirs = f"Border card {border}", state.opponent.figures
    _require(border not in board.RAIDS, "raid_card", f"{name} is a raid and takes no figure")
    taken = (state.player.figures | theirs) >> border & 1
    _require(not taken, "border_occupied", f"{name} already holds a figure")
    faced = board.opposites(theirs) >> border & 1
    _require(not faced, "opposite_opponent", f"{name} is opposite your opponent's figure")
    _require(border != state.robber, "robber_blocks", f"The robber stands on border card {border}")


def _check_figure(state: State, border: int) -> None:
    detail = f"You have no unused figure on border card {border} ({BORDER_NAMES[border]})"
    _require(state.player.figures >> border & 1, "no_figure", detail)


def _check_cell(cell: int) -> None:
    _require(cell in board.CELLS, "no_such_cell", "Centre cells are numbered 1 to 9")


def _check_marker(state: State, cell: int) -> None:
    _check_cell(cell)
    detail = f"You have no unused marker on cell {cell}"
    _require(state.player.markers >> cell & 1, "no_marker", detail)


def _check_marker_move(state: State, start: int, end: int) -> None:
    _check_figure(state, board.FATA_MORGANA)
    _check_marker(state, start)
    _check_cell(end)
    detail = f"The card on cell {end} is face down"
    _require(not state.face_down >> end & 1, "cell_face_down", detail)
    raise IllegalAction("cell_occupied", f"Cell {end} already holds a marker")


def _check_held(state: State, goods: Stock, gold: int = 0) -> None:
    held = (*state.player.goods, state.player.gold)
    for name, has, needs in zip((*GOODS, "gold"), held, (*goods, gold), strict=True):
        _check_enough(name, has, needs)


def _check_enough(name: str, has: int, needs: int) -> None:
    amount = counted(needs, "date") if name == "dates" else f"{needs} {name}"
    _require(has >= needs, "cannot_afford", f"That takes {amount}, and you have {has}")


def _check_count(goods: Stock, count: int, verb: str) -> None:
    _require(min(goods) >= 0, "negative_amount", "An amount of goods cannot be negative")
    detail = f"You must {verb} exactly {counted(count, 'good')}"
    _require(sum(goods) == count, "wrong_amount", detail)


def _check_trade(state: State, action: actions.Trade) -> None:
    player = state.player
    _check_figure(state, board.TRADER)
    detail = f"The Trader makes at most {board.TRADE_LIMIT} trades a visit"
    _require(state.trades < board.TRADE_LIMIT, "trade_limit", detail)
    _require(action.give != action.get, "same_good", "A good cannot be traded for its own kind")
    needs = board.GOODS_PER_GOLD if action.get == "gold" else swap_rate(player)
    _check_enough(action.give, player.goods[GOODS.index(action.give)], needs)


def _check_sale(state: State, action: actions.Sell) -> None:
    player = state.player
    _check_figure(state, board.SILVERSMITH)
    if action.give == "gold":
        counts, has = board.GOLD_SALES, player.gold
    else:
        counts, has = board.GOODS_SALES, player.goods[GOODS.index(action.give)]
    detail = f"The Silversmith buys {listed([str(n) for n in counts], 'or')} {action.give}"
    _require(action.count in counts, "wrong_amount", detail)
    _check_enough(action.give, has, action.count)


def _tribe_card(state: State, card_id: str) -> TribeCard:
    _require(card_id in state.cards.tribes, "no_such_card", "No tribe card has that id")
    return state.cards.tribes[card_id]


def _check_on_offer(state: State, card: TribeCard) -> None:
    """The card is the one just drawn or, when none is, one under the player's marker."""
    if state.drawn is not None:
        detail = f"You must first build, reserve or discard the {card_name(state.drawn)}"
        _require(card is state.drawn, "drawn_card_first", detail)
    else:
        # Markers lie on face-up cards only, so this cannot tell a face-down card from the deck.
        marked = [state.centre[cell - 1] for cell in board.members(state.player.markers)]
        _require(card in marked, "no_marker", f"You have no marker on that {card_name(card)}")


def _check_source(state: State, card: TribeCard, source: actions.Source) -> None:
    player, name = state.player, f"That {card_name(card)}"
    if state.drawn is not None:
        _check_on_offer(state, card)
        detail = f"{name} was drawn by Tribal Expansion, so its source is 'expansion'"
        _require(source == "expansion", "wrong_source", detail)
    elif source == "expansion":
        raise IllegalAction("wrong_source", "You have drawn no card through Tribal Expansion")
    elif source == "centre":
        _check_on_offer(state, card)
    else:
        _require(card is player.reserved, "not_reserved", f"{name} is not your reserved card")
        if source == "noble":
            _check_figure(state, board.NOBLE)
        else:
            detail = "You have no power that builds a reserved card without the Noble"
            _require(Power.PLAY_HAND_FOR_EXTRA_GOOD in player.powers, "no_such_power", detail)
            detail = "You have already built from your hand this round"
            _require(not state.hand_power_used, "power_used", detail)


def _check_build(state: State, action: actions.Build) -> None:
    player, card = state.player, _tribe_card(state, action.card)
    _check_source(state, card, action.source)
    _require(1 <= action.row <= board.ROWS, "no_such_row", "Rows are numbered 1 to 3")
    _require(action.row - 1 in player.open_rows, "row_full", f"Row {action.row} is full")
    ways = {p.builds[0].pay: p.gold_from_card for p in prices(player, card, action.source)}
    costs = ", or ".join(payment_text(pay, from_card) for pay, from_card in ways.items())
    _require(action.pay in ways, "wrong_payment", f"The {card_name(card)} costs you {costs}")
    _check_held(state, action.pay.stock, action.pay.gold)


def _check_layout(state: State, action: actions.Rearrange) -> None:
    rows = action.rows
    fits = len(rows) == board.ROWS and all(len(row) <= board.ROW_LENGTH for row in rows)
    _require(fits, "wrong_layout", "A layout has three rows of at most four cards")
    built = sorted(card.id for row in state.player.rows for card in row)
    laid = sorted(card for row in rows for card in row)
    _require(laid == built, "wrong_cards", "The layout must hold each of your built cards once")
    detail = "At most two cards may change place, and one that slides along counts as moved"
    raise IllegalAction("too_many_moved", detail)


def _check_raid_payment(state: State, action: actions.PayRaid) -> None:
    player, raid, method = state.player, board.RAIDS[state.robber], action.method
    fits = {"goods": raid.goods, "gold": raid.gold}.get(method, True)
    _require(fits, "wrong_method", f"This raid takes {raid_text(state.robber)}")
    if method == "goods":
        goods = (action.goods or actions.Goods()).stock
        _check_count(goods, raid.goods, "pay")
        _check_held(state, goods)
    _require(action.goods is None, "wrong_method", "Only the method 'goods' takes goods")
    if method == "gold":
        _check_enough("gold", player.gold, raid.gold)
    if method == "points":
        tokens = counted(raid.points, "point token")
        raise IllegalAction("cannot_afford", f"That takes {tokens}, and you have {player.points}")
    _require(method != "exempt", "no_such_power", "You have no power that exempts you from raids")
    if Power.RAID_EXEMPT in player.powers:
        raise IllegalAction(
            "able_to_pay", "You are exempt, so you cannot plead that you are unable"
        )
    held = goods_text(player.goods, player.gold, player.points)
    raise IllegalAction("able_to_pay", f"You must pay the raid, since you hold {held}")
