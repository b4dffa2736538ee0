"""The fixed parts of the game: the border, the centre's geometry, the raids and the limits.

A set of border cards or of cells is an int in which bit n stands for number n.
"""

from functools import cache
from typing import Final, NamedTuple

from games.engines.targi.goods import DATES, PEPPER, SALT

NOBLE: Final = 1
TRADER: Final = 5
FATA_MORGANA: Final = 9
SILVERSMITH: Final = 10
CARAVAN: Final = 13
EXPANSION: Final = 14
BORDER_GOODS: Final = {2: DATES, 3: SALT, 6: PEPPER, 7: DATES, 11: PEPPER, 15: SALT}

BORDERS: Final = range(1, 17)
CELLS: Final = range(1, 10)

COLUMN_ENDS: Final = ((1, 11), (2, 10), (3, 9))
ROW_ENDS: Final = ((15, 5), (14, 6), (13, 7))
OPPOSITE: Final = {a: b for ends in COLUMN_ENDS + ROW_ENDS for a, b in (ends, ends[::-1])}

ROUNDS: Final = 12
FIGURES: Final = 3
ROWS: Final = 3
ROW_LENGTH: Final = 4
TABLEAU_SIZE: Final = ROWS * ROW_LENGTH
GOODS_LIMIT: Final = 10
GOLD_LIMIT: Final = 3

# Ruling: without a cap, 1:1 swaps could go on for ever. No useful visit comes near it.
TRADE_LIMIT: Final = 30
GOODS_PER_GOLD: Final = 3
# The Silversmith's points, by how many are sold.
GOODS_SALES: Final = {2: 1, 4: 3}
GOLD_SALES: Final = {1: 2, 2: 4}


class Raid(NamedTuple):
    """The robber takes the goods or gold, or else the points."""

    after_round: int
    goods: int
    gold: int
    points: int


RAIDS: Final = {
    4: Raid(after_round=3, goods=1, gold=0, points=1),
    8: Raid(after_round=6, goods=2, gold=0, points=1),
    12: Raid(after_round=9, goods=3, gold=0, points=2),
    16: Raid(after_round=12, goods=0, gold=1, points=3),
}
LAST_RAID: Final = 16


@cache
def members(numbers: int) -> tuple[int, ...]:
    return tuple(number for number in BORDERS if numbers >> number & 1)


def as_set(numbers: tuple[int, ...] | list[int]) -> int:
    return sum(1 << number for number in numbers)


@cache
def opposites(figures: int) -> int:
    return as_set([OPPOSITE[border] for border in members(figures)])


@cache
def crossings(figures: int) -> int:
    """The cells where the lines of one player's figures meet."""
    return as_set(
        [
            3 * row + column + 1
            for row, row_ends in enumerate(ROW_ENDS)
            for column, column_ends in enumerate(COLUMN_ENDS)
            if figures & as_set(row_ends) and figures & as_set(column_ends)
        ]
    )


def border_position(border: int) -> tuple[int, int]:
    """A border card's row and column, from 1, on the 5 by 5 board."""
    side, step = divmod(border % 16, 4)
    return ((1, 1 + step), (1 + step, 5), (5, 5 - step), (5 - step, 1))[side]


def cell_position(cell: int) -> tuple[int, int]:
    row, column = divmod(cell - 1, 3)
    return row + 2, column + 2
