"""What goods and gold are worth when a turn ends, after the best trades, sale and raid payment."""

from functools import lru_cache
from typing import Final, NamedTuple

from bots.players.targi import features
from bots.players.targi.weights import Weights
from games.engines.targi import board
from games.engines.targi.goods import Stock, minus, mixes_from, only, plus

Purse = tuple[Stock, int, int, int]
"""Goods, own gold, gold on a card, and goods of choice that are not yet named."""

TRADER: Final = 1
SILVERSMITH: Final = 2
VISITS: Final = TRADER | SILVERSMITH

_UNITS: Final = tuple(only(good) for good in range(3))


class Terms(NamedTuple):
    """All that the worth of a purse depends on."""

    weights: Weights
    rounds_left: int
    raid: board.Raid | None
    exempt: bool
    point_after_raid: bool
    haste: int


class Stores:
    def __init__(self, terms: Terms) -> None:
        self.terms = terms
        self._known: dict[tuple[Stock, int, int, int, int], float] = {}
        self._kept: dict[tuple[Stock, int, int], float] = {}

    def worth(self, goods: Stock, gold: int, stored: int, wild: int, visits: int) -> float:
        key = goods, gold, stored, wild, visits
        best = self._known.get(key)
        if best is not None:
            return best
        worth = self.worth
        if wild:
            best = max([worth(plus(goods, one), gold, stored, wild - 1, visits) for one in _UNITS])
        elif visits & TRADER:
            best = worth(goods, gold, stored, 0, visits ^ TRADER)
            for after, bought in trades(goods, 2):
                best = max(best, worth(after, gold + bought, stored, 0, visits))
        elif visits:
            best = worth(goods, gold, stored, 0, 0)
            for after, sold, points in _sales(goods, gold):
                best = max(best, points + worth(after, gold - sold, stored, 0, 0))
        elif gold > board.GOLD_LIMIT:
            best = worth(goods, board.GOLD_LIMIT, stored, 0, 0)
        elif sum(goods) > board.GOODS_LIMIT:
            best = max(
                [worth(minus(goods, one), gold, stored, 0, 0) for one in mixes_from(goods, 1)]
            )
        else:
            best = self._raided(goods, gold, stored)
        self._known[key] = best
        return best

    def _raided(self, goods: Stock, gold: int, stored: int) -> float:
        terms, raid = self.terms, self.terms.raid
        untouched = self.kept(goods, gold, stored)
        if raid is None:
            return untouched
        # Being unable to pay gives the opponent the points, which costs the same lead.
        paid = untouched - raid.points
        if gold >= raid.gold:
            for mix in mixes_from(goods, raid.goods):
                paid = max(paid, self.kept(minus(goods, mix), gold - raid.gold, stored))
        paid += terms.point_after_raid
        return max(paid, untouched) if terms.exempt else paid

    def kept(self, goods: Stock, gold: int, stored: int) -> float:
        """The worth of what is carried into the next round, or into the tie-break."""
        terms = self.terms
        if not terms.rounds_left:
            return 0.02 * gold + 0.001 * sum(goods)
        key = goods, gold, stored
        if key not in self._kept:
            found = features.of_stores(goods, gold, stored, terms.haste)
            self._kept[key] = terms.weights.weigh(found, terms.rounds_left)
        return self._kept[key]


@lru_cache(maxsize=48)
def stores(terms: Terms) -> Stores:
    return Stores(terms)


@lru_cache(maxsize=4096)
def trades(goods: Stock, rate: int) -> list[tuple[Stock, int]]:
    """The goods left and the gold bought by each single trade."""
    found = []
    for give, held in enumerate(goods):
        if held >= rate:
            rest = minus(goods, only(give, rate))
            found += [(plus(rest, only(get)), 0) for get in range(3) if get != give]
        if held >= board.GOODS_PER_GOLD:
            found.append((minus(goods, only(give, board.GOODS_PER_GOLD)), 1))
    return found


@lru_cache(maxsize=4096)
def _sales(goods: Stock, gold: int) -> list[tuple[Stock, int, int]]:
    """The goods left, the gold sold and the points gained by each sale."""
    return [
        (minus(goods, only(good, count)), 0, points)
        for good, held in enumerate(goods)
        for count, points in board.GOODS_SALES.items()
        if count <= held
    ] + [(goods, count, points) for count, points in board.GOLD_SALES.items() if count <= gold]


def after_paying(
    purse: Purse, due: Stock, gold_due: int, stored_due: int, trader: int
) -> list[Purse]:
    """What a price can leave of a purse, making up any shortfall by the fewest trades."""
    goods, gold, stored, wild = purse
    dates, salt, pepper = goods[0] - due[0], goods[1] - due[1], goods[2] - due[2]
    if dates < 0:
        wild, dates = wild + dates, 0
    if salt < 0:
        wild, salt = wild + salt, 0
    if pepper < 0:
        wild, pepper = wild + pepper, 0
    left = (dates, salt, pepper), gold - gold_due, stored - stored_due, wild
    if wild >= 0 and gold >= gold_due:
        return [left]
    return _traded_out_of_debt(left) if trader else []


@lru_cache(maxsize=4096)
def _traded_out_of_debt(purse: Purse) -> list[Purse]:
    goods, gold, stored, wild = purse
    if wild >= 0 and gold >= 0:
        return [purse]
    found: list[Purse] = []
    for good, held in enumerate(goods):
        if wild < 0:
            if held >= 2:
                found += _traded_out_of_debt((minus(goods, only(good, 2)), gold, stored, wild + 1))
        elif held + wild >= board.GOODS_PER_GOLD:
            given = min(held, board.GOODS_PER_GOLD)
            rest = minus(goods, only(good, given))
            spare = wild + given - board.GOODS_PER_GOLD
            found += _traded_out_of_debt((rest, gold + 1, stored, spare))
    return list(dict.fromkeys(found))
