"""Powers that act when their card is built or when goods arrive.

The others are read where they apply: in `prices`, `options`, `rounds` and `scoring`.
"""

from typing import Final

from games.engines.events import Log
from games.engines.targi import narration
from games.engines.targi.board import TABLEAU_SIZE
from games.engines.targi.cards import Power, TribeCard, power_key
from games.engines.targi.goods import GOODS, Stock, amounts, only, plus
from games.engines.targi.state import CHOOSE_GOODS, CHOOSE_REWARD, REARRANGE, State

REWARD_GOODS: Final = 3
EXTRA_GOOD_KEYS: Final = tuple(power_key(Power.EXTRA_GOOD, good) for good in GOODS)


def on_built(state: State, card: TribeCard, log: Log | None) -> None:
    player = state.player
    match card.power:
        case None:
            pass
        case Power.EXTRA_GOOD:
            _give_extra_goods(state, log)
        case Power.GOLD_ON_CARD:
            player.gold_on_card = 1
        case Power.GOODS_PER_TWO_CARDS:
            offer_goods(state, player.built // 2, card.power.value)
        case Power.GOODS_PER_TWO_GAPS:
            offer_goods(state, (TABLEAU_SIZE - player.built) // 2, card.power.value)
        case Power.PICK_REWARD:
            state.phase = CHOOSE_REWARD
        case Power.MOVE_TWO_CARDS:
            state.phase = REARRANGE
        case Power.OPPONENT_TWO_FIGURES:
            state.opponent.loses_figure = True


def offer_goods(state: State, count: int, reason: str) -> None:
    if count:
        state.phase = CHOOSE_GOODS
        state.choice_count = count
        state.choice_reason = reason


def on_goods_from_card(state: State, goods: Stock, log: Log | None) -> None:
    state.goods_from_cards = state.goods_from_cards.union([at for at in range(3) if goods[at]])
    _give_extra_goods(state, log)


def _give_extra_goods(state: State, log: Log | None) -> None:
    player = state.player
    for good in sorted(state.goods_from_cards):
        if EXTRA_GOOD_KEYS[good] in player.powers and good not in state.extra_goods_taken:
            state.extra_goods_taken |= {good}
            player.goods = plus(player.goods, only(good))
            if log is not None:
                narration.power_used(log, player, Power.EXTRA_GOOD, amounts(only(good)))
