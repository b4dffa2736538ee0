"""All that a player can pay with, packed into one int, which is quick to add and to look up.

A purse holds goods, own gold, gold on a card, and goods of choice that are not yet named. Purses
add up as ints do.
"""

from functools import lru_cache
from typing import Final

from games.engines.targi import board
from games.engines.targi.goods import NOTHING, Stock, minus, only

Purse = int

_BITS: Final = 7
_FIELD: Final = (1 << _BITS) - 1
DATE, SALT, PEPPER, GOLD, STORED, WILD = (1 << _BITS * field for field in range(6))
ONE_GOOD: Final = DATE, SALT, PEPPER
# No count reaches its field's top bit. So if those bits are set and a price is subtracted, they all
# stay set exactly when the purse covers the price.
TOP_BITS: Final = (DATE + SALT + PEPPER + GOLD + STORED) << _BITS - 1


def pack(goods: Stock = NOTHING, gold: int = 0, stored: int = 0, wild: int = 0) -> Purse:
    dates, salt, pepper = goods
    return dates + salt * SALT + pepper * PEPPER + gold * GOLD + stored * STORED + wild * WILD


def unpack(purse: Purse) -> tuple[Stock, int, int, int]:
    goods = purse & _FIELD, purse // SALT & _FIELD, purse // PEPPER & _FIELD
    return goods, purse // GOLD & _FIELD, purse // STORED & _FIELD, purse // WILD


@lru_cache(maxsize=32768)
def after_shortfall(purse: Purse, price: Purse, trader: int) -> tuple[Purse, ...]:
    """What a price can leave, with goods of choice and the fewest trades making up the rest."""
    goods, gold, stored, wild = unpack(purse)
    due, gold_due, stored_due, _ = unpack(price)
    dates, salt, pepper = minus(goods, due)
    goods = max(0, dates), max(0, salt), max(0, pepper)
    wild += dates + salt + pepper - sum(goods)
    if not trader and (wild < 0 or gold < gold_due):
        return ()
    return tuple(_traded_out_of_debt(goods, gold - gold_due, stored - stored_due, wild))


@lru_cache(maxsize=4096)
def _traded_out_of_debt(goods: Stock, gold: int, stored: int, wild: int) -> list[Purse]:
    if wild >= 0 and gold >= 0:
        return [pack(goods, gold, stored, wild)]
    found: list[Purse] = []
    for good, held in enumerate(goods):
        if wild < 0:
            if held >= 2:
                found += _traded_out_of_debt(minus(goods, only(good, 2)), gold, stored, wild + 1)
        elif held + wild >= board.GOODS_PER_GOLD:
            given = min(held, board.GOODS_PER_GOLD)
            spare = wild + given - board.GOODS_PER_GOLD
            found += _traded_out_of_debt(minus(goods, only(good, given)), gold + 1, stored, spare)
    return list(dict.fromkeys(found))
