"""The 9 by 9 grid. A space is a number from 0 (A1) to 80 (I9), and an area is a bit mask."""

from collections.abc import Iterator
from functools import lru_cache

SIDE = 9
SPACES = range(SIDE * SIDE)
NOWHERE = -1
EVERYWHERE = (1 << len(SPACES)) - 1

NAMES = tuple(f"{'ABCDEFGHI'[space % SIDE]}{space // SIDE + 1}" for space in SPACES)
NUMBERS = {name: space for space, name in enumerate(NAMES)}
KEY = NUMBERS["E5"]

DISTANCE = tuple(
    tuple(abs(a % SIDE - b % SIDE) + abs(a // SIDE - b // SIDE) for b in SPACES) for a in SPACES
)
NEIGHBOURS = tuple(tuple(b for b in SPACES if DISTANCE[a][b] == 1) for a in SPACES)
LANES = tuple(
    sum(1 << b for b in SPACES if a % SIDE == b % SIDE or a // SIDE == b // SIDE) for a in SPACES
)


def name_of(space: int) -> str | None:
    return None if space == NOWHERE else NAMES[space]


def number_of(name: str | None) -> int:
    return NOWHERE if name is None else NUMBERS[name]


@lru_cache(maxsize=2048)
def around(centre: int, reach: int) -> int:
    return sum(1 << space for space in SPACES if DISTANCE[centre][space] <= reach)


def spaces_in(area: int) -> Iterator[int]:
    while area:
        lowest = area & -area
        yield lowest.bit_length() - 1
        area ^= lowest


def line(start: int, origin: int, steps: int, *, away: bool) -> tuple[int, ...]:
    """The straight path away from or toward `origin`, as far as the edge allows."""
    column, row = start % SIDE, start // SIDE
    across, down = column - origin % SIDE, row - origin // SIDE
    # Ruling: the axis with the larger gap, and along the row on a tie.
    along_row = abs(across) >= abs(down)
    gap, place, stride = (across, column, 1) if along_row else (down, row, SIDE)
    if gap == 0:
        return ()
    if not away:
        gap, steps = -gap, min(steps, abs(gap))
    room = SIDE - 1 - place if gap > 0 else place
    stride = stride if gap > 0 else -stride
    return tuple(start + stride * step for step in range(1, min(steps, room) + 1))
