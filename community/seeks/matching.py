"""Chooses who plays whom among the seeks of one pool. It reads no database and no clock."""

import math
from bisect import bisect_left, bisect_right
from collections.abc import Container, Iterator, Sequence
from heapq import merge
from itertools import islice
from typing import NamedTuple

# After so many seconds of waiting, a seek accepts a rating so far from its own.
WIDENING = ((0, 150), (5, 250), (10, 400), (30, 700), (60, math.inf))
# Bounds the work for one seek in a crowd of others whom it may not meet.
MOST_CANDIDATES = 200


class Seeker(NamedTuple):
    rating: float
    """For a pair, their mean."""
    seek_id: str
    user_ids: tuple[str, ...]
    waited: float
    has_bot: bool = False
    meets_bots: bool = False
    may_fill: bool = False
    """Whether it has waited long enough for built-in bots to take the empty seats."""

    @property
    def reach(self) -> float:
        return max(gap for seconds, gap in WIDENING if seconds <= max(self.waited, 0))


Teams = list[list[Seeker]]


def tables(
    seekers: Sequence[Seeker], sizes: Sequence[int], blocked: Container[frozenset[str]]
) -> Iterator[Teams]:
    """The tables to start, with teams of these sizes. Whoever has waited longest chooses first."""
    free = sorted(seekers)
    yield from _gather(free, sizes, blocked, with_bots=False)
    yield from _gather([each for each in free if each.may_fill], sizes, blocked, with_bots=True)


def _gather(
    free: list[Seeker], sizes: Sequence[int], blocked: Container[frozenset[str]], with_bots: bool
) -> Iterator[Teams]:
    """Takes those whom it seats out of `free`, which is in order of rating."""
    for first in sorted(free, key=lambda each: -each.waited):
        place = bisect_left(free, first)
        if free[place : place + 1] != [first]:
            continue
        table, empty = [first], sum(sizes) - len(first.user_ids)
        for other in islice(_nearest(free, place), MOST_CANDIDATES):
            # Anybody is a better opponent than the bot that would otherwise get the seat.
            near = with_bots or all(_within_reach(other, each) for each in table)
            welcome = near and all(_may_meet(other, each, blocked) for each in table)
            if welcome and _balanced([*table, other], sizes):
                table.append(other)
                empty -= len(other.user_ids)
                if not empty:
                    break
        if (with_bots or not empty) and (teams := _balanced(table, sizes)):
            for each in table:
                del free[bisect_right(free, each) - 1]
            yield teams


def _nearest(free: list[Seeker], place: int) -> Iterator[Seeker]:
    below = (free[index] for index in range(place - 1, -1, -1))
    above = (free[index] for index in range(place + 1, len(free)))
    return iter(merge(below, above, key=lambda each: abs(each.rating - free[place].rating)))


def _within_reach(one: Seeker, other: Seeker) -> bool:
    return abs(one.rating - other.rating) <= min(one.reach, other.reach)


def _may_meet(one: Seeker, other: Seeker, blocked: Container[frozenset[str]]) -> bool:
    if (one.has_bot and not other.meets_bots) or (other.has_bot and not one.meets_bots):
        return False
    return not any(
        a == b or frozenset((a, b)) in blocked for a in one.user_ids for b in other.user_ids
    )


def _balanced(table: list[Seeker], sizes: Sequence[int]) -> Teams | None:
    """Pairs first and then the strongest, each to the weakest team with room. None if none has.

    Of four single players, that puts the best and the worst together, which is the fairest split.
    """
    teams: Teams = [[] for _ in sizes]
    for seeker in sorted(table, key=lambda each: (-len(each.user_ids), -each.rating)):
        with_room = [
            team
            for team, size in zip(teams, sizes, strict=True)
            if sum(len(each.user_ids) for each in (*team, seeker)) <= size
        ]
        if not with_room:
            return None
        min(with_room, key=_strength).append(seeker)
    return teams


def _strength(team: list[Seeker]) -> tuple[int, float]:
    players = [each.rating for each in team for _ in each.user_ids]
    return len(players), sum(players)
