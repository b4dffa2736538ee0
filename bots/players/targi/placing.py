"""Chooses where to put a figure, by the turns that the finished sets of figures would allow."""

import time
from collections.abc import Callable
from functools import cache, cached_property
from math import fsum, inf, nextafter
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
_USUAL_ORDER: Final = (9, 13, 14, 2, 6, 3, 7, 11, 15, 10, 5, 1)

Pair = tuple[int, int]
"""Something of the player to move, and the same of the opponent."""


class OutOfTime(Exception):
    pass


Check = Callable[[], None]
"""Raises `OutOfTime` when a search must stop."""


def no_deadline() -> None:
    pass


def stop_at(deadline: float | None) -> Check:
    def check() -> None:
        if deadline is not None and time.monotonic() >= deadline:
            raise OutOfTime

    return check


class Prospects:
    """One player's worth after each set of figures, planned when first asked for."""

    def __init__(self, planner: Planner) -> None:
        self.planner = planner
        self._plans: dict[int, list[tuple[float, int]]] = {}

    @cached_property
    def _targets(self) -> int:
        """The cells that a marker might be moved to: all, or those that are best on their own."""
        planner, cells = self.planner, list(board.CELLS)
        if not planner.outlook.thorough:
            cells.sort(key=lambda cell: -planner.turn(planner.player, 0, 1 << cell, wild=1))
            del cells[_QUICK_TARGETS:]
        return board.as_set(cells)

    def best(self, figures: int, their_markers: int) -> tuple[float, int]:
        """The worth, and the markers after any use of the Fata Morgana."""
        if figures not in self._plans:
            self._plans[figures] = self._plan(figures)
        plans = self._plans[figures]
        if not plans[0][1] & their_markers:
            return plans[0]
        return next(plan for plan in plans if not plan[1] & their_markers)

    def _plan(self, figures: int) -> list[tuple[float, int]]:
        planner = self.planner
        choices = marker_choices(
            figures, crossings(figures), figures & _FATA_MORGANA and self._targets
        )
        plans = [(planner.turn(planner.player, figures, cells), cells) for cells in choices]
        return sorted(plans, reverse=True)


def marker_choices(figures: int, markers: int, targets: int) -> tuple[int, ...]:
    """The markers as they are, and after each move by the Fata Morgana to one of `targets`."""
    free = members(targets & ~markers) if figures & _FATA_MORGANA else ()
    return markers, *(markers ^ 1 << old | 1 << new for old in members(markers) for new in free)


def _open_to(player: Player, robber: int) -> int:
    return _PLACES if Power.SHARE_ROBBER_CARD in player.powers else _PLACES & ~(1 << robber)


def place_at_a_glance(state: State, prospects: Prospects, noise: float, rng: Random) -> int:
    """The border card that would be best if it were one's last. It takes a dozen plans at most."""
    player, theirs = state.player, state.opponent.figures
    free = _open_to(player, state.robber) & ~(player.figures | theirs | opposites(theirs))

    def judged(border: int) -> float:
        figures = player.figures | 1 << border
        return prospects.best(figures, crossings(theirs))[0] + rng.gauss(0, noise)

    borders = members(free)
    if player.figures_to_place == 1:
        # Whatever its error, it does not go without a marker.
        borders = tuple(b for b in borders if crossings(player.figures | 1 << b)) or borders
    return max(borders, key=judged)


def place_alone(state: State, prospects: Prospects, noise: float, rng: Random, check: Check) -> int:
    """The border card with the best prospects for oneself, allowing for being blocked by chance."""
    player, theirs = state.player, state.opponent.figures
    free = _open_to(player, state.robber) & ~(theirs | opposites(theirs))
    their_markers = crossings(theirs)

    @cache
    def promise(figures: int, to_place: int) -> float:
        if not to_place:
            check()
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


class Contest:
    """The rest of a round's placing, solved by minimax with alpha-beta pruning.

    `lead` gives the lead of the player to move, from their finished figures and the opponent's.
    """

    def __init__(
        self, state: State, lead: Callable[[int, int], float], check: Check = no_deadline
    ) -> None:
        player, opponent = state.player, state.opponent
        self._lead, self._check = lead, check
        self._open_to = _open_to(player, state.robber), _open_to(opponent, state.robber)
        self._start = player.figures, opponent.figures
        self._left = player.figures_to_place, opponent.figures_to_place
        self._bounds: dict[tuple[int, int], tuple[float, float]] = {}
        # By side, a rank for each border card that improves whenever it is the best answer.
        # Trying good answers first prunes more.
        ranks = [_USUAL_ORDER.index(b) if b in _USUAL_ORDER else 0 for b in range(board.LAST_RAID)]
        self._ranks = ranks, ranks.copy()

    def best(self) -> tuple[int, float]:
        """The border card with the best lead, the lowest of equals, and that lead."""
        best, most = 0, -inf
        for border in sorted(self._free(self._start, 0), key=_USUAL_ORDER.index):
            floor = nextafter(most, -inf) if border < best else most
            if (lead := self._after(self._start, self._left, 0, border, floor, inf)) > floor:
                best, most = border, lead
        return best, most

    def value(self, border: int) -> float:
        return self._after(self._start, self._left, 0, border, -inf, inf)

    def line(self, border: int) -> list[int]:
        """This placement and the best ones after it, in the order of play."""
        figures, left, side, found = self._start, self._left, 0, [border]
        while True:
            figures, left, side = _placed(figures, left, side, found[-1])
            if not left[side]:
                return found
            leads = {
                b: self._after(figures, left, side, b, -inf, inf) for b in self._free(figures, side)
            }
            found.append((min if side else max)(leads, key=leads.__getitem__))

    def _free(self, figures: Pair, side: int) -> tuple[int, ...]:
        taken = figures[0] | figures[1] | opposites(figures[1 - side])
        return members(self._open_to[side] & ~taken)

    def _after(
        self, figures: Pair, left: Pair, side: int, border: int, alpha: float, beta: float
    ) -> float:
        """Exact between `alpha` and `beta`. Outside them it is only a bound."""
        figures, left, side = _placed(figures, left, side, border)
        if not left[side]:
            return self._lead(*figures)
        low, high = self._bounds.get(figures, (-inf, inf))
        if low >= beta or low == high:
            return low
        if high <= alpha:
            return high
        self._check()
        ranks, floor, ceiling = self._ranks[side], alpha, beta
        best, answer, (own, other), last = inf if side else -inf, 0, figures, sum(left) == 1
        for reply in sorted(self._free(figures, side), key=ranks.__getitem__):
            if not last:
                lead = self._after(figures, left, side, reply, floor, ceiling)
            elif side:
                lead = self._lead(own, other | 1 << reply)
            else:
                lead = self._lead(own | 1 << reply, other)
            if side and lead < best:
                best, answer, ceiling = lead, reply, min(ceiling, lead)
            elif not side and lead > best:
                best, answer, floor = lead, reply, max(floor, lead)
            if floor >= ceiling:
                break
        ranks[answer] -= 1
        self._bounds[figures] = low if best <= alpha else best, high if best >= beta else best
        return best


def _placed(figures: Pair, left: Pair, side: int, border: int) -> tuple[Pair, Pair, int]:
    """Both sides' figures, how many each has left, and the side to move, after a placement."""
    if side:
        return (figures[0], figures[1] | 1 << border), (left[0], left[1] - 1), int(not left[0])
    return (figures[0] | 1 << border, figures[1]), (left[0] - 1, left[1]), int(left[1] > 0)


def place_against(
    state: State, mine: Prospects, theirs: Prospects, spite: list[float], check: Check
) -> int:
    """The border card with the best lead, if both place as well as they can from here on.

    `spite` is, by cell, what it is worth to the player that the card there leaves the centre.
    """

    @cache
    def gone(cells: int) -> float:
        return fsum(spite[cell - 1] for cell in members(cells))

    def lead(own: int, other: int) -> float:
        my_worth, my_cells = mine.best(own, crossings(other))
        their_worth, their_cells = theirs.best(other, crossings(own))
        return my_worth - their_worth + gone(my_cells | their_cells)

    return Contest(state, lead, check).best()[0]
