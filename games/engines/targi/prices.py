"""What a tribe card costs its buyer, after discounts and surcharges."""

from functools import lru_cache
from typing import Final, NamedTuple

from games.engines.targi.actions import Build, Payment, Source
from games.engines.targi.board import ROWS
from games.engines.targi.cards import Power, TribeCard
from games.engines.targi.goods import Stock, minus, mixes, mixes_from, plus
from games.engines.targi.state import Player

_CHEAPER_AT_NOBLE: Final = Power.CHEAPER_AT_NOBLE.value


class Price(NamedTuple):
    goods: Stock
    gold: int
    """The buyer's own gold."""
    gold_from_card: int
    builds: tuple[Build, ...]
    """The action that pays this price, for each row."""


def prices(player: Player, card: TribeCard, source: Source) -> tuple[Price, ...]:
    """Every payment that would do, whether or not the player can afford it."""
    powers = player.powers
    discount = (card.discounted_by in powers) + (source == "noble" and _CHEAPER_AT_NOBLE in powers)
    return price_table(card, source, discount, player.gold_on_card)


@lru_cache(maxsize=4096)
def price_table(
    card: TribeCard, source: Source, discount: int, gold_on_card: int
) -> tuple[Price, ...]:
    found: dict[Payment, Price] = {}
    for goods, gold in card.costs:
        from_card = min(gold, gold_on_card)
        for waived in mixes_from(goods, min(discount, sum(goods))):
            for surcharge in mixes(1 if source == "hand" else 0):
                due = plus(minus(goods, waived), surcharge)
                pay = Payment(*due, gold - from_card)
                builds = tuple(Build(card.id, source, row + 1, pay) for row in range(ROWS))
                found.setdefault(pay, Price(due, pay.gold, from_card, builds))
    return tuple(found.values())
