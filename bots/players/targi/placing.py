"""Chooses where to put a figure, by the turns that the finished sets of figures would allow."""

from collections.abc import Callable
from functools import cache, cached_property
from math import fsum
from random import Random
from typing import Final

from bots.players.targi.planner import Planner
from games.engines.targi import board
from games.engines.targi.board import crossings, members, opposites
from games.engines.targi.cards import Power
from games.engines.targi.state import Player, State

_FATA_MORGANA: Final = 1 << board.FATA_MORGANA
_PLACES: Final = board.as_set(list(board.OPPOSITE))

# How often a player who ignores the opponent expects to find their next choice still free.
_STAYS_FREE: Final = 0.65
_QUICK_TARGETS: Final = 4


class OutOfTime(Exception):
    pass


class Prospects:
    """One player's worth after each set of figures, planned when first asked for."""

    def __init__(self, planner: Planner, out_of_time: Callable[[], bool]) -> None:
        self.planner = planner
        self.out_of_time = out_of_time
        self._plans: dict[int, list[tuple[float, int]]] = {}

    @cached_property
    def _targets(self) -> int:
        """The cells that a marker might be moved to: all, or those that are best on their own."""
        planner, cells = self.planner, list(board.CELLS)
        if not planner.thorough:
            cells.sort(key=lambda cell: -planner.turn(planner.player, 0, 1 << cell, wild=1))
            del cells[_QUICK_TARGETS:]
        return board.as_set(cells)

    def best(self, figures: int, their_markers: int) -> tuple[float, int]:
        """The worth, and the markers after any use of the Fata Morgana."""
        if figures not in self._plans:
            self._plans[figures] = self._plan(figures)
        return next(plan for plan in self._plans[figures] if not plan[1] & their_markers)

    def _plan(self, figures: int) -> list[tuple[float, int]]:
        if self.out_of_time():
            raise OutOfTime
        planner, markers = self.planner, crossings(figures)
        choices = _moved(markers, self._targets) if figures & _FATA_MORGANA else (markers,)
        plans = [(planner.turn(planner.player, figures, cells), cells) for cells in choices]
        return sorted(plans, reverse=True)


@cache
def _moved(markers: int, targets: int) -> tuple[int, ...]:
    free = members(targets & ~markers)
    return markers, *(markers ^ 1 << old | 1 << new for old in members(markers) for new in free)


def _open_to(player: Player, robber: int) -> int:
    return _PLACES if Power.SHARE_ROBBER_CARD in player.powers else _PLACES & ~(1 << robber)


def place_alone(state: State, prospects: Prospects, noise: float, rng: Random) -> int:
    """The border card with the best prospects for oneself, allowing for being blocked by chance."""
    player, theirs = state.player, state.opponent.figures
    free = _open_to(player, state.robber) & ~(theirs | opposites(theirs))
    their_markers = crossings(theirs)

    @cache
    def promise(figures: int, to_place: int) -> float:
        if not to_place:
            return prospects.best(figures, their_markers)[0]
        borders = members(free & ~figures)
        if to_place == 1:
            # Looking ahead, only the last figures that give the most markers are worth planning.
            markers = {b: crossings(figures | 1 << b).bit_count() for b in borders}
            most = max(markers.values())
            borders = tuple(b for b in borders if markers[b] == most)
        ranked = [(promise(figures | 1 << b, to_place - 1), b) for b in borders]
        ranked.sort(reverse=True)
        best, border = ranked[0]
        fallback = next((w for w, b in ranked[1:] if b != board.OPPOSITE[border]), best)
        return _STAYS_FREE * best + (1 - _STAYS_FREE) * fallback

    def judged(border: int) -> float:
        worth = promise(player.figures | 1 << border, player.figures_to_place - 1)
        return worth + rng.gauss(0, noise)

    return max(members(free & ~player.figures), key=judged)


def place_against(state: State, mine: Prospects, theirs: Prospects, spite: list[float]) -> int:
    """The border card with the best lead, if both place as well as they can from here on.

    `spite` is, by cell, what it is worth to the player that the card there leaves the centre.
    """
    open_to = _open_to(state.player, state.robber), _open_to(state.opponent, state.robber)

    @cache
    def gone(cells: int) -> float:
        return fsum(spite[cell - 1] for cell in members(cells))

    @cache
    def lead(own: int, other: int, own_left: int, other_left: int, my_move: bool) -> float:
        if not (own_left or other_left):
            my_worth, my_cells = mine.best(own, crossings(other))
            their_worth, their_cells = theirs.best(other, crossings(own))
            return my_worth - their_worth + gone(my_cells | their_cells)
        if not other_left or (my_move and own_left):
            free = open_to[0] & ~(own | other | opposites(other))
            return max(
                [lead(own | 1 << b, other, own_left - 1, other_left, False) for b in members(free)]
            )
        free = open_to[1] & ~(own | other | opposites(own))
        return min(
            [lead(own, other | 1 << b, own_left, other_left - 1, True) for b in members(free)]
        )

    player, opponent = state.player, state.opponent
    own, other = player.figures, opponent.figures
    left = player.figures_to_place - 1, opponent.figures_to_place
    free = open_to[0] & ~(own | other | opposites(other))
    return max(members(free), key=lambda border: lead(own | 1 << border, other, *left, False))
