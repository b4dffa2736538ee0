"""What figures and markers do in a player's turn. Every action here is known to be legal."""

from games.engines.events import Log
from games.engines.targi import board, decks, narration, powers, rounds
from games.engines.targi.actions import (
    Build,
    Caravan,
    ChooseGoods,
    ChooseReward,
    Collect,
    Discard,
    Expand,
    MoveMarker,
    Rearrange,
    Reserve,
    Sell,
    TakeGoods,
    Trade,
)
from games.engines.targi.cards import GoodsCard, Power, TribeCard
from games.engines.targi.goods import GOODS, NOTHING, amounts, minus, only, plus
from games.engines.targi.options import swap_rate
from games.engines.targi.prices import prices
from games.engines.targi.state import ACT, EXPAND, GOODS_CARD, State


def collect(state: State, action: Collect, log: Log | None) -> None:
    player = state.player
    player.figures ^= 1 << action.border
    player.goods = plus(player.goods, only(board.BORDER_GOODS[action.border]))
    if log is not None:
        narration.good_collected(log, player, action.border)


def caravan(state: State, action: Caravan, log: Log | None) -> None:
    state.player.figures ^= 1 << board.CARAVAN
    _use_goods_card(state, decks.draw_goods(state, log), None, log)


def take_goods(state: State, action: TakeGoods, log: Log | None) -> None:
    card = state.centre[action.cell - 1]
    assert isinstance(card, GoodsCard)
    decks.use_cell(state, action.cell, log)
    _use_goods_card(state, card, action.cell, log)


def _use_goods_card(state: State, card: GoodsCard, cell: int | None, log: Log | None) -> None:
    player = state.player
    state.goods_discards.append(card)
    player.gold += card.gold
    player.points += card.points
    if log is not None:
        narration.goods_card_used(log, player, card, cell)
    if card.goods != NOTHING:
        player.goods = plus(player.goods, card.goods)
        powers.on_goods_from_card(state, card.goods, log)
    powers.offer_goods(state, card.choice, GOODS_CARD)


def choose_goods(state: State, action: ChooseGoods, log: Log | None) -> None:
    goods, reason = action.goods.stock, state.choice_reason
    state.player.goods = plus(state.player.goods, goods)
    if log is not None:
        narration.goods_chosen(log, state, goods)
    state.phase, state.choice_count, state.choice_reason = ACT, 0, None
    if reason == GOODS_CARD:
        powers.on_goods_from_card(state, goods, log)
    elif reason == rounds.GOOD_IF_NONE:
        rounds.apply_limits(state, log)


def trade(state: State, action: Trade, log: Log | None) -> None:
    player, give = state.player, GOODS.index(action.give)
    if action.get == "gold":
        gave, got, gold = only(give, board.GOODS_PER_GOLD), NOTHING, 1
    else:
        gave, got, gold = only(give, swap_rate(player)), only(GOODS.index(action.get)), 0
    player.goods = plus(minus(player.goods, gave), got)
    player.gold += gold
    state.trades += 1
    if log is not None:
        narration.traded(log, player, amounts(gave), amounts(got, gold))


def leave_trader(state: State) -> None:
    state.player.figures ^= 1 << board.TRADER
    state.trades = 0


def sell(state: State, action: Sell, log: Log | None) -> None:
    player, count = state.player, action.count
    if action.give == "gold":
        goods, gold, points = NOTHING, count, board.GOLD_SALES[count]
    else:
        goods, gold, points = only(GOODS.index(action.give), count), 0, board.GOODS_SALES[count]
    player.figures ^= 1 << board.SILVERSMITH
    player.goods = minus(player.goods, goods)
    player.gold -= gold
    player.points += points
    if log is not None:
        narration.sold(log, player, amounts(goods, gold), points)


def move_marker(state: State, action: MoveMarker, log: Log | None) -> None:
    player = state.player
    player.figures ^= 1 << board.FATA_MORGANA
    player.markers ^= 1 << action.from_cell | 1 << action.to_cell
    if log is not None:
        narration.marker_moved(log, player, action.from_cell, action.to_cell)


def expand(state: State, action: Expand, log: Log | None) -> None:
    state.player.figures ^= 1 << board.EXPANSION
    state.drawn = state.tribe_deck.pop()
    state.phase = EXPAND
    if log is not None:
        narration.tribe_card_drawn(log, state.player, state.drawn)


def build(state: State, action: Build, log: Log | None) -> None:
    player, card, row = state.player, state.cards.tribes[action.card], action.row - 1
    # The price is settled before the card is laid, so that no card discounts itself.
    price = next(p for p in prices(player, card, action.source) if p.builds[row] == action)
    player.goods = minus(player.goods, price.goods)
    player.gold -= price.gold
    player.gold_on_card -= price.gold_from_card
    if action.source == "hand":
        player.reserved, state.hand_power_used, cell = None, True, None
    else:
        cell = _pick_up(state, card, log)
    player.lay_out([*player.rows[:row], (*player.rows[row], card), *player.rows[row + 1 :]])
    if log is not None:
        narration.card_built(log, player, card, action, cell, price.gold_from_card)
    powers.on_built(state, card, log)


def reserve(state: State, action: Reserve, log: Log | None) -> None:
    card = state.cards.tribes[action.card]
    cell = _pick_up(state, card, log)
    state.player.reserved = card
    if log is not None:
        narration.card_reserved(log, state.player, card, cell)


def discard(state: State, action: Discard, log: Log | None) -> None:
    card = state.cards.tribes[action.card]
    cell = _pick_up(state, card, log)
    state.tribe_discards.append(card)
    if log is not None:
        narration.card_discarded(log, state.player, card, cell)


def _pick_up(state: State, card: TribeCard, log: Log | None) -> int | None:
    """Take a card from where it lies, using up what gave access to it. Returns its cell, if any."""
    player = state.player
    if card is state.drawn:
        state.drawn, state.phase = None, ACT
        return None
    if card is player.reserved:
        player.reserved = None
        player.figures ^= 1 << board.NOBLE
        return None
    cell = state.centre.index(card) + 1
    decks.use_cell(state, cell, log)
    return cell


def choose_reward(state: State, action: ChooseReward, log: Log | None) -> None:
    if action.reward == "goods":
        powers.offer_goods(state, powers.REWARD_GOODS, Power.PICK_REWARD.value)
        return
    player = state.player
    gold, points = (1, 0) if action.reward == "gold" else (0, 1)
    player.gold += gold
    player.points += points
    state.phase = ACT
    if log is not None:
        narration.power_used(log, player, Power.PICK_REWARD, amounts(NOTHING, gold, points))


def rearrange(state: State, action: Rearrange, log: Log | None) -> None:
    if log is not None:
        narration.rows_rearranged(log, state, action)
    state.player.lay_out([state.cards.tribes[card] for card in row] for row in action.rows)
    state.phase = ACT
