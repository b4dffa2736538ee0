"""Dates, salt and pepper, counted in that order."""

from functools import cache
from typing import Final, Literal

import msgspec

Good = Literal["dates", "salt", "pepper"]
Stock = tuple[int, int, int]

DATES: Final = 0
SALT: Final = 1
PEPPER: Final = 2
GOODS: Final[tuple[Good, ...]] = ("dates", "salt", "pepper")
NOTHING: Final[Stock] = (0, 0, 0)


class Amounts(msgspec.Struct, frozen=True):
    """So many of each good, of gold and of point tokens."""

    dates: int
    salt: int
    pepper: int
    gold: int
    points: int


def amounts(goods: Stock = NOTHING, gold: int = 0, points: int = 0) -> Amounts:
    return Amounts(*goods, gold, points)


@cache
def only(good: int, count: int = 1) -> Stock:
    return count * (good == DATES), count * (good == SALT), count * (good == PEPPER)


def plus(a: Stock, b: Stock) -> Stock:
    return a[0] + b[0], a[1] + b[1], a[2] + b[2]


def minus(a: Stock, b: Stock) -> Stock:
    return a[0] - b[0], a[1] - b[1], a[2] - b[2]


def covers(held: Stock, due: Stock) -> bool:
    return held[0] >= due[0] and held[1] >= due[1] and held[2] >= due[2]


@cache
def mixes(count: int) -> tuple[Stock, ...]:
    """Every way to make up that many goods."""
    return tuple(
        (dates, salt, count - dates - salt)
        for dates in range(count, -1, -1)
        for salt in range(count - dates, -1, -1)
    )


def mixes_from(held: Stock, count: int) -> list[Stock]:
    return [mix for mix in mixes(count) if covers(held, mix)]
